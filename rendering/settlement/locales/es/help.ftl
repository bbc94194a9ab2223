rules-overview =
    En seis rondas exploras tierras, levantas un pueblo e invitas a héroes. Gana quien sume más puntos.

    Tu tablero tiene arriba las tierras (regiones I, II y III) y abajo el pueblo (tres calles), con tres huecos por fila. Empiezas con 6 colonos 👷, 1 de madera 🪵, 1 de piedra 🪨 y 1 de arcilla 🧱. Esos son los recursos básicos; los diamantes 💎 valen más, y el oro 🪙 más aún.

    El mercado muestra 9 edificios y 4 héroes. Hay 3 artefactos más que jugadores y cada cual elige uno, empezando a la izquierda del jugador inicial, que se sortea.

    Criterios nuestros: se elige en sentido horario, y las fichas nunca se agotan.
    .title = Objetivo y preparación
rules-turn =
    Se juega en sentido horario, saltando a quien ya pasó. Puedes hacer una acción, luego invitar a un héroe y luego pasar.

    Las acciones y sus colonos: construir 1; explorar la región I, II o III 1, 2 o 3; combatir a un monstruo, su fuerza; alzar una fortaleza 1; activar una región, calle o fortaleza 1.

    Tus colonos vuelven cuando pasas. Un colono extra 🙋 sirve una sola vez.

    Criterios nuestros: puedes invitar sin actuar, pero si no haces ninguna de las dos cosas debes pasar. Activar una fortaleza cuesta 1 colono. Los colonos extra se conservan entre rondas, y tus seis salen primero.
    .title = Un turno
rules-spaces =
    Las casillas de acción son de todos. Construir, explorar y alzar una fortaleza tienen casillas abiertas, que se reutilizan con más colonos. Las activaciones tienen casillas que se cierran y sirven una vez por ronda. Combatir nunca se bloquea.

    Casillas con 1/2/3/4 jugadores (valores de la casa): construir { $build }; explorar I { $first }, II y III { $explore } cada una; alzar una fortaleza { $fortify }; activar cada región { $region }; cada calle { $street }; fortalezas { $outpost }.

    Criterios nuestros: qué casillas son abiertas lo decidimos nosotros. «Más» es uno más que el mayor grupo de esa casilla en la ronda, aunque su dueño haya pasado; un artefacto no lo rebaja. Usas la casilla más barata y no puedes pagar de más. Cada fila y fortaleza tuya se activa como mucho una vez por ronda.

    Con la opción de mesa «Propias», nadie bloquea y los precios no suben.
    .title = Casillas de acción
rules-land =
    Explorar 🧭: roba una loseta de una región y ponla en su fila. La primera va en la región I, y las demás junto a una tuya. Luego se comprueba si aparece un monstruo.

    Activar una región 🧺: cada loseta de la fila sin monstruo produce, y luego se comprueba si aparece uno.

    Alzar una fortaleza 🏰: en una loseta sin monstruo ni fortaleza. Allí no vuelven a aparecer monstruos, y guarda recursos básicos entre rondas.

    Activar una fortaleza 📦: su loseta produce, y sigue produciendo con su región.

    Criterios nuestros: en diagonal no es junto. Ves la loseta antes de colocarla, y explorar no produce nada. Solo exploras donde cabe una loseta, y solo activas una región con alguna loseta sin monstruo. Una fortaleza guarda un recurso.
    .title = Tierras y fortalezas
rules-monsters =
    Cada terreno tiene su monstruo, y los héroes muestran símbolos de monstruo. Al explorar una loseta o activar su región, su monstruo aparece si lo muestra algún héroe del mercado, salvo que ya haya una fortaleza o un monstruo. Una loseta con monstruo no produce.

    Combate a un monstruo de tu tablero enviando justo su fuerza:
    🐺 gnoll del bosque (verde): 1👷 por 1💎
    🦁 mantícora de la estepa (amarillo): 2👷 por 1🪙
    🐍 hidra del agua (azul): 3👷 por 2🪙
    🐉 dragón de la cueva (rojo): 4👷 por 1💎 2🪙

    Criterio nuestro: los monstruos derrotados se cuentan, porque algunos héroes y edificios los premian.
    .title = Monstruos
