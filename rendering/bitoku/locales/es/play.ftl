## Questions

ask-discard = { $n ->
        [one] Descarta un yokai
       *[other] Descarta { $n } yokai, de uno en uno
    }
    .help = Te quedas 3 para jugarlos este verano. La carta descartada vuelve cuando se baraja tu mazo.
ask-retire = ¿Retiras uno de los yokai de este año?
    .help = Da sus PV ahora y sale de la partida, con su acción.
    .last = Es el último invierno, así que no echarás de menos su acción.
    .loss = Lo que se resta lo pierden tus rocas y visiones.
ask-arrange = Ordena tus dados en los huecos 1, 2 y 3
    .help = Cada carta desbloquea el dado de su hueco y activa el 💗 de allí.
    .last = Ya no queda ningún verano, así que vale cualquier orden.
    .retiring = { $card } se retira cuando todos hayan elegido.
ask-drafted = Ya has elegido
    .help = Tu elección es secreta hasta que elijan todos.
ask-owner_bonus = { $n ->
        [one] Un rival usó tu edificio: elige tu bono
       *[other] Tus edificios se usaron { $n } veces: elige tus bonos
    }
    .help = Cada uso da 1 PV o un amuleto +1, que sube un dado al colocarlo.
ask-turn = Elige una jugada
    .play_yokai = Un yokai actúa y desbloquea un dado.
    .take_die = Elige un dado y luego su región.
    .cross = Cruzar da una carta o dones.
    .pass = Pasar termina tu verano.
ask-card = ¿Qué yokai juegas, y junto a qué dado?
    .help = Recibes su acción y desbloqueas ese dado 🎲.
ask-card_cost = ¿Pagas la acción de { $tile }?
    .help = La carta queda jugada de todos modos. Tienes { $stock }.
ask-place = ¿Dónde colocas tu { $value }?
    .help = Hogar 1, 2, 3… fija el próximo orden de turno.
    .last = El número más bajo ocupado del Hogar da 3⭐.
ask-visit = { $region }: actúa con tu { $value }
    .help = { $left ->
        [both] Usa la acción de bosque y un edificio, en cualquier orden.
        [forest] Aún te queda la acción de bosque.
       *[building] Puedes usar un edificio. Si es de un rival, recibe un pequeño bono.
    }
ask-favour = { $region }: toma un favor
    .help = 🎴 va a tu mano y 📜 a tu senda.
    .gifts = Dones: 🔮 visión, 🗿 roca, 🧘 peregrino en roca, 🌱 paso de kodama.
ask-pay = Paga { $n } por { $tile }
    .help = Cuesta { $cost }, menos tu descuento. Tienes { $stock }.
ask-site = ¿Dónde construyes { $tile }?
    .help = Estas regiones tienen un solar { $colour } libre. Un dado de { $die } o más podrá usarlo desde el próximo turno.
ask-socket = ¿En qué hueco pones { $tile }?
    .help = Cada vez que juegues una carta en ese hueco, recibes: { $does }.
ask-join = ¿Unes { $tile } a una pareja?
    .help = Solo así da la libélula su recompensa. La unión es para siempre.
ask-keep_vision = Quédate una visión
    .help = Si al final tienes lo que muestra, da sus PV; si no, resta. Hasta entonces es secreta.
ask-end = Ya has hecho tu jugada
    .help = Si la partida acabara ahora: { $total }⭐{ $lines }{ $secret ->
        [0] {""}
       *[other] , sin 🔮 secretas
    }
ask-resources = Toma { $what }
    .help = Tienes { $stock }. Los precios van en dorado.
ask-buy = Puedes { $what }
    .help = Tienes { $stock }. Las opciones dicen lo que pagas.
    .unjoined = Tienes { $stock }. Una 🦋 solo paga cuando consigas un 👻 para ella.
ask-move = Gasta { $n } de movimiento
    .help = 🪷 o ⛩️ cuesta 1👣 más, premia y es definitivo. Cualquiera puede ganar una ⛩️ y salir luego de ella.
    .waiting = Gasta { $n } de movimiento, y luego { $more } más
ask-kodama = Elige un marcador para { $what }
    .help = Los marcadores pagan por puesto al final. Si ahora mismo ganarías ⭐, el botón lo dice.
ask-push = ¿Retrasas { $n } el kodama de un rival?
    .help = Los marcadores pagan por puesto al final. Si ahora mismo ganarías ⭐, el botón lo dice.
ask-rock = Toma una roca del jardín
    .help = Al final, cada cosa tuya que coincida da 1 PV por peregrino junto a la roca.
