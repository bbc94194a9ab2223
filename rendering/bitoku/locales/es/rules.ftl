## The tutorial

lesson-goal = Eres un espíritu del bosque y tienes cuatro años para reunir más puntos de virtud (PV, ⭐) que nadie. Se cuentan como si la partida acabara ahora. Cada verano juegas 3 cartas, los yokai 🎴, y colocas 3 dados 🎲. Tu visión 🔮 es un objetivo más para el final.
lesson-wares = Madera 🪵, piedra 🪨, jade 🟢 y sake 🍶 son recursos; 🧺 es uno cualquiera. Compran edificios 🏠, que los dados pueden usar, cristales 💎 (💜💗💛), que pagan una y otra vez, y dos clases de espíritu con recompensas: mitamas 👻 y libélulas 🦋.
lesson-steps = El movimiento 👣 lleva a tus peregrinos 🚶 por estas sendas hasta recompensas. Un kodama 🌱 es un espíritu arbóreo: sus pasos suben por un marcador que puntúa al final, y 💨 retrasa el de un rival. Un amuleto 🧧 sube un dado.
lesson-spring = Cada primavera te quedas 3 yokai. Una carta muestra su acción y, junto a 🍂, los PV que da si la retiras para siempre. → significa «paga esto por aquello». Guarda una carta que dé recursos: casi todo tiene un precio.
lesson-summer = En verano se juega por turnos. Tus dados empiezan bloqueados, uno en cada uno de tus 3 huecos de carta. Comienza con un yokai: recibes su acción y desbloqueas 🔓 el dado de su hueco. Entregar un peregrino también lo desbloquea, pero son valiosos.
lesson-amulets = Al colocar un dado puedes subirlo con un amuleto 🧧, hasta 6. Conserva su nuevo valor en los años siguientes, así que un amuleto temprano rinde una y otra vez.
lesson-regions = Los dados nunca se tiran. Colocas uno en una región por su acción de bosque, mejor cuanto más alto. Yomi 🌙 vende 👻 o 🦋, las Escaleras 🪜 dan 👣, el Claro 🌳 da 🧺 y las Forjas ⚒️ venden 🏠 o 💎. −1 es un descuento y / significa «o».
lesson-keepsakes = Las cartas y las regiones pueden dar algunas cosas más. Una roca 🗿 puntúa al final por cosas tuyas, en cuanto pones un peregrino a su lado 🧘. Las cartas bitoku 📜 puntúan como colección. Con +📜 y +🎴 robas una carta de esas.
lesson-home = Una región solo da su acción de bosque si no hay allí un dado más alto. El Hogar 🦌 admite cualquier dado y da una recompensa fija. Quien ocupe su número más bajo empieza el año siguiente, y al final eso vale 3 PV.
lesson-visit = Además de la acción de bosque, tu dado puede usar un edificio de su región, si muestra al menos su valor. Uno ancestral 🏚️ no es de nadie. El de un rival da un pequeño bono a su dueño.
lesson-resources = Mira qué hay a la venta y toma lo que te falte para tu próxima compra. La madera 🪵 y la piedra 🪨 sirven sobre todo para edificios, el jade 🟢 para cristales y el sake 🍶 para mitamas.
lesson-kinds = Las rocas y las visiones cuentan cosas por su clase. Edificios: templo 🛕, onsen ♨️, granja 🌾, ryokan 🏮. Mitamas: ara 🔥, nigi 💧, saki 🌸, kushi 🌀, y shinigami 💀 como comodín. Yokai: 🐢 🐛 🐭 🎭 🐺.
lesson-buildings = Un edificio da un bono al construirlo, y PV al final. Después, cualquier dado de su región puede usar su acción si iguala o supera el dado de la loseta. Cuando lo hace un rival, recibes el bono de dueño.
lesson-crystals = Cada cristal despierta otro peregrino y da PV al final. Los morados 💜 pagan cada primavera y al final, los rosas 💗 cuando juegas una carta en su hueco y los amarillos 💛 siempre que ⚡ un yokai tuyo hace lo que muestran.
lesson-spirits = Un mitama 👻 te recompensa al momento. Una libélula 🦋 no hace nada hasta que la unes a un mitama. Empezaste con una libélula, así que tu primer mitama paga doble.
lesson-paths = Cada punto de movimiento es un paso: entrar en una senda, avanzar o desviarse. Quien se desvía a la iluminación 🪷 o a una puerta ⛩️ cobra y se queda. Más lejos se gana más, y tus siguientes peregrinos pueden salir de tus puertas.
lesson-kodama = Tienes un kodama 🌱 en cada uno de los cinco marcadores. Al final cada uno paga por puestos, así que un solo paso en un marcador que los demás olvidan puede valer mucho. Si te adelantan, tu puntuación baja.
lesson-neutral-kodama = El kodama gris de la casilla 4 de cada marcador no es de nadie y nunca se mueve, pero ocupa un puesto. Para quedar primero, debes adelantarlo también.
lesson-river = Un dado de 2 o más en una región puede cruzar el río 🌊, en un turno propio. Baja 1 (un 6 baja a 3) y gana un favor de la colina del otro lado: una carta o dos dones pequeños. Suele merecer la pena.
lesson-favours = Cada colina ofrece tres favores al año, para quien llegue antes: una carta bitoku 📜, un yokai fuerte 🎴 para tu mano o dos pequeños dones 🎁.
lesson-virtues = Cada carta bitoku 📜 muestra una virtud: ⚖️ ⚔️ 🤲 🍵 🪞 🪢 👑. Las distintas dan al final 1, 2, 4, 7, 11, 16 o 22 PV. También puedes gastar movimiento para avanzar por tus cartas y cobrar la recompensa de cada una.
lesson-rocks = Una roca 🗿 puntúa por todo lo tuyo que coincida con sus símbolos, una vez por peregrino a su lado. Sin peregrinos no da nada, y un peregrino entre dos rocas sirve a ambas.
lesson-visions = Si al final tienes lo que muestra una visión 🔮, da sus PV; si no, resta. Cada cosa cuenta para una sola visión. Tu mano muestra qué le falta a cada una.
lesson-passing = Ya has jugado tus cartas y tus dados, así que puedes pasar. Mira antes si algún dado aún puede cruzar el río: tras pasar no tendrás más turnos este año.
lesson-winter = En invierno puedes retirar un yokai que hayas jugado, por sus PV 🍂, si tienes 5 o más. Al principio, una buena acción vale más que unos pocos PV. Tus dados vuelven bloqueados, con el valor que tienen ahora.
lesson-ending-a-turn = Salvo tras un 🔒, tu turno no acaba hasta que lo terminas. Hasta entonces puedes deshacer, así que prueba sin miedo. Las ⭐ de las imágenes son tu puntuación si la partida acabara ahora. Para ver por qué, pulsa Mirar y luego Puntos.
lesson-ascension = Tras el cuarto invierno sumas virtudes, rocas, kodamas, visiones, edificios, cristales, 3 PV por ir primero en el orden y 1 PV por cada 4 puntos de dado y recursos sobrantes. Tu panel muestra tu total hasta ahora.
lesson-tengu = Tu rival es el Tengu 👺. En cada turno revela una carta, ocupa una casilla de dado o toma un favor, y se lleva piezas de las ofertas. Ganas si lo superas en puntos.

