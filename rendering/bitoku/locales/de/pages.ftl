status-spring = Jahr { $year } von 4 · Frühling
status-income = Jahr { $year } von 4 · Einkommen
status-summer = Jahr { $year } von 4 · Sommer
status-winter = Jahr { $year } von 4 · Winter
status-ascension = Der Aufstieg
status-over = Spielende

page-forest = Der Wald
page-hand = Deine Hand
page-workshop = Gebäude und Kristalle
page-spirits = Mitama und Libellen
page-regions = Regionen und Gebäude
page-market = Der Markt
page-hills = Hügel und Felsengarten
page-hill = Hügel: { $region }
page-garden = Felsen
page-paths = Pfade der Weisheit
page-kodama = Kodama-Leisten
page-board = Tableau von { $who }
page-tengu = Der Tengu
page-scores = Wenn das Spiel jetzt endete
page-final = Der Aufstieg

display-building = Gebäude
display-crystal = Kristalle
display-mitama = Mitama
display-dragonfly = Libellen
title-buildings = Gebäude
title-forest-action = Waldaktion
title-garden = Der Felsengarten
title-bitoku = Bitoku-Pfad
title-drawn-visions = Behalte eine dieser Visionen
title-tengu-takings = Seine Beute
title-tengu-cards = Seine Karten dieses Jahres, die neueste zuerst
title-players = Spieler
title-decks = Stapel
title-collection = Sammlung

## In the pictures

draw-full = Kein Feld frei
draw-too-low = Erst ab { $n }, wie der höchste Würfel hier
draw-owner-gets = Besitzer: { $bonus }
draw-to-match = Die Waldaktion gibt es erst ab einer { $n }
draw-sold = Nachschub im Winter
draw-gifts = Zwei von vier Gaben
draw-garden-rule = Je Treffer 1⭐ für jeden 🚶 am Fels
draw-ready = fertig
draw-passed = gepasst
draw-no-spirits = Vereine 👻 und 🦋, um die Belohnung der Libelle zu erhalten.
draw-empty-hand = Kein Yokai auf der Hand. Im Frühling ziehst du nach.
draw-discarded = Abwurf
draw-face-up = (offen)
draw-vision-rule = Jedes Ding zählt nur für eine Vision
draw-more-visions = und { $n } weitere
draw-assignment = Die jeweils beste Zuordnung
draw-secrets-left-out = Visionen mit ? zählen nicht mit
draw-head-start = Vorsprung: { $n }
draw-tengu-turns = { $n ->
        [one] Noch { $n } Zug in diesem Jahr
       *[other] Noch { $n } Züge in diesem Jahr
    }
draw-tengu-rule = und was jedes Stück zählt
