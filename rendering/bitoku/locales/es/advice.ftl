advice-points = { $n } PV
advice-later = Hasta el final del año { $n }
advice-score-play = En juego
tally-buildings = { $n ->
        [one] { $n } edificio
       *[other] { $n } edificios
    }
tally-crystals = { $n ->
        [one] { $n } cristal
       *[other] { $n } cristales
    }
tally-pairs = { $n ->
        [one] { $n } pareja de mitama y libélula
       *[other] { $n } parejas de mitama y libélula
    }
tally-mitama = { $n ->
        [one] { $n } mitama
       *[other] { $n } mitamas
    }
tally-dragonflies = { $n ->
        [one] { $n } libélula
       *[other] { $n } libélulas
    }
tally-bitoku = { $n ->
        [one] { $n } carta bitoku
       *[other] { $n } cartas bitoku
    }
tally-yokai = { $n } yokai
tally-arrived = { $n ->
        [one] { $n } peregrino en una puerta o iluminado
       *[other] { $n } peregrinos en una puerta o iluminados
    }
tally-rocks = { $n ->
        [one] { $n } roca
       *[other] { $n } rocas
    }
tally-seated = { $n ->
        [one] { $n } peregrino junto a una roca
       *[other] { $n } peregrinos junto a una roca
    }
tally-visions = { $n ->
        [one] { $n } visión
       *[other] { $n } visiones
    }
tally-awake = { $n ->
        [one] { $n } peregrino despierto
       *[other] { $n } peregrinos despiertos
    }
tally-resources = { $n ->
        [one] { $n } recurso
       *[other] { $n } recursos
    }
tally-pips = { $n } en tus dados
tally-amulets = { $n } en amuletos
tally-kodama = { $n ->
        [one] { $n } paso de kodama
       *[other] { $n } pasos de kodama
    }
tally-steps = { $n ->
        [one] { $n } paso por las sendas
       *[other] { $n } pasos por las sendas
    }
tally-followed = { $n ->
        [one] { $n } carta bitoku alcanzada
       *[other] { $n } cartas bitoku alcanzadas
    }