## The rules

tengu-level = { $turns } turnos al año, dados +{ $bonus }, { $start } PV de ventaja

rules-overview =
    Los espíritus del bosque compiten durante cuatro años por puntos de virtud (PV).

    • Primavera: elige 3 cartas de yokai y cobra tus cristales morados.
    • Verano: por turnos, juega un yokai, coloca un dado o cruza el río, hasta que todos pasen.
    • Otoño: el Hogar del Gran Espíritu fija el nuevo orden de turno.
    • Invierno: retira un yokai si quieres y recupera tus dados.

    Los dados son trabajadores con un valor y nunca se tiran. Cartas y dados dan recursos, edificios, cristales, mitamas, libélulas, movimiento para los peregrinos y pasos para los kodamas. Tras el cuarto invierno llega la Ascensión, en la que puntúan las colecciones. Gana quien tenga más PV.

    Son secretos las manos, el orden de los mazos, el descarte de primavera y las visiones ganadas durante la partida.

    Los valores de cartas, losetas y tablero no son los de la editorial: son nuestros, o del conjunto que eligió tu mesa. Un «criterio» es una decisión nuestra donde nuestras fuentes callaban.
    .title = Resumen
rules-setup =
    El bot lo prepara todo. Con 1 / 2 / 3 / 4 jugadores hay { $spaces } casillas de dado en cada región habitada, { $home } en el Hogar y { $display } losetas en cada oferta. El jardín tiene { $garden } rocas, y cada colina una carta bitoku y un yokai. Las puertas y los tesoros del lago se reparten al azar.

    Con 1 o 2 jugadores cada región habitada tiene un edificio ancestral; con 3, solo Yomi y el Claro; con 4, ninguna. Con 1 o 2 jugadores hay un kodama neutral en la casilla 4 de cada marcador.

    Empiezas con 5 yokai, dados bloqueados de 3, 2 y 1, 3 peregrinos despiertos y 8 dormidos, 6 fichas de edificio, 1 de madera, 1 de jade, un amuleto +1, una libélula, una roca y una visión a la vista. El orden de turno es aleatorio.

    Criterios: el Hogar no tiene colina ni edificios. Los edificios ancestrales no tienen dueño. El kodama neutral nunca se mueve y también se usa en solitario.
    .title = Preparación
