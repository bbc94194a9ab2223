## /server

command-server = Elige dónde y cómo se abren las mesas en este servidor, y mantén el orden
refused-managers-only = Eso es solo para quien tiene el permiso «Gestionar servidor».
refused-barred = La administración de este servidor te ha vetado en sus mesas.

## The record of acts

command-server-log = Qué ha cambiado aquí la administración, y quién lo hizo
acts-title = Quién hizo qué
acts-none = No hay nada registrado.
hidden-channel = un canal que no puedes ver

act-channel-added = { $name } permitió abrir mesas en:
act-channel-removed = { $name } quitó un canal de la lista para mesas:
act-all-channels = { $name } permitió abrir mesas en todos los canales.
act-threads-on = { $name } dio un hilo a cada mesa nueva.
act-threads-off = { $name } dejó que las mesas se abran sin hilo.
act-default = { $name } fijó una opción inicial. { $option }
act-defaults-reset = { $name } restableció las opciones iniciales.
act-role = { $name } eligió el rol al que llamar: { $role }
act-no-role = { $name } desactivó las llamadas a un rol.
act-barred = { $name } vetó a { $member }.
act-unbarred = { $name } levantó el veto a { $member }.
act-ended = { $name } terminó una partida estancada de { $game } en:
act-discarded = { $name } cerró una partida dañada en:

## Settings

name-server = servidor
name-channel = canal
name-allow = permitir
name-threads = hilos
name-on = activar
name-defaults = opciones
name-role = rol
command-server-show = Los ajustes de este servidor para las mesas
command-server-channel = Añade un canal para mesas. Si no hay ninguno, se abren en cualquiera
    .channel = El canal, con sus hilos
    .allow = False lo quita de la lista
command-server-threads = Da a cada mesa nueva su propio hilo
    .on = Si cada mesa recibe un hilo
command-server-defaults = Las opciones con las que empiezan las salas de espera
command-server-role = El rol al que una sala de espera puede llamar a jugar
    .role = Sin indicarlo, ninguno
server-title = Ajustes de este servidor
server-back = Todos los ajustes
server-channels = Canales
    .command = /servidor canal
    .all = Las mesas se abren en cualquier canal.
    .hidden = ocultos para ti: { $count }
    .reset = Permitir todos los canales
server-threads = Hilos
    .command = /servidor hilos
    .on = Cada mesa recibe un hilo.
    .off = Solo cuando el canal está ocupado.
    .lacking = Donde me falta «Crear hilos públicos» o «Enviar mensajes en hilos», las mesas se abren en el propio canal.
server-defaults = Opciones iniciales
    .command = /servidor opciones
    .none = Las habituales.
    .shared = Cambiar una opción de todos los juegos…
    .own = Cambiar una opción de un juego…
    .reset = Restablecer todas
    .help = Las salas nuevas empiezan así, y quienes juegan pueden cambiarlo. /componentes predeterminado elige los componentes.
server-role = Rol al que llamar
    .command = /servidor rol
    .none = Ninguno.
server-barred = Con veto
    .command = /servidor vetar, /servidor readmitir
    .none = Nadie.
refused-wrong-channel = En este servidor, las mesas se abren en { $channels }.
refused-no-channel-for-you = En este canal no se abren mesas. Pregunta a la administración dónde jugar.
refused-channel-hidden = No puedes ver ese canal.
refused-channel-not-listed = Ese canal no está en la lista. Para que no tenga mesas, añade los canales donde sí pueden abrirse.
refused-channels-full = La lista admite { $most } canales como máximo.
refused-role-everyone = Nunca aviso a todo el mundo. Elige un rol que la gente tome para que la llamen.

## Keeping order

name-stalled = estancadas
name-bar = vetar
name-unbar = readmitir
command-server-stalled = Las partidas en las que nadie mueve, y cómo terminarlas
command-server-bar = Impide que un miembro se siente en las mesas de este servidor
    .player = El miembro
command-server-unbar = Deja que un miembro vetado vuelva a jugar
stalled-title = Mesas estancadas
stalled-none = No hay partidas estancadas en los canales que puedes ver.
stalled-since = Última actividad { $when }
stalled-damaged = La partida guardada está dañada.
stalled-end = Terminar
stalled-help = Una partida se estanca si alguien agota su tiempo o deja el servidor, o si nadie la toca durante más de lo que puede durar un turno.
barred = { $name } no puede ocupar más asientos en este servidor y ha salido de sus salas de espera. Las partidas en curso siguen.
unbarred = { $name } puede volver a jugar.
refused-already-barred = { $name } ya tiene un veto.
refused-not-barred = { $name } no tiene ningún veto.
refused-not-stalled = Esa partida ya no está estancada, así que se queda como está.
refused-own-rated-game = Es una partida puntuable tuya. Puede terminarla otra persona de la administración, o quienes juegan con /mesa terminar.
