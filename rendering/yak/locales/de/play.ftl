ask-everyone = Alle wählen geheim eine Karte
    .help = Mit Bauen kaufst du Steine vom Fuhrwerk an deinem Halt, mit Nachschub nimmst du Nahrung von ihm. Mit Markt nimmst du Nahrung vom Markt und lädst einen Stein auf.
ask-morning = Wähle deine Karte für heute
    .help = { $cart } steht bei dir und { $rule }, du könntest dort also { $budget } Nahrung ausgeben. Bauen kauft seine Steine, Nachschub nimmt seine Nahrung, Markt holt Nahrung vom Markt.
ask-change = Du hast { $card } gewählt
    .help = Du kannst dich umentscheiden, bis alle gewählt haben.
ask-buy = Kaufe Steine von { $cart }
    .help = 1, 2 oder 3 Steine kosten 1, 3 oder 5 Nahrung, plus 1 je Kristall. Dieses Fuhrwerk { $rule }, du kannst also { $budget } ausgeben.
ask-pay = Zahle { $cost } Nahrung für { $stones }
    .help = { $cart } { $rule }. Was du zahlst, bleibt auf dem Fuhrwerk, für den nächsten Nachschub.
ask-spill = Das Fuhrwerk ist voll: Gib { $excess } Nahrung an den Markt
    .help = Ein Fuhrwerk fasst 9 Nahrung. Wähle, welcher Teil deiner Zahlung ({ $payment }) stattdessen auf den Markt kommt.
ask-place = Baue { $stones } ein
    .help = Wähle einen gelb markierten Platz: neben einem Stein der untersten Reihe oder auf zwei Steinen. Angrenzende Steine einer Farbe punkten als Gruppe.
ask-restock = Nimm eine Sorte Nahrung von { $cart }
    .help = Du bekommst alles von dieser Sorte und hast Platz für { $room }. Danach wird ein Stein auf das Fuhrwerk gezogen, außer es hat schon 4.
ask-shop = Nimm bis zu 2 Nahrung vom Markt
    .help = Du hast Platz für { $room }. Danach ziehst du 3 Steine und darfst einen auf ein Fuhrwerk legen.
ask-load = Einen gezogenen Stein aufladen?
    .help = Du hast { $stones } gezogen. Lege eine Farbe, die du brauchst, auf das Fuhrwerk, das als Nächstes zu dir kommt. Der Rest geht zurück in den Beutel.
ask-done = Alles erledigt?
    .help = Beende deinen Zug, damit es weitergeht, oder nimm etwas zurück.

choice-card-stones = { $card }: { $n ->
        [0] nichts zu kaufen
        [one] { $n } Stein
       *[other] bis zu { $n } Steine
    }
choice-card-food = { $card }: { $n ->
        [0] keine Nahrung
       *[other] bis zu { $n } Nahrung
    }
choice-buy = { $stones }: { $cost } Nahrung
choice-buy-nothing = Nichts kaufen, Zug beenden
choice-spill = Zum Markt: { $food }
choice-place = { $stone } auf { $spot }
    .gain = { $choice } ({ $gain } Pkt.)
choice-take = { $food } nehmen
choice-take-nothing = Nichts nehmen
choice-load = { $stone } auf { $letter }
    .yours = { $choice } (kommt zu dir)
    .rival = { $choice } (fährt zu { $seat })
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
log-moved = 🌙 Die Fuhrwerke fahren { $direction } einen Halt weiter.
log-stupa = 🛕 { $who } erhält den Stupa. Noch ein Tag!
log-ended = 🏁 Das Spiel endete an Tag { $day }.

motive-build = Die Steine auf deinem Fuhrwerk sind ihren Preis jetzt wert.
motive-restock = Die Nahrung von diesem Fuhrwerk bringt dir heute am meisten.
motive-market = Der Markt und sein Steinzug bringen dir heute am meisten.
motive-finish = Damit wird dein Turm fertig.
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

