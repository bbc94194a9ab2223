advice-later = By the end of round { $n }
tally-heroes = { $n ->
        [one] { $n } hero
       *[other] { $n } heroes
    }
tally-buildings = { $n ->
        [one] { $n } building
       *[other] { $n } buildings
    }
tally-tiles = { $n ->
        [one] { $n } tile
       *[other] { $n } tiles
    }
tally-outposts = { $n ->
        [one] { $n } outpost
       *[other] { $n } outposts
    }
tally-gold = { goods-gold }
tally-diamonds = { goods-diamond }
tally-basics = { goods-basic }
tally-settlers = { $n ->
        [one] { $n } settler still to send
       *[other] { $n } settlers still to send
    }
tally-bonus-settlers = { goods-bonus }
tally-monsters = { $n ->
        [one] { $n } monster on your land
       *[other] { $n } monsters on your land
    }
tally-trophies = { $n ->
        [one] { $n } monster defeated
       *[other] { $n } monsters defeated
    }
