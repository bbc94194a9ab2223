advice-points = { $n } VP
advice-later = By the end of year { $n }
advice-score-play = Won in play
tally-buildings = { $n ->
        [one] { $n } building
       *[other] { $n } buildings
    }
tally-crystals = { $n ->
        [one] { $n } crystal
       *[other] { $n } crystals
    }
tally-pairs = { $n ->
        [one] { $n } mitama joined to a dragonfly
       *[other] { $n } mitama joined to dragonflies
    }
tally-mitama = { $n } mitama
tally-dragonflies = { $n ->
        [one] { $n } dragonfly
       *[other] { $n } dragonflies
    }
tally-bitoku = { $n ->
        [one] { $n } bitoku card
       *[other] { $n } bitoku cards
    }
tally-yokai = { $n } yokai
tally-arrived = { $n ->
        [one] { $n } pilgrim at a gate or enlightened
       *[other] { $n } pilgrims at a gate or enlightened
    }
tally-rocks = { $n ->
        [one] { $n } rock
       *[other] { $n } rocks
    }
tally-seated = { $n ->
        [one] { $n } pilgrim beside a rock
       *[other] { $n } pilgrims beside a rock
    }
tally-visions = { $n ->
        [one] { $n } vision
       *[other] { $n } visions
    }
tally-awake = { $n ->
        [one] { $n } awake pilgrim
       *[other] { $n } awake pilgrims
    }
tally-resources = { $n ->
        [one] { $n } resource
       *[other] { $n } resources
    }
tally-pips = { $n ->
        [one] { $n } pip on your dice
       *[other] { $n } pips on your dice
    }
tally-amulets = { $n } in amulets
tally-kodama = { $n ->
        [one] { $n } kodama step
       *[other] { $n } kodama steps
    }
tally-steps = { $n ->
        [one] { $n } step along the paths
       *[other] { $n } steps along the paths
    }
tally-followed = { $n ->
        [one] { $n } bitoku card reached
       *[other] { $n } bitoku cards reached
    }
