game-name = Yak
game-blurb = Kaufe Steine von vorbeiziehenden Yak-Fuhrwerken und baue den wertvollsten Turm im Himalaja.
game-credit = Von Michael Luu (Pretzel Games, 2022)
option-bonus_cards = Bonuskarten
    .help = Zwei offene Ziele, die zusätzlich Punkte bringen oder kosten.
option-bonus_cards-off = Ohne Bonuskarten
option-bonus_cards-on = Mit Bonuskarten

score-groups = Gruppengrößen
    .drawn = Gruppengrößen
score-group_count = Gruppenbonus
    .drawn = Gruppenbonus ({ $groups ->
        [one] { $groups } Gruppe
       *[other] { $groups } Gruppen
    })
score-food = Nahrung
    .drawn = Übrige Nahrung: { $food }
score-stupa = Stupa
    .drawn = Stupa
score-bonus = Bonuskarten
    .drawn = Bonuskarten
group-values = Gruppen aus 2 bis 7 bringen { $group2 }, { $group3 }, { $group4 }, { $group5 }, { $group6 }, { $group7 }.
note-groups = Gleichfarbige Steine, die sich berühren, sind eine Gruppe. { $values }
item-group = { $n } Steine auf { $spots }
    .crystal = { $n } Steine auf { $spots }, einer ein Kristall
item-count = { $n ->
        [one] { $n } Gruppe
       *[other] { $n } Gruppen
    }
    .why = 4 für die dritte und jede weitere
item-food = 1 für je { $n }
item-stupa = der erste fertige Turm
item-bonus = { $rule }. { $n } × { $points }, durch { $spots }
    .none = { $rule }. Nicht vorhanden
    .stones = { $rule }. Vorhanden: { $n }, auf { $spots }
    .most = { $rule }. Rang { $place }, mit { $n }
    .shared = { $rule }. Rang { $place } geteilt, mit { $n }
tie = Gleichstand ({ $points }), also entscheidet die übrige Nahrung: { $food }.
    .shared = Gleichstand ({ $points }), auch bei der übrigen Nahrung, also wird der Rang geteilt: { $food }.
points = { $n ->
        [one] { $n } Punkt
       *[other] { $n } Punkte
    }
points-short = { $n } Pkt.

day = Tag { $day }
last-day = Letzter Tag ({ $day })
morning = Morgen
noon = Mittag
status-over = Ende an Tag { $day }
clockwise = im Uhrzeigersinn
anticlockwise = gegen den Uhrzeigersinn

meat = Fleisch
    .amount = { $n } Fleisch
milk = Milch
    .amount = { $n } Milch
bread = Brot
    .amount = { $n ->
        [one] { $n } Brot
       *[other] { $n } Brote
    }
no-food = keine Nahrung
no-stones = keine Steine
market = Markt

card-build = Bauen
    .brief =
        1, 2 oder 3 Steine für
        1, 3 oder 5 Nahrung.
        Je 💎 +1
    .detail = Kaufe 1, 2 oder 3 Steine von deinem Fuhrwerk für 1, 3 oder 5 Nahrung.
    .text = Kaufe 1, 2 oder 3 Steine vom Fuhrwerk vor dir für 1, 3 oder 5 Nahrung, plus 1 je 💎. Baue sie sofort in deinen Turm ein.
card-restock = Nachschub
    .brief = Nimm alle Nahrung einer Sorte von deinem Fuhrwerk
    .detail = Nimm alle Nahrung einer Sorte von deinem Fuhrwerk.
    .text = Nimm alle Nahrung einer Sorte vom Fuhrwerk vor dir, bis du 8 hast. Danach wird ein Stein auf dieses Fuhrwerk gezogen.
