status-spring = Año { $year } de 4 · Primavera
status-income = Año { $year } de 4 · Ingresos
status-summer = Año { $year } de 4 · Verano
status-winter = Año { $year } de 4 · Invierno
status-ascension = La Ascensión
status-over = Fin de la partida

page-forest = El bosque
page-hand = Tu mano
page-workshop = Edificios y cristales
page-spirits = Mitamas y libélulas
page-regions = Regiones y edificios
page-market = El mercado
page-hills = Colinas y jardín de rocas
page-hill = Colina: { $region }
page-garden = Rocas
page-paths = Sendas de la sabiduría
page-kodama = Marcadores de kodama
page-board = Tablero de { $who }
page-tengu = El Tengu
page-scores = Si la partida acabara ahora
page-final = La Ascensión

display-building = Edificios
display-crystal = Cristales
display-mitama = Mitamas
display-dragonfly = Libélulas
title-buildings = Edificios
title-forest-action = Acción de bosque
title-garden = El jardín de rocas
title-bitoku = Senda bitoku
title-drawn-visions = Quédate una de estas visiones
title-tengu-takings = Su botín
title-tengu-cards = Sus cartas de este año, desde la última
title-players = Jugadores
title-decks = Mazos
title-collection = Colección

## In the pictures

draw-full = Sin casillas libres
draw-too-low = Pide un { $n }, como el dado más alto de aquí
draw-owner-gets = Dueño: { $bonus }
draw-to-match = La acción de bosque pide un dado de { $n } o más
draw-sold = Se repone en invierno
draw-gifts = Dos de cuatro dones
draw-garden-rule = Cada acierto da 1⭐ por 🚶 junto a la roca
draw-ready = listo
draw-passed = ha pasado
draw-no-spirits = Une un 👻 y una 🦋 para recibir la recompensa de la libélula.
draw-empty-hand = No tienes yokai en la mano. Robarás en primavera.
draw-discarded = Descarte
draw-face-up = (a la vista)
draw-vision-rule = Cada cosa cuenta para una sola visión
draw-more-visions = y { $n } más
draw-assignment = El mejor reparto de cada jugador
draw-secrets-left-out = No cuentan las visiones con ?
draw-head-start = Ventaja inicial: { $n }
draw-tengu-turns = { $n ->
        [one] Le queda { $n } turno este año
       *[other] Le quedan { $n } turnos este año
    }
draw-tengu-rule = y lo que puntúa cada cosa
