ask-everyone = Alle wählen geheim eine Karte
    .help = Bauen kauft Steine. Nachschub leert eine Sorte deines Fuhrwerks, Markt gibt 2 Nahrung.
    .first = Fülle deinen Turm, gleiche Farben nebeneinander. Bauen kauft Steine für Nahrung, die anderen holen Nahrung.
ask-morning = Wähle deine Karte für heute
    .help = { $cart } steht bei dir und { $rule }. Du könntest { $budget } Nahrung ausgeben.
ask-change = Du hast { $card } gewählt
    .help = Du kannst dich umentscheiden, bis alle gewählt haben.
ask-buy = 🔨 Kaufe Steine von { $cart }
    .help = Es { $rule }, du kannst also { $budget } Nahrung ausgeben.
    .crystal = Ein 💎 zählt als beliebige Farbe.
    .finish = Noch { $n }, dann ist dein Turm fertig und morgen der letzte Tag.
ask-pay = Zahle { $cost } Nahrung für { $stones }
    .help = { $cart } { $rule }. Was du zahlst, bleibt auf dem Fuhrwerk, für den nächsten Nachschub.
ask-spill = Das Fuhrwerk ist voll: Gib { $excess } Nahrung an den Markt
    .help = Es fasst 9. Wähle, welcher Teil deiner Zahlung geht.
ask-place = Baue { $stones } ein
    .help = Neben einen Stein der untersten Reihe oder auf zwei Steine. { $values }
    .first = Dein erster Stein kommt irgendwo in die unterste Reihe. { $values }
ask-restock = 🧺 Nimm Nahrung von { $cart }
    .help = Alles von einer Sorte. Du hast Platz für { $room }. Danach bekommt das Fuhrwerk einen Stein, außer es hat schon 4.
ask-shop = ⛺ Nimm bis zu 2 Nahrung vom Markt
    .help = Du hast Platz für { $room }. Danach ziehst du 3 Steine und darfst einen auf ein Fuhrwerk legen.
    .last = Das ist dein letzter Zug, also zählt nur noch die Menge der Nahrung.
ask-load = Einen gezogenen Stein aufladen?
    .help = Gezogen: { $stones }. Der Rest geht zurück.
    .last = Gezogen: { $stones }. Das ist dein letzter Zug: Nur andere könnten einen kaufen.
ask-done = Alles erledigt?
    .help = Beende deinen Zug, damit es weitergeht, oder nimm etwas zurück.
    .last = Das ist dein letzter Zug im Spiel. Bis du ihn beendest, kannst du Schritte zurücknehmen.

choice-card-stones = { $card }: { $n ->
        [0] nichts zu kaufen
        [one] { $n } Stein
       *[other] bis zu { $n } Steine
    }
choice-card-food = { $card }: { $n ->
        [0] keine Nahrung
       *[other] bis zu { $n } Nahrung
    }
    .full = { $card }: kein Platz
choice-buy = { $stones }: { $cost } Nahrung
choice-buy-nothing = Nichts kaufen, Zug beenden
choice-spill = Zum Markt: { $food }
choice-place = { $stone } auf { $spot }
    .gain = { $choice } ({ $gain } Pkt.)
choice-take = { $food } nehmen
choice-take-nothing = Nichts nehmen
choice-load = { $stone } auf { $letter }
    .yours = { $choice } (zu dir)
    .rival = { $choice } (zu { $seat })
    .today = { $choice } (bei { $seat })
choice-put-back-last = Alle zurück, dein Spiel beenden
choice-buy-nothing-last = Nichts kaufen, dein Spiel beenden
end-turn-last = Letzten Zug beenden
warn-tower-done = Dein Turm ist voll
warn-too-dear = Du kannst hier keinen Stein bezahlen
warn-no-stones = Dein Fuhrwerk hat keine Steine
warn-hands-full = Du kannst nicht mehr Nahrung halten
warn-cart-bare = Dein Fuhrwerk hat keine Nahrung
warn-market-bare = Der Markt hat gerade keine Nahrung
choice-put-back = Alle zurücklegen, Zug beenden

what-buy = { $stones } kaufen
what-pay = { $food } zahlen
what-place = Platz { $spot }
what-load = Einen Stein auf Fuhrwerk { $letter } legen
why-tower-full = In deinen Turm { $n ->
        [0] passt kein Stein mehr
        [one] passt nur noch ein Stein
       *[other] passen nur noch { $n } Steine
    }.
