## Rated and casual

option-rated = Puntuable
    .help = Si el resultado cambia las puntuaciones. Solo es posible si no juega ningún bot
option-rated-on = sí
option-rated-off = no
name-rated = puntuable
rated = puntuable
casual = amistosa
lobby-rated = Puntuable: quien se va queda en último lugar
lobby-casual = Amistosa: no cambia ninguna puntuación
rating-now = puntuación { $rating } ({ $change })
provisional-note = Una puntuación con ? es provisional: se basa en menos de cinco partidas.
stats-scores = Mejor resultado: { $best }; media: { $mean }.
stats-provisional = Puntuación { $rating } (partidas puntuables: { $games }), provisional.
leader-provisional = { $place }. { $name }: { $rating } (partidas: { $games }, provisional)
note-unrated = ⚖️ La partida deja de puntuar.
proposal-hint = { $name } pide permitir las pistas para todos.
note-proposed-hint = 🗳️ { $name } ha pedido permitir las pistas.
note-hints-agreed = 💡 La mesa ha acordado permitir las pistas.
consent-everyone = con el acuerdo de todos
consent-present = con el acuerdo de quienes siguen en la mesa
consent-nobody = sin nadie más a quien preguntar

## What it costs

price-unrated = La partida dejaría de puntuar para todos.
price-stays-rated = La partida sigue puntuando, porque alguien ya ha quedado en último lugar.
price-replace = La partida puntúa, así que la persona ausente queda en último lugar.
price-hand-over = La partida puntúa: quien se va queda en último lugar, y su relevo juega sin puntuar.
price-end = No habrá resultado.
price-end-rated = Puntúa igualmente: quienes se quedaron comparten el primer puesto, por delante de quienes se fueron.
price-rated = Esta partida puntúa. Quedarás en último lugar, haga los puntos que haga tu asiento.
price-casual = Quedarás en último lugar. No cambia ninguna puntuación.
price-none = Los demás abandonaron antes, así que la victoria sigue siendo tuya.
stays-last = Puedes seguir jugando, pero sigues en último lugar.

## Asking first

cancel = Cancelar
nothing-changed = No ha cambiado nada.
ask-ends-game = No juega ninguna otra persona, así que la partida termina.
ask-leave = ¿Dejar tu asiento a la máquina?
    .after = Puedes regresar con /mesa volver. Las jugadas de la máquina se mantienen.
    .yes = Dejar mi asiento
ask-hand-over = ¿Ofrecer tu asiento a { $name }?
    .after = Cuando acepte, no podrás recuperarlo.
    .yes = Ofrecer mi asiento
ask-resign = ¿Abandonar esta partida?
    .after = La máquina seguirá jugando en tu asiento y no podrás volver.
ask-take-back = ¿Retirar tu último turno?
    .after = También se pierde todo lo jugado desde entonces.
    .yes = Retirarlo
ask-take-win = ¿Aceptar ya la victoria?
    .after = La partida termina aquí. La victoria es tuya igualmente si sigues jugando.
ask-hint = ¿Pedir a los demás que permitan las pistas?
    .after = Esta partida puntúa, así que una pista necesita el acuerdo de todos.
    .yes = Preguntar
ask-end = ¿Terminar esta partida para todos?
    .after = No se pregunta a la mesa y no se puede deshacer.
    .yes = Terminar la partida

## Giving up

command-resign = Abandona la partida y queda en último lugar. La máquina sigue en tu asiento
name-resign = abandonar
resign = Abandonar
resigned = Has abandonado la partida.
take-win = Aceptar la victoria
rematch-joined = Ya tienes tu asiento en la revancha.
forfeit-resigned = abandonó
forfeit-left = se fue
forfeit-handed-over = cedió el asiento
forfeit-replaced = se le sustituyó
forfeit-timed-out = se quedó sin tiempo
forfeit-gone = dejó el servidor
partly-played-by = también jugó { $names }
note-resigned = 🏳️ { $name } ha abandonado y deja el asiento «{ $seat }» a la máquina.
note-timed-out = ⌛ { $name } se ha quedado sin tiempo, y el asiento «{ $seat }» ha pasado a la máquina.
note-gone = 🚪 { $name } había dejado el servidor, y el asiento «{ $seat }» ha pasado a { $other }.
note-not-a-member = 🚪 { $name } ya no está en este servidor. /mesa sustituir cubre el asiento al momento.
note-last-remaining = 🏆 Solo queda { $name }, que puede aceptar la victoria o seguir jugando.
note-took-win = 🏆 { $name } ha aceptado la victoria.
note-decided = 🏁 Nadie sigue jugando, así que la partida termina aquí.
refused-not-last-remaining = Solo puede aceptar la victoria quien queda cuando todos los demás han abandonado.
refused-seat-kept = La máquina juega en tu asiento y te lo guarda.
refused-successor-gone = Ese miembro ya no está en este servidor.

