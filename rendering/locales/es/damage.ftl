command-recover = Sigue desde el último turno intacto si la partida guardada está dañada
name-recover = recuperar
recovered = La partida sigue desde su último turno intacto.
note-recovered = ⏪ La partida guardada estaba dañada y { $name } ha vuelto a su último turno intacto.
refused-not-damaged = Esta partida no está dañada, así que no hay nada que recuperar.
refused-no-good-turn = No se puede leer ningún turno de esta partida. Ciérrala con /mesa terminar o pide a quien aloja el bot que restaure una copia de seguridad.
refused-history-damaged = Esa posición anterior está dañada, así que la partida no puede volver a ella. Puedes seguir jugando desde aquí.
database-damaged = No ha funcionado porque parte de mi base de datos está dañada. No ha cambiado nada. Avisa a quien aloja el bot, que puede repararla o restaurar una copia de seguridad.