why-too-dear = Das kostet { $cost } Nahrung, und du hast { $n }.
why-too-dear-without = Das kostet { $cost } Nahrung, und { $food } nimmt dieses Fuhrwerk nicht. So kannst du nur { $n } zahlen.
why-too-dear-in-two-kinds = Das kostet { $cost } Nahrung, und dieses Fuhrwerk nimmt höchstens zwei Sorten. So kannst du nur { $n } zahlen.
why-three-kinds = Dieses Fuhrwerk nimmt höchstens zwei Sorten auf einmal.
why-food-refused = { $food } nimmt dieses Fuhrwerk nicht.
why-not-carried = { $food } hat dieses Fuhrwerk nie dabei.
why-none-on-cart = { $food } ist auf diesem Fuhrwerk ausgegangen.
why-hands-full = Du kannst 8 Nahrung halten und hast Platz für { $n }.
why-sold-out = { $n ->
        [0] { $food } ist auf dem Markt ausgegangen.
       *[other] Der Markt hat nur { $n } { $food }.
    }
why-unsupported = Über der untersten Reihe muss ein Stein auf zwei Steinen liegen.
why-apart = In der untersten Reihe muss ein Stein neben einem anderen liegen.
why-cart-full = Es hat schon 4 Steine.

plan-card = Tag { $day }: { $card } spielen
    .detail = Nur wenn Fuhrwerk { $letter } kommt und dir die Karte dann noch etwas bringt
plan-restock = Heute: { $food } nehmen
    .detail = Von deinem Fuhrwerk, sobald du am Zug bist
plan-shop = Heute: { $food } nehmen
    .detail = Danach wirst du nach den gezogenen Steinen gefragt
plan-shop-and-end = Heute: { $food } nehmen, Zug beenden
    .detail = Die gezogenen Steine gehen alle zurück in den Beutel
cancelled-too-late = Der Moment dafür ist vorbei.
cancelled-taken-back = Das Spiel wurde auf einen früheren Tag zurückgesetzt.
cancelled-other-cart = Nebel hat die Fuhrwerke gewendet, deshalb steht ein anderes bei dir.
cancelled-other-card = Du hast eine andere Karte gewählt.
cancelled-nothing-to-take = Diese Karte würde dir jetzt nichts bringen.
cancelled-food-gone = Diese Nahrung ist nicht mehr da.

log-dawn = 🌄 { $day }. { $who } beginnt.
log-chose = { $who } wählt geheim { $card }.
log-bought = kauft { $stones } von Fuhrwerk { $letter }
log-paid = zahlt { $food }
log-spilled = davon { $food } an den Markt
log-placed = legt { $stone } auf Platz { $spot }
log-finished = vollendet den Turm!
log-restocked = nimmt { $food }
log-shopped = nimmt { $food }
log-bought-nothing = kauft nichts
log-took-nothing = nimmt keine Nahrung
log-drew = zieht { $stones }
log-loaded = legt { $stones } auf Fuhrwerk { $letter }
log-refilled = Fuhrwerk { $letter } bekommt { $stones }
log-fog = 💨 Nebel! Die Fuhrwerke wenden und fahren jetzt { $direction }.
log-fog_lifted = ☁️ Die Wolke verzieht sich, und die drei Nebelsteine kommen zurück in den Beutel.
log-moved = Die Fuhrwerke fahren { $direction } einen Halt weiter.
log-stupa = 🛕 { $who } erhält den Stupa. Noch ein Tag!
log-ended = Das Spiel endete an Tag { $day }.
brief-bought = kaufte { $stones }
brief-restocked = nahm Nachschub
brief-shopped = war am Markt
brief-declined = kaufte nichts
brief-finished = ist fertig: Morgen ist der letzte Tag
    .today = ist fertig, also ist heute der letzte Tag
brief-last-day = Heute ist der letzte Tag
brief-fog = { $n ->
        [one] Nebel wendet die Fuhrwerke
       *[other] Nebel wendet { $n }-mal
    }: jetzt { $direction }
    .lifted = { $fog }. Die Wolke geht

motive-build = Die Steine auf deinem Fuhrwerk sind ihren Preis jetzt wert.
motive-restock = Die Nahrung von diesem Fuhrwerk bringt dir heute am meisten.
motive-market = Der Markt und sein Steinzug bringen dir heute am meisten.
motive-finish = Damit wird dein Turm fertig.
motive-bonus = Das bringt Punkte durch eine Bonuskarte.
motive-new-group = So entsteht eine neue Gruppe, und mehr Gruppen bringen mehr Punkte.
motive-grow-group = So wird eine Gruppe größer.
motive-groundwork = Das bringt noch keine Gruppe, lässt aber den besten Raum für spätere.
motive-save = Nichts hier ist seinen Preis wert: Behalte deine Nahrung.
motive-keep-food = So behältst du die Nahrung, die die nächsten Fuhrwerke annehmen.
motive-spill = So bleibt der kleinste Vorrat für den Nachschub der anderen.
motive-take-food = Damit bist du für den Rest des Spiels am besten versorgt.
motive-load = Dieser Stein passt in deinen Turm, und das Fuhrwerk kommt zu dir.
motive-put-back = Keiner dieser Steine würde dir helfen.
motive-done = In diesem Zug ist nichts mehr zu tun.

