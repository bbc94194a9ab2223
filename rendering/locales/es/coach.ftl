coach-review = Análisis
    .menu = 🧠 Analizar una partida…
coach-working = { $percent } %
    .help = Estoy comparando tus turnos con las alternativas. No hace falta que esperes: el análisis se guarda.
coach-queued =
    { $count ->
        [one] Hay { $count } análisis por delante.
       *[other] Hay { $count } análisis por delante.
    }
coach-failed = No se pudo hacer el análisis, y ha quedado registrado. La partida sigue guardada tal cual.
    .again = Pedirlo otra vez
coach-chart = Opciones de ganar
    .turning-point = Momento decisivo
coach-chance = { $who }: { $percent } %
coach-no-turning-point = Ningún turno decidió la partida por sí solo.
coach-onlooker = No jugaste esta partida. Cada participante ve aquí sus propios turnos.
coach-costliest =
    { $count ->
        [one] Tu turno más caro
       *[other] Tus turnos más caros
    }
coach-best = Tu mejor turno
coach-next = Siguiente
coach-overview = Gráfico
coach-back = Volver al análisis
coach-try-again = Reintentar
refused-own-reviews-queued = Ya estás esperando { $count } análisis. Pídelo de nuevo cuando uno esté listo.
refused-reviews-queued = Hay demasiados análisis en espera. Pídelo de nuevo en unos minutos.
refused-not-reviewed = Ese turno no está en tu análisis. Abre el análisis de nuevo.
