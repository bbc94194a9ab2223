## Look

whole-table = Toda la mesa
what-is-this = ¿Qué es esto?
    .menu = ¿Qué es esto? { $kinds }
    .help = Estos son los símbolos. Elige cualquier pieza de la imagen para ver su carta y su regla.
    .other-page = Las piezas de otra imagen…
back-to-picture = Volver a la imagen
earlier-in-log = Ha pasado más de lo que cabe aquí. En Registro está todo.

## Points

trace-points = Puntos
    .running = Puntos si la partida terminara ahora
    .final = Puntuación final
    .menu = Desglosar una línea…
rival-score-now = { $name } tendría { $count }.
chart-row = Turno { $turn } ({ $status }): { $scores }

## Lessons

lessons = Lecciones
    .page = Lecciones { $page }/{ $pages }
    .read = Entendido
    .next = Siguiente ({ $count } más)
    .skip = Saltar
refused-no-lessons = En esta mesa aún no ha habido ninguna lección.
lesson-screen = Las últimas jugadas están bajo la imagen, y completas encima. Bajo las opciones están Deshacer, «¿Por qué no?», Mirar (todas las imágenes) y «¿Qué es esto?» (cualquier pieza o signo). Un 🔒 solo indica que algo no se puede deshacer.
