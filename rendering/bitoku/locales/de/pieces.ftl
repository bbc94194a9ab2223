game-name = Bitoku
game-blurb = Waldgeister schicken vier Jahre lang Würfel und Yokai aus, um sich als würdigste Erben des Großen Geistes zu erweisen.
game-credit = Von Germán P. Millán (Devir, 2021). Die Werte des Spielmaterials stammen hier von uns.

option-tengu = Der Tengu
    .help = Wie stark der Gegner im Solospiel ist
option-tengu-gentle = Sanft
option-tengu-cunning = Listig
option-tengu-fierce = Grimmig

## Things

thing-vp = Tugendpunkte (TP)
thing-wood = Holz
thing-stone = Stein
thing-jade = Jade
thing-sake = Sake
thing-resource = Rohstoff nach Wahl
thing-amulet = Amulett
thing-die = Würfel
thing-unlock = Würfel entsperren
thing-move = Bewegung
thing-pilgrim = Pilger
thing-enlightenment = Erleuchtung
thing-gate = Tor
thing-kodama = Kodama-Schritt
thing-push = Kodama zurückdrängen
thing-rock = Fels
thing-rock_pilgrim = Pilger am Fels
thing-vision = Vision
thing-gifts = Zwei Gaben
thing-retire = Ruhestand
thing-building = Gebäude
thing-temple = Tempel
thing-onsen = Onsen
thing-farm = Hof
thing-ryokan = Ryokan
thing-ancient = Uraltes Gebäude
thing-crystal = Kristall
thing-pink = Rosa Kristall
thing-purple = Lila Kristall
thing-yellow = Gelber Kristall
thing-mitama = Mitama
thing-ara = Ara-Mitama
thing-nigi = Nigi-Mitama
thing-saki = Saki-Mitama
thing-kushi = Kushi-Mitama
thing-shinigami = Shinigami
thing-dragonfly = Libelle
thing-yokai = Yokai
thing-kappa = Kappa
thing-imomushi = Imomushi
thing-nezumi = Nezumi
thing-kitsune = Kitsune
thing-ookami = Ookami
thing-bitoku = Bitoku-Karte
thing-gi = Gi (Gerechtigkeit)
thing-yu = Yu (Mut)
thing-jin = Jin (Güte)
thing-rei = Rei (Respekt)
thing-makoto = Makoto (Ehrlichkeit)
thing-chugi = Chugi (Treue)
thing-meiyo = Meiyo (Ehre)
thing-tengu = Tengu
thing-locked = Gesperrter Würfel
thing-cross = Fluss überqueren
thing-when = Wenn ein Yokai das tut
thing-season = Neue Jahreszeit
thing-done = Vorhanden, fertig
thing-missed = Verfehlt
thing-leader = In Führung
thing-pay-for = Zahle dies für das
thing-treasure = Seeschatz
region-home = Heim des Großen Geistes
home-space = Heim, Feld { $n }
path-spot = { $path }, Feld { $space }
neutral-kodama = Neutraler Kodama
nothing = keine
free = gratis
total = Gesamt
in-the-stack = { $n } im Stapel
small-amulets = { $n ->
        [one] ein +1-Amulett
       *[other] { $n } +1-Amulette
    }
legend-notation = 🏠/💎 eines davon kaufen · 🏠+💎 beides kaufen · −1 ein Rohstoff billiger · 2🌱🌙 zwei Schritte auf der Leiste dieser Region · +🎴 einen Yokai ziehen · +📜 eine Bitoku-Karte ziehen · 🪵 / 2⭐ eines davon nehmen · 🍶→ dies zahlen, jenes erhalten · 2⭐×💎 für jedes, das du besitzt

## Effects

effect-wood = { $n } Holz
effect-stone = { $n } Stein
effect-jade = { $n } Jade
effect-sake = { $n } Sake
effect-resource = { $n ->
        [one] { $n } Rohstoff nach Wahl
       *[other] { $n } Rohstoffe nach Wahl
    }
