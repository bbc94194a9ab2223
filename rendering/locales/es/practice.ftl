## Practice in a DM

practice = Práctica
    .more = /mesa terminar termina la partida, y /mesa mostrar la publica de nuevo.
practice-open = Esta es una partida de práctica contra la máquina. Nunca puntúa y nadie más la ve.
practice-lobby = De { $least } a { $most } jugadores. Añade bots y pulsa «Empezar».
practice-seats = Añadir un bot…
practice-occupied = Aquí tienes una partida de { $game } en curso.
practice-go-on = Seguir con ella
practice-afresh = Terminarla y empezar otra
practice-ended = La partida anterior ha terminado.
practice-not-shown = Está guardado, pero Discord no aceptó el mensaje. /partidas te lleva de vuelta a la partida.
refused-practice-alone = En un mensaje directo juegas contra la máquina. Para jugar con otras personas, abre una mesa en un canal de un servidor.

## Try again

practice-second-try = Segundo intento
    .go-on = Seguir con el segundo intento
note-second-try-over = Este segundo intento ha terminado.
note-second-try = 🔁 Repites este turno, con todo lo que no habías visto barajado de nuevo.
second-try-comparing = Comparando tu turno con el de la partida…
second-try-not-compared = No se pudo comparar este turno.
second-try-play-on = Seguir jugando
    .over = Ver el resultado
ask-second-try = ¿Abandonar tu otro segundo intento?
    .after = Solo puedes tener uno a la vez, y en el último seguiste jugando.
