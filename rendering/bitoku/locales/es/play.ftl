## Questions

ask-discard = { $n ->
        [one] Descarta un yokai
       *[other] Descarta { $n } yokai, de uno en uno
    }
    .help = Te quedas 3 para jugarlos este verano. La carta descartada vuelve cuando se baraja tu mazo.
ask-retire = ¿Retiras uno de los yokai de este año?
    .help = Da sus PV ahora y sale de la partida, así que tus otras cartas saldrán más a menudo.
    .last = Es el último invierno. Un yokai retirado puntúa ahora, pero deja de contar para rocas y visiones.
ask-arrange = Ordena tus dados en los huecos 1, 2 y 3
    .help = Vuelven bloqueados y conservan su valor. En verano, cada carta desbloquea el dado de su hueco y activa el cristal rosa que haya allí.
    .last = Ya no queda ningún verano, así que vale cualquier orden.
ask-drafted = Ya has elegido
    .help = Tu elección es secreta hasta que elijan todos.
ask-owner_bonus = { $n ->
        [one] Un rival usó tu edificio: elige tu bono
       *[other] Tus edificios se usaron { $n } veces: elige tus bonos
    }
    .help = Cada uso da 1 PV o un amuleto +1, que sube un dado al colocarlo.
ask-turn = Elige una jugada
    .play_yokai = Un yokai da su acción y desbloquea un dado.
    .take_die = Un dado recibe la acción de la región que elijas.
    .locked = 🔓 coloca uno bloqueado a cambio de un peregrino.
    .cross = Cruzar baja un dado y da un favor.
    .pass = Pasar termina tu verano.
ask-card = Juega un yokai y desbloquea el dado de su hueco
    .help = Recibes la acción de la carta que juegues, y paga el cristal rosa de su hueco.
ask-card_cost = ¿Pagas la acción de { $tile }?
    .help = La carta queda jugada de todos modos. Tienes { $stock }.
ask-place = ¿Dónde colocas tu { $value }?
    .help = Una región da su acción de bosque, si no hay un dado más alto, y la acción de un edificio. El Hogar decide el orden de turno del próximo año.{ $amulets ->
        [0] { "" }
       *[other] { " " }Para añadir un amuleto, pulsa «Deshacer».
    }
ask-visit = { $region }: actúa con tu { $value }
    .help = { $left ->
        [both] Tienes la acción de bosque y un edificio cuyo valor alcance tu dado, en el orden que quieras.
        [forest] Aún te queda la acción de bosque.
       *[building] Puedes usar un edificio cuyo valor alcance tu dado. Si es de un rival, recibe un pequeño bono.
    }
ask-favour = { $region }: toma un favor de la colina
    .help = Toma una carta o dos de estos dones: una visión (objetivo secreto), una roca (puntúa tus cosas que coincidan), un peregrino en una roca (la hace puntuar), un paso de kodama (los marcadores pagan por puestos).
ask-pay = Paga { $n } por { $tile }
    .help = Cuesta { $cost }, y tú eliges qué quita el descuento. Tienes { $stock }.
ask-site = ¿Dónde construyes { $tile }?
    .help = Necesita un solar { $colour } libre. Desde el próximo turno podrá usarlo cualquier dado de esa región. Tu bono de construcción: { $does }.
ask-socket = ¿En qué hueco pones { $tile }?
    .help = Cada vez que juegues una carta en ese hueco, recibes: { $does }.
ask-join = ¿Unes { $tile } a una pareja?
    .help = Una libélula solo da su recompensa al unirse a un mitama. La unión es para siempre.
ask-keep_vision = Quédate una visión
    .help = Si al final tienes lo que muestra, da sus PV; si no, resta. Hasta entonces es secreta.
ask-end = Ya has hecho tu jugada
    .help = Termina el turno para que siga la partida, o deshaz para cambiar algo.
ask-resources = Toma { $what }
    .help = Con recursos compras edificios, cristales, mitamas y libélulas. Tienes { $stock }.
ask-buy = Puedes { $what }
    .help = El precio va entre paréntesis, y solo se ofrece lo que puedes pagar. Tienes { $stock }.
ask-move = Gasta { $n } de movimiento
    .help = Elige dónde acaba un peregrino. En 🪷 o ⛩️ recibe la recompensa y se queda para siempre; en la senda podrá seguir después. O avanza por tus cartas bitoku. Los puntos sin usar se pierden.
ask-kodama = Elige un marcador para { $what }
    .help = Al final, cada marcador reparte su tesoro del lago por puestos. Entre paréntesis ves lo que ganarías tal como están las cosas.
ask-push = ¿Retrasas { $n } el kodama de un rival?
    .help = Cada marcador paga por puestos al final. Entre paréntesis ves lo que ganarías tal como están las cosas.
