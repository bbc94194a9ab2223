## Why a set cannot be played

check-cost = Kosten sind höchstens { $most } Rohstoffe insgesamt
check-amount = die Menge von "{ $effect }" ist höchstens { $most }
check-discount = "{ $effect }" kauft nichts, hat also keinen Rabatt
check-track = nur "kodama" und "push" nennen eine Leiste
check-or = "or" braucht auf beiden Seiten einen Effekt
check-price-last = "{ $effect }" ist ein Preis, also muss danach stehen, was es dafür gibt
check-price = ein Preis ist höchstens { $most } Rohstoffe insgesamt
check-home-spaces = es sind nur { $count } Felder des Heims beschrieben
check-pink-spaces = die ersten { $count } Kristallfelder sind rosa (pink), und sonst keines
check-no-site = keine Region hat einen Bauplatz für { $colour }
check-no-crystal-space = das Tableau hat kein Kristallfeld der Farbe { $colour }
check-deed = ein gelber Kristall braucht eine Tat (deed), und kein anderer hat eine
check-yellow-reward = ein gelber Kristall hat genau einen Effekt, und zwar "vp"
check-gate-order = B-Tore liegen weiter hinten als A-Tore
check-too-few-gates = die Pfade brauchen { $needed } Tore der Stufe "{ $grade }"
check-too-few-rocks = { $players } Spieler und der Garten brauchen { $needed } Felsen
check-shinigami = höchstens { $most } dürfen Shinigami sein
check-symbol-twice = ein Fels zeigt jedes Symbol nur einmal
check-rank-order = ein niedrigerer Rang kann nicht mehr Punkte bringen
check-tengu-cards = der Tengu hat nur { $count } Karten

## Notes in the workbook, by the part of the set that they are about. Lines stay as they are broken here.

workbook-note =
    Die Werte des Haussatzes sind unser eigener Entwurf, nicht die des Verlags.
    Es genügt ein Name in der Spalte "name", in jeder Sprache. Leere dann "name de" und "name es".
    Die Spalten: cost (Kosten), colour (Farbe), action (Aktion), reward (Belohnung).

    Eine Aktion oder Belohnung ist eine Liste von Effekten, von links nach rechts. Ohne Zahl gilt 1.
      wood 2                2 Holz; auch stone (Stein), jade, sake und resource (nach Wahl)
      vp 3                  3 TP
      amulet 2              ein +2-Amulett
      move 3                Bewegungspunkte
      kodama glade          Schritte auf yomi, stairs (Treppe), glade (Lichtung), forges (Schmieden) oder home (Heim),
                            ohne Leiste nach Wahl; push drängt einen fremden Kodama zurück
      building discount 1   ein Gebäude, um 1 billiger; auch crystal (Kristall), mitama, dragonfly (Libelle), eines von zweien
                            mit building_or_crystal oder mitama_or_dragonfly, beides mit building_and_crystal oder mitama_and_dragonfly
      rock                  ein Fels; auch rock_pilgrim (Pilger am Fels), vision, unlock (Würfel entsperren),
                            draw (Yokai ziehen), bitoku (die oberste Bitoku-Karte)
      or                    nimm entweder, was davor steht, oder was danach steht
      pay_sake 2            ein Preis für das Folgende, bis zum nächsten or; auch pay_wood,
                            pay_stone, pay_jade und pay_resource (nach Wahl)
workbook-note-board-die_spaces = Würfelfelder je bewohnte Region, bei 1, 2, 3 und 4 Spielern.
workbook-note-board-home_spaces = Felder im Heim, bei 1, 2, 3 und 4 Spielern.
workbook-note-board-display_size = Plättchen je Auslage, bei 1, 2, 3 und 4 Spielern.
workbook-note-board-garden_size = Felsen im Garten.
workbook-note-board-kodama_track = Felder einer Kodama-Leiste nach dem Startfeld.
workbook-note-board-rock_spaces = Felsenfelder. Auf beiden Seiten eines jeden liegt ein Pilgerfeld.
workbook-note-board-marker_vp = Die TP unter jedem Gebäudemarker, von links.
workbook-note-board-crystal_spaces = Kristallfelder. Die ersten drei müssen rosa (pink) sein: Sie gehören zu den drei Kartenplätzen.
workbook-note-regions =
    Die vier bewohnten Regionen, in dieser Reihenfolge. "forest" ist die Waldaktion für einen Würfel von 1 bis 6,
    und "building spaces" sind die Bauplätze.
