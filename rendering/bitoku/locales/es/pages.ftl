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
page-prices = Todos los precios
page-hills = Las colinas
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

draw-home = Hogar
draw-full = Sin casillas libres
draw-too-low = La acción pide un { $n }
draw-to-match = La acción de bosque pide un dado de { $n } o más
draw-any-die = Cualquier dado da la acción de bosque
draw-free-plots = Solares libres: { $plots }
draw-no-buildings = Aquí aún no se ha construido nada.
draw-sold = Se repone en invierno
draw-taken = Ya tomado este año
draw-gifts = Dos de cuatro dones
draw-garden-rule = Cada acierto da 1⭐ por 🚶 junto a la roca
draw-ready = listo
draw-passed = ha pasado
draw-slot = Hueco { $n }
draw-crystal-rule = Cada uno despierta un 🚶 y destapa ⭐
draw-no-spirits = Une un 👻 y una 🦋 para recibir la recompensa de la libélula.
draw-empty-hand = No tienes yokai en la mano. Robarás en primavera.
draw-discarded = Descarte
draw-face-up = (a la vista)
draw-vision-rule = Cada cosa cuenta para una sola visión
draw-more-visions = y { $n } más
draw-assignment = El mejor reparto de cada jugador
draw-secrets-left-out = Las ocultas no se cuentan
draw-tengu-turns = { $n ->
        [one] Le queda { $n } turno este año
       *[other] Le quedan { $n } turnos este año
    }
draw-tengu-rule = y lo que puntúa cada cosa
draw-no-tengu-cards = Aún no ha revelado ninguna carta.

## In text mode

tell-active = Turno de { $who }
tell-pending = Falta resolver: { $tasks }
tell-by-card = { $what } (del yokai)
tell-rewarded = Ya contado este turno para los cristales amarillos: { $deeds }
tell-spaces = Dados: { $dice }. Casillas libres: { $free }.
tell-region = Edificios: { $buildings }. En la colina: { $favours }.
tell-player = { $who }: { $vp } PV, cartas por jugar: { $cards }, dados por colocar: { $dice }
tell-building = { $name } de { $owner }, dado { $die }+: { $does }
tell-crossed = Dados en la colina: { $dice }
tell-decks = Cartas bitoku: { $bitoku }. Yokai: { $yokai }. Visiones: { $visions }.
tell-rank = { $who } en { $space } ({ $vp } PV)
tell-die-locked = dado { $value }, bloqueado
tell-die-ready = dado { $value }, desbloqueado
tell-die-placed = dado { $value }, colocado: { $region }
tell-die-crossed = dado { $value }, al otro lado del río: { $region }
tell-empty = vacío
tell-goods = Recursos: { $goods }. Amuletos: { $amulets }. Peregrinos despiertos: { $awake }.
tell-points = { $vp } PV de la partida y { $retired } de yokai retirados. Peregrinos entregados: { $departed }.
tell-owed = Bonos de dueño por elegir: { $n }
tell-spirits = Parejas: { $pairs }. Libélulas sueltas: { $dragonflies }.
tell-rocks = Rocas desde la izquierda: { $rocks }. Casillas de peregrino ocupadas: { $spaces }.
tell-bitoku = Virtudes: { $virtues }. Por delante de la ficha: { $ahead }.
tell-vision = Visión «{ $name }»: { $progress }; +{ $vp } PV, o −{ $penalty } si falla
tell-visions = A la vista: { $open }. Otras visiones: { $n }.
tell-yokai = Yokai: { $owned }. En la mano { $hand }, en el mazo { $deck }, boca abajo { $aside }. Descartes: { $discards }. Retirados: { $retired }.
tell-piles = Tu mazo, sin orden: { $deck }. Descartados boca abajo: { $aside }.
tell-draft = Tu elección: { $choices }
tell-assignment = Cumplidas: { $fulfilled }. Sin cumplir: { $failed }.
tell-shinigami = Los shinigami cuentan como: { $colours }.