lesson-goal = Baue einen Turm aus 14 Steinen, gleiche Farben aneinander. Kaufe sie mit Nahrung (🍖 🥛 🍞) vom Fuhrwerk an deinem Halt. Es trägt dein Tier.
lesson-cards = Jeden Tag spielst du eine Karte: 🔨 Bauen für Steine, 🧺 Nachschub oder ⛺ Markt für Nahrung. Ein Stein kostet 1 Nahrung, zwei kosten 3 und drei 5, doch die Sorte mit ❌ nimmt ein Fuhrwerk nicht. Je { $food } übrige Nahrung bringen am Ende 1 Punkt.
lesson-carts = Jeden Abend fahren die Fuhrwerke einen Halt weiter. Die meisten nehmen eine Sorte nicht (❌): Behalte, was das nächste annimmt.
lesson-turn-order = Wer das 🐂 Baby-Yak hat, spielt zuerst, und es wandert jeden Abend weiter. ⏳ wählt noch eine Karte, 🎴 hat gewählt.
lesson-prices = Mehrere Steine auf einmal sind teurer, sparen aber Tage, und das Spiel dauert nur, bis ein Turm fertig ist.
lesson-groups = Angrenzende Steine einer Farbe sind eine Gruppe. Zwei bringen { $group2 } Punkte, drei { $group3 }, vier { $group4 }, fünf { $group5 }, sechs { $group6 }, mehr { $group7 }. Einer allein bringt nichts.
lesson-paying = Zahle in jeder Mischung, die das Fuhrwerk annimmt. Die Fuhrwerke lehnen verschiedene Sorten ab, behalte also von jeder etwas. Ein Fuhrwerk fasst 9 Nahrung, der Rest geht zum Markt. Kaufst du seinen letzten Stein, bekommt es drei neue.
lesson-spill = Ein Fuhrwerk fasst nur 9 Nahrung. Der Rest deiner Zahlung kommt auf den Markt, und du wählst, was.
lesson-placing = Die Plätze des Turms sind von unten an nummeriert. Lass Plätze neben den Farben frei, die du noch ausbauen willst.
lesson-restock = Mit Nachschub nimmst du alle Nahrung einer Sorte von deinem Fuhrwerk. Du kannst insgesamt 8 halten.
lesson-market = Der Markt gibt dir bis zu 2 Nahrung beliebiger Sorten. Er füllt sich nur, wenn eine Zahlung ein Fuhrwerk über seine 9 Nahrung bringt.
lesson-loading = Du darfst einen gezogenen Stein auf ein Fuhrwerk mit Platz legen. Schicke eine Farbe, die du brauchst, mit dem Fuhrwerk, das dich morgen erreicht, oder eine unpassende zu den anderen.
lesson-ending-a-turn = Bis du deinen Zug beendest, kannst du Schritte zurücknehmen. Nur eine Wahl, die Steine aus dem Beutel zieht, ist endgültig: Sie trägt ein 🔒.
lesson-crystals = Ein 💎 Kristall kostet 1 Nahrung mehr und zählt als die Farbe, die dir am meisten bringt. Keine zwei Kristalle deines Turms zählen als dieselbe Farbe.
lesson-fourth-cart = Fuhrwerk D hat alle drei Sorten dabei, nimmt aber in einer Zahlung nur zwei.
lesson-fog = 💨 Nebel kam aus dem Beutel. Jeder Nebelstein wendet alle Fuhrwerke. Sieh also nach, welches jetzt als Nächstes kommt. Nebel liegt dann auf dem Berg. Die ersten drei gehen zusammen in den Beutel zurück und vertreiben die Wolke.
lesson-bonus = Die beiden 📜 Bonuskarten bringen oder kosten am Ende Punkte dafür, wie du mit bestimmten Farben gebaut hast.
lesson-group-count = Auch die Anzahl der Gruppen zählt: 4 Punkte für drei Gruppen und 4 für jede weitere. Viele Paare können so viel bringen wie wenige große Gruppen.
lesson-stupa = Wer zuerst einen Turm vollendet, erhält den 🛕 Stupa mit { $stupa } Punkten. Danach folgt nur noch ein Tag.
lesson-food-points = Das Ende naht. Je { $food } übrige Nahrung bringen dann 1 Punkt, und mehr Nahrung gewinnt einen Gleichstand.
lesson-last-day = Heute ist der letzte Tag. Kaufe nur, was mehr Punkte bringt als die Nahrung dafür, oder nimm mehr Nahrung.
