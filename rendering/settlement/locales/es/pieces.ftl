nothing = nada
none = ninguno
passed = ha pasado
closed = cerrada
used = usada
rival = Rival
outpost = Fortaleza
points = { $n ->
        [one] { $n } punto
       *[other] { $n } puntos
    }
settlers = { $n ->
        [one] { $n } colono
       *[other] { $n } colonos
    }
goods-wood = { $n } de madera
goods-stone = { $n } de piedra
goods-clay = { $n } de arcilla
goods-diamond = { $n ->
        [one] { $n } diamante
       *[other] { $n } diamantes
    }
goods-gold = { $n } de oro
goods-bonus = { $n ->
        [one] { $n } colono extra
       *[other] { $n } colonos extra
    }
goods-basic = { $n ->
        [one] { $n } recurso básico
       *[other] { $n } recursos básicos
    }
monster-gnoll = gnoll
monster-manticore = mantícora
monster-hydra = hidra
monster-dragon = dragón
terrain-forest = Bosque
terrain-steppe = Estepa
terrain-water = Agua
terrain-cave = Cueva
kind-building = Edificio
kind-tile = Terreno
kind-hero = Héroe
kind-artifact = Artefacto
kind-monster = Monstruo
kind-outpost = En una loseta
kind-rival = En solitario
site-build = Construir
site-explore = Explorar { $row }
site-build_outpost = Alzar fortaleza
site-region = Región { $row }
site-street = Calle { $row }
site-outpost = Usar fortaleza
order = { $name }: ocupa una casilla de «{ $site }»
order-with-hero = { $name }: ocupa una casilla de «{ $site }» y retira al último héroe
order-personal = { $name }: no hace nada
order-personal-with-hero = { $name }: retira al último héroe
per-buildings = por { $n ->
        [one] edificio
       *[other] cada { $n } edificios
    }
per-buildings_to_left = por { $n ->
        [one] edificio
       *[other] cada { $n } edificios
    } a su izquierda
per-building_kinds = por { $n ->
        [one] tipo
       *[other] cada { $n } tipos
    } de edificio
per-full_streets = por { $n ->
        [one] calle llena
       *[other] cada { $n } calles llenas
    }
per-tiles = por { $n ->
        [one] loseta
       *[other] cada { $n } losetas
    }
per-forests = por { $n ->
        [one] bosque
       *[other] cada { $n } bosques
    } 🌲
per-steppes = por { $n ->
        [one] estepa
       *[other] cada { $n } estepas
    } 🌾
per-waters = por { $n ->
        [one] loseta
       *[other] cada { $n } losetas
    } de agua 🌊
per-caves = por { $n ->
        [one] cueva
       *[other] cada { $n } cuevas
    } ⛰️
per-terrain_kinds = por { $n ->
        [one] tipo
       *[other] cada { $n } tipos
    } de terreno
per-full_regions = por { $n ->
        [one] región llena
       *[other] cada { $n } regiones llenas
    }
per-far_tiles = por { $n ->
        [one] loseta
       *[other] cada { $n } losetas
    } en II y III
per-outposts = por { $n ->
        [one] fortaleza
       *[other] cada { $n } fortalezas
    }
per-trophies = por { $n ->
        [one] monstruo vencido
       *[other] cada { $n } monstruos vencidos
    }
per-trophy_kinds = por { $n ->
        [one] especie vencida
       *[other] cada { $n } especies vencidas
    }
per-trophy_strength = por cada { $n } de fuerza vencida
per-heroes = por { $n ->
        [one] héroe
       *[other] cada { $n } héroes
    }
effect-none = Sin efecto
effect-trade = paga { $pay } por { $gain }
effect-times = hasta { $n } veces
effect-most = { $effect }, máx. { $goods }
effect-end = una vez, al final: { $bonus }
artifact-waits = Próxima ronda: { $effect }
effect-now = +{ $goods } al instante
artifact-reward-round = Toma { $goods } al empezar la ronda.
artifact-reward-build = Toma { $goods } tras cada construcción.
artifact-reward-explore = Toma { $goods } cada vez que explores.
artifact-reward-fight = Toma { $goods } más por cada combate.
artifact-reward-build_outpost = Toma { $goods } por cada fortaleza nueva.
artifact-reward-region = Toma { $goods } al activar una región.
artifact-reward-street = Toma { $goods } al activar una calle.
artifact-reward-outpost = Toma { $goods } al activar una fortaleza.
artifact-reward-invite = Toma { $goods } por cada héroe que invites.
artifact-discount-build = Los edificios cuestan hasta { $goods } menos.
artifact-discount-invite = Los héroes cuestan hasta { $goods } menos.
artifact-fewer_settlers-explore = Explora con { $n ->
        [one] { $n } colono
       *[other] { $n } colonos
    } menos (mín. 1).
artifact-fewer_settlers-fight = Combate con { $n ->
        [one] { $n } colono
       *[other] { $n } colonos
    } menos (mín. 1).
artifact-storage = Guarda { $n ->
        [one] { $n } recurso básico
       *[other] { $n } recursos básicos
    } más al pasar.
artifact-calm = No aparecen monstruos en tus tierras.
artifact-no_surcharge = Los héroes no tienen recargo.
card-building = Cuesta { $cost }, vale { $points }. Al activar su calle: { $effect }.
card-building-idle = Cuesta { $cost }, vale { $points }. { $effect }. Activar su calle no añade nada.
card-artifact = Actúa solo en la ronda siguiente a tomarlo.
card-monster = Vive en losetas de un tipo: { $terrain }. Mientras lo muestra un héroe del mercado, aparece al descubrir una loseta así o activar su región, salvo que haya fortaleza. La loseta no produce entonces hasta que combatas: { $fight }.
card-outpost = En su loseta no aparecen monstruos. Actívala 📦 una vez por ronda para cobrar su producción, además de con su región. Guarda un recurso básico al pasar.
card-rival = Cumple su siguiente orden visible tras cada turno tuyo, hasta que pasas. Ocupa una casilla compartida como un jugador y, con −🦸, retira al héroe más antiguo del mercado. No puntúa.
card-hero = Cuesta { $cost }. Da { $worth }.
card-wakes = Al acecho mientras esté en el mercado: { $monsters }.
card-tile = { $terrain } en la región { $row }. Produce { $goods }. Su monstruo: { $monster }.
legend-wood = Madera, recurso básico
legend-stone = Piedra, recurso básico
legend-clay = Arcilla, recurso básico
legend-diamond = Diamante
legend-gold = Oro
legend-bonus = Colono extra, de un solo uso
legend-settler = Colono
legend-points = Puntos
legend-arrow = Paga esto por aquello
legend-per = Por cada uno que tengas
legend-at-end = Cuenta una vez, al final
legend-fight = Combatir a un monstruo
legend-building = Edificio
legend-artifact = Artefacto
legend-winner = Victoria
legend-build = Construir un edificio
legend-explore = Explorar una región
legend-outpost = Fortaleza
legend-region = Activar una región
legend-street = Activar una calle
legend-supply = Activar una fortaleza
legend-hero = Héroe
legend-exchange = Cambio, también en un precio
legend-closed = Cerrada en esta ronda
legend-done = Ya usada en esta ronda
legend-trophy = Monstruos derrotados
legend-passed = Pasar esta ronda
legend-start = Abre la próxima ronda
legend-rival = El rival en solitario
legend-gnoll = Gnoll: 1👷 → 1💎
legend-manticore = Mantícora: 2👷 → 1🪙
legend-hydra = Hidra: 3👷 → 2🪙
legend-dragon = Dragón: 4👷 → 1💎 2🪙
