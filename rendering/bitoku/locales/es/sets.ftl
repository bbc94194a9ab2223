## Why a set cannot be played

check-cost = un coste es de { $most } recursos como mucho
check-amount = la cantidad de "{ $effect }" es { $most } como mucho
check-discount = "{ $effect }" no compra nada, así que no tiene descuento
check-track = solo "kodama" y "push" indican un marcador
check-or = "or" necesita un efecto a cada lado
check-price-last = "{ $effect }" es un precio, así que debe seguirle lo que compra
check-price = un precio es de { $most } recursos como mucho
check-home-spaces = solo hay { $count } casillas del Hogar descritas
check-pink-spaces = las primeras { $count } casillas de cristal son rosas (pink), y ninguna más
check-no-site = ninguna región tiene un solar para { $colour }
check-no-crystal-space = el tablero no tiene casilla de cristal del color { $colour }
check-deed = un cristal amarillo necesita una acción (deed), y ningún otro la tiene
check-yellow-reward = un cristal amarillo tiene un solo efecto, "vp"
check-gate-order = las puertas B van más lejos que las A
check-too-few-gates = las sendas necesitan { $needed } puertas del grado "{ $grade }"
check-too-few-rocks = { $players } jugadores y el jardín necesitan { $needed } rocas
check-shinigami = como mucho { $most } pueden ser shinigami
check-symbol-twice = una roca muestra cada símbolo una sola vez
check-rank-order = un puesto inferior no puede puntuar más
check-tengu-cards = el Tengu solo tiene { $count } cartas

## Notes in the workbook, by the part of the set that they are about. Lines stay as they are broken here.

workbook-note =
    Los valores de la casa son diseño nuestro, no los de la editorial.
    Basta un nombre en la columna "name", en cualquier idioma. Vacía entonces "name de" y "name es".
    Las columnas: cost (coste), colour (color), action (acción), reward (recompensa).

    Una acción o recompensa es una lista de efectos, de izquierda a derecha. Sin número, vale 1.
      wood 2                2 de madera; también stone (piedra), jade, sake y resource (a elegir)
      vp 3                  3 PV
      amulet 2              un amuleto +2
      move 3                puntos de movimiento
      kodama glade          pasos en yomi, stairs (Escaleras), glade (Claro), forges (Forjas) o home (Hogar);
                            sin marcador, en el que elijas; push retrasa el kodama de un rival
      building discount 1   un edificio por 1 menos; también crystal (cristal), mitama, dragonfly (libélula), uno de dos
                            con building_or_crystal o mitama_or_dragonfly, y ambos con building_and_crystal o mitama_and_dragonfly
      rock                  una roca; también rock_pilgrim (peregrino en roca), vision, unlock (desbloquear un dado),
                            draw (robar un yokai), bitoku (la primera carta bitoku)
      or                    toma lo que va antes o lo que va después
      pay_sake 2            un precio por lo que sigue, hasta el próximo or; también pay_wood,
                            pay_stone, pay_jade y pay_resource (a elegir)
workbook-note-board-die_spaces = Casillas de dado en cada región habitada, con 1, 2, 3 y 4 jugadores.
workbook-note-board-home_spaces = Casillas del Hogar, con 1, 2, 3 y 4 jugadores.
workbook-note-board-display_size = Losetas a la venta de cada tipo, con 1, 2, 3 y 4 jugadores.
workbook-note-board-garden_size = Rocas en el jardín.
workbook-note-board-kodama_track = Casillas de un marcador de kodama tras la de salida.
workbook-note-board-rock_spaces = Casillas de roca. A cada lado de cada una hay una casilla de peregrino.
workbook-note-board-marker_vp = Los PV bajo cada marcador de edificio, desde la izquierda.
workbook-note-board-crystal_spaces = Casillas de cristal. Las tres primeras deben ser rosas (pink): pertenecen a los tres huecos de carta.
workbook-note-regions =
    Las cuatro regiones habitadas, en este orden. "forest" es la acción del bosque para un dado de 1 a 6,
    y "building spaces" son los solares.
workbook-note-home = El Hogar del Gran Espíritu, de la casilla más alta hacia abajo. Con menos jugadores solo se usan las de arriba.
workbook-note-paths =
    Las sendas de la sabiduría, cada una desde su salida. Junto a una casilla puede haber una de iluminación ("enlightenment")
    con su recompensa, y una puerta ("gate") del grado "a" o "b".
workbook-note-yokai =
    Los cinco primeros son el mazo inicial de todos. "cost" se paga para hacer la acción.
    El retiro ("retirement") da "vp" una vez ("once"), por cada cosa que tengas ("per")
    o por cada punto del dado más alto ("best_die") o de los dos más altos ("two_dice").
workbook-note-buildings =
    Edificios. "die" es el valor mínimo del dado para la acción, y "bonus" se recibe una vez, al construir.
    El bono de dueño ("owner bonus") es "vp" (1 PV), "choice" (1 PV o un amuleto +1) o "both" (ambos).
workbook-note-ancient_buildings = Los edificios ancestrales están en el bosque desde el principio con menos de cuatro jugadores. No son de nadie.
workbook-note-crystals =
    Los cristales morados (purple) pagan cada primavera; los rosas (pink), al jugar una carta en su hueco;
    y los amarillos (yellow) dan PV cuando la carta recién jugada hace su acción ("deed").
workbook-note-mitama = Los mitama dan su recompensa al comprarlos. Un shinigami cuenta como un color cualquiera.
workbook-note-dragonflies = Las libélulas solo dan su recompensa al unirse a un mitama.
workbook-note-gates = En las casillas de puerta de las sendas van puertas (torii) al azar del grado ("grade") que corresponda.
workbook-note-rocks = Rocas. Un símbolo es un color de edificio, un color de mitama, un símbolo de yokai o una virtud.
workbook-note-lake_treasures = Tesoros del lago: lo que paga un marcador de kodama, empezando por el primer puesto.
workbook-note-bitoku_cards = Cartas bitoku con su virtud ("virtue"). La recompensa llega cuando tu marcador alcanza la carta.
workbook-note-visions =
    Visiones. "needs" tiene una entrada por cosa: "building", "crystal", "mitama", "dragonfly", "rock", "yokai", "bitoku",
    un peregrino en una puerta ("gate") o en una iluminación ("enlightenment"), o un color, símbolo o virtud concretos.
    "penalty" es lo que se resta si la visión no se cumple.
workbook-note-tengu =
    El rival en solitario. Un nivel dice cuántas cartas revela cada verano ("turns"), cuánto se suma a sus dados
    ("die bonus") y con cuántos PV empieza ("head start").
workbook-note-tengu-uses_buildings = Un dado que coloca usa allí uno de tus edificios, y tú recibes el bono de dueño.
workbook-note-tengu-table = Sus PV por cada cosa que toma.
workbook-note-tengu-cards =
    Hace con un dado la jugada "move", place (colocar) o cross (cruzar), o si no la otra.
    Luego toma lo que dice "takes" y sube "kodama" pasos en el marcador de la región.
    "die" es el valor al colocar, y "favour" el favor al cruzar.