rules-spring =
    Roba hasta tener 4 yokai, quédate 3 y descarta el resto boca abajo. Después pagan tus cristales morados.

    Criterios: las cartas que te queden en la mano cuentan para las 4, y si tienes más descartas igualmente hasta 3. Todos eligen a la vez. Cuando tu mazo se agota, tus descartes se barajan para formar otro. Los cristales pagan en orden de turno.
    .title = Primavera
rules-summer =
    En orden de turno, cada uno hace una jugada hasta que todos hayan pasado.

    🎴 Juega un yokai en uno de tus tres huecos vacíos. Se desbloquea el dado de al lado, paga el cristal rosa que haya allí y puedes hacer la acción de la carta. El hueco admite carta aunque su dado ya esté desbloqueado o no esté.
    🎲 Coloca un dado desbloqueado en una casilla libre.
    🌊 Cruza el río con un dado que colocaste antes.
    Pasa cuando hayas jugado 3 cartas y colocado 3 dados. No tendrás más turnos este año. Cruzar es opcional.

    Criterios: no puedes pasar antes, pero un dado sin sitio adonde ir no te lo impide.
    .title = Verano
rules-dice =
    Un dado se desbloquea con una carta, con una recompensa o entregando para siempre un peregrino despierto. Al colocarlo, y solo entonces, puedes gastar amuletos para subirlo, hasta 6 y sin recibir cambio.

    En una región habitada da hasta dos acciones:
    • La acción de bosque de su valor, si ningún dado de la región es más alto. Uno más bajo se puede colocar igualmente. Yomi vende mitamas y libélulas, las Escaleras dan movimiento, el Claro da recursos y las Forjas venden edificios y cristales.
    • La acción de un edificio de allí cuyo valor alcance, muestren lo que muestren los demás dados.

    Las casillas del Hogar tienen recompensas fijas y deciden el orden de turno en otoño.

    Criterios: el peregrino se entrega como parte de la colocación. Las dos acciones van en cualquier orden. Tus propios dados cuentan en tu contra, y los de la colina no. Puedes hacer la acción de bosque de un valor menor, que se ofrece cuando da algo distinto. Cualquier dado puede ir a cualquier casilla libre del Hogar, y desde allí no puede cruzar. También hemos decidido qué acción tiene cada región.
    .title = Colocar dados