workbook-note-home = Das Heim des Großen Geistes, vom höchsten Feld abwärts. Weniger Spieler nutzen nur die oberen.
workbook-note-paths =
    Die Pfade der Weisheit, jeder ab seinem Startfeld. Neben einem Feld kann ein Erleuchtungsfeld ("enlightenment")
    mit seiner Belohnung liegen, und ein Tor ("gate") der Stufe "a" oder "b".
workbook-note-yokai =
    Die ersten fünf sind das Startdeck aller. "cost" zahlt, wer die Aktion ausführen will.
    Der Ruhestand ("retirement") bringt "vp" einmal ("once"), je eigenes Ding ("per")
    oder je Auge des höchsten Würfels ("best_die") oder der zwei höchsten ("two_dice").
workbook-note-buildings =
    Gebäude. "die" ist der kleinste Würfelwert für die Aktion, und "bonus" gibt es einmal, beim Bau.
    Der Besitzerbonus ("owner bonus") ist "vp" (1 TP), "choice" (1 TP oder ein +1-Amulett) oder "both" (beides).
workbook-note-ancient_buildings = Uralte Gebäude stehen bei weniger als vier Spielern von Anfang an im Wald. Sie gehören niemandem.
workbook-note-crystals =
    Lila Kristalle (purple) zahlen jeden Frühling, rosa (pink), wenn an ihrem Platz eine Karte gespielt wird,
    und gelbe (yellow) geben TP, wenn die gerade gespielte Karte ihre Tat ("deed") ausführt.
workbook-note-mitama = Mitama geben ihre Belohnung beim Kauf. Ein Shinigami zählt als eine beliebige Farbe.
workbook-note-dragonflies = Libellen geben ihre Belohnung erst, wenn sie mit einem Mitama vereint werden.
workbook-note-gates = Zufällige Tore (Torii) der passenden Stufe ("grade") kommen auf die Torfelder der Pfade.
workbook-note-rocks = Felsen. Ein Symbol ist eine Gebäudefarbe, eine Mitama-Farbe, ein Yokai-Symbol oder eine Tugend.
workbook-note-lake_treasures = Seeschätze: was eine Kodama-Leiste zahlt, vom ersten Platz an.
workbook-note-bitoku_cards = Bitoku-Karten mit ihrer Tugend ("virtue"). Die Belohnung gibt es, wenn dein Marker die Karte erreicht.
workbook-note-visions =
    Visionen. "needs" hat einen Eintrag je Ding: "building", "crystal", "mitama", "dragonfly", "rock", "yokai", "bitoku",
    ein Pilger an einem Tor ("gate") oder auf einem Erleuchtungsfeld ("enlightenment"), oder eine bestimmte Farbe,
    ein Symbol oder eine Tugend. "penalty" ist der Abzug, wenn die Vision unerfüllt bleibt.
workbook-note-tengu =
    Der Sologegner. Eine Stufe sagt, wie viele Karten er je Sommer aufdeckt ("turns"), was zu seinen Würfeln
    dazukommt ("die bonus") und mit wie vielen TP er beginnt ("head start").
workbook-note-tengu-uses_buildings = Ein Würfel, den er einsetzt, nutzt dort eines deiner Gebäude, und du erhältst den Besitzerbonus.
workbook-note-tengu-table = Seine TP für jedes Ding, das er nimmt.
workbook-note-tengu-cards =
    Er macht mit einem Würfel den Zug "move", also place (einsetzen) oder cross (überqueren), sonst den anderen.
    Dann nimmt er, was bei "takes" steht, und steigt "kodama" Schritte auf der Leiste der Region.
    "die" ist der Würfelwert beim Einsetzen und "favour" die Gunst beim Überqueren.
