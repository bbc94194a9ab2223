rules-overview =
    Yak es para 2 a 4 jugadores. Las carretas recorren un camino circular, y cada día una se detiene en tu parada. Compra sus piedras con carne, leche y pan, y apílalas en una torre de 14.

    Cada día juegas una de tres cartas: 🔨 Construir compra piedras, 🧺 Abastecerse toma alimentos de tu carreta y ⛺ Mercado toma alimentos del mercado y pone una piedra en una carreta.

    Las piedras de un color que se tocan son un grupo. Puntúan los grupos grandes, y también tener muchos. Cuando se termina una torre se juega un día más, y gana quien tenga más puntos.

    Un «criterio» es una decisión nuestra donde las reglas publicadas, hasta donde las conocemos, no dicen nada. Un «valor de la casa» es nuestro o de los componentes en uso, no de la editorial.
    .title = Cómo se juega
rules-setup =
    Empiezas con la torre vacía, 1 de carne, 1 de leche, 1 de pan y tus tres cartas. La 🐂 cría de yak se sortea.

    Hay una carreta en cada parada, y salen en sentido horario. La carreta A ni lleva ni acepta carne; la B, leche, y la C, pan. La D solo se usa con 4 jugadores: lleva de todo, pero acepta como máximo dos tipos en un pago. Cada carreta empieza con 3 piedras y 3 de cada alimento que lleva. El mercado empieza con 2 de cada alimento.

    En la bolsa hay 8 piedras de cada color en juego y los cristales. Las 5 piedras de niebla entran después de cargar las carretas.

    Valores de la casa, en colores y cristales: { $colours2 } y { $crystals2 } con 2 jugadores, { $colours3 } y { $crystals3 } con 3, { $colours4 } y { $crystals4 } con 4.

    Criterios: el orden de las carretas es aleatorio. Con 2 jugadores hay tres carretas y una parada vacía. No hay más reserva: los alimentos solo circulan entre jugadores, carretas y mercado.
    .title = Preparación
rules-day =
    Mañana: todos eligen una de sus tres cartas, en secreto y a la vez.

    Mediodía: desde quien tiene la 🐂 cría de yak y en sentido horario, cada jugador muestra su carta y la resuelve. Hasta entonces está oculta.

    Noche: las cartas vuelven a la mano, cada carreta avanza una parada hacia donde mira y la cría de yak pasa en sentido horario.

    Criterios: puedes cambiar tu carta hasta que todos hayan elegido. Puedes elegir una carta que no te dé nada, y sus piedras se sacan igualmente.
    .title = Un día
rules-build =
    Compra 1, 2 o 3 piedras de la carreta de tu parada por 1, 3 o 5 alimentos, más 1 por cada 💎 cristal. También puedes no comprar nada.

    Paga con cualquier mezcla que acepte la carreta. Los alimentos van a ella; le caben 9, y el resto va al mercado.

    Coloca las piedras de inmediato, en el orden que quieras. La torre tiene filas de 5, 4, 3 y 2, con los huecos numerados del 1 al 14 desde abajo a la izquierda. Tu primera piedra va en cualquier hueco de la base. Las demás van junto a una piedra de la base o encima de dos piedras.

    Si la carreta se queda sin piedras, se sacan 3 para ella al terminar tu turno.

    Criterios: lo que rebosa sale de tu pago, y tú eliges qué. Puedes construir hacia arriba antes de llenar la base. No hay quinta fila, y no puedes comprar más piedras de las que caben.
    .title = Construir
rules-restock =
    Puedes tomar todo el alimento de un tipo de la carreta de tu parada. Puedes llevar 8 alimentos en total, y lo que no cabe se queda en la carreta.

    Después se saca 1 piedra para esa carreta. En una carreta caben 4 piedras.

    Criterio: para una carreta llena no se saca nada.
    .title = Abastecerse
rules-market =
    Toma del mercado hasta 2 alimentos de cualquier tipo, sin pasar de tu límite de 8.

    Después saca 3 piedras. Puedes poner una en cualquier carreta que tenga menos de 4.

    Criterios: todos ven las piedras que salen. Se sacan aunque todas las carretas estén llenas. Las que no se usan vuelven a la bolsa.
    .title = Mercado
rules-fog =
    Cuando sale una piedra de 💨 niebla, todas las carretas dan la vuelta, la niebla va a la montaña y se saca otra piedra en su lugar. Dos nieblas en un día se anulan.

    La primera vez que se llena la montaña, sus tres piedras de niebla vuelven a la bolsa. La segunda vez se quedan.

    Criterios: la montaña tiene cinco casillas, y la ☁️ nube cierra dos hasta que se llena por primera vez. La niebla vuelve antes de sacar la piedra de reemplazo. Así, las carretas giran 8 veces como máximo. Si la bolsa no alcanza, se saca lo que haya.
    .title = Niebla
rules-end =
    Quien tenga completa la fila superior por la noche se lleva la 🛕 estupa, y se juega exactamente un día más. Después se puntúan las torres, y gana quien tenga más puntos.

    Criterios: si varios terminan el mismo día, la estupa es para quien lo hizo primero. Una torre terminada el último día no la gana. La partida acaba como muy tarde tras el día 60. En caso de empate gana quien tenga más alimentos; si persiste, se comparte la victoria.
    .title = Fin de la partida
rules-scoring =
    Un grupo son 2 o más piedras de un color que se tocan. Una piedra toca las de al lado, las dos en que se apoya y las que se apoyan en ella.

    Cada grupo puntúa por tamaño (valores de la casa): 2 piedras { $group2 }, 3 piedras { $group3 }, 4 piedras { $group4 }, 5 piedras { $group5 }, 6 piedras { $group6 }, 7 o más { $group7 }.

    El número de grupos también puntúa: 3, 4, 5, 6 o 7 grupos dan 4, 8, 12, 16 o 20.

    Un 💎 cristal puede valer por un color, y cada color solo admite un cristal.

    Valores de la casa: 1 punto por cada { $food } de alimento sobrante, y { $stupa } por la estupa.

    Criterios: los grupos separados de un mismo color cuentan cada uno. El bot busca los mejores colores para tus cristales y los muestra. Un cristal puede quedarse sin color.
    .title = Puntuación
rules-bonus =
    Con esta opción de mesa, hay dos cartas de bonificación a la vista desde el principio, que puntúan para todos al final. Son de tres clases:

    • Cuántas piedras de un color: un premio grande por tener más y uno pequeño por el segundo puesto, o un premio por un número exacto.
    • Ninguna piedra de un color, en la torre o en ciertos huecos: pierdes puntos.
    • Piedras de un color en cierta posición: en huecos fijos, en muchas filas, sueltas, seguidas, simétricas, apiladas o junto a otros colores.

    El contenido y el número de las cartas son valores de la casa. La caja trae 8.

    Criterios: solo salen cartas cuyos colores están en juego. Para ellas, los cristales no tienen color. Una mayoría exige al menos una piedra, y los empatados se reparten los premios de sus puestos, redondeando hacia abajo.
    .title = Cartas de bonificación
