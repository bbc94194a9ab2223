## /tables

name-tables = mesas
command-tables = Las salas de espera y partidas de este servidor, y quién busca una
tables-title = Mesas de este servidor
tables-none = No hay ninguna mesa abierta en los canales que puedes ver.
tables-help = /buscar encuentra a más gente que quiere el mismo juego.
tables-seats = { $taken } de { $seats } asientos
tables-playing = en juego
tables-paused = en pausa
tables-rated = puntuable
tables-invitation-only = con invitación
tables-back = Atrás
tables-more = Más mesas
joined = Ya tienes asiento:
seekers = Buscan partida
and-more = y { $count } más

## /seek

name-seek = buscar
name-or_game = o_juego
name-players = personas
command-seek = Busca partida. Abro una mesa cuando haya bastante gente que quiera lo mismo
    .game = El juego que quieres. Sin indicarlo, cualquiera
    .or_game = Otro juego que también te vale
    .pace = En directo es de una sentada, y tranquilo dura días
    .players = Cuánta gente juega, contigo. Sin indicarlo, cualquier número
seeking = Estás buscando partida
    .until = Cuando coincida bastante gente, abro una mesa y te aviso. Tu búsqueda termina { $when }.
seek-no-room = Coincide bastante gente, pero el canal ya tiene mesa y no puedo abrir un hilo. Usa /buscar otra vez en un canal libre. Tu búsqueda termina { $when }.
seek-any-game = cualquier juego
seek-any-number = cualquier número de personas
seek-players = { $count } personas
seek-lobbies = O siéntate ya
seek-found = Ya coincide bastante gente. Pulsa «Unirse» en tu mesa:
seek-stop = Dejar de buscar
seek-stopped = Ya no estás buscando partida.
seek-over = Tu búsqueda ya había terminado. /partidas muestra tus mesas.
refused-seek-withdrawn = Alguien acaba de dejar de buscar, así que no se abrió ninguna mesa. Tu búsqueda sigue.

## After a turn

next-game = Siguiente partida
    .waiting = { $count ->
        [one] Otra mesa te espera:
       *[other] Te esperan otras { $count } mesas. La primera:
    }