ask-rock = Toma una roca del jardín
    .help = Al final, cada cosa tuya que coincida con uno de sus símbolos da 1 PV por peregrino junto a la roca.
ask-rock_pilgrim = Pon un peregrino junto a una roca
    .help = Un peregrino despierto se duerme allí para siempre y hace puntuar las rocas de ambos lados.
ask-vision = ¿Tomas una visión?
    .help = Robas 2 y debes quedarte 1: un objetivo secreto que puntúa si lo cumples y resta unos PV si no.
ask-unlock = Desbloquea un dado
    .help = Podrás colocarlo en otro turno sin jugar antes una carta a su lado.
ask-draw = ¿Robas un yokai?
    .help = La primera carta de tu mazo va a tu mano. Lo que no juegues se queda allí hasta la primavera.

wait-spring = Todos eligen en secreto sus yokai del año
    .help = Abre tu mano, quédate 3 cartas y descarta el resto.
wait-winter = Todos preparan en secreto el año nuevo
    .help = Abre tu mano para retirar un yokai, si quieres, y ordenar tus dados.
wait-card = Se está eligiendo un yokai
    .help = Las cartas son secretas, así que se elige en el panel privado.
wait-vision = Se está eligiendo una visión
    .help = Se han robado dos, y la elegida será secreta hasta el final.

## Answers

do-skip = Renunciar
do-stop = No mover más
do-buy-nothing = No comprar nada
do-leave-region = No usar edificio
do-redraft = Elegir de nuevo
do-discard = Descartar { $card }
do-retire = Retirar { $card }: { $vp } PV
    .detail = Pierdes su acción: { $does }
do-retire-none = Conservar los tres
do-play-yokai = Jugar un yokai
do-play = { $card } en el hueco { $slot }
do-play-unlocking = { $card }, hueco { $slot }: libera el { $value }
do-pay = Pagar { $goods }
do-place = Colocar tu { $value }
do-place-raised = Colocar tu { $old } como { $value } (🧧{ $amulets })
do-place-locked = Entregar 1🚶: dado { $die }, hueco { $slot }
    .menu = 🔓 Entregar un peregrino y colocar un dado bloqueado…
do-use =
    .detail = { $does }. Bono para { $owner }
do-forest-lower = O actuar como un { $value }
do-cross = Cruzar: { $region } ({ $old } → { $new })
do-pass = Pasar por este año
do-socket = Hueco { $slot } ({ $vp } PV)
do-socket-used = Hueco { $slot } ({ $vp } PV), ya usado este año
do-wait = ir allí
do-seat = Junto a { $rocks }
do-draw-visions = Robar 2 visiones
do-unlock = Desbloquear tu { $value }
do-draw-yokai = Robar un yokai
new-pilgrim = peregrino nuevo
from-spot = desde { $spot }
rock-matches = { $symbols } – tienes { $n }
price-off = { $cost }, { $n } menos
building-action = Con un { $die } o más, { $does }
    .bonus = { $action }. Al construir, { $bonus }
next-rock = tu próxima roca
no-forest = sin acción de bosque, porque hay un { $n }
and-buildings = { $n ->
        [one] más un edificio
       *[other] más uno de { $n } edificios
    }

## Queued moves

plan-pass = Pasar en mi próximo turno
    .detail = Renuncias a los cruces del río que te queden este año.
plan-vp = Tomar mi próximo bono de dueño en PV
plan-amulets = Tomar mi próximo bono de dueño en amuletos
plan-bonus-detail = Responde por ti la próxima vez que se te pregunte.
cancelled-summer_over = Tu verano ya ha terminado.
cancelled-die_can_be_placed = Ha quedado libre una casilla para tu dado, así que aún no puedes pasar.
cancelled-no_more_bonuses = Ningún otro bono de dueño espera tu elección.

## Why not?

not-cross = Cruzar con tu { $value } ({ $region })
not-seat = Casilla de peregrino { $n }
not-retire = Retirar { $card }
why-slots_full = tus tres huecos ya tienen carta.
why-slot_taken = tiene una carta hasta el invierno.
why-die_locked = está bloqueado y no tienes un peregrino despierto que entregar. Juega un yokai a su lado.
why-no_die_space = no hay casilla de dado libre.
why-die_too_low = pide un dado de { $n } o más.
why-die_at_home = un dado del Hogar no puede cruzar.
why-already_crossed = ya ha cruzado este año.
why-hill_empty = en esa colina no quedan favores.
why-cards_to_play = antes debes jugar 3 yokai.
why-dice_to_place = antes debes colocar tus dados.
why-just_built = se ha construido este turno.
why-favour_taken = ya se tomó este año.
why-cannot_pay = { $n ->
        [one] te falta { $n } recurso.
       *[other] te faltan { $n } recursos.
    }