card-market = Markt
    .brief = Nimm 2 Nahrung, lade einen Stein auf
    .detail = Nimm bis zu 2 Nahrung vom Markt und lege einen von 3 gezogenen Steinen auf ein Fuhrwerk.
    .text = Nimm bis zu 2 Nahrung vom Markt. Ziehe dann 3 Steine: Einen darfst du auf ein Fuhrwerk legen, das noch Platz hat.
card-unchosen = nicht gewählt
card-face-down = verdeckt

cart = Fuhrwerk { $letter }
    .text = Es { $rule }. Es startet mit je { $food } seiner Sorten und fasst bis zu 9 Nahrung und 4 Steine.
cart-rule-0 = nimmt kein Fleisch
cart-rule-1 = nimmt keine Milch
cart-rule-2 = nimmt kein Brot
cart-rule-3 = nimmt höchstens zwei Sorten
two-kinds = nur 2 Sorten
cart-today = Heute am Halt
cart-tomorrow = Kommt danach
empty-stop = Leerer Halt

stone-text = { $players ->
        [0] In diesem Satz kommt diese Farbe nie in den Beutel.
       *[other] Angrenzende Steine dieser Farbe sind eine Gruppe. { $values } Es gibt 8, im Spiel ab { $players } Personen.
    }
crystal = Kristall
    .text = Kostet 1 Nahrung mehr. Er zählt als die Farbe, die dir am meisten bringt, aber keine zwei Kristalle eines Turms als dieselbe.
fog = Nebel
    .text = Wird er gezogen, wenden alle Fuhrwerke, und er kommt auf den Berg. Für ihn wird ein neuer Stein gezogen.
baby-yak = Baby-Yak
    .text = Wer es hat, beginnt am Mittag. Es wandert jeden Abend im Uhrzeigersinn weiter.
stupa = Stupa
    .text = Geht an den ersten fertigen Turm und erhöht dessen Wertung um { $points }. Danach folgt noch ein Tag.
food-text = Bezahlt Steine an jedem Fuhrwerk außer { $letter }. Du kannst insgesamt 8 Nahrung halten. Am Ende bringen je { $n } einen Punkt, und mehr Nahrung gewinnt einen Gleichstand.
piece-mountain = Berg und Wolke
    .text = Nebel aus dem Beutel wendet alle Fuhrwerke und liegt dann hier. Die ersten drei gehen in den Beutel zurück und vertreiben die Wolke. Späterer Nebel bleibt, also wird immer seltener gewendet.
piece-bag = Beutel
    .text = Aus ihm werden Steine zufällig gezogen. Seine Zahl zeigt, wie viele übrig sind, samt Kristallen und Nebel.
kind-board = Auf dem Spielplan
kind-card = Aktionskarte
kind-cart = Fuhrwerk
kind-stone = Stein
kind-marker = Marker
kind-bonus = Bonuskarte

bonus-most = Die meisten Steine in { $stone }: +{ $points }. Die zweitmeisten: +{ $second }. Du brauchst mindestens einen; bei Gleichstand wird geteilt.
    .brief = Meiste { $stone }: +{ $points } / +{ $second }
bonus-missing = Kein Stein in { $stone } in deinem Turm: −{ $points }.
    .brief = Ohne { $stone }: −{ $points }
bonus-missing-there = Kein Stein in { $stone } auf einem der Plätze { $spots }: −{ $points }.
    .brief = Kein { $stone } auf { $spots }: −{ $points }
bonus-placed = +{ $points } für jeden Stein in { $stone } auf diesen Plätzen: { $spots }.
    .brief = { $stone } auf { $spots }: +{ $points }
bonus-exactly = +{ $points }, wenn die Zahl der Steine in { $stone } in deinem Turm genau { $count } ist, egal wo.
    .brief = Genau { $count } { $stone }: +{ $points }
bonus-rows = +{ $points } für jede Reihe deines Turms mit einem Stein in { $stone }.
    .brief = Je Reihe mit { $stone }: +{ $points }
