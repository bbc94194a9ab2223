## Commands

command-league = Rondas de partidas en este canal, con clasificación
command-league-new = Abrir una liga en este canal (requiere «Gestionar servidor»)
    .game = El juego al que se juega
    .name = Cómo se llama la liga
    .pairing = Quién juega con quién. Si no eliges, sistema suizo
    .size = Personas por mesa. Si no eliges, 4
    .rounds = Cuántas rondas. Si no eliges, las que pida el número de participantes
command-league-join = Apuntarte a la liga de este canal, o volver a ella
command-league-leave = Retirarte de la liga de este canal
command-league-start = Emparejar la primera ronda y abrir sus mesas (requiere «Gestionar servidor»)
command-league-standings = La clasificación, tu puesto y las mesas de cada ronda
command-league-end = Terminar la liga antes de tiempo (requiere «Gestionar servidor»)
command-league-replace = Ofrecer una plaza a otra persona, o expulsar a alguien (requiere «Gestionar servidor»)
    .player = De quién es la plaza
    .successor = Quién la ocupará. Si no eliges, se expulsa a la persona
command-league-correct = Corregir un resultado o decidir una partida atascada (requiere «Gestionar servidor»)
    .table = La mesa. Escribe un nombre para encontrarla
name-league = liga
name-standings = posiciones
name-correct = corregir
name-pairing = emparejamiento
name-size = tamaño
name-rounds = rondas
name-join = unirse
name-start = empezar

## The league's message

