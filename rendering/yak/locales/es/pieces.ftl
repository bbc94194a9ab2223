game-name = Yak
game-blurb = Compra piedras a las carretas de yaks que pasan y construye la torre más valiosa del Himalaya.
game-credit = De Michael Luu (Pretzel Games, 2022)
option-bonus_cards = Cartas de bonificación
    .help = Dos objetivos a la vista que dan o quitan puntos.
option-bonus_cards-off = Sin cartas de bonificación
option-bonus_cards-on = Con cartas de bonificación

score-groups = Tamaño de los grupos
    .drawn = Tamaño de los grupos
score-group_count = Extra por grupos
    .drawn = Extra por grupos ({ $groups ->
        [one] { $groups } grupo
       *[other] { $groups } grupos
    })
score-food = Alimentos
    .drawn = Alimentos sobrantes: { $food }
score-stupa = Estupa
    .drawn = Estupa
score-bonus = Bonificaciones
    .drawn = Bonificaciones
group-values = Los grupos de 2 a 7 dan { $group2 }, { $group3 }, { $group4 }, { $group5 }, { $group6 }, { $group7 }.
note-groups = Las piedras de un color que se tocan son un grupo. { $values }
item-group = { $n } piedras en { $spots }
    .crystal = { $n } piedras en { $spots }, una de cristal
item-count = { $n ->
        [one] { $n } grupo
       *[other] { $n } grupos
    }
    .why = 4 por el tercero y por cada uno más
item-food = 1 por cada { $n }
item-stupa = la primera torre terminada
item-bonus = { $rule }. { $n } × { $points }, por { $spots }
    .none = { $rule }. No hay
    .stones = { $rule }. Hay { $n }, en { $spots }
    .most = { $rule }. Puesto { $place }, con { $n }
    .shared = { $rule }. Puesto { $place } compartido, con { $n }
tie = Empate a { $points }, así que deciden los alimentos sobrantes: { $food }.
    .shared = Empate a { $points } y en alimentos sobrantes, así que se comparte el puesto: { $food }.
points = { $n ->
        [one] { $n } punto
       *[other] { $n } puntos
    }
points-short = { $n ->
        [one] { $n } pto.
       *[other] { $n } ptos.
    }

day = Día { $day }
last-day = Último día ({ $day })
morning = Mañana
noon = Mediodía
status-over = Terminó el día { $day }
clockwise = en sentido horario
anticlockwise = en sentido antihorario

meat = carne
    .amount = { $n } de carne
milk = leche
    .amount = { $n } de leche
bread = pan
    .amount = { $n } de pan
no-food = sin alimentos
no-stones = sin piedras
market = Mercado

card-build = Construir
    .brief =
        1, 2 o 3 piedras por
        1, 3 o 5 alimentos.
        Cada 💎 +1
    .detail = Compra 1, 2 o 3 piedras de tu carreta por 1, 3 o 5 alimentos.
    .text = Compra 1, 2 o 3 piedras de la carreta que tienes delante por 1, 3 o 5 alimentos, más 1 por cada 💎. Colócalas de inmediato en tu torre.
card-restock = Abastecerse
    .brief = Toma de tu carreta todo el alimento de un tipo
    .detail = Toma de tu carreta todo el alimento de un tipo.
    .text = Toma todo el alimento de un tipo de la carreta que tienes delante, hasta tu límite de 8. Después se saca una piedra para esa carreta.
card-market = Mercado
    .brief = Toma 2 alimentos y carga una piedra
    .detail = Toma hasta 2 alimentos del mercado, saca 3 piedras y pon una en una carreta.
    .text = Toma hasta 2 alimentos del mercado. Luego saca 3 piedras: puedes poner una en cualquier carreta con sitio.
card-unchosen = sin elegir
card-face-down = boca abajo

cart = Carreta { $letter }
    .text = Esta carreta { $rule }. Empieza con { $food } de cada alimento que lleva, y le caben 9 alimentos y 4 piedras.
cart-rule-0 = no acepta carne
cart-rule-1 = no acepta leche
cart-rule-2 = no acepta pan
cart-rule-3 = acepta dos tipos como máximo
two-kinds = máx. 2 tipos
cart-today = Carreta de hoy
cart-tomorrow = La siguiente
empty-stop = Parada vacía

stone-text = { $players ->
        [0] Con estos componentes, este color nunca entra en la bolsa.
       *[other] Las piedras de este color que se tocan son un grupo. { $values } Hay 8, y se usan a partir de { $players } jugadores.
    }
crystal = Cristal
    .text = Cuesta 1 alimento más. Puntúa como el color que más te convenga, pero dos cristales de una torre no pueden ser del mismo.
fog = Niebla
    .text = Al salir, da la vuelta a todas las carretas y va a la montaña. Se saca otra piedra en su lugar.
baby-yak = Cría de yak
    .text = Quien la tiene empieza al mediodía. Cada noche pasa en sentido horario.
stupa = Estupa
    .text = Es para la primera torre terminada, y suma { $points } a su puntuación. Después se juega un día más.