bonus-alone = +{ $points } für jeden Stein in { $stone }, der an keinen anderen seiner Farbe grenzt.
    .brief = Je { $stone } ohne Nachbar { $stone }: +{ $points }
bonus-surrounded = +{ $points } für jede andere Farbe, die an einen Stein in { $stone } grenzt. Nur dein bester punktet.
    .brief = Je Farbe rund um einen { $stone }: +{ $points }
bonus-beside = +{ $points } für je zwei Steine in { $stone } nebeneinander in einer Reihe. Drei punkten zweimal.
    .brief = Je { $stone }{ $stone } Seite an Seite: +{ $points }
bonus-mirrored = +{ $points } für jedes gespiegelte Paar in { $stone }: auf 1+5, 2+4, 6+9, 7+8, 10+12 oder 13+14.
    .brief = Je gespiegeltes Paar { $stone }: +{ $points }
bonus-stacked = +{ $points } für jeden Stein in { $stone }, der auf zweien seiner Farbe liegt.
    .brief = Je { $stone } auf { $stone }{ $stone }: +{ $points }
bonus-touching = +{ $points } für jede Stelle, an der { $stone } an { $other } grenzt.
    .brief = Je Kontakt von { $stone } und { $other }: +{ $points }
bonus-no-crystals = Kristalle zählen nicht.

page-road = Die Ringstraße
page-hand = Meine Hand und mein Turm
page-tower = Turm von { $who }
page-scores = Wenn jetzt Schluss wäre
page-final = Schlusswertung
drawn = Gezogen
to-place = Einzubauen
carried = Nahrung { $n }/{ $limit }
groups-note = { $n ->
        [one] { $n } Gruppe
       *[other] { $n } Gruppen
    }:
    Bonus +{ $points }

legend-food = Nahrung: { $food }
legend-card = Karte: { $card }
legend-seat = Platz am Tisch: { $seat }
legend-crystal = Kristall: zählt als beliebige Farbe
legend-fog = Nebel: wendet die Fuhrwerke
legend-cloud = Wolke: sperrt 2 Bergfelder
legend-cart = Fuhrwerk, A bis D
legend-refused = Das Fuhrwerk nimmt diese Sorte nicht
legend-bag = Steine im Beutel
legend-baby-yak = Baby-Yak: beginnt heute
legend-stupa = Stupa: erster fertiger Turm
legend-choosing = Wählt noch eine Karte
legend-face-down = Karte gewählt, verdeckt
legend-changed = Gerade verändert
legend-direction = Fahrtrichtung
legend-bonus = Bonuskarte
legend-dawn = Ein neuer Tag

tell-baby-yak = { $who } hat das Baby-Yak und beginnt.
tell-actor = { $who } ist am Zug.
tell-payment = Wird gerade bezahlt: { $food }
tell-finished = { $who } hat den Turm vollendet.
tell-stupa = { $who } hat den Stupa. Das Spiel endet nach Tag { $day }.
tell-carts = Fuhrwerke, unterwegs { $direction }
tell-cart = { $cart } ({ $rule }): { $stones }; { $food }
tell-players = Am Tisch
tell-builder = { $who }: { $points }, { $n } von 14 Steinen, { $food }. Karte: { $card }
tell-valley = Markt, Berg und Beutel
tell-market = Markt: { $food }
tell-mountain = Berg: Nebel auf { $n } von { $spaces } offenen Feldern
tell-bag = Steine im Beutel: { $n }, davon Nebel: { $fog }
tell-food = Nahrung ({ $n } von { $limit }): { $food } (am Ende { $points })
tell-card = Heutige Karte: { $card }
tell-supplies = Nahrung und Fuhrwerke
tell-row = Reihe { $row } (Plätze { $spots }): { $stones }
tell-open = Bebaubare Plätze
    .spot = { $spot } grenzt an { $neighbours }
    .empty = leer: { $spots }
tell-grouping = Gruppen
tell-groups = Gruppen: { $n }, zusammen { $points }