lesson-goal = Du baust einen Turm aus 14 Steinen. Angrenzende Steine einer Farbe bilden eine Gruppe, und Gruppen bringen Punkte. Die Steine kaufst du mit Nahrung von den Yak-Fuhrwerken, die bei dir halten. Deines trägt dein Tier.
lesson-cards = Jeden Tag wählen alle geheim eine von drei Karten. 🔨 Bauen tauscht Nahrung gegen Steine. 🧺 Nachschub und ⛺ Markt bringen neue Nahrung. Im Bild zeigt 🐂, wer beginnt, ⏳, wer noch wählt, und ein Kartenrücken, wer gewählt hat.
lesson-carts = Jeden Abend fahren die Fuhrwerke in Pfeilrichtung einen Halt weiter, du siehst also, welches als Nächstes kommt. Eine Sorte mit ❌ nimmt es nicht: Behalte Nahrung, die es annimmt.
lesson-prices = Ein Stein kostet 1 Nahrung, zwei kosten 3 und drei kosten 5. Mehrere sind teurer, sparen aber Tage, und das Spiel dauert nur, bis ein Turm fertig ist.
lesson-groups = Zwei oder mehr angrenzende Steine einer Farbe sind eine Gruppe und werden verbunden gezeichnet. Größere Gruppen bringen mehr, ein einzelner Stein bringt nichts.
lesson-paying = Zahle in jeder Mischung, die das Fuhrwerk annimmt. Die Nahrung bleibt dort, und wer als Nächstes Nachschub holt, kann sie nehmen.
lesson-spill = Ein Fuhrwerk fasst nur 9 Nahrung. Der Rest deiner Zahlung kommt auf den Markt, und du wählst, was.
lesson-placing = Dein erster Stein kommt irgendwo in die unterste Reihe. Spätere kommen dort neben einen Stein oder oben auf zwei Steine. Lass Plätze neben den Farben frei, die du noch ausbauen willst.
lesson-restock = Mit Nachschub nimmst du alle Nahrung einer Sorte von deinem Fuhrwerk. Du kannst insgesamt 8 halten.
lesson-market = Der Markt gibt dir bis zu 2 Nahrung beliebiger Sorten. Er füllt sich nur, wenn ein Fuhrwerk überläuft.
lesson-loading = Du darfst einen gezogenen Stein auf ein Fuhrwerk mit Platz legen. Steht auf dem Knopf „kommt zu dir“, ist es das Fuhrwerk, das dich morgen erreicht.
lesson-ending-a-turn = Bis du deinen Zug beendest, kannst du Schritte zurücknehmen. Eine Wahl mit Schloss zieht Steine und ist deshalb endgültig.
lesson-crystals = Ein 💎 Kristall kostet 1 Nahrung mehr und zählt als beliebige Farbe, aber jede Farbe darf nur einen haben. Die beste Farbe wird für dich gewählt.
lesson-fourth-cart = Fuhrwerk D hat alle drei Sorten dabei, nimmt aber in einer Zahlung nur zwei.
lesson-fog = 💨 Nebel kam aus dem Beutel. Jeder Nebelstein wendet alle Fuhrwerke. Sieh also auf die Pfeile, bevor du mit einem Fuhrwerk rechnest.
lesson-bonus = Die beiden Bonuskarten oben im Bild bringen oder kosten am Ende Punkte. Kristalle zählen für sie nicht.
lesson-group-count = Auch die Anzahl der Gruppen zählt: 4 Punkte für drei Gruppen und 4 für jede weitere. Viele Paare können so viel bringen wie wenige große Gruppen.
lesson-stupa = Ein Turm ist fast fertig. Wer zuerst fertig wird, erhält den 🛕 Stupa und seine Punkte. Danach folgt nur noch ein Tag.
lesson-last-day = Heute ist der letzte Tag. Kaufe, was deinem Turm Punkte bringt, oder nimm Nahrung: Sie bringt ein wenig und entscheidet bei Gleichstand.