rules-river =
    Un dado que muestre 2 o más en una región habitada puede cruzar a su colina, una vez al año. Su casilla queda libre y el dado baja 1, salvo un 6, que baja a 3. Toma un favor:

    📜 la carta bitoku, que alarga tu senda bitoku;
    🎴 el yokai, que se suma a tus cartas;
    🎁 dos de estos: una visión, una roca, un peregrino junto a una roca, un paso de kodama.

    Criterios: el yokai va a tu mano, así que puedes jugarlo este año. Los dos dones deben ser distintos. Cada favor de una colina se puede tomar una vez al año, y no puedes cruzar a una colina sin favores.
    .title = El río y las colinas
rules-buildings =
    Paga un templo, onsen, granja o ryokan de la oferta, ponlo en un solar libre de su color en cualquier región y toma su bono de construcción. Puedes construir seis. Sus fichas destapan { $markers } PV para el final.

    Puede usarlo cualquier dado de esa región que alcance su valor, salvo en el turno en que se construyó. Cuando lo hace un rival, recibes de la reserva el bono de dueño: 1 PV, 1 PV o un amuleto +1 a elegir, o ambos.

    Criterio: para que nadie espere, se te pregunta antes de tu siguiente decisión. También puedes dejar preparada tu respuesta.
    .title = Edificios
rules-crystals =
    Paga un cristal de la oferta y ponlo en una casilla libre de su color en tu tablero. El peregrino que dormía allí despierta, y los PV de debajo cuentan al final.

    💜 Los morados pagan cada primavera y una vez más en la Ascensión.
    💗 Los rosas pagan cuando juegas una carta en su hueco.
    💛 Los amarillos dan PV cuando haces la acción que muestran con una carta recién jugada.

    Criterios: un cristal amarillo paga una vez por carta, y solo por una acción impresa en ella. Tú eliges el hueco de un cristal rosa; los demás van a la casilla libre que destape más PV.
    .title = Cristales
rules-spirits =
    👻 Un mitama da su recompensa en cuanto lo compras. Su color (ara, nigi, saki o kushi) cuenta para rocas y visiones.
    🦋 Una libélula no da nada por sí sola.

    Al conseguir cualquiera de los dos, puedes unirlo para siempre a uno suelto del otro tipo. Solo entonces recibes la recompensa de la libélula.

    Criterios: un shinigami es un mitama que cuenta como un color cualquiera. La recompensa del mitama va antes de unirlo.
    .title = Mitamas y libélulas
rules-paths =
    En las sendas de la sabiduría, un paso lleva un peregrino despierto a una casilla de salida o hace avanzar a uno. Un peregrino puede desviarse a:
    🪷 una casilla de iluminación, por su recompensa;
    ⛩️ una puerta, por su recompensa. Tus siguientes peregrinos podrán salir de allí.

    En tu senda bitoku, un paso lleva tu ficha a tu siguiente carta bitoku, y recibes su recompensa.

    Criterios: cada punto de movimiento es un paso. Los puntos se pueden repartir, pero no guardar. Los peregrinos solo avanzan y pueden compartir casillas de senda. Desviarse y entrar por una puerta cuestan un paso cada uno. El peregrino que se desvía se queda para siempre. En una casilla de iluminación cabe un peregrino, y cada jugador puede reclamar cada puerta una vez.
    .title = Movimiento y sendas
rules-kodama =
    Cada una de las cinco regiones tiene un marcador de { $track } pasos, con un kodama por jugador. Un paso se da en el marcador indicado o, si no se indica, en el que elijas. Algunos efectos retrasan el kodama de un rival.

    En la Ascensión cada marcador paga por puestos, como muestra su tesoro del lago.

    Criterios: varios pasos de un mismo efecto van en un solo marcador. Los kodamas se detienen en ambos extremos. En la casilla de salida no puntúan. El kodama neutral ocupa un puesto. Los empatados se reparten los PV de sus puestos, redondeando hacia abajo.
    .title = Marcadores de kodama
