ask-everyone = Todos eligen una carta en secreto
    .help = Construir compra piedras. Abastecerse vacía un alimento de tu carreta; Mercado da 2.
    .first = Llena tu torre, con colores iguales juntos. Construir compra piedras; las otras cartas dan alimento.
ask-morning = Elige tu carta de hoy
    .help = La { $cart } está en tu parada y { $rule }: podrías pagarle { $budget }.
ask-change = Has elegido { $card }
    .help = Puedes cambiar de idea hasta que todos hayan elegido.
ask-buy = 🔨 Compra piedras de la { $cart }
    .help = Esta carreta { $rule }, así que puedes gastar { $budget }.
    .crystal = Un 💎 vale por cualquier color.
    .finish = Con { $n } más terminas tu torre, y mañana es el último día.
ask-pay = Paga { $cost ->
        [one] { $cost } alimento
       *[other] { $cost } alimentos
    } por { $stones }
    .help = La { $cart } { $rule }. Lo que pagas se queda en ella, para quien se abastezca después.
ask-spill = La carreta está llena: envía { $excess ->
        [one] { $excess } alimento
       *[other] { $excess } alimentos
    } al mercado
    .help = Le caben 9. Elige qué parte de tu pago se va.
ask-place = Coloca { $stones }
    .help = Junto a una piedra de la base o encima de dos. { $values }
    .first = Tu primera piedra va en cualquier hueco de la base. { $values }
ask-restock = 🧺 Toma alimentos de la { $cart }
    .help = Todo lo de un tipo. Tienes sitio para { $room }. Después la carreta recibe una piedra, salvo que ya tenga 4.
ask-shop = ⛺ Toma hasta 2 alimentos del mercado
    .help = Tienes sitio para { $room }. Después sacas 3 piedras y puedes poner una en una carreta.
    .last = Es tu último turno, así que solo cuenta la cantidad de alimentos.
ask-load = ¿Pones una de las piedras en una carreta?
    .help = Han salido: { $stones }. El resto se devuelve.
    .last = Han salido: { $stones }. Es tu último turno: solo un rival podría comprar alguna.
ask-done = ¿Todo listo?
    .help = Termina el turno para que siga la partida, o deshaz si quieres cambiar algo.
    .last = Es tu último turno de la partida. Hasta que lo termines, puedes deshacer.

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
    .full = { $card }: no cabe más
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
    .rival = { $choice } (a { $seat })
    .today = { $choice } (con { $seat })
choice-put-back-last = Devolver todas y acabar tu partida
choice-buy-nothing-last = No comprar y acabar tu partida
end-turn-last = Terminar tu último turno
warn-tower-done = Tu torre está completa
warn-too-dear = No puedes pagar ninguna piedra aquí
warn-no-stones = Tu carreta no tiene piedras
warn-hands-full = No puedes llevar más alimentos
warn-cart-bare = Tu carreta no tiene alimentos
warn-market-bare = El mercado no tiene alimentos ahora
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
log-moved = Las carretas avanzan una parada { $direction }.
log-stupa = 🛕 { $who } se lleva la estupa. ¡Queda un día!
log-ended = La partida terminó el día { $day }.
brief-bought = compró { $stones }
brief-restocked = se abasteció
brief-shopped = fue al mercado
brief-declined = no compró nada
brief-finished = acabó su torre: mañana es el último día
    .today = acabó su torre: hoy es el último día
brief-last-day = Hoy es el último día
brief-fog = { $n ->
        [one] La niebla gira las carretas
       *[other] La niebla las gira { $n } veces
    }: ahora { $direction }
    .lifted = { $fog }. La nube se va

motive-build = Las piedras de tu carreta valen ahora lo que cuestan.
motive-restock = Los alimentos de esta carreta son lo que más te aporta hoy.
motive-market = El mercado y las piedras que sacas son lo que más te aporta hoy.
motive-finish = Así completas tu torre.
motive-bonus = Así ganas puntos con una carta de bonificación.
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

lesson-goal = Levanta una torre de 14 piedras, juntando colores iguales. Cómpralas con alimentos (🍖 🥛 🍞) a la carreta de tu parada, que lleva tu animal.
lesson-cards = Cada día juegas una carta: 🔨 Construir para piedras, o 🧺 Abastecerse o ⛺ Mercado para alimentos. Una piedra cuesta 1 alimento, dos cuestan 3 y tres, 5, pero la carreta rechaza el marcado con ❌. Cada { $food } alimentos que sobren al final dan 1 punto.
lesson-carts = Cada noche las carretas avanzan una parada. Casi todas rechazan un alimento (❌): guarda lo que acepte la siguiente.
lesson-turn-order = Quien tiene la 🐂 cría de yak juega primero, y cada noche la pasa. ⏳ sigue eligiendo carta, y 🎴 ya eligió.
lesson-prices = Comprar varias piedras a la vez sale más caro, pero ahorra días, y la partida solo dura hasta que alguien termina su torre.
lesson-groups = Las piedras de un color que se tocan son un grupo. Dos dan { $group2 } puntos; tres, { $group3 }; cuatro, { $group4 }; cinco, { $group5 }; seis, { $group6 }; más, { $group7 }. Una sola no da nada.
lesson-paying = Paga con cualquier mezcla que acepte la carreta. Rechazan alimentos distintos, así que guarda un poco de todo. En una carreta caben 9 alimentos, y el resto va al mercado. Si compras su última piedra, recibe tres nuevas.
lesson-spill = En una carreta solo caben 9 alimentos. El resto de tu pago va al mercado, y tú eliges qué parte.
lesson-placing = Los huecos de la torre se numeran desde la base, su fila más baja. Deja huecos junto a los colores que quieras ampliar.
lesson-restock = Al abastecerte tomas de tu carreta todo el alimento de un tipo. Puedes llevar 8 en total.
lesson-market = El mercado te da hasta 2 alimentos de cualquier tipo. Solo se repone cuando un pago lleva una carreta por encima de sus 9 alimentos.
lesson-loading = Puedes poner una de las piedras en cualquier carreta con sitio. Manda un color que quieras a la carreta que te llega mañana, o uno incómodo a un rival.
lesson-ending-a-turn = Puedes deshacer hasta que termines el turno. Solo una opción que saca piedras de la bolsa no tiene vuelta atrás: lleva un 🔒.
lesson-crystals = Un 💎 cristal cuesta 1 alimento más y vale por el color que más te convenga. En tu torre, dos cristales no pueden valer por el mismo color.
lesson-fourth-cart = La carreta D lleva los tres alimentos, pero en un pago solo acepta dos tipos.
lesson-fog = 💨 Ha salido niebla de la bolsa. Cada piedra de niebla da la vuelta a todas las carretas: mira cuál te llega ahora. Luego queda en la montaña, y las tres primeras vuelven juntas a la bolsa y disipan su nube.
lesson-bonus = Las dos 📜 cartas de bonificación dan o quitan puntos al final, según cómo hayas construido con ciertos colores.
lesson-group-count = El número de grupos también puntúa: 4 puntos por tres grupos y 4 más por cada uno adicional. Muchas parejas pueden valer tanto como pocos grupos grandes.
lesson-stupa = Quien termine antes su torre se lleva la 🛕 estupa, que vale { $stupa } puntos. Después solo se juega un día más.
lesson-food-points = Se acerca el final. Cada { $food } alimentos que te sobren darán 1 punto, y tener más deshace empates.
lesson-last-day = Es el último día. Compra solo lo que sume más puntos que los alimentos que cuesta, o toma más alimentos.