league-default-name = Liga de { $game }
league-system-swiss = Sistema suizo
league-system-everyone = Todos contra todos
league-format = { $system } · mesas de { $size } · { $rounds ->
        [0] rondas según el número de participantes
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
league-stage-sign-up = Inscripción abierta
league-stage-running = Ronda { $round } de { $rounds }
league-stage-finished = Clasificación final
league-stage-ended = Terminada en la ronda { $round } de { $rounds }
league-stage-cancelled = Cancelada
league-players = { $count ->
        [0] Aún no se ha apuntado nadie.
        [one] { $count } participante:
       *[other] { $count } participantes:
    }
league-options = Cambiar una opción (organización)
league-winners = { $count ->
        [one] ¡{ $names } gana la liga!
       *[other] ¡{ $names } comparten el primer puesto!
    }
league-row = { $rank }. { $name }: { $points } ({ $rounds }) · rivales { $opponents } · victorias { $wins }
league-column-round = Ronda
league-column-opponents = Rivales
league-column-points = Puntos
league-see-text = (nombre abajo)
league-sign-playing = por decidir
league-sign-bye = descanso
league-sign-forfeit = abandono
league-sign-void = anulada
league-sign-corrected = corregida
league-sign-out = se retiró
league-all = Los { $count } puestos
league-my-place = Mi puesto
league-tables = Mesas
league-standings = Clasificación
league-changes = Cambios
league-as-text = En texto
league-as-picture = En imagen
league-page-back = ‹ Página { $page } de { $pages }
league-page-on = Página { $page } de { $pages } ›
league-own-place = Estás en el puesto { $rank }, con { $points } puntos.
league-own-table = Tu mesa:
league-table = Ronda { $round }, mesa { $table }
league-round = Ronda { $round }
league-round-note = Cada mesa en orden de turno, con los puntos ganados.
league-other-round = Otra ronda
league-trouble-permissions = ⚠️ La siguiente mesa espera: aquí necesito «Ver canal», «Enviar mensajes», «Leer el historial de mensajes» y «Crear hilos públicos».
league-trouble-channel-busy = ⏳ La siguiente mesa se abrirá cuando acabe la otra partida de su canal.
league-trouble-server-limit = ⏳ Este servidor tiene todas las mesas abiertas que puede. La siguiente se abrirá cuando haya sitio.

league-about = Cómo funciona
league-about-swiss = En cada ronda juegas con quienes tienen puntos parecidos a los tuyos, y con nadie dos veces si puede evitarse.
league-about-everyone = Juegas con todos los demás, tan por igual como lo permitan los números.
league-about-rounds = Las posiciones de salida se reparten por igual. La siguiente ronda empieza cuando acaban todas las mesas.
league-about-scale = Puntos por puesto en una mesa de { $size }: { $points }
league-about-points = Los puestos empatados se reparten sus puntos. Un descanso vale como una victoria. Abandonar una partida no da nada.
league-about-ties = Los empates se deshacen por la media de puntos por partida de tus rivales (Rivales), luego por victorias en solitario y luego por los enfrentamientos directos.
league-about-absence = Si se te acaba el tiempo, no puntúas en esa partida y quedas fuera. Con /liga unirse vuelves para la siguiente ronda.

## What everyone is shown

league-change-left = 🚪 { $name } se ha retirado.
league-change-no-show = 🚪 A { $name } se le acabó el tiempo, y queda fuera hasta que use /liga unirse.
league-change-removed = 🚪 { $by } expulsó a { $name }.
league-change-back = 👋 { $name } ha vuelto.
league-change-replaced = 🔁 { $by } sustituyó a { $name } por { $other }.
league-change-corrected = ✏️ { $by } fijó el resultado de la ronda { $round }, mesa { $table }.
league-change-voided = 🚫 { $by } anuló la ronda { $round }, mesa { $table }.
league-change-restored = ✏️ { $by } restableció el resultado jugado en la ronda { $round }, mesa { $table }.
league-change-ended = 🏁 { $by } terminó la liga.
league-offered = 🔁 Se ha ofrecido a { $other } la plaza de { $name }. La acepta con /liga unirse.
league-offer = Se te ofrece la plaza de { $name } en { $league }, con sus puntos. La aceptas con /liga unirse.
note-league-decided = 🏆 La liga ya tiene su resultado, así que la partida termina aquí.
note-league-ruled = 🏆 La organización de la liga ha fijado el resultado de esta mesa, así que la partida termina aquí.
note-substituted = 🔁 { $other } ha ocupado la plaza de { $name } en la liga, y juega con { $seat } desde ahora.
price-league = En esta liga, quien deja una partida no puntúa en ella.
price-end-league = En la liga, quienes se quedaron se reparten los puntos.
act-league-new = { $name } abrió una liga de { $game } en
act-league-start = { $name } empezó la liga de { $game } en
act-league-end = { $name } terminó la liga de { $game } en
act-league-remove = { $name } expulsó a { $member } de la liga de { $game } en
act-league-replace = { $name } ofreció a { $member } una plaza de la liga de { $game } en
act-league-correct = { $name } fijó el resultado de la ronda { $round }, mesa { $table } de la liga de { $game } en

## Answers

league-opened = La inscripción está abierta. Pulsa «Empezar» cuando estén todos.
league-no-threads = Aquí no puedo crear hilos, así que las mesas se juegan en este canal, una tras otra.
league-opened-no-threads = { league-opened } { league-no-threads }
league-you-joined = Ya estás dentro. Se te llamará a tu mesa cuando empiece la liga.
league-you-next-round = Estás dentro desde la siguiente ronda.
league-you-took-over = La plaza es tuya, con sus puntos y la partida que aún esté jugando.
league-you-left = Has dejado la liga.
league-begun = La liga ha empezado.
league-asked = Se ha ofrecido la plaza a { $name }. La acepta con /liga unirse.
league-corrected = El resultado está guardado, y todos ven que lo has fijado tú.
league-ask-start = ¿Empezar la liga?
    .after = Participantes: { $players }. Rondas: { $rounds }. Las primeras partidas empiezan ya, y sus relojes también.
league-ask-leave = ¿Retirarte de la liga?
    .after = Conservas tus puntos y no se te empareja más. La partida que estés jugando sigue contando: termínala o ríndete allí.
    .yes = Retirarme
league-ask-remove = ¿Expulsar a { $name } de la liga?
    .after = No se le empareja más y no puede volver por su cuenta. La partida que esté jugando sigue contando.
    .yes = Expulsar
league-ask-end = ¿Terminar la liga?
    .after = La clasificación pasa a ser la final. Las partidas en curso pueden seguir, pero ya no cuentan para la liga.
    .unplayed = No ha empezado, así que se cancela.
    .damaged = Sus datos están dañados y se borrarán. Sus partidas pueden seguir.
    .yes = Terminar la liga
league-place = puesto { $place }
league-gave-up = abandonó
league-place-now = { $name }: { $place }, { $points } puntos
league-correct-help = Elige el puesto de cada persona y guarda. Los puestos pueden compartirse. Una partida anulada no da puntos a nadie.
league-correct-ratings = Las puntuaciones del servidor no cambian, ni las rondas ya emparejadas.
league-correct-running = Esta partida no ha acabado. Al guardar, termina.
league-correct-save = Guardar el resultado
league-correct-void = Anularla

refused-no-league = No hay ninguna liga en este canal. Quien tenga «Gestionar servidor» abre una con /liga nueva.
refused-league-here = Este canal ya tiene una liga. Usa otro canal, o termínala con /liga terminar.
refused-league-limit = Un servidor puede tener { $most } ligas a la vez.
refused-league-damaged = Los datos de esta liga están dañados. Quien aloja el bot puede restaurar una copia, o la organización puede usar /liga terminar.
refused-league-over = Esta liga ha terminado.
refused-league-started = Esta liga ya ha empezado.
refused-league-too-few = Una liga necesita al menos dos participantes.
refused-league-joined = Ya estás en esta liga.
refused-league-removed = La organización te ha expulsado de esta liga.
refused-league-last-round = La última ronda ya está emparejada, así que no queda nada a lo que apuntarse.
refused-league-full = Esta liga está completa, con { $most } participantes.
refused-league-not-in = No estás en esta liga.
refused-league-no-such-player = Eso no identifica a una sola persona de esta liga. Elige una de las sugerencias.
refused-league-no-such-table = Eso no identifica una sola mesa de esta liga. Elige una de las sugerencias.
refused-league-successor-in = { $name } ya tiene una plaza en esta liga.
refused-league-successor-barred = { $name } tiene vetadas las mesas de este servidor.
refused-league-table-changed = Han cambiado las personas de esa mesa. Usa /liga corregir de nuevo.
refused-league-same-result = Ese ya es el resultado.