rules-rocks =
    Tu tablero tiene { $rocks } casillas de roca, con casillas de peregrino entre ellas y a los lados. Una roca del jardín va a la siguiente libre, y el jardín nunca se repone. El peregrino puesto junto a una roca se queda para siempre.

    En la Ascensión, cada cosa tuya que coincida con un símbolo de una roca (color de edificio, color de mitama o símbolo de carta) da 1 PV por peregrino junto a esa roca.

    Criterios: el peregrino debe estar despierto, y entre dos rocas sirve a ambas. Cuentan como cartas las bitoku y todos los yokai no retirados. Una cosa puede puntuar en varias rocas. Un shinigami toma un solo color para toda la Ascensión, el que más puntúe.
    .title = Rocas
rules-visions =
    Una visión muestra cosas que debes tener. En la Ascensión da sus PV si las tienes y resta su penalización si no. Cada cosa cuenta para una sola visión. Tu primera visión está a la vista.

    Criterios: para ganar una visión, roba 2, quédate 1 en secreto y pon la otra bajo el mazo. El bot encuentra el mejor reparto de tus cosas y lo muestra.
    .title = Visiones
rules-winter =
    Otoño: el nuevo orden de turno sigue el Hogar, desde la casilla 1. Solo cuenta el dado mejor situado de cada jugador, muestre lo que muestre.

    Invierno: si tienes al menos 5 yokai, puedes retirar uno de los 3 que jugaste. Puntúa lo que muestra y sale de la partida. Los otros van a tus descartes. Tus dados vuelven bloqueados, con el mismo valor y en el orden que quieras. Las colinas reciben cartas nuevas y se reponen las ofertas.

    Criterios: quienes no tienen dado en el Hogar van detrás, en su orden anterior. El yokai que se retira cuenta entre los 5 y para su propio valor. Todos eligen a la vez. Las losetas sin vender se quedan, y una carta sustituida va bajo su mazo.
    .title = Otoño e invierno
rules-ascension =
    Tras el cuarto invierno, los cristales morados pagan una vez más. Después se suman:

    • 3 PV para el primero en el orden de turno;
    • 1, 2, 4, 7, 11, 16 o 22 PV por tener de 1 a 7 virtudes distintas en tus cartas bitoku;
    • tus rocas;
    • tu puesto en cada marcador de kodama;
    • los puntos de tus dados más tus recursos sobrantes, entre 4 y redondeando hacia abajo;
    • tus visiones, o sus penalizaciones;
    • los PV que edificios y cristales destaparon en tu tablero.

    Gana quien tenga más PV. Desempata quien cumplió más visiones y, después, quien va antes en el orden de turno.

    Criterio: puntúa un solo conjunto de virtudes, haya llegado o no tu ficha a las cartas.
    .title = La Ascensión (puntuación final)
rules-solo =
    En solitario te enfrentas al Tengu en el tablero para dos, y ganas si lo superas en puntos. Este rival es un diseño nuestro.

    En su turno revela una carta. Coloca un dado o cruza el río, según lo que la carta diga primero y sea posible, en la región de la carta o en la siguiente que lo permita. Luego toma gratis lo que muestra la carta: la primera loseta de una oferta, la primera roca o la casilla de iluminación más cercana. Por último avanza su kodama. Construye sus edificios y recibe 1 PV cuando usas uno.{ $visits } Su página muestra lo que puntúa cada cosa.

    Manso: { $gentle }.
    Astuto: { $cunning }.
    Feroz: { $fierce }.
    .title = Solitario: el Tengu
rules-general =
    Puedes tener cualquier cantidad de madera, piedra, jade y sake.

    Criterios: las ofertas solo se reponen en invierno, y una pila vacía deja su hueco. Un descuento quita los recursos que elijas y nunca baja un coste de cero. Toda ganancia es opcional, aunque el bot te da al momento las que no pueden perjudicarte. No puedes tomar una pieza para la que no tengas casilla o ficha. Una acción concedida por una recompensa se termina antes de seguir con el resto, en el orden impreso. Una compra doble se hace en cualquier orden. El coste de un yokai es por su acción, así que puedes jugarlo sin pagar. En la Ascensión, desbloquear un dado y robar un yokai no hacen nada.
    .title = Costes y recompensas
