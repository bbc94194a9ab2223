## Tables that the bot has arranged

note-all-seated = 🎲 Todo el mundo tiene asiento y la partida ha empezado.
note-too-few-left = Queda muy poca gente, así que esta sala de espera se ha cerrado.

lobby-help-arranged = La partida empieza sola cuando todo el mundo haya pulsado «Unirse». «Salir» rechaza el asiento.
seats-menu-arranged = Liberar un asiento que nadie ocupa…
refused-arranged = Esta mesa se concertó tal como está y no tiene anfitrión.
refused-not-your-lobby = Esta sala de espera se abrió para ti y más gente. «Salir» deja tu propio asiento.
refused-needs-company = Esta mesa es para dos personas como mínimo. Espera a que alguien se una.

## The host

name-seats = asientos
name-private = privada
name-player1 = persona1
name-invite = invitar
option-seats = Asientos
    .help = Cuánta gente juega
option-private = Privada
    .help = Solo se une quien invites, y solo tú cambias las opciones
option-player1 = Primer asiento
    .help = Reserva el primer asiento para este miembro y organiza sin jugar
command-invite = Reserva un asiento de tu sala de espera para un miembro
host = organiza
games-hosting = Organizas la mesa
hosted-by = { $name } organiza la mesa y no juega.
invitation-only = Con invitación
    .help = Solo con invitación: quien organiza usa /mesa invitar.
options-locked = Las opciones están bloqueadas.
seat-free-invited = asiento libre, con invitación
lobby-help-seats = Asientos: { $count }. Cuando estén todos ocupados, cualquiera con asiento puede pulsar «Empezar».
lobby-help-hosted = Pulsa «Unirse» para sentarte. Cualquiera con asiento puede pulsar «Empezar».
host-seats = Asientos: { $count }
    .help = Solo quien organiza puede empezar con menos
host-invited-on = Solo con invitación
    .help = Solo se une quien reciba una invitación
host-invited-off = Abrir a todo el mundo
    .help = Cualquiera puede ocupar un asiento libre
host-locked-on = Bloquear las opciones
    .help = Solo las cambia quien organiza
host-locked-off = Desbloquear las opciones
    .help = Cualquiera con asiento puede cambiarlas
host-stand = Organizar sin jugar
    .help = El asiento de quien organiza queda libre
host-remove = Solo podrá volver con invitación
invited = Hay un asiento reservado para { $name }.
refused-host-only = Eso solo puede hacerlo quien organiza: { $name }.
refused-invitation-only = Esta mesa es solo con invitación. /mesas muestra las abiertas.
refused-removed = Quien organiza te ha quitado de esta sala de espera. Solo puedes volver con invitación.
refused-seat-count = Con quienes ya tienen asiento, esta mesa puede tener de { $least } a { $most } asientos.
refused-seats-free = Aún queda un asiento libre. Solo quien organiza, { $name }, puede empezar con menos gente.
refused-nobody-seated = Antes tiene que sentarse al menos una persona.
refused-already-invited = { $name } ya tiene asiento en esta mesa.
refused-guest-cannot-see = { $name } no puede ver este canal.
refused-organiser-limit = Una persona puede organizar como máximo { $tables } salas de espera para otras.

## Calling the server's role

call-role = Llamar a jugar
role-call = { $name } busca gente para jugar a { $game }.
refused-no-role = Este servidor no tiene ningún rol al que llamar.
refused-called-already = Esta sala de espera ya ha llamado a jugar.
refused-nobody-to-call = Esta mesa no tiene ningún asiento libre para cualquiera.
refused-call-too-soon = Se ha llamado al rol hace poco. Se podrá llamar de nuevo en { $minutes } min.
refused-call-in-private = Una llamada metería a los miembros del rol en este hilo privado.
refused-role-not-mentionable = Discord no me deja avisar a { $role }. La administración puede permitir que cualquiera mencione ese rol.
