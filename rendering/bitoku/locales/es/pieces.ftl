game-name = Bitoku
game-blurb = Durante cuatro años, los espíritus del bosque envían dados y yokai para demostrar quién merece suceder al Gran Espíritu.
game-credit = De Germán P. Millán (Devir, 2021). Aquí los valores de los componentes son nuestros.

option-tengu = El Tengu
    .help = Lo duro que juega el rival de la partida en solitario
option-tengu-gentle = Manso
option-tengu-cunning = Astuto
option-tengu-fierce = Feroz

## Things

thing-vp = Puntos de virtud (PV)
thing-wood = Madera
thing-stone = Piedra
thing-jade = Jade
thing-sake = Sake
thing-resource = Recurso a elegir
thing-amulet = Amuleto
thing-die = Dado
thing-unlock = Desbloquear un dado
thing-move = Movimiento
thing-pilgrim = Peregrino
thing-enlightenment = Iluminación
thing-gate = Puerta
thing-kodama = Paso de kodama
thing-push = Retrasar un kodama
thing-rock = Roca
thing-rock_pilgrim = Peregrino en roca
thing-vision = Visión
thing-gifts = Dos dones
thing-retire = Retiro
thing-building = Edificio
thing-temple = Templo
thing-onsen = Onsen
thing-farm = Granja
thing-ryokan = Ryokan
thing-ancient = Edificio ancestral
thing-crystal = Cristal
thing-pink = Cristal rosa
thing-purple = Cristal morado
thing-yellow = Cristal amarillo
thing-mitama = Mitama
thing-ara = Mitama ara
thing-nigi = Mitama nigi
thing-saki = Mitama saki
thing-kushi = Mitama kushi
thing-shinigami = Shinigami
thing-dragonfly = Libélula
thing-yokai = Yokai
thing-kappa = Kappa
thing-imomushi = Imomushi
thing-nezumi = Nezumi
thing-kitsune = Kitsune
thing-ookami = Ookami
thing-bitoku = Carta bitoku
thing-gi = Gi (justicia)
thing-yu = Yu (coraje)
thing-jin = Jin (bondad)
thing-rei = Rei (respeto)
thing-makoto = Makoto (sinceridad)
thing-chugi = Chugi (lealtad)
thing-meiyo = Meiyo (honor)
thing-tengu = Tengu
thing-locked = Dado bloqueado
thing-cross = Cruzar el río
thing-when = Si un yokai lo hace
thing-season = Nueva estación
thing-done = Conseguido o listo
thing-missed = Fallado
thing-leader = En cabeza
thing-pay-for = Paga esto por aquello
thing-treasure = Tesoro del lago
region-home = Hogar del Gran Espíritu
home-space = Hogar, casilla { $n }
path-spot = { $path }, casilla { $space }
neutral-kodama = Kodama neutral
nothing = nada
free = gratis
total = Total
in-the-stack = { $n } en la pila
small-amulets = { $n ->
        [one] un amuleto +1
       *[other] { $n } amuletos +1
    }
legend-notation = 🏠/💎 compra uno u otro · 🏠+💎 compra uno de cada · −1 paga un recurso menos · 2🌱🌙 dos pasos en el marcador de esa región · +🎴 roba un yokai · +📜 roba una carta bitoku · 🪵 / 2⭐ toma uno u otro · 🍶→ paga esto y recibe aquello · 2⭐×💎 por cada uno que tengas

## Effects

effect-wood = { $n } de madera
effect-stone = { $n } de piedra
effect-jade = { $n } de jade
effect-sake = { $n } de sake
effect-resource = { $n ->
        [one] { $n } recurso a elegir
       *[other] { $n } recursos a elegir
    }
effect-vp = { $n } PV
effect-amulet = un amuleto +{ $n }
effect-move = { $n } de movimiento
effect-kodama = { $n ->
        [one] { $n } paso de kodama
       *[other] { $n } pasos de kodama
    }
effect-push = retrasar { $n } un kodama rival
effect-building = comprar un edificio
effect-crystal = comprar un cristal
effect-mitama = comprar un mitama
effect-dragonfly = comprar una libélula
effect-building_or_crystal = comprar edificio o cristal
effect-building_and_crystal = comprar edificio y cristal
effect-mitama_or_dragonfly = comprar mitama o libélula
effect-mitama_and_dragonfly = comprar mitama y libélula
effect-rock = una roca
effect-rock_pilgrim = un peregrino en una roca
effect-vision = una visión
effect-unlock = desbloquear un dado
effect-draw = robar un yokai
with-discount = { $what } por { $n } menos
with-discount-each = { $what }, por { $n } menos cada uno
with-this-track = { $what } aquí
short-yomi = Yomi
short-stairs = Escaleras
short-glade = Claro
short-forges = Forjas
short-home = Hogar
pay-for = paga { $cost } → { $does }
retirement-each = { $n } PV por { $thing }
retirement-best_die = { $n } PV por punto de tu dado más alto
retirement-two_dice = { $n } PV por punto de tus dos dados más altos
owner-bonus-vp = 1 PV
owner-bonus-choice = 1 PV o un amuleto +1
owner-bonus-both = 1 PV y un amuleto +1

## What is printed on the pieces

piece-priced = Cuesta { $cost }. { $text }
piece-yokai = Acción: { $does }. Retiro: { $retirement }.
piece-building = Dado { $die }+: { $does }. Al construir: { $bonus }. Bono de dueño: { $owner }.
    .note =
        Al construir: { $bonus }
        Uso rival: { $owner }