rules-town =
    Construir 🔨: paga un edificio del mercado y ponlo en cualquier solar libre. El mercado se repone al instante.

    Activar una calle 🏘️: sus edificios actúan de izquierda a derecha. Producen recursos, los transforman, dan colonos extra o reúnen oro o diamantes para puntuar al final.

    Criterios nuestros: un efecto con coste es opcional, y puedes cambiar antes de pagarlo. Solo activas una calle con algún edificio. Puedes tener varios iguales. Si la pila se agota, los huecos del mercado se quedan.
    .title = El pueblo
rules-heroes =
    Puedes invitar a un héroe por turno, tras tu acción. Paga el precio de la carta más un recargo: 2💎 junto al mazo (a la izquierda), 1💎 en el segundo puesto y nada en los otros dos. Las imágenes muestran el precio con recargo.

    Los héroes dan puntos impresos, recursos al instante, un poder duradero ♾️ o un bono final 🏁 por lo que hayas construido, explorado o derrotado.

    Criterios nuestros: la fila se aleja entonces del mazo y un héroe nuevo ocupa el puesto más caro. Un mazo agotado se rehace con los descartes; sin ellos, queda el hueco. El héroe que cuenta héroes se cuenta a sí mismo.
    .title = Héroes
rules-exchange =
    Puedes cambiar con la reserva sin gastar la acción. Las tasas son valores de la casa: { $exchanges }.

    Lo que solo puedes pagar cambiando se ofrece con el cambio incluido y lleva 🔄. El bot hace los mínimos cambios y gasta primero tus montones más grandes. Para pagar de otro modo, cambia antes a mano.

    Criterio nuestro: se cambia en el propio turno, también entre dos edificios de una calle.
    .title = Cambios
rules-passing =
    Al pasar vuelven tus colonos y descartas los recursos básicos que no quepan en tus fortalezas. El oro y los diamantes se conservan. «Salvar y pasar» cambia antes lo que se perdería.

    Tienes un artefacto, que te ayuda durante la ronda. Al pasar, toma uno nuevo del mercado y después devuelve el anterior.

    La ronda acaba cuando todos han pasado.

    Criterios nuestros: el artefacto nuevo funciona desde la ronda siguiente, y en la ronda 6 nadie lo cambia. Quien pasa primero abre la próxima ronda. Entre rondas se vacían las casillas, se descarta el héroe más alejado del mazo y los edificios se quedan.
    .title = Pasar y artefactos
rules-scoring =
    Tras la ronda 6, suma los puntos impresos de tus héroes, sus bonos finales, los puntos de tus edificios, el tesoro reunido en ellos y los puntos dados por poderes. Gana quien tenga más puntos.

    Criterios nuestros: los recursos sueltos no puntúan. El empate lo gana quien tenga más oro y luego más diamantes; si no, se comparte. Que los edificios corrientes den puntos es un añadido nuestro.
    .title = Puntuación final
rules-solo =
    Este modo en solitario es diseño nuestro, no el publicado.

    Cada ronda el rival 🤠 recibe órdenes boca arriba: { $orders }. Tras cada turno tuyo cumple la siguiente, hasta que se acaban o pasas. Ocupa la casilla indicada como un jugador y, con 🦸, retira además al héroe más alejado del mazo. Con casillas propias solo retira héroes.

    Tu puntuación te da un rango, y cualquiera salvo el primero es una victoria. Puntos necesarios con casillas compartidas (y propias): { $ranks }.
    .title = En solitario
rules-house =
    Settlement es de Oleksandr Nevskiy y lo publica IGAMES. Esta es una versión no oficial, hecha a partir de resúmenes publicados de las reglas.

    En el set de la casa, los nombres y valores de edificios, losetas, héroes y artefactos, las tasas de cambio, el número de casillas y el rival en solitario son nuestros, no de la editorial. Donde las fuentes callaban o discrepaban, estas páginas dicen «criterio nuestro».

    Si tienes el juego, quien aloja el bot puede instalar un set con los valores de tu caja.
    .title = Valores de la casa y autoría
