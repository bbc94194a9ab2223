ask-everyone = Todos eligen una carta en secreto
    .help = Construir compra piedras de la carreta de tu parada. Abastecerse toma alimentos de ella. Mercado toma alimentos del mercado y pone una piedra en una carreta.
ask-morning = Elige tu carta de hoy
    .help = La { $cart } está en tu parada y { $rule }, así que podrías pagarle { $budget }. Construir compra sus piedras, Abastecerse toma sus alimentos y Mercado los toma del mercado.
ask-change = Has elegido { $card }
    .help = Puedes cambiar de idea hasta que todos hayan elegido.
ask-buy = Compra piedras de la { $cart }
    .help = 1, 2 o 3 piedras cuestan 1, 3 o 5 alimentos, más 1 por cristal. Esta carreta { $rule }, así que puedes gastar { $budget }.
ask-pay = Paga { $cost ->
        [one] { $cost } alimento
       *[other] { $cost } alimentos
    } por { $stones }
    .help = La { $cart } { $rule }. Lo que pagas se queda en ella, para quien se abastezca después.
ask-spill = La carreta está llena: envía { $excess ->
        [one] { $excess } alimento
       *[other] { $excess } alimentos
    } al mercado
    .help = En una carreta caben 9 alimentos. Elige qué parte de tu pago ({ $payment }) va al mercado.
ask-place = Coloca { $stones }
    .help = Elige un hueco marcado en amarillo: junto a una piedra de la base o encima de dos. Las piedras de un color que se tocan puntúan como grupo.
ask-restock = Toma un tipo de alimento de la { $cart }
    .help = Te llevas todo lo de ese tipo, y tienes sitio para { $room }. Después se saca una piedra para la carreta, salvo que ya tenga 4.
ask-shop = Toma hasta 2 alimentos del mercado
    .help = Tienes sitio para { $room }. Después sacas 3 piedras y puedes poner una en una carreta.
ask-load = ¿Pones una de las piedras en una carreta?
    .help = Has sacado { $stones }. Pon un color que te interese en la próxima carreta que te llegará. El resto vuelve a la bolsa.
ask-done = ¿Todo listo?
    .help = Termina el turno para que siga la partida, o deshaz si quieres cambiar algo.

choice-card-stones = { $card }: { $n ->
        [0] nada que comprar
        [one] { $n } piedra
       *[other] hasta { $n } piedras
    }
choice-card-food = { $card }: { $n ->
        [0] sin alimentos
        [one] { $n } alimento
       *[other] hasta { $n } alimentos
    }
choice-buy = { $stones }: { $cost ->
        [one] { $cost } alimento
       *[other] { $cost } alimentos
    }
choice-buy-nothing = No comprar y terminar
choice-spill = Al mercado: { $food }
choice-place = { $stone } en el { $spot }
    .gain = { $choice } ({ $gain } ptos.)
choice-take = Tomar { $food }
choice-take-nothing = No tomar nada
choice-load = { $stone } en la { $letter }
    .yours = { $choice } (viene a ti)
    .rival = { $choice } (va hacia { $seat })
choice-put-back = Devolver todas y terminar

what-buy = Comprar { $stones }
what-pay = Pagar { $food }
what-place = Hueco { $spot }
what-load = Poner una piedra en la carreta { $letter }
why-tower-full = en tu torre { $n ->
        [0] no caben más piedras
        [one] solo cabe una piedra más
       *[other] solo caben { $n } piedras más
    }.
why-too-dear = cuesta { $cost } en alimentos, y tienes { $n }.
why-too-dear-without = cuesta { $cost } en alimentos, y esta carreta no acepta { $food }, así que solo puedes pagar { $n }.
why-too-dear-in-two-kinds = cuesta { $cost } en alimentos, y esta carreta acepta dos tipos como máximo, así que solo puedes pagar { $n }.
why-three-kinds = esta carreta acepta como máximo dos tipos en un pago.
why-food-refused = esta carreta no acepta { $food }.
why-not-carried = esta carreta nunca lleva { $food }.
why-none-on-cart = a la carreta no le queda { $food }.
why-hands-full = puedes llevar 8 alimentos, y tienes sitio para { $n }.
why-sold-out = en el mercado { $n ->
        [0] no queda
       *[other] solo hay { $n } de
    } { $food }.
why-unsupported = por encima de la base, una piedra debe apoyarse en dos.
why-apart = en la base, una piedra debe ir junto a otra.
why-cart-full = ya lleva 4 piedras.

plan-card = Día { $day }: jugar { $card }
    .detail = Solo si llega la carreta { $letter } y la carta aún te da algo
plan-restock = Hoy: tomar { $food }
    .detail = De tu carreta, en cuanto te toque
plan-shop = Hoy: tomar { $food }
    .detail = Después se te preguntará por las piedras que salgan
plan-shop-and-end = Hoy: tomar { $food } y terminar
    .detail = Todas las piedras que salgan vuelven a la bolsa
cancelled-too-late = Ya ha pasado el momento.
cancelled-taken-back = La partida ha retrocedido a un día anterior.
cancelled-other-cart = La niebla ha girado las carretas y te ha llegado otra.
cancelled-other-card = Has elegido otra carta.
cancelled-nothing-to-take = Esa carta ahora no te daría nada.
cancelled-food-gone = Ese alimento ya no está.