ask-rock_pilgrim = Pon un peregrino junto a una roca
    .help = Se queda para siempre y hace puntuar las rocas de ambos lados.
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
do-redraft = Empezar de nuevo
do-discard = Descartar { $card }
do-retire = Retirar { $card }: { $vp }⭐
do-retire-none = Conservar los tres
do-play-yokai = Jugar un yokai
do-play = { $card }, hueco { $slot }
do-pay = Pagar { $goods }
do-place = Colocar tu { $value }
do-place-raised = { $old } como { $value } (🧧{ $amulets })
    .menu = 🧧 Subir un dado con amuletos…
do-place-locked = { $what }, del hueco { $slot }, por 1🚶
    .menu = 🔓 Dado bloqueado, por 1🚶…
do-forest-lower = Acción de un { $value }
do-cross = Cruzar desde { $region } ({ $old } a { $new })
do-pass = Pasar por este año
do-pass-last = Pasar: tu último turno de la partida
do-walk = { $start } a { $spot } ({ $n }👣)
    .short = { $spot } ({ $n }👣)
    .detail = Se queda en la senda, aún sin recompensa
    .menu = 🚶 Parar en la senda, sin premio…
do-walk-off = En { $spot } ({ $n }👣)
    .short = { $spot } ({ $n }👣)
do-walk-new = Peregrino nuevo a { $spot } ({ $n }👣)
    .short = Nuevo a { $spot } ({ $n }👣)
do-walk-gate = Nuevo desde tu ⛩️ a { $spot } ({ $n }👣)
    .short = Desde ⛩️ a { $spot } ({ $n }👣)
from-to = { $old } a { $new }
some-of = { $n } de { $goods }
only-a-building = solo un edificio
no-action = sin acción
do-socket = Hueco { $slot } ({ $vp } PV)
do-socket-used = Hueco { $slot } ({ $vp } PV), ya usado este año
do-seat = Junto a { $rocks }
do-draw-visions = Robar 2 visiones
do-unlock = Desbloquear tu { $value }
do-draw-yokai = Robar un yokai
rock-matches = { $symbols }, tienes { $n }
warn-too-low = Hay un dado más alto: sin acción de bosque
warn-only-lower = Solo te alcanza como un { $value }: { $signs }
    .use = Solo la usas entera como un { $value }: { $signs }
warn-can-cross = Si pasas, pierdes un cruce que aún podrías hacer
warn-no-partner = Sin recompensa hasta que tengas un mitama libre
warn-never-played = Ya no lo jugarás: solo cuenta para rocas y visiones
warn-retirement = Tus rocas y visiones perderían { $n } PV
warn-shared-piece = Una pieza suya ya cuenta en otro sitio: hoy vale { $n } PV
warn-not-retiring = Retirar uno sumaría { $n } PV a tu puntuación final
warn-unpaid = No puedes pagar su acción
warn-wasted = Se perdería esta parte: { $what }
warn-no-move = Se pierde el movimiento: no tienes nada que mover
warn-no-unlock = No tienes ningún dado bloqueado que liberar
warn-nothing = No da nada en absoluto
warn-no-purchase = Da una compra, pero no podrías pagar o colocar nada
warn-one-purchase = Solo puedes hacer una de sus dos compras
building-action = Con un { $die } o más, { $does }
    .bonus = { $action }. Al construir, { $bonus }
next-rock = tu próxima roca

## Queued moves

plan-pass = Pasar en mi próximo turno
    .detail = Renuncias a los cruces del río que te queden este año.
    .last = Será tu último turno de la partida. Renuncias a los cruces que te queden.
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

log-spring = 🗓️ Primavera del año { $year }
log-summer = 🗓️ Verano del año { $year }
log-autumn = 🗓️ Otoño del año { $year }
log-winter = 🗓️ Invierno del año { $year }
log-ascension = 🗓️ Empieza la Ascensión
log-game_over = 🗓️ El Gran Espíritu ha elegido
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
log-crossed = cruza el río: { $region } ({ $old } a { $new })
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
log-climbed = avanza un kodama ({ $region }, { $old } a { $new })
log-pushed = retrasa el kodama de { $rival } ({ $region }, { $old } a { $new })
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
log-tengu_climbed = avanza un kodama ({ $region }, { $old } a { $new })
log-tengu_paid = recibe { $n } PV como bono de dueño
brief-year = Empieza el año { $year }
brief-ascension = Al final, cada 💜 paga una vez más
brief-played = juega { $piece }
brief-placed = 🎲{ $n } { $region }
brief-crossed = cruza
brief-drew = roba 🎴 { $piece }
brief-pushed = retrasa el 🌱 de { $who } ({ $region })
brief-overtook = adelanta al 🌱 de { $who } ({ $region })
brief-caught = alcanza al 🌱 de { $who } ({ $region })