## Clocks

option-limit-bank-live = bolsa de 20 min, +2 min por turno, hasta 30 min
option-limit-bank-fast = bolsa de 1 día, +4 horas por turno, hasta 2 días
option-limit-bank-slow = bolsa de 3 días, +1 día por turno, hasta 7 días
option-timeout = Al agotarse el tiempo
    .help = Si los demás votan sobre el asiento o la máquina lo ocupa tras un aviso
option-timeout-vote = los demás votan
option-timeout-stand-in = entra la máquina
name-timeout = sin_tiempo
time-days = { $count } d
time-hours = { $count } h
time-minutes = { $count } min
clock-stopped = reloj parado
clock-ran-out = tiempo agotado { $when }
clock-gone = dejó el servidor
notice-deadline = Tu tiempo se agota { $when }.
notice-warning = Se te acaba el tiempo en { $game }.
notice-stand-in = Si no terminas tu turno, la máquina ocupará tu asiento { $when }.
notice-stand-in-rated = Si no terminas tu turno, la máquina ocupará tu asiento { $when } y quedarás en último lugar.
notice-invited = Tienes un asiento reservado en { $game }.

## Pauses and holidays

game-paused = La partida está en pausa
pause-ends = se reanuda { $when }
paused-briefly = La partida queda en pausa un rato, y más tiempo si los demás aceptan.
pause-needs-consent = Has agotado tu tiempo de pausa en esta partida, así que solo se pausará si todos los demás aceptan.
proposal-pause = { $name } pide una pausa que dure hasta que alguien reanude.
note-proposed-pause = 🗳️ { $name } ha pedido una pausa.
note-pause-agreed = ⏸️ La mesa ha acordado una pausa hasta que alguien reanude.
note-pause-over = ▶️ La pausa ha terminado.
name-holiday = vacaciones
on-holiday = { $name } está de vacaciones hasta el { $when }
settings-holiday = Vacaciones: hasta el { $when }. Tus relojes se paran, salvo en las mesas en directo. Días restantes: { $days } de { $allowance } al año
settings-no-holiday = Vacaciones: no. Días restantes: { $days } de { $allowance } al año
refused-holiday-too-long = No te quedan tantas vacaciones, así que no ha cambiado nada. Días restantes: { $days } de { $allowance } cada 365.

## Closed votes

vote-carried = Esta petición se ha aceptado.
vote-declined = Esta petición se ha rechazado.
vote-lapsed = Esta petición queda sin efecto porque la situación ha cambiado.
vote-closed = Esta petición está cerrada.

## Tables that are put away

put-away = Guardada
    .help = El canal queda libre para otra mesa. Quienes juegan pueden recuperar esta partida aquí o desde /partidas.
bring-back = Recuperar
bring-back-there = Hay otra mesa abierta en el canal de esa partida. Para recuperar la tuya en un hilo, usa /partidas en
notice-idle = Hace mucho que nadie toca vuestra partida de { $game }. Si nadie juega, se guardará { $when }. /partidas permite recuperarla.
notice-put-away = Hacía mucho que nadie tocaba vuestra partida de { $game }, así que se ha guardado. /partidas permite recuperarla.
note-put-away = 📦 Hacía mucho que nadie tocaba la partida, así que se ha guardado.
note-brought-back = 📦 { $name } ha recuperado la partida.
refused-put-away = Esa partida está guardada. Quienes juegan en ella pueden recuperarla desde /partidas.
refused-not-put-away = Esa partida ya vuelve a estar en la mesa.

## Time zones

zone-ambiguous = «{ $name }» puede ser varias zonas horarias, así que la tuya aún no ha cambiado. ¿Cuál marca tu hora?
zone-menu = Elige tu zona horaria…
refused-no-such-zone = No conozco la zona horaria «{ $name }», así que no ha cambiado nada. Prueba con tu país, su capital o un desfase como UTC+2.
refused-bad-offset = «{ $name }» no es un desfase válido. Indícalo con su signo, en cuartos de hora de -12 a +14, como +5:30.
