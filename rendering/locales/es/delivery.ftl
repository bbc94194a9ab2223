## What a locked phone shows, after the game's name

alert-turn = te toca.
alert-reminder = te sigue tocando.
alert-unfinished = aún no has terminado tu turno.
alert-nudge = los demás te están esperando.
alert-proposal = los demás necesitan tu respuesta.
alert-warning = se te acaba el tiempo.
alert-invited = tienes un asiento reservado.
alert-idle = haz una jugada o la partida se guardará.
alert-hand = aquí tienes tu mano.
alert-by-dm = no puedo escribir en el canal, así que puedes seguir jugando aquí.
alert-over = la partida ha terminado.

notice-turn = Te toca en { $game }.
note-vanished = La mesa se ha cerrado porque su canal ya no existe.

## Places that refuse

private-thread = No soy miembro de este hilo privado. Mencióname una vez en él y podré publicar aquí el tablero y los recordatorios.
thread-locked = Este hilo está bloqueado. La partida continúa, pero los recordatorios y los turnos de la máquina llegarán por MD hasta que la moderación lo desbloquee.
blocked-by-automod = El AutoMod de este servidor ha bloqueado el mensaje de la mesa, quizá por una palabra de algún nombre. Quien gestiona el servidor puede eximir mi rol de esa regla.

## Direct messages

dms-closed = No puedo enviarte MD, así que te aviso en el canal y «Mi mano» te muestra tu mano. Para recibir MD, permítelos en los ajustes de privacidad de este servidor.
dms-still-closed = Discord sigue rechazando mis MD. Permite los mensajes directos en los ajustes de privacidad de este servidor y comprueba que no me has bloqueado.
dms-try-again = Probar los MD otra vez
dms-test = Tableside: ya te llegan mis MD.
dms-open = Ha funcionado. Tu mano vuelve a llegarte por MD.
dms-turned-off = Has desactivado los MD. /ajustes vuelve a activarlos.
settings-dms-on = MD: activados
settings-dms-off = MD: desactivados. Los avisos llegan al canal.
settings-dms-refused = MD: activados, pero Discord rechazó el último.
help-stored = Guardo tu id, tu nombre, tus ajustes, tus jugadas y tus resultados, y no puedo leer el chat. /olvídame te borra de todo ello.
