nothing = nichts
none = keine
passed = gepasst
closed = geschlossen
used = genutzt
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
kind-monster = Monster
kind-outpost = Auf einem Plättchen
kind-rival = Solospiel
site-build = Bauen
site-explore = Erkunden { $row }
site-build_outpost = Festung bauen
site-region = Region { $row }
site-street = Straße { $row }
site-outpost = Festung nutzen
order = { $name }: besetzt ein Feld bei „{ $site }“
order-with-hero = { $name }: besetzt ein Feld bei „{ $site }“ und entfernt den letzten Helden
order-personal = { $name }: tut nichts
order-personal-with-hero = { $name }: entfernt den letzten Helden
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
effect-times = bis zu { $n }-mal
effect-most = { $effect }, max. { $goods }
effect-end = einmal, am Ende: { $bonus }
artifact-waits = Nächste Runde: { $effect }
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
card-building = Kostet { $cost }, zählt { $points }. Beim Aktivieren seiner Straße: { $effect }.
card-building-idle = Kostet { $cost }, zählt { $points }. { $effect }. Aktivieren seiner Straße bringt nichts dazu.
card-artifact = Es wirkt in der einen Runde, nachdem du es nimmst.
card-monster = Lebt auf Plättchen einer Art: { $terrain }. Solange ein Held im Markt dieses Monster zeigt, erscheint es, wenn so ein Plättchen entdeckt oder seine Region aktiviert wird, außer bei einer Festung. Das Plättchen liefert dann nichts, bis du kämpfst: { $fight }.
card-outpost = Auf ihrem Plättchen erscheint kein Monster. Aktiviere sie 📦 einmal pro Runde für dessen Ertrag, zusätzlich zur Region. Sie lagert beim Passen einen Grundrohstoff.
card-rival = Er führt nach jedem deiner Züge seinen nächsten offenen Befehl aus, bis du passt. Er besetzt ein gemeinsames Feld wie ein Spieler und entfernt bei −🦸 den ältesten Helden im Markt. Er punktet nicht.
card-hero = Kostet { $cost }. Bringt { $worth }.
card-wakes = Auf der Lauer, solange im Markt: { $monsters }.
card-tile = { $terrain } in Region { $row }. Liefert { $goods }. Monster: { $monster }.
legend-wood = Holz, ein Grundrohstoff
legend-stone = Stein, ein Grundrohstoff
legend-clay = Lehm, ein Grundrohstoff
legend-diamond = Diamant
legend-gold = Gold
legend-bonus = Bonussiedler, einmal nutzbar
legend-settler = Siedler
legend-points = Punkte
legend-arrow = Zahle dies für das
legend-per = Für jedes, das du hast
legend-at-end = Zählt einmal, am Ende
legend-fight = Monster bekämpfen
legend-building = Gebäude
legend-artifact = Artefakt
legend-winner = Sieg
legend-build = Gebäude bauen
legend-explore = Region erkunden
legend-outpost = Festung
legend-region = Region aktivieren
legend-street = Straße aktivieren
legend-supply = Festung aktivieren
legend-hero = Held
legend-exchange = Tausch, auch in einem Preis
legend-closed = Für diese Runde geschlossen
legend-done = In dieser Runde schon genutzt
legend-trophy = Besiegte Monster
legend-passed = Für die Runde passen
legend-start = Beginnt die nächste Runde
legend-rival = Der Solo-Rivale
legend-gnoll = Gnoll: 1👷 → 1💎
legend-manticore = Mantikor: 2👷 → 1🪙
legend-hydra = Hydra: 3👷 → 2🪙
legend-dragon = Drache: 4👷 → 1💎 2🪙
