## Why a set cannot be played

check-name-twice = el nombre { $name } se usa dos veces
check-paint-twice = dos colores están pintados de { $paint }
check-crystal-name = el nombre 'crystal' es de los cristales
check-no-such-paint = ningún color está pintado de { $paint }; el conjunto tiene { $paints }
check-needs-other = una carta del tipo 'touching' necesita un segundo color, distinto
check-has-no-other = solo una carta del tipo 'touching' tiene un segundo color
check-needs-count = una carta del tipo 'exactly' necesita una cantidad de al menos 1
check-has-no-count = solo una carta del tipo 'exactly' tiene una cantidad
check-has-no-second = solo una carta del tipo 'most' tiene segundo premio
check-second-larger = el segundo premio es mayor que el primero
check-needs-position = una carta del tipo 'placed' necesita una posición
check-has-no-positions = solo los tipos 'placed' y 'missing' tienen posiciones
check-row-width = la fila { $row } solo tiene { $width } lugares
check-position-twice = esta posición aparece dos veces
check-too-few-colours = pide { $wanted } colores, y el conjunto tiene { $count }
check-too-few-stones = { $stones } piedras no bastan para { $players } torres de { $size }
check-too-few-cards = menos de { $least } cartas nombran un color que se use con { $players } jugadores

## Notes in the workbook, by the part of the set that they are about. Lines stay as they are broken here.

workbook-note =
    Los valores de la casa son diseño nuestro, no los de la editorial.
    Basta un nombre en la columna "name", en cualquier idioma. Vacía entonces "name de" y "name es".

    Las hojas: scoring (puntuación), bag (bolsa), colours (colores), bonus cards (cartas de bonificación).
    Las pinturas: red (rojo), orange (naranja), yellow (amarillo), green (verde), blue (azul), purple (morado), brown (marrón), black (negro).
workbook-note-scoring-groups = Puntos por un grupo de 2, 3, 4, 5, 6 y 7 o más piedras.
workbook-note-scoring-food_per_point = Esta cantidad de comida sobrante da un punto, redondeando hacia abajo.
workbook-note-scoring-stupa = Por la primera torre terminada.
workbook-note-bag =
    Lo que va a la bolsa con dos, tres y cuatro jugadores: 8 piedras de cada uno de los primeros colores ("colours")
    y los cristales ("crystals"). Debe haber 14 piedras por jugador.
workbook-note-colours = La pintura ("paint") decide el aspecto y el símbolo. Cada una se usa una vez como mucho.
workbook-note-bonus_cards =
    Se reparten dos cartas de entre aquellas cuyos colores ("colour") están en la bolsa. Los tipos ("kind") y sus puntos ("points"):
      most        por tener más piedras del color, y "second" para el segundo
      exactly     por tener exactamente "count" piedras del color
      missing     se restan si falta el color o, con "positions", si falta en ellas
      placed      por cada piedra del color en una de las "positions"
      rows        por cada fila que tenga el color
      alone       por cada piedra del color que no toque otra de su color
      surrounded  por cada color distinto que toque tu mejor piedra del color
      beside      por cada dos piedras del color contiguas en una fila
      mirrored    por cada dos piedras del color en una fila, a igual distancia de su centro
      stacked     por cada piedra del color que se apoye en dos de su color
      touching    por cada lugar donde una piedra del color toque una del color "other"
    Una posición es una fila ("row", de 1 abajo a 4 arriba) y un lugar desde la izquierda ("place").
