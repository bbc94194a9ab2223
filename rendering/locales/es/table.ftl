## Seats

the-computer = la máquina
forgotten = Alguien que se fue
computer-easy = Bot fácil
    .help = Juega con intención y perdona los errores
computer-normal = Bot normal
    .help = Piensa con un turno de antelación
computer-hard = Bot difícil
    .help = Ensaya sus mejores jugadas antes de elegir
computer-random = Bot aleatorio
    .help = Elige cualquier jugada permitida

## The lobby

seat-free = asiento libre
seat-reserved = reservado: pulsa «Unirse» para ocuparlo
lobby-needs =
    { $count ->
        [one] Falta { $count } persona más.
       *[other] Faltan { $count } personas más.
    }
lobby-help = De { $least } a { $most } personas. Pulsa «Unirse» o añade un bot. Cualquiera con asiento puede pulsar «Empezar».
join = Unirse
leave = Salir
start = Empezar
seats-menu = Añadir un bot u organizar la mesa…
options-menu = Cambiar una opción de la mesa…
add-computer = Añadir: { $name }
free-seat = Quitar: { $name }
lobby-open = Tu sala de espera está abierta. Los demás pueden pulsar «Unirse», o puedes añadir un bot.
tutorial-open = Ha empezado tu partida guiada contra un bot fácil. Cada idea nueva lleva la marca 🎓 la primera vez que aparece. Prueba sin miedo: «Deshacer» retrocede un paso y «¿Por qué no?» explica lo que falta.
open-thread = Abrir la mía en un hilo
thread-open = Tu mesa está abierta en
house-set = los de la casa

option-pace = Ritmo
    .help = En directo avisa a los 5 minutos; tranquilo, a las 12 horas
option-pace-relaxed = tranquilo
option-pace-live = en directo
option-limit = Límite de tiempo
    .help = Tiempo por turno, o una bolsa. Según el ritmo: 15 minutos en directo, 3 días tranquilo
option-limit-pace = según el ritmo
option-limit-hour = 1 hora
option-limit-day = 1 día
option-limit-week = 1 semana
option-hints = Pistas
    .help = Una sugerencia privada si la pides. En una mesa puntuable, todos deben aceptar no puntuar
option-hints-on = sí
option-hints-off = no
option-language = Idioma
    .help = Para el mensaje de la mesa. Las respuestas privadas van en el idioma de cada cual
option-language-en = English
option-language-de = Deutsch
option-language-es = Español
option-display = Tablero
    .help = El texto cuenta todo lo que hay en las imágenes, para lectores de pantalla
option-display-pictures = imágenes
option-display-text = texto
option-components = Componentes
    .help = Los de la casa, o los de este servidor o de quien aloja el bot

## The table message and the panel

to-play = Le toca a:
thinking = Pensando:
waiting-for = Esperando a:
have-chosen =
    { $count ->
        [one] { $names } ya ha elegido.
       *[other] { $names } ya han elegido.
    }
paused = La partida está en pausa.
closed = Cerrada
game-over = Fin de la partida
earlier-lines =
    { $count ->
        [one] Hay una línea anterior en /mesa registro.
       *[other] Hay { $count } líneas anteriores en /mesa registro.
    }
unfinished = Este turno aún no ha terminado.
lock-note = Una opción con 🔒 no se puede deshacer.
    .all = 🔒 Esta elección no se puede deshacer.
choose-among = Elige entre { $count }…
choose-between = Opciones { $first } a { $last }…
more-options = Más opciones ({ $page }/{ $pages })
chosen = Has elegido: { $choice }. Solo tú lo ves, y puedes cambiarlo hasta que todos hayan elegido.
chosen-final = Has elegido: { $choice }.
undo = Deshacer
restart-turn = Reiniciar turno
why-not = ¿Por qué no?
hint = Pista
my-hand = Mi mano
look = Mirar
look-menu = Otra imagen…
refresh = Actualizar
more = Más…
    .help = /mesa salir permite ceder tu asiento a otro miembro, /mesa terminar acaba la partida y /ajustes cambia tus avisos.
rules = Reglas
log = Registro
nudge = Dar un toque
pause = Pausar
resume = Reanudar
take-back = Retirar mi último turno
replace = Sustituir al ausente
step-away = Que la máquina juegue por mí
reclaim = Recuperar mi asiento
to-the-table = Ir a la mesa
since-last-turn = Desde tu último turno
score-now =
    { $count ->
        [one] Si la partida acabara ahora, tendrías { $count } punto.
       *[other] Si la partida acabara ahora, tendrías { $count } puntos.
    }
