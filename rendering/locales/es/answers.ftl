## Done

done = Hecho.
asked-the-others = La petición está en el mensaje de la mesa, a la espera de respuesta.
vote-counted = Tu respuesta ya cuenta.
nudged = El toque va de camino.
nudged-later = Está en sus horas de silencio o de vacaciones, y recibirá el aviso cuando terminen.
seat-kept = Ahora la máquina juega por ti. Con /mesa volver recuperas el asiento.
board-below = Voy a publicar otra vez el tablero aquí abajo.
exported-earlier = Esta es la última partida que terminó en este canal.
discarded = La partida dañada se ha cerrado y el canal queda libre para otra.

## Failures

unexpected = Algo ha fallado por mi parte y ha quedado registrado. La partida sigue como antes de que pulsaras.
not-saved = No se ha aplicado porque no he podido escribir en mi base de datos. La partida sigue igual. Inténtalo de nuevo y, si se repite, avisa a quien aloja el bot.
not-saved-busy = No se ha aplicado porque mi base de datos está ocupada. La partida sigue igual. Inténtalo de nuevo.
not-sent = Discord no ha aceptado mi respuesta. Inténtalo de nuevo.
saved-not-shown = Está guardado, pero no he podido actualizar el mensaje de la mesa. Seguiré intentándolo; /mesa mostrar o /mesa mano te dan el estado actual.
missing-permissions = Me falta un permiso en este canal: { $names }. La partida continúa, pero puede que los recordatorios y los turnos de la máquina no aparezcan hasta que me lo dé quien gestiona el servidor.
cannot-post = Discord no me deja publicar en este canal. La partida continúa, pero quien gestiona el servidor debería revisar mis permisos «Ver canal», «Enviar mensajes» y «Adjuntar archivos».
permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-send-in-threads = Enviar mensajes en hilos
permission-attach-files = Adjuntar archivos

## Refusals

refused-stale = Ese control era de un momento anterior, así que no ha cambiado nada. Así está ahora la partida.
refused-not-your-turn = Esa decisión es de otra persona. «Mi mano» muestra tu lado de la mesa.
refused-no-decision = Ahora mismo no tienes nada que decidir.
refused-already-chosen = Eso ya lo has elegido.
refused-nothing-to-undo = No hay nada que deshacer: el turno acaba de empezar o se ha revelado algo oculto.
refused-spectator = No tienes asiento en esta mesa. Aun así puedes usar «Mirar» y /mesa registro.
refused-unknown-control = No reconozco ese control, así que no ha cambiado nada. /mesa mostrar vuelve a publicar el tablero.
refused-unknown-table = Ese control no es de ninguna mesa a la que puedas acceder desde aquí.
refused-no-table = No hay ninguna mesa en este canal. /ayuda explica cómo abrir una.
refused-servers-only = Las mesas se abren en los canales de un servidor.
refused-damaged = La partida guardada de este canal está dañada y no se puede leer. Quien juegue en ella o gestione el servidor puede volver a su último turno intacto con /mesa recuperar o cerrarla con /mesa terminar.
refused-occupied = Este canal ya tiene una mesa abierta. Quienes juegan en ella pueden cerrarla con /mesa terminar.
refused-not-started = La partida aún no ha empezado.
refused-never-started = Esa partida nunca empezó, así que no hay nada que mostrar.
refused-started = La partida ya ha empezado.
refused-over = Esa partida ha terminado.
refused-paused = La partida está en pausa. Cualquiera de la mesa puede pulsar «Reanudar».
refused-not-paused = La partida no está en pausa.
refused-full = Los { $seats } asientos están ocupados.
refused-already-seated = Ya tienes asiento en esta mesa.
refused-seat-gone = Ese asiento ya está libre.
refused-too-few = Este juego necesita al menos { $seats } participantes. Espera a que alguien se una o añade un bot.
refused-reserved = Sigue habiendo sitio reservado para { $names }. Espera un poco más o libera el asiento.
refused-not-a-player = { $name } es un bot o no está en este servidor, y no puede ocupar un asiento.
refused-unknown-set = No hay instalado ningún juego de componentes llamado «{ $name }». Elige uno de la lista.
refused-unknown-topic = No existe el tema «{ $name }». ¿Querías decir «{ $nearest }»?
refused-unknown-card = No existe el componente «{ $name }». ¿Querías decir «{ $nearest }»?
refused-unknown-zone = No conozco la zona horaria «{ $name }». ¿Querías decir «{ $nearest }»?
refused-no-threads-here = Aquí no se pueden abrir hilos. Usa otro canal.
refused-no-threads-for-you = Para eso necesitas el permiso «Crear hilos públicos». Usa otro canal.
refused-no-thread-permission = Me falta el permiso «Crear hilos públicos» en este canal.
refused-hints-off = Las pistas están desactivadas en esta mesa.
refused-nobody-to-nudge = La mesa no espera a nadie más.
refused-nudge-too-soon = Acaba de recibir un toque. Podrás dar otro dentro de { $minutes } min.
refused-last-human = Eres la única persona en esta mesa. Ponla en pausa o ciérrala con /mesa terminar.
refused-no-seat-kept = La máquina no te guarda ningún asiento en esta mesa.
refused-successor-seated = { $name } ya tiene otro asiento en esta mesa.
refused-successor-knows = { $name } ya ocupó otro asiento en esta partida y conoce sus secretos.
refused-not-overdue = Solo se puede sustituir a quien ha superado el límite de tiempo o ha dejado el servidor.
refused-no-turn-to-take-back = No tienes ningún turno terminado que retirar. Durante un turno, usa «Deshacer».
refused-already-proposed = Eso ya se ha pedido y está a la espera de respuestas.
refused-proposal-closed = Esa petición ya no está abierta.
refused-voted = Ya has respondido.
refused-not-a-voter = Esa pregunta es para otras personas.
refused-still-secret = Estará disponible cuando termine la partida y ya no importe ningún secreto.
refused-no-games = No tienes mesas abiertas aquí. /ayuda explica cómo abrir una.
refused-no-record = { $name } aún no ha terminado ninguna partida en este servidor.
refused-busy = Ahora mismo tengo demasiado trabajo, así que no se ha aplicado. Inténtalo de nuevo en unos segundos.
refused-too-fast = Sigo con tus últimas pulsaciones, así que esta no se ha aplicado.
refused-too-often = Eso cuesta mucho trabajo: espera { $seconds } s antes de volver a pedirlo.
refused-replay-busy = Estoy dibujando otra repetición. Inténtalo de nuevo en unos segundos.
refused-person-limit = Una persona puede sentarse como mucho en { $tables } mesas abiertas. /partidas muestra las tuyas.
refused-server-limit = Un servidor puede tener como mucho { $tables } mesas abiertas. Acaba o cierra una antes.
