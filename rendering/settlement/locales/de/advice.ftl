advice-later = Bis zum Ende von Runde { $n }
tally-heroes = { $n ->
        [one] { $n } Held
       *[other] { $n } Helden
    }
tally-buildings = { $n } Gebäude
tally-tiles = { $n } Plättchen
tally-outposts = { $n ->
        [one] { $n } Festung
       *[other] { $n } Festungen
    }
tally-gold = { goods-gold }
tally-diamonds = { goods-diamond }
tally-basics = { goods-basic }
tally-settlers = { $n } Siedler für diese Runde
tally-bonus-settlers = { goods-bonus }
tally-monsters = { $n } Monster auf deinem Land
tally-trophies = { $n ->
        [one] { $n } besiegtes Monster
       *[other] { $n } besiegte Monster
    }
