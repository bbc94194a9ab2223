advice-later = Hasta el final de la ronda { $n }
tally-heroes = { $n ->
        [one] { $n } héroe
       *[other] { $n } héroes
    }
tally-buildings = { $n ->
        [one] { $n } edificio
       *[other] { $n } edificios
    }
tally-tiles = { $n ->
        [one] { $n } loseta
       *[other] { $n } losetas
    }
tally-outposts = { $n ->
        [one] { $n } fortaleza
       *[other] { $n } fortalezas
    }
tally-gold = { goods-gold }
tally-diamonds = { goods-diamond }
tally-basics = { goods-basic }
tally-settlers = { $n ->
        [one] { $n } colono por enviar
       *[other] { $n } colonos por enviar
    }
tally-bonus-settlers = { goods-bonus }
tally-monsters = { $n ->
        [one] { $n } monstruo en tus tierras
       *[other] { $n } monstruos en tus tierras
    }
tally-trophies = { $n ->
        [one] { $n } monstruo vencido
       *[other] { $n } monstruos vencidos
    }
