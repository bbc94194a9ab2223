nothing = nichts
none = keine
passed = gepasst
closed = geschlossen
rival = Rivale
outpost = Festung
points = { $n ->
        [one] { $n } Punkt
       *[other] { $n } Punkte
    }
settlers = { $n } Siedler
goods-wood = { $n } Holz
goods-stone = { $n } Stein
goods-clay = { $n } Lehm
goods-diamond = { $n ->
        [one] { $n } Diamant
       *[other] { $n } Diamanten
    }
goods-gold = { $n } Gold
goods-bonus = { $n } Bonussiedler
goods-basic = { $n ->
        [one] { $n } Grundrohstoff
       *[other] { $n } Grundrohstoffe
    }
monster-gnoll = Gnoll
monster-manticore = Mantikor
monster-hydra = Hydra
monster-dragon = Drache
terrain-forest = Wald
terrain-steppe = Steppe
terrain-water = Gewässer
terrain-cave = Höhle
kind-building = Gebäude
kind-tile = Gelände
kind-hero = Held
kind-artifact = Artefakt
site-build = Bauen
site-explore = Erkunden { $row }
site-build_outpost = Festung bauen
site-region = Region { $row }
site-street = Straße { $row }
site-outpost = Festung nutzen
order = { $name }: besetzt ein Feld bei „{ $site }“
order-with-hero = { $name }: besetzt ein Feld bei „{ $site }“ und entfernt den letzten Helden
per-buildings = je { $n ->
        [one] Gebäude
       *[other] { $n } Gebäude
    }
per-buildings_to_left = je { $n ->
        [one] Gebäude
       *[other] { $n } Gebäude
    } links davon
per-building_kinds = je { $n ->
        [one] Gebäudeart
       *[other] { $n } Gebäudearten
    }
per-full_streets = je { $n ->
        [one] volle Straße
       *[other] { $n } volle Straßen
    }
per-tiles = je { $n ->
        [one] Plättchen
       *[other] { $n } Plättchen
    }
per-forests = je { $n ->
        [one] Wald
       *[other] { $n } Wälder
    } 🌲
per-steppes = je { $n ->
        [one] Steppe
       *[other] { $n } Steppen
    } 🌾
per-waters = je { $n ->
        [one] Gewässer
       *[other] { $n } Gewässer
    } 🌊
per-caves = je { $n ->
        [one] Höhle
       *[other] { $n } Höhlen
    } ⛰️
per-terrain_kinds = je { $n ->
        [one] Geländeart
       *[other] { $n } Geländearten
    }
per-full_regions = je { $n ->
        [one] volle Region
       *[other] { $n } volle Regionen
    }
per-far_tiles = je { $n ->
        [one] Plättchen
       *[other] { $n } Plättchen
    } in II und III
per-outposts = je { $n ->
        [one] Festung
       *[other] { $n } Festungen
    }
per-trophies = je { $n ->
        [one] besiegtes Monster
       *[other] { $n } besiegte Monster
    }
per-trophy_kinds = je { $n ->
        [one] besiegte Monsterart
       *[other] { $n } besiegte Monsterarten
    }
per-trophy_strength = je { $n } besiegte Monsterstärke
per-heroes = je { $n ->
        [one] Held
       *[other] { $n } Helden
    }
effect-none = Kein Effekt
effect-trade = zahle { $pay } für { $gain }
effect-limit = { $effect }, bis { $n }×
effect-now = sofort +{ $goods }
artifact-reward-round = Nimm zu Rundenbeginn { $goods }.
artifact-reward-build = Nimm { $goods } nach jedem Bau.
artifact-reward-explore = Nimm { $goods } bei jedem Erkunden.
artifact-reward-fight = Nimm { $goods } mehr für jeden Kampf.
artifact-reward-build_outpost = Nimm { $goods } für jede neue Festung.
artifact-reward-region = Nimm { $goods }, wenn du eine Region aktivierst.
artifact-reward-street = Nimm { $goods }, wenn du eine Straße aktivierst.
artifact-reward-outpost = Nimm { $goods }, wenn du eine Festung aktivierst.
artifact-reward-invite = Nimm { $goods } für jeden neuen Helden.
artifact-discount-build = Gebäude kosten bis zu { $goods } weniger.
artifact-discount-invite = Helden kosten bis zu { $goods } weniger.
artifact-fewer_settlers-explore = Erkunde mit { $n ->
        [one] { $n } Siedler
       *[other] { $n } Siedlern
    } weniger (mind. 1).
artifact-fewer_settlers-fight = Kämpfe mit { $n ->
        [one] { $n } Siedler
       *[other] { $n } Siedlern
    } weniger (mind. 1).
artifact-storage = Lagere beim Passen { $n ->
        [one] { $n } Grundrohstoff
       *[other] { $n } Grundrohstoffe
    } mehr.
artifact-calm = Auf deinem Land erscheint kein Monster.
artifact-no_surcharge = Helden kosten keinen Aufpreis.
card-building = Kostet { $cost }, zählt { $points }. Effekt: { $effect }.
card-hero = Kostet { $cost }. Bringt { $worth }.
card-wakes = Weckt: { $monsters }.
card-tile = { $terrain } in Region { $row }. Liefert { $goods }. Monster: { $monster }.
legend-wood = Holz, ein Grundrohstoff
legend-stone = Stein, ein Grundrohstoff
legend-clay = Lehm, ein Grundrohstoff
legend-diamond = Diamant
legend-gold = Gold
legend-bonus = Bonussiedler, einmal nutzbar
legend-settler = Siedler
legend-points = Punkte (mit +: können steigen)
legend-build = Gebäude bauen
legend-explore = Region erkunden
legend-outpost = Festung oder ihr Bau
legend-region = Region aktivieren
legend-street = Straße aktivieren
legend-supply = Festung aktivieren
legend-hero = Held
legend-exchange = Preis enthält einen Tausch
legend-closed = Für diese Runde geschlossen
legend-done = In dieser Runde schon genutzt
legend-trophy = Besiegte Monster
legend-passed = Gepasst, oder Monster schläft
legend-start = (Nächster) Startspieler
legend-rival = Der Solo-Rivale
legend-gnoll = Gnoll: 1👷 → 1💎
legend-manticore = Mantikor: 2👷 → 1🪙
legend-hydra = Hydra: 3👷 → 2🪙
legend-dragon = Drache: 4👷 → 1💎 2🪙