effect-vp = { $n } TP
effect-amulet = ein +{ $n }-Amulett
effect-move = { $n } Bewegung
effect-kodama = { $n ->
        [one] { $n } Kodama-Schritt
       *[other] { $n } Kodama-Schritte
    }
effect-push = fremden Kodama { $n } zurückdrängen
effect-building = ein Gebäude kaufen
effect-crystal = einen Kristall kaufen
effect-mitama = einen Mitama kaufen
effect-dragonfly = eine Libelle kaufen
effect-building_or_crystal = Gebäude oder Kristall kaufen
effect-building_and_crystal = Gebäude und Kristall kaufen
effect-mitama_or_dragonfly = Mitama oder Libelle kaufen
effect-mitama_and_dragonfly = Mitama und Libelle kaufen
effect-rock = ein Fels
effect-rock_pilgrim = ein Pilger am Fels
effect-vision = eine Vision
effect-unlock = einen Würfel entsperren
effect-draw = einen Yokai ziehen
with-discount = { $what } ({ $n } billiger)
with-discount-each = { $what } (je { $n } billiger)
with-this-track = { $what } hier
short-yomi = Yomi
short-stairs = Treppe
short-glade = Lichtung
short-forges = Schmieden
short-home = Heim
pay-for = zahle { $cost } → { $does }
retirement-each = { $n } TP je { $thing }
retirement-best_die = { $n } TP je Auge deines höchsten Würfels
retirement-two_dice = { $n } TP je Auge deiner zwei höchsten Würfel
owner-bonus-vp = 1 TP
owner-bonus-choice = 1 TP oder ein +1-Amulett
owner-bonus-both = 1 TP und ein +1-Amulett

## What is printed on the pieces

piece-priced = Kostet { $cost }. { $text }
piece-yokai = Aktion: { $does }. Ruhestand: { $retirement }.
piece-building = Würfel { $die }+: { $does }. Beim Bau: { $bonus }. Besitzerbonus: { $owner }.
    .note =
        Beim Bau: { $bonus }
        Fremdnutzung: { $owner }
piece-ancient = Würfel { $die }+: { $does }. Es gehört niemandem.
piece-pink = Mit jeder Karte an seinem Platz: { $does }
piece-purple = Jeden Frühling: { $does }
piece-yellow = { $does }, wenn dein Yokai { $deed }
    .building = ein Gebäude kauft
    .crystal = einen Kristall kauft
    .mitama = einen Mitama kauft
    .dragonfly = eine Libelle kauft
    .resource = Rohstoffe gibt
    .amulet = ein Amulett gibt
    .move = Bewegung gibt
    .kodama = einen Kodama bewegt
piece-mitama = Sofort: { $does }
    .shinigami = Jede Farbe. Sofort: { $does }
piece-dragonfly = Mit Mitama vereint: { $does }
    .short = Mit 👻: { $does }
