## Why a set cannot be played

check-endless-exchanges = una cadena de cambios gana { $goods } sin fin
check-no-yield = una loseta debe producir algo
check-every-needs-per = every necesita per, que dice qué se cuenta
check-limit-needs-per = every y limit necesitan per, que dice qué se cuenta
check-too-few-buildings = el mercado necesita { $needed } edificios, pero hay { $count }
check-too-few-tiles = la región { $region } necesita { $needed } losetas, pero tiene { $count }
check-too-few-orders = en una ronda salen { $needed } órdenes, pero hay { $count }
check-too-many-goods =
    aquí { $most ->
        [one] cabe { $most } tipo
       *[other] caben { $most } tipos
    } de bienes, no { $count }
check-effect-needs = el efecto "{ $effect }" necesita { $name }
check-effect-does-not-use = el efecto "{ $effect }" no usa { $name }
check-monster-twice = un monstruo aparece dos veces
check-power-alone = un héroe con power no tiene sitio para gain ni end
check-occasion = el efecto "{ $effect }" vale para { $others } o { $last }
check-settler-discount = un descuento no puede ser en colonos
check-first-rank = el primer rango debe empezar en 0 puntos
check-rank-order = un rango debe pedir más puntos que el anterior

## Notes in the workbook, by the part of the set that they are about. Lines stay as they are broken here.

workbook-note =
    Los nombres y valores de la casa son diseño nuestro, no los de la editorial.
    Basta un nombre en la columna "name", en cualquier idioma. Vacía entonces "name de" y "name es".

    Los bienes: wood (madera), stone (piedra), clay (arcilla), diamond (diamante), gold (oro) y settler (colono extra, nunca como precio).
    Las columnas: cost (coste), gain (lo que da), pay (lo que se entrega), points (puntos), end (puntos al final).

    Lo que "per" puede contar en el tablero de su dueño:
      pueblo    buildings (edificios), building_kinds (tipos de edificio), full_streets (calles completas)
      tierras   tiles (losetas), forests (bosques), steppes (estepas), waters (aguas), caves (cuevas),
                terrain_kinds (tipos de terreno), full_regions (regiones completas), outposts (fortalezas),
                far_tiles (losetas de las regiones II y III), farthest_tiles (las de la III)
      caza      trophies (monstruos vencidos), trophy_kinds (sus tipos), trophy_strength (la suma de sus fuerzas)
      otros     heroes (héroes)
workbook-note-spaces =
    Cuántas casillas compartidas tiene cada acción con 1, 2, 3 y 4 jugadores: build (construir), explore (explorar),
    build outpost (alzar una fortaleza), y activar region (región), street (calle) y outpost (fortaleza).
    Cada región y cada calle tiene las suyas. "explore near" es para explorar la región I, y puede quedar vacío.
workbook-note-exchanges =
    Cambios con la reserva, entre "basic" (cualquier mezcla de madera, piedra y arcilla), "diamond" y "gold".
    "give" es lo que entregas. Ninguna cadena de cambios puede dar ganancia.
workbook-note-buildings =
    Edificios. Hay 3 de cada uno salvo que "copies" diga otra cosa, y sus "points" cuentan al final.
    Al activar su calle, un edificio tiene uno de estos efectos:
      produce   toma "gain". Con "per", lo tomas por cada "every" de esos, hasta "limit" veces.
                Aquí "per" también puede ser buildings_to_left, los edificios a su izquierda.
      convert   puedes dar "pay" por "gain", hasta "limit" veces
      collect   puedes poner "pay" en el edificio, hasta "limit" veces. Cada vez vale "worth" puntos al final.
      none      nada, pero el edificio puede puntuar con "end", como un héroe
workbook-note-tiles =
    Losetas de terreno: al menos 12 por región. El terreno decide el monstruo:
    forest (bosque: gnoll), steppe (estepa: mantícora), water (agua: hidra) o cave (cueva: dragón).
    Con "per", una loseta produce por cada "every" de estos que tenga su dueño:
    buildings, outposts, trophies, forests, steppes, waters o caves.
workbook-note-heroes =
    Héroes. "monsters" son los símbolos que despiertan monstruos mientras el héroe está en el mercado, "gain" se toma
    al momento, y "end" da sus puntos por cada "every" de lo que cuenta "per".
    En lugar de esos dos, un héroe puede tener un poder ("power"). Se escribe como un artefacto y dura toda la partida.
workbook-note-artifacts =
    Un artefacto tiene uno de estos efectos:
      reward           toma "goods" en cada "when": round (inicio de ronda), build (construir), explore (explorar), fight (combatir),
                       build_outpost (alzar una fortaleza), invite (invitar), o al activar region, street u outpost
      score            ganas "amount" puntos en cada "when"
      harvest          toma lo que produce la loseta en la que haces "when": explore, fight o build_outpost
      discount         pagas "goods" menos en cada build o invite
      fewer_settlers   explore o fight con "amount" colonos menos, pero al menos 1
      no_crowding      las casillas abiertas ocupadas no piden más colonos que las vacías
      storage          guardas "amount" recursos básicos más al pasar
      calm             no aparece ningún monstruo en tus tierras
      no_surcharge     los héroes no tienen recargo
workbook-note-solo = En cada ronda el rival en solitario recibe estas órdenes boca arriba, y cumple una tras cada turno tuyo.
workbook-note-solo-orders = Órdenes. El rival ocupa la casilla "space" y, con "takes hero", retira al héroe más alejado del mazo.
workbook-note-solo-ranks =
    Los cuatro rangos en solitario y sus puntos con casillas compartidas ("shared") y propias ("personal").
    Cualquier rango menos el primero es una victoria.