log-dawn = 🌄 { $day }. Empieza { $who }.
log-chose = { $who } elige { $card } en secreto.
log-bought = compra { $stones } de la carreta { $letter }
log-paid = paga { $food }
log-spilled = { $food } al mercado
log-placed = coloca { $stone } en el hueco { $spot }
log-finished = ¡termina la torre!
log-restocked = toma { $food }
log-shopped = toma { $food }
log-bought-nothing = no compra nada
log-took-nothing = no toma alimentos
log-drew = saca { $stones }
log-loaded = pone { $stones } en la carreta { $letter }
log-refilled = la carreta { $letter } recibe { $stones }
log-fog = 💨 ¡Niebla! Las carretas dan la vuelta y ahora van { $direction }.
log-fog_lifted = ☁️ La nube se disipa y las tres piedras de niebla vuelven a la bolsa.
log-moved = 🌙 Las carretas avanzan una parada { $direction }.
log-stupa = 🛕 { $who } se lleva la estupa. ¡Queda un día!
log-ended = 🏁 La partida terminó el día { $day }.

motive-build = Las piedras de tu carreta valen ahora lo que cuestan.
motive-restock = Los alimentos de esta carreta son lo que más te aporta hoy.
motive-market = El mercado y las piedras que sacas son lo que más te aporta hoy.
motive-finish = Así completas tu torre.
motive-new-group = Así formas un grupo nuevo, y más grupos dan más puntos.
motive-grow-group = Así agrandas un grupo.
motive-groundwork = Aún no forma grupo, pero deja el mejor sitio para los próximos.
motive-save = Aquí nada vale lo que cuesta: guarda tus alimentos.
motive-keep-food = Así conservas los alimentos que aceptan las próximas carretas.
motive-spill = Así dejas el montón más pequeño a quien se abastezca después.
motive-take-food = Es lo que mejor te abastece para el resto de la partida.
motive-load = Esa piedra encaja en tu torre, y la carreta viene hacia ti.
motive-put-back = Ninguna de estas piedras te ayudaría.
motive-done = No queda nada por hacer en este turno.

lesson-goal = Construyes una torre de 14 piedras. Las piedras de un color que se tocan forman un grupo, y los grupos puntúan. Las compras con alimentos a las carretas de yaks que pasan por tu parada. La tuya lleva tu animal.
lesson-cards = Cada día, todos eligen en secreto una de tres cartas. 🔨 Construir cambia alimentos por piedras. 🧺 Abastecerse y ⛺ Mercado te dan más alimentos. En la imagen, 🐂 señala quién empieza, ⏳ quién sigue eligiendo, y una carta boca abajo, quién ya eligió.
lesson-carts = Cada noche las carretas avanzan una parada según las flechas, así que ves cuál llega después. No aceptan el alimento marcado con ❌: guarda lo que acepte la siguiente.
lesson-prices = Una piedra cuesta 1 alimento, dos cuestan 3 y tres cuestan 5. Comprar varias sale más caro, pero ahorra días, y la partida solo dura hasta que alguien termina su torre.
lesson-groups = Dos o más piedras de un color que se tocan son un grupo, y se dibujan unidas. Los grupos grandes dan más puntos, y una piedra suelta no da ninguno.
lesson-paying = Paga con cualquier mezcla que acepte la carreta. Los alimentos se quedan en ella, y quien se abastezca después puede llevárselos.
lesson-spill = En una carreta solo caben 9 alimentos. El resto de tu pago va al mercado, y tú eliges qué parte.
lesson-placing = Tu primera piedra va en cualquier hueco de la base. Las demás van junto a una de la base o encima de dos. Deja huecos junto a los colores que quieras ampliar.
lesson-restock = Al abastecerte tomas de tu carreta todo el alimento de un tipo. Puedes llevar 8 en total.
lesson-market = El mercado te da hasta 2 alimentos de cualquier tipo. Solo se repone cuando una carreta rebosa.
lesson-loading = Puedes poner una de las piedras en cualquier carreta con sitio. El botón que dice «viene a ti» la pone en la carreta que te llega mañana.
lesson-ending-a-turn = Puedes deshacer hasta que termines el turno. Una opción con candado saca piedras, así que no tiene vuelta atrás.
lesson-crystals = Un 💎 cristal cuesta 1 alimento más y vale por cualquier color, pero cada color solo admite uno. El mejor color se elige por ti.
lesson-fourth-cart = La carreta D lleva los tres alimentos, pero en un pago solo acepta dos tipos.
lesson-fog = 💨 Ha salido niebla de la bolsa. Cada piedra de niebla da la vuelta a todas las carretas: mira las flechas antes de contar con una.
lesson-bonus = Las dos cartas de bonificación de arriba dan o quitan puntos al final. Los cristales no cuentan para ellas.
lesson-group-count = El número de grupos también puntúa: 4 puntos por tres grupos y 4 más por cada uno adicional. Muchas parejas pueden valer tanto como pocos grupos grandes.
lesson-stupa = Hay una torre casi terminada. Quien acabe primero se lleva la 🛕 estupa y sus puntos, y después solo se juega un día más.
lesson-last-day = Es el último día. Compra lo que sume puntos a tu torre o toma alimentos: los que sobran puntúan un poco y deshacen empates.