piece-ancient = Dado { $die }+: { $does }. No tiene dueño.
piece-pink = Con cada carta en su hueco: { $does }
piece-purple = Cada primavera: { $does }
piece-yellow = { $does } cuando tu yokai { $deed }
    .building = compra un edificio
    .crystal = compra un cristal
    .mitama = compra un mitama
    .dragonfly = compra una libélula
    .resource = da recursos
    .amulet = da un amuleto
    .move = da movimiento
    .kodama = avanza un kodama
piece-mitama = Al momento: { $does }
    .shinigami = Cualquier color. Al momento: { $does }
piece-dragonfly = Unida a un mitama: { $does }
    .short = Con 👻: { $does }
piece-bitoku = Al avanzar 👣 hasta ella: { $does }
piece-gate = Para el peregrino que se queda aquí: { $does }
piece-vision = Pide: { $needs }. Da { $vp } PV si se cumple y resta { $penalty } si no.
piece-rock = Cuenta: { $symbols }. Cada uno que tengas da 1 PV por peregrino junto a esta roca.
piece-treasure = PV por puesto en su marcador: { $prizes }.
about-yokai = Jugarlo también desbloquea el dado de su hueco. Puedes retirarlo el invierno siguiente.
about-building = Puede usarlo cualquier dado de su región que sea lo bastante alto. El dueño recibe el bono cuando lo hace un rival, y PV al final.
about-ancient = Puede usarlo cualquier dado de su región que sea lo bastante alto.
about-crystal = Comprarlo despierta un peregrino y destapa PV para el final. Uno morado paga una vez más tras el último invierno.
about-mitama = Después puedes unirlo a una libélula tuya y cobrar la recompensa de esta. Las rocas y las visiones cuentan su color, y un shinigami vale por cualquiera.
about-dragonfly = Puedes unirla al conseguirla o al conseguir un mitama. Sola no da recompensa.
about-bitoku = Cada punto de movimiento avanza tu ficha una carta. La alcances o no, las virtudes distintas dan al final 1, 2, 4, 7, 11, 16 o 22 PV.
about-vision = Se comprueba al final, y cada cosa cuenta para una sola visión.
about-rock = Puntúa al final, y un peregrino entre dos rocas sirve a ambas.
about-gate = Cada jugador puede reclamarla una vez. El peregrino se queda, y los siguientes tuyos pueden salir de aquí.
about-treasure = Paga al final. Un kodama que no se ha movido no recibe nada, y los empatados reparten.
about-tengu = El Tengu lo toma todo gratis y suma una cantidad fija por cada cosa.
about-region = Un dado recibe la acción de bosque de su valor, o de uno menor, salvo que haya allí uno más alto. También puede usar un edificio de allí, y más tarde cruzar el río a la colina de la región.
about-home = Desde aquí un dado no cruza el río. La casilla ocupada más baja empieza el año siguiente, y al final eso vale 3 PV.
about-gifts = Cada colina los da una vez al año, a un dado que cruza el río.
about-enlightenment = Desviarse cuesta 1 de movimiento. El peregrino se queda para siempre, y nadie más puede ocupar esa casilla.
gloss-amulet = Un amuleto 🧧 sube un dado al colocarlo.
gloss-move = El movimiento 👣 lleva a peregrinos o a tu ficha bitoku hasta recompensas.
gloss-kodama = Los pasos de kodama 🌱 suben por marcadores que al final dan PV por puesto.
gloss-building = Un edificio 🏠 puntúa y da otra acción a los dados.
gloss-crystal = Un cristal 💎 despierta a un peregrino y paga una y otra vez.
gloss-mitama = Un mitama 👻 es una loseta que premia al momento.
gloss-dragonfly = Una libélula 🦋 premia en cuanto se une a un mitama.
gloss-rock = Una roca 🗿 puntúa por cosas tuyas si tiene un peregrino al lado.
gloss-vision = Una visión 🔮 es un objetivo secreto para el final.
gloss-bitoku = Las cartas bitoku 📜 puntúan como colección de virtudes distintas.
kind-place = Lugar
piece-region = { $actions }. { $plots }
    .action = Con un { $die }: { $does }
    .plots = Solares: { $plots }
piece-home = Con cualquier dado: { $does }
piece-enlightenment = El peregrino que se desvía aquí de la senda recibe la recompensa indicada
piece-tengu = { $region }, dado { $die }: { $first }. Favor: { $favour }. Toma: { $takes }. Kodama +{ $steps }.
    .place = coloca o, si no, cruza
    .cross = cruza o, si no, coloca

## Scores

score-play = PV de la partida
score-retired = Yokai retirados
score-first = Primero en el orden
score-virtues = Virtudes
score-rocks = Rocas
score-kodama = Kodamas
score-leftovers = Dados y recursos
score-visions = Visiones
score-buildings = Edificios
score-crystals = Cristales
score-head_start = Ventaja inicial
score-tiles = Losetas y rocas
score-favours = Favores
score-pilgrims = Iluminación
score-owner = Bonos de dueño
verdict-won = 👺 El Tengu ({ $level }) logró { $vp } PV. ¡Lo has superado!
verdict-lost = 👺 El Tengu ({ $level }) logró { $vp } PV y gana.