not-up = No es tu turno. Este panel cambiará cuando lo sea.
panel-blank = Este asiento ya no es tuyo.
queue-menu = Programar una jugada…
queued = Programado: { $moves }
    .help = Es secreto, se juega por ti cuando llega el momento y se cancela si cambia la situación.
unqueue = Borrar lo programado
why-not-title = No disponible ahora
why-not-nothing = Ninguna regla te frena aquí: todo lo que no está ocupado está disponible.
play-hint = Jugarla
rules-menu = Otro tema…
log-page = Registro { $page }/{ $pages }
page-first = Inicio
page-earlier = Anterior
page-later = Siguiente
page-last = Final

## The end

winners =
    { $count ->
        [one] ¡Gana { $names }!
       *[other] ¡{ $names } comparten la victoria!
    }
no-winner = Esta vez no hay victoria.
points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
rematch = Revancha
chart = Evolución
replay = Repetición
    .alt = Una animación del tablero a lo largo de los { $count } turnos.
replay-drawing = Estoy dibujando la repetición. Tardará unos segundos.
step-through = Turno a turno

## Consent

agree = Aceptar
decline = Rechazar
proposal-end = { $name } pide terminar la partida.
proposal-take-back = { $name } pide retirar su último turno y todo lo jugado desde entonces.
proposal-hand-over = { $name } ofrece su asiento a { $other }.
proposal-replace = { $holder } ha superado el límite de tiempo. { $name } pide dar su asiento a { $other }.
proposal-crosses-reveal = Desde entonces se ha revelado algo oculto, y lo visto, visto está.
proposal-waiting = Falta la respuesta de: { $names }.

## Reminders

notice-reminder = Te toca en { $game }.
notice-unfinished = Tu turno en { $game } aún no ha terminado.
notice-nudge = Los demás te esperan en { $game }.
notice-overdue = Ha pasado el límite de tiempo, así que los demás pueden votar sobre este asiento con /mesa sustituir.

## The table's own lines in the log

note-started = 🎲 { $name } ha empezado la partida.
note-deserted = Todo el mundo se ha ido.
note-expired = Esta sala de espera ha caducado porque la partida nunca empezó.
note-ended = 🛑 La mesa ha dado por terminada la partida.
note-ended-by = 🛑 { $name } ha dado por terminada la partida.
note-paused = ⏸️ { $name } ha pausado la partida.
note-resumed = ▶️ { $name } ha reanudado la partida.
note-empty = ⏸️ Solo quedan bots, así que la partida queda en pausa hasta que alguien regrese con /mesa volver.
note-left = 🤖 { $name } ha dejado el asiento «{ $seat }» a la máquina.
note-returned = 🪑 { $other } ha recuperado el asiento «{ $seat }», que ocupaba la máquina.
note-handed-over = 🪑 { $name } ha cedido el asiento «{ $seat }» a { $other }.
note-replaced = ⌛ { $name } ha superado el límite de tiempo, y el asiento «{ $seat }» ha pasado a { $other }.
note-proposed-end = 🗳️ { $name } ha pedido terminar la partida.
note-proposed-take-back = 🗳️ { $name } ha pedido retirar un turno.
note-proposed-hand-over = 🗳️ { $name } ha ofrecido el asiento «{ $seat }» a otra persona.
note-proposed-replace = 🗳️ { $name } ha pedido sustituir a quien ocupa el asiento «{ $seat }».
note-declined = 🗳️ { $name } ha dicho que no, y la petición queda cerrada.
note-lapsed = 🗳️ La petición de { $name } queda sin efecto porque la situación ha cambiado.
note-took-back = ⏪ { $name } ha retirado su último turno { $consent }.
note-took-back-reveal = ⏪ { $name } ha retirado su último turno { $consent }, aunque ya se había revelado algo.
note-hinted = 💡 { $name } ha pedido una pista, así que esta partida no puntúa.
note-plan-played = ⏭️ { $name } tenía una jugada programada.
note-plan-cancelled = ⏭️ Tu jugada programada se ha cancelado. { $reason }
cancelled-take-back = Se ha retirado un turno.
