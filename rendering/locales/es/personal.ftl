## /help

help-title = Juegos de mesa, aquí mismo
help-game = De { $least } a { $most } personas · /{ $command } nueva abre una mesa · /{ $command } tutorial te enseña a jugar
help =
    Abre una mesa, deja que tus amistades pulsen «Unirse» o añade un bot, y pulsa «Empezar». A partir de ahí solo pulsas botones: yo conozco las reglas, ofrezco lo que está permitido y llevo los puntos.
    🖐️ «Mi mano» abre tu panel privado, 🔍 «Mirar» muestra cualquier parte del tablero y 🏷️ «¿Qué es esto?» explica cualquier pieza o símbolo. ↩️ «Deshacer» retrocede un paso, salvo que llevara la marca 🔒.
    /mesa mostrar vuelve a publicar el tablero, /partidas muestra tus mesas y /ajustes configura tus avisos, tus horas de silencio y el modo texto.
    /mesas muestra las mesas de este servidor y /buscar te encuentra rivales. /liga organiza rondas con clasificación.
    🧠 Tras una partida, «Análisis» muestra dónde se decidió y te deja reintentar un turno. Para practicar a solas, abre una partida en un mensaje directo conmigo.
unofficial = Este bot no es oficial. Los valores de las cartas y losetas son nuestros, no de las editoriales.

## /games

games-title = Tus mesas
games-your-turn = Te toca
games-asked = Falta tu respuesta
games-invited = Tienes un asiento reservado
games-lobby = En la sala de espera
games-away = La máquina juega por ti

## /settings

settings-title = Tus ajustes
    .help = Para cambiar uno, indícalo como opción de /ajustes.
settings-ping = Avisos: { $style }
settings-reminders = Primer recordatorio: { $when }
settings-zone = Zona horaria: { $zone }, donde ahora son las { $time }
settings-quiet = Horas de silencio: de { $start } a { $end }
settings-no-quiet = Horas de silencio: ninguna
settings-text-on = Modo texto: activado. El mensaje de la mesa conserva su imagen, así que juega desde «Mi mano»
settings-text-off = Modo texto: desactivado
ping-channel = una mención en el canal
ping-dm = un mensaje directo
ping-none = ninguno
reminders-pace = según el ritmo de la mesa
reminders-0 = nunca
reminders-5 = tras 5 minutos
reminders-15 = tras 15 minutos
reminders-60 = tras 1 hora
reminders-240 = tras 4 horas
reminders-720 = tras 12 horas
reminders-1440 = tras 1 día
reminders-2880 = tras 2 días

## /stats and /leaderboard

stats-title = { $name } en este servidor
stats-line = Jugadas: { $played }. Ganadas: { $won }.
stats-rating = Puntuación { $rating } (partidas puntuables: { $games }).
stats-unrated = Aún no hay partidas puntuables.
leader-line = { $place }. { $name }: { $rating } (partidas: { $games })
leaders-none = Aún no hay partidas puntuables.
leaders-note = Solo cuentan las partidas puntuables. Hasta las cinco partidas, una puntuación es provisional y aparece tras las demás.

## /forget-me

forget-warning = Esto borra tu nombre, tus ajustes, tus resultados, tus puntuaciones y tus análisis en todos los servidores, además de tus partidas de práctica, y no se puede deshacer. La máquina ocupa tu asiento en las partidas abiertas, y las partidas de los demás quedan intactas. Los mensajes que ya están en Discord pueden seguir mostrando tu nombre. El veto de un servidor se mantiene, sin tu nombre.
forget-confirm = Olvídame
forgotten-now = Ya te he olvidado.
