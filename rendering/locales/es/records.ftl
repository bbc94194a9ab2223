## /history

command-history = Partidas terminadas, cada una con su resultado, repetición y exportación
    .player = De quién, si no son las tuyas
name-history = historial
history-title = Partidas de { $name }
history-button = Historial
played-place = { $place }.º de { $seats }
played-solo = en solitario
played-voided = anulada
played-with = con { $names }
open-result = Abrir una partida…
result-title = Resultado
result-voided = 🚫 La administración ha anulado este resultado. No cuenta para ninguna puntuación ni estadística.
export-game = Exportar
only-visible = Las partidas de otras personas solo cuentan si puedes ver su canal.
    .incomplete = Las partidas de otras personas solo cuentan si puedes ver su canal. Aún no he comprobado todos los hilos antiguos: si vuelves a pedirlo, quizá encuentre más.
results-csv = Resultados en CSV
    .count =
        { $count ->
            [one] Los resultados de una partida.
           *[other] Los resultados de { $count } partidas, la más reciente primero.
        }
    .earlier = Resultados anteriores
refused-no-visible-games = No he encontrado partidas terminadas de ese tipo que puedas ver.
refused-threads-unchecked = Aún no he comprobado qué hilos antiguos puedes ver. Vuelve a pedirlo, por favor.

## /stats and /leaderboard

rating-chart = Evolución de la puntuación
    .games = Partidas puntuables
    .row =
        { $games ->
            [0] Al empezar: { $rating }
           *[other] Tras la partida { $games }: { $rating }
        }
bests = Mejores marcas
    .score = Mejor resultado: { $value }
    .margin = Mayor ventaja al ganar: { $value }
    .streak = Más victorias seguidas: { $value }
    .rating = Puntuación más alta: { $value }
    .menu = Abrir una de estas partidas…
head-to-head = Cara a cara
    .row = Contra { $name }: { $ahead } por delante, { $behind } por detrás{ $level ->
            [0] { "" }
           *[other] , { $level } a la par
        }
leader-you = tú

## Voiding a result

refused-already-voided = Ese resultado ya está anulado.
command-server-void = Anula un resultado y vuelve a calcular las puntuaciones
    .player = Solo las partidas de este miembro
void-title = Anular un resultado
    .menu = Elige la partida…
void-question = ¿Anular este resultado?
    .rated = Las puntuaciones de quienes jugaron se recalculan sin esta partida, y también las que han dependido de ellas desde entonces.
    .casual = Sale de las estadísticas de quienes jugaron. No era puntuable, así que no cambia ninguna puntuación.
    .final = No se puede deshacer y queda registrado a tu nombre.
    .yes = Anular
void-done = El resultado está anulado.
    .rated = El resultado está anulado y las puntuaciones se han recalculado.
act-void = { $name } anuló el resultado de la mesa { $table } ({ $game }) en
name-void = anular