food-text = Paga piedras en cualquier carreta menos la { $letter }. Puedes llevar 8 alimentos en total. Al final, cada { $n } dan un punto, y tener más deshace empates.
piece-mountain = Montaña y nube
    .text = La niebla que sale de la bolsa da la vuelta a las carretas y queda aquí. Las tres primeras vuelven a la bolsa y disipan la nube. Las demás se quedan, así que las carretas giran cada vez menos.
piece-bag = Bolsa
    .text = De ella se sacan piedras al azar. Su número dice cuántas quedan, con cristales y niebla.
kind-board = En el tablero
kind-card = Carta de acción
kind-cart = Carreta
kind-stone = Piedra
kind-marker = Marcador
kind-bonus = Carta de bonificación

bonus-most = Más piedras de color { $stone }: +{ $points }. Segundo puesto: +{ $second }. Hace falta al menos una, y los empates se reparten.
    .brief = Más { $stone }: +{ $points } / +{ $second }
bonus-missing = Ninguna piedra de color { $stone } en tu torre: −{ $points }.
    .brief = Sin { $stone }: −{ $points }
bonus-missing-there = Ninguna piedra de color { $stone } en los huecos { $spots }: −{ $points }.
    .brief = Sin { $stone } en { $spots }: −{ $points }
bonus-placed = +{ $points } por cada piedra de color { $stone } en estos huecos: { $spots }.
    .brief = { $stone } en { $spots }: +{ $points }
bonus-exactly = +{ $points } si el número de piedras de color { $stone } en tu torre es justo { $count }, estén donde estén.
    .brief = Justo { $count } { $stone }: +{ $points }
bonus-rows = +{ $points } por cada fila de tu torre con alguna piedra de color { $stone }.
    .brief = Cada fila con { $stone }: +{ $points }
bonus-alone = +{ $points } por cada piedra de color { $stone } que no toque otra de su color.
    .brief = Cada { $stone } que no toca { $stone }: +{ $points }
bonus-surrounded = +{ $points } por cada otro color que toque una piedra de color { $stone }. Solo puntúa la mejor.
    .brief = Cada color en torno a una { $stone }: +{ $points }
bonus-beside = +{ $points } por cada dos piedras de color { $stone } seguidas en una fila. Tres puntúan dos veces.
    .brief = Cada { $stone }{ $stone } lado a lado: +{ $points }
bonus-mirrored = +{ $points } por cada pareja simétrica de color { $stone }: en 1+5, 2+4, 6+9, 7+8, 10+12 o 13+14.
    .brief = Cada pareja simétrica de { $stone }: +{ $points }
bonus-stacked = +{ $points } por cada piedra de color { $stone } apoyada en dos de su color.
    .brief = Cada { $stone } sobre { $stone }{ $stone }: +{ $points }
bonus-touching = +{ $points } por cada contacto entre los colores { $stone } y { $other }.
    .brief = Cada contacto de { $stone } con { $other }: +{ $points }
bonus-no-crystals = Los cristales no cuentan.

page-road = El camino circular
page-hand = Mi mano y mi torre
page-tower = Torre de { $who }
page-scores = Si la partida acabara ahora
page-final = Puntuación final
drawn = Han salido
to-place = Por colocar
carried = Alimentos { $n }/{ $limit }
groups-note = { $n ->
        [one] { $n } grupo
       *[other] { $n } grupos
    }:
    extra +{ $points }

legend-food = Alimento: { $food }
legend-card = Carta: { $card }
legend-seat = Asiento: { $seat }
legend-crystal = Cristal: vale por cualquier color
legend-fog = Niebla: gira las carretas
legend-cloud = Nube: cierra 2 casillas de la montaña
legend-cart = Carreta, de la A a la D
legend-refused = La carreta no acepta este alimento
legend-bag = Piedras en la bolsa
legend-baby-yak = Cría de yak: empieza hoy
legend-stupa = Estupa: primera torre terminada
legend-choosing = Aún está eligiendo carta
legend-face-down = Carta elegida, boca abajo
legend-changed = Acaba de cambiar
legend-direction = Sentido de las carretas
legend-bonus = Carta de bonificación
legend-dawn = Un nuevo día

tell-baby-yak = { $who } tiene la cría de yak y empieza.
tell-actor = Es el turno de { $who }.
tell-payment = Pago en curso: { $food }
tell-finished = { $who } ha terminado su torre.
tell-stupa = { $who } tiene la estupa. La partida acaba tras el día { $day }.
tell-carts = Carretas, que van { $direction }
tell-cart = { $cart } ({ $rule }): { $stones }; { $food }
tell-players = Jugadores
tell-builder = { $who }: { $points }, { $n } de 14 piedras, { $food }. Carta: { $card }
tell-valley = Mercado, montaña y bolsa
tell-market = Mercado: { $food }
tell-mountain = Montaña: niebla en { $n } de { $spaces } casillas abiertas
tell-bag = Piedras en la bolsa: { $n }; de ellas, niebla: { $fog }
tell-food = Alimentos ({ $n } de { $limit }): { $food } ({ $points } si sobran)
tell-card = Carta de hoy: { $card }
tell-supplies = Alimentos y carretas
tell-row = Fila { $row } (huecos { $spots }): { $stones }
tell-open = Huecos disponibles
    .spot = El { $spot } toca: { $neighbours }
    .empty = sin piedra { $spots }
tell-grouping = Grupos
tell-groups = Grupos: { $n }, en total { $points }