why-no_marker = has usado tus 6 fichas de edificio.
why-no_site = no hay solar libre de su color.
why-no_crystal_space = no hay casilla de cristal libre de ese color.
why-no_rock = el jardín está vacío o no te caben más rocas.
why-no_pilgrim = no tienes peregrinos despiertos. Un cristal despierta uno.
why-no_pilgrim_space = un peregrino necesita una casilla libre junto a una de tus rocas.
why-enlightenment_taken = ya hay otro peregrino allí.
why-gate_claimed = ya has reclamado esta puerta.
why-no_bitoku_card = no hay carta bitoku por delante de tu ficha. Se consiguen en las colinas.
why-track_end = ese kodama está en un extremo del marcador.
why-too_few_yokai = necesitas al menos 5 yokai para retirar uno.

## Hints

motive-build = Un edificio puntúa al final y te paga cuando otros lo usan.
motive-crystal = Un cristal despierta un peregrino y sigue pagando.
motive-spirits = Los mitamas y las libélulas rinden más en pareja.
motive-pilgrims = Acerca tus peregrinos a las recompensas de las sendas.
motive-virtues = Las cartas bitoku dan recompensas, y cada virtud nueva puntúa más.
motive-yokai = Un yokai más fuerte mejora cada año que queda.
motive-kodama = Mejora tu puesto en los marcadores de kodama.
motive-rocks = Hace que tus rocas puntúen más.
motive-vision = Te ayuda con tus visiones.
motive-resources = Reúne lo que necesitan tus próximas compras.
motive-dice = Saca más partido a tus dados.
motive-points = Es lo que más puntúa ahora mismo.
motive-keep_best = Así conservas tus yokai más útiles.
motive-retire = Los PV de ese yokai valen más que su acción.
motive-nothing_better = Ninguna otra opción te daría más.

## The log. A deed follows a player's name or an earlier deed.

log-spring = 🌸 Primavera del año { $year }
log-summer = ☀️ Verano del año { $year }
log-autumn = 🍂 Otoño del año { $year }
log-winter = ❄️ Invierno del año { $year }
log-ascension = 🦌 Empieza la Ascensión
log-game_over = 🦌 El Gran Espíritu ha elegido
log-order = Orden de turno: { $order }
log-dealt = tiene { $piece }
log-discarded = descarta { $piece }
log-reshuffled = baraja sus yokai
log-retired = retira { $piece } por { $n } PV
log-arranged = ordena sus dados { $values }
log-crystal_paid = activa { $piece }
log-played = juega { $piece } en el hueco { $n }
log-unlocked = desbloquea un { $n }
log-pilgrim_left = entrega un peregrino para desbloquear un { $n }
log-raised = sube un { $old } a { $new } (🧧{ $amulets })
log-placed = coloca un { $n }: { $region }
log-used = usa { $piece }
log-used_ancient = usa { $piece }
log-owner_paid = recibe { $bonus } como bono de dueño
log-owner_owed = elegirá un bono de dueño
log-crossed = cruza el río: { $region } ({ $old } → { $new })
log-took_bitoku = toma 📜 { $piece }
log-took_yokai = toma 🎴 { $piece }
log-took_gifts = elige 🎁 { $piece }
log-passed = pasa
log-gained = recibe { $goods }
log-paid = paga { $goods }
log-scored = gana { $n } PV
log-amulet = recibe un amuleto +{ $n }
log-bought = { $n ->
        [0] toma { $piece } gratis
       *[other] compra { $piece } por { $goods }
    }
log-bought-nothing = no compra nada
log-built = lo construye: { $region }
log-socketed = despierta un peregrino
log-joined = une { $piece } y { $other }
log-walked = { $end ->
        [enlightenment] alcanza la iluminación ({ $spot })
        [gate] llega a una puerta ({ $spot })
       *[path] mueve un peregrino ({ $spot })
    }
log-gate = reclama ⛩️ { $piece }
log-bitoku_step = avanza hasta 📜 { $piece }
log-climbed = avanza un kodama ({ $region }, { $old } → { $new })
log-pushed = retrasa el kodama de { $rival } ({ $region }, { $old } → { $new })
log-took_rock = toma 🗿 { $piece }
log-seated_pilgrim = pone un peregrino junto a una roca
log-took_vision = toma una visión
log-kept_vision = se queda 🔮 { $piece }
log-drew = roba un yokai
log-drew_card = ahora tiene { $piece }
log-forwent = renuncia a: { $what }
log-tengu_card = revela { $piece }
log-tengu_placed = coloca un { $n }: { $region }
log-tengu_crossed = cruza el río ({ $region }) y toma { $piece }
log-tengu_took = toma { $piece }
log-tengu_built = lo construye: { $region }
log-tengu_rock = toma 🗿 { $piece }
log-tengu_enlightened = alcanza la iluminación ({ $spot })
log-tengu_climbed = avanza un kodama ({ $region }, { $old } → { $new })
log-tengu_paid = recibe { $n } PV como bono de dueño