piece-bitoku = Ziehst du 👣 darauf: { $does }
piece-gate = Für einen Pilger, der hier einkehrt: { $does }
piece-vision = Verlangt: { $needs }. Bringt erfüllt { $vp } TP und kostet sonst { $penalty }.
piece-rock = Zählt: { $symbols }. Jedes davon in deinem Besitz bringt 1 TP je Pilger an diesem Fels.
piece-treasure = TP nach Rang auf seiner Leiste: { $prizes }.
about-yokai = Ihn zu spielen entsperrt auch den Würfel an seinem Platz. Im Winter danach darf er in den Ruhestand.
about-building = Jeder ausreichend hohe Würfel seiner Region darf es nutzen. Bei einem fremden erhält der Besitzer den Bonus, und am Ende TP.
about-ancient = Jeder ausreichend hohe Würfel seiner Region darf es nutzen.
about-crystal = Der Kauf weckt einen Pilger und deckt TP für das Ende auf. Ein lila Kristall zahlt nach dem letzten Winter noch einmal.
about-mitama = Danach darfst du ihn mit einer deiner Libellen vereinen und erhältst deren Belohnung. Felsen und Visionen zählen seine Farbe, und ein Shinigami hat eine beliebige.
about-dragonfly = Vereinen kannst du sie, wenn du sie oder einen Mitama erhältst. Allein gibt sie keine Belohnung.
about-bitoku = Jeder Bewegungspunkt bringt deinen Marker eine Karte weiter. Erreicht oder nicht: Verschiedene Tugenden bringen am Ende 1, 2, 4, 7, 11, 16 oder 22 TP.
about-vision = Geprüft wird am Ende, und jedes Ding zählt nur für eine Vision.
about-rock = Er punktet am Ende, und ein Pilger zwischen zwei Felsen dient beiden.
about-gate = Jeder darf es einmal nutzen. Der Pilger bleibt, und deine späteren dürfen hier starten.
about-treasure = Er zahlt am Ende. Ein Kodama auf dem Startfeld erhält nichts, und bei Gleichstand wird geteilt.
about-tengu = Der Tengu nimmt alles umsonst und erhält für jedes Stück feste TP.
about-region = Ein Würfel erhält die Waldaktion seines Werts oder eines niedrigeren, außer dort liegt ein höherer. Er darf dort auch ein Gebäude nutzen und später über den Fluss zum Hügel der Region ziehen.
about-home = Von hier überquert kein Würfel den Fluss. Das niedrigste besetzte Feld beginnt das nächste Jahr, und am Ende bringt das 3 TP.
about-gifts = Jeder Hügel vergibt sie einmal im Jahr an einen Würfel, der den Fluss überquert.
about-enlightenment = Das Abbiegen kostet 1 Bewegung. Der Pilger bleibt für immer, und niemand sonst kann auf dieses Feld.
gloss-amulet = Ein Amulett 🧧 erhöht einen Würfel beim Einsetzen.
gloss-move = Bewegung 👣 führt Pilger oder deinen Bitoku-Marker zu Belohnungen.
gloss-kodama = Kodama-Schritte 🌱 führen Leisten hinauf, die am Ende TP nach Rang zahlen.
gloss-building = Ein Gebäude 🏠 punktet und gibt Würfeln eine weitere Aktion.
gloss-crystal = Ein Kristall 💎 weckt einen Pilger und zahlt immer wieder.
gloss-mitama = Ein Mitama 👻 ist ein Plättchen, das sofort belohnt.
gloss-dragonfly = Eine Libelle 🦋 belohnt, sobald sie mit einem Mitama vereint ist.
gloss-rock = Ein Fels 🗿 punktet für deinen Besitz, wenn ein Pilger daneben sitzt.
gloss-vision = Eine Vision 🔮 ist ein geheimes Ziel für das Ende.
gloss-bitoku = Bitoku-Karten 📜 punkten als Satz verschiedener Tugenden.
kind-place = Ort
piece-region = { $actions }. { $plots }
    .action = Mit einer { $die }: { $does }
    .plots = Bauplätze: { $plots }
piece-home = Mit jedem Würfel: { $does }
piece-enlightenment = Ein Pilger, der hier vom Pfad abbiegt, erhält die gezeigte Belohnung
piece-tengu = { $region }, Würfel { $die }: { $first }. Gunst: { $favour }. Nimmt: { $takes }. Kodama +{ $steps }.
    .place = setzt ein, sonst überquert er
    .cross = überquert, sonst setzt er ein

## Scores

score-play = TP aus dem Spiel
score-retired = Yokai im Ruhestand
score-first = Startspieler
score-virtues = Tugenden
score-rocks = Felsen
score-kodama = Kodama-Leisten
score-leftovers = Würfel und Rohstoffe
score-visions = Visionen
score-buildings = Gebäude
score-crystals = Kristalle
score-head_start = Vorsprung
score-tiles = Plättchen, Felsen
score-favours = Gunst der Hügel
score-pilgrims = Erleuchtung
score-owner = Besitzerboni
verdict-won = 👺 Der Tengu ({ $level }) hat { $vp } TP. Du hast ihn übertroffen!
verdict-lost = 👺 Der Tengu ({ $level }) hat { $vp } TP und gewinnt.
