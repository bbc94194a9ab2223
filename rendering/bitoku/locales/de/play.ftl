## Questions

ask-discard = { $n ->
        [one] Wirf einen Yokai ab
       *[other] Wirf nacheinander { $n } Yokai ab
    }
    .help = Du behältst 3 für diesen Sommer. Die abgeworfene Karte kommt zurück, wenn dein Deck neu gemischt wird.
ask-retire = Einen Yokai in den Ruhestand schicken?
    .help = Er bringt jetzt seine TP und verlässt samt Aktion das Spiel.
    .last = Dies ist der letzte Winter, seine Aktion wird dir also nicht fehlen.
    .loss = Ein Minus ist, was Felsen und Visionen dabei verlieren.
ask-arrange = Verteile deine Würfel auf die Plätze 1, 2 und 3
    .help = Eine Karte entsperrt den Würfel an ihrem Platz und löst dort 💗 aus.
    .last = Es folgt kein Sommer mehr, jede Reihenfolge ist also recht.
    .retiring = { $card } geht, sobald alle gewählt haben.
ask-drafted = Du hast gewählt
    .help = Deine Wahl bleibt geheim, bis alle gewählt haben.
ask-owner_bonus = { $n ->
        [one] Dein Gebäude wurde genutzt: Wähle deinen Bonus
       *[other] Deine Gebäude wurden { $n }-mal genutzt: Wähle deine Boni
    }
    .help = Jede Nutzung bringt 1 TP oder ein +1-Amulett, das einen Würfel beim Einsetzen erhöht.
ask-turn = Wähle einen Zug
    .play_yokai = Ein Yokai handelt und entsperrt einen Würfel.
    .take_die = Wähle erst den Würfel, dann die Region.
    .cross = Überqueren bringt eine Karte oder Gaben.
    .pass = Passen beendet deinen Sommer.
ask-card = Welchen Yokai spielst du, an welchem Würfel?
    .help = Du erhältst seine Aktion und entsperrst den Würfel 🎲.
ask-card_cost = Für die Aktion von { $tile } zahlen?
    .help = Die Karte bleibt so oder so gespielt. Du hast { $stock }.
ask-place = Wohin mit deiner { $value }?
    .help = Heim 1, 2, 3… bestimmt die nächste Reihenfolge.
    .last = Die kleinste besetzte Heim-Nummer bringt 3⭐.
ask-visit = { $region }: Handle mit deiner { $value }
    .help = { $left ->
        [both] Nutze die Waldaktion und ein Gebäude, in beliebiger Reihenfolge.
        [forest] Die Waldaktion steht dir noch zu.
       *[building] Du darfst ein Gebäude nutzen. Ein fremdes bringt seinem Besitzer einen Bonus.
    }
ask-favour = { $region }: Nimm eine Gunst
    .help = 🎴 kommt auf die Hand, 📜 an deinen Pfad.
    .gifts = Gaben: 🔮 Vision, 🗿 Fels, 🧘 Pilger am Fels, 🌱 Kodama-Schritt.
ask-pay = Zahle { $n } für { $tile }
    .help = Der Preis ist { $cost }, abzüglich Rabatt. Du hast { $stock }.
ask-site = Wo baust du { $tile }?
    .help = Hier ist ein { $colour }-Bauplatz frei. Ab dem nächsten Zug kann es dort jeder Würfel ab { $die } nutzen.
ask-socket = An welchen Platz kommt { $tile }?
    .help = Immer wenn du dort eine Karte spielst, erhältst du: { $does }.
ask-join = { $tile } mit einem Partner vereinen?
    .help = Nur dann gibt die Libelle ihre Belohnung. Ein Paar bleibt zusammen.
ask-keep_vision = Behalte eine Vision
    .help = Besitzt du am Ende, was sie zeigt, bringt sie ihre TP, sonst Minuspunkte. Bis dahin bleibt sie geheim.
ask-end = Du hast deinen Zug gemacht
    .help = Wäre jetzt Schluss: { $total }⭐{ $lines }{ $secret ->
        [0] {""}
       *[other] , ohne geheime 🔮
    }
ask-resources = Nimm { $what }
    .help = Du hast { $stock }. Preise stehen auf Gold.
ask-buy = Du darfst { $what }
    .help = Du hast { $stock }. Die Optionen zeigen, was du zahlst.
    .unjoined = Du hast { $stock }. Eine 🦋 zahlt erst, wenn du einen 👻 für sie hast.
ask-move = Nutze { $n } Bewegung
    .help = 🪷 oder ⛩️ kostet 1👣 mehr, belohnt und ist endgültig. Ein ⛩️ steht allen offen, und neue Pilger starten dort.
    .waiting = Nutze { $n } Bewegung, danach { $more } weitere
ask-kodama = Wähle eine Leiste für { $what }
    .help = Leisten zahlen am Ende nach Rang. Bringt ein Zug nach jetzigem Stand ⭐, steht es auf dem Knopf.
ask-push = Einen fremden Kodama um { $n } zurückdrängen?
    .help = Leisten zahlen am Ende nach Rang. Bringt ein Zug nach jetzigem Stand ⭐, steht es auf dem Knopf.
ask-rock = Nimm einen Fels aus dem Garten
    .help = Am Ende bringt jedes passende Ding 1 TP je Pilger an diesem Fels.
ask-rock_pilgrim = Setze einen Pilger an einen Fels
    .help = Er bleibt für immer und lässt die Felsen zu beiden Seiten punkten.
ask-vision = Eine Vision nehmen?
    .help = Du ziehst 2 und musst 1 behalten: ein geheimes Ziel, das erfüllt TP bringt und sonst ein paar kostet.
ask-unlock = Entsperre einen Würfel
    .help = Du kannst ihn dann in einem späteren Zug einsetzen, ohne vorher eine Karte daneben zu spielen.
ask-draw = Einen Yokai ziehen?
    .help = Die oberste Karte deines Decks kommt auf deine Hand. Was du nicht spielst, bleibt dort bis zum Frühling.

wait-spring = Alle wählen geheim ihre Yokai für das Jahr
    .help = Öffne deine Hand, behalte 3 Karten und wirf den Rest ab.
wait-winter = Alle bereiten geheim das neue Jahr vor
    .help = Öffne deine Hand, schicke auf Wunsch einen Yokai in den Ruhestand und ordne deine Würfel.
wait-card = Ein Yokai wird gewählt
    .help = Die Karten sind geheim, darum fällt die Wahl in der eigenen Ansicht.
wait-vision = Eine Vision wird gewählt
    .help = Zwei wurden gezogen. Die behaltene bleibt bis zum Ende geheim.

## Answers

do-skip = Verzichten
do-stop = Nicht weiterziehen
do-buy-nothing = Nichts kaufen
do-leave-region = Kein Gebäude nutzen
do-redraft = Von vorn
do-discard = { $card } abwerfen
do-retire = { $card } in Ruhestand: { $vp }⭐
do-retire-none = Alle drei behalten
do-play-yokai = Yokai spielen
do-play = { $card }, Platz { $slot }
do-pay = { $goods } zahlen
do-place = Deine { $value } einsetzen
do-place-raised = { $old } als { $value } (🧧{ $amulets })
    .menu = 🧧 Würfel mit Amuletten erhöhen …
do-place-locked = { $what }, von Platz { $slot }, für 1🚶
    .menu = 🔓 Gesperrter Würfel, für 1🚶…
do-forest-lower = Aktion einer { $value }
do-cross = Überqueren: { $region } ({ $old } auf { $new })
do-pass = Für dieses Jahr passen
do-pass-last = Passen: dein letzter Zug im Spiel
do-walk = { $start } nach { $spot } ({ $n }👣)
    .short = { $spot } ({ $n }👣)
    .detail = Bleibt auf dem Pfad, noch ohne Belohnung
    .menu = 🚶 Auf dem Pfad halten, ohne Lohn…
do-walk-off = Bei { $spot } ({ $n }👣)
    .short = { $spot } ({ $n }👣)
do-walk-new = Neuer Pilger nach { $spot } ({ $n }👣)
    .short = Neu nach { $spot } ({ $n }👣)
do-walk-gate = Neuer Pilger ab ⛩️ nach { $spot } ({ $n }👣)
    .short = Ab ⛩️ nach { $spot } ({ $n }👣)
from-to = { $old } auf { $new }
some-of = { $n } von { $goods }
only-a-building = nur ein Gebäude
no-action = keine Aktion
do-socket = Platz { $slot } ({ $vp } TP)
do-socket-used = Platz { $slot } ({ $vp } TP), dieses Jahr belegt
do-seat = Neben: { $rocks }
do-draw-visions = 2 Visionen ziehen
do-unlock = Deine { $value } entsperren
do-draw-yokai = Yokai ziehen
rock-matches = { $symbols }, du hast { $n }
warn-too-low = Dort liegt ein höherer Würfel: keine Waldaktion
warn-only-lower = Zum Kauf reicht es nur als { $value }: { $signs }
    .use = Ganz nutzbar nur als { $value }: { $signs }
warn-can-cross = Wenn du passt, verfällt eine mögliche Überquerung
warn-no-partner = Keine Belohnung, bis du einen Mitama dafür hast
warn-never-played = Zu spät zum Spielen: zählt nur für Felsen und Visionen
warn-retirement = Deine Felsen und Visionen verlören { $n } TP
warn-shared-piece = Ein nötiges Teil zählt schon anderswo: jetzt { $n } TP wert
warn-not-retiring = Ein Ruhestand brächte am Ende { $n } TP mehr
warn-unpaid = Du kannst seine Aktion nicht bezahlen
warn-wasted = Dieser Teil verfiele: { $what }
warn-no-move = Die Bewegung verfällt: Du kannst nichts bewegen
warn-no-unlock = Du hast keinen gesperrten Würfel dafür
warn-nothing = Bringt gar nichts
warn-no-purchase = Gewährt einen Kauf, doch nichts ist bezahlbar oder passt
warn-one-purchase = Nur einer der beiden Käufe ist dir möglich
building-action = Ab einer { $die }: { $does }
    .bonus = { $action }. Beim Bau: { $bonus }
next-rock = dein nächster Fels

## Queued moves

plan-pass = In meinem nächsten Zug passen
    .detail = Du verzichtest auf die übrigen Flussüberquerungen dieses Jahres.
    .last = Das ist dein letzter Zug im Spiel. Übrige Flussüberquerungen verfallen.
plan-vp = Nächsten Besitzerbonus als TP nehmen
plan-amulets = Nächsten Besitzerbonus als Amulette nehmen
plan-bonus-detail = Antwortet für dich, wenn du das nächste Mal gefragt wirst.
cancelled-summer_over = Dein Sommer ist schon vorbei.
cancelled-die_can_be_placed = Für deinen Würfel ist ein Feld frei geworden, du kannst also noch nicht passen.
cancelled-no_more_bonuses = Kein weiterer Besitzerbonus wartet auf deine Wahl.

## Why not?

not-cross = Mit deiner { $value } überqueren ({ $region })
not-seat = Pilgerfeld { $n }
not-retire = Ruhestand für { $card }
why-slots_full = Auf allen drei Plätzen liegt eine Karte.
why-slot_taken = Dort liegt bis zum Winter eine Karte.
why-die_locked = Der Würfel ist gesperrt, und du hast keinen wachen Pilger zum Abgeben. Spiele einen Yokai daneben.
why-no_die_space = Kein Würfelfeld ist frei.
why-die_too_low = Das geht erst ab einer { $n }.
why-die_at_home = Ein Würfel im Heim kann nicht überqueren.
why-already_crossed = Er hat dieses Jahr schon überquert.
why-hill_empty = Auf diesem Hügel ist keine Gunst mehr übrig.
why-cards_to_play = Du musst erst 3 Yokai spielen.
why-dice_to_place = Du musst erst deine Würfel einsetzen.
why-just_built = Es wurde in diesem Zug gebaut.
why-favour_taken = Dieses Jahr schon vergeben.
why-cannot_pay = { $n ->
        [one] Dir fehlt { $n } Rohstoff.
       *[other] Dir fehlen { $n } Rohstoffe.
    }
why-no_marker = Du hast alle 6 Gebäudemarker verbraucht.
why-no_site = Kein Bauplatz dieser Farbe ist frei.
why-no_crystal_space = Kein Kristallfeld dieser Farbe ist frei.
why-no_rock = Der Garten ist leer, oder deine Felsenfelder sind voll.
why-no_pilgrim = Du hast keinen wachen Pilger. Ein Kristall weckt einen.
why-no_pilgrim_space = Ein Pilger braucht ein freies Feld neben einem deiner Felsen.
why-enlightenment_taken = Dort ist schon ein anderer Pilger.
why-gate_claimed = Dieses Tor hast du schon erreicht.
why-no_bitoku_card = Vor deinem Marker liegt keine Bitoku-Karte. Es gibt sie auf den Hügeln.
why-track_end = Dieser Kodama steht am Ende der Leiste.
why-too_few_yokai = Dafür brauchst du mindestens 5 Yokai.

## Hints

motive-build = Ein Gebäude punktet am Ende und zahlt, wenn andere es nutzen.
motive-crystal = Ein Kristall weckt einen Pilger und zahlt immer wieder.
motive-spirits = Mitama und Libellen lohnen sich als Paar am meisten.
motive-pilgrims = Es bringt deine Pilger den Belohnungen der Pfade näher.
motive-virtues = Bitoku-Karten geben Belohnungen, und jede neue Tugend zählt mehr.
motive-yokai = Ein stärkerer Yokai hilft in jedem Jahr, das noch kommt.
motive-kodama = Es verbessert deinen Rang auf den Kodama-Leisten.
motive-rocks = Deine Felsen bringen so mehr Punkte.
motive-vision = Es hilft bei deinen Visionen.
motive-resources = Es sammelt, was du für deine nächsten Käufe brauchst.
motive-dice = Es holt mehr aus deinen Würfeln heraus.
motive-points = Es bringt gerade die meisten Punkte.
motive-keep_best = So behältst du deine nützlichsten Yokai.
motive-retire = Die TP dieses Yokai sind mehr wert als seine Aktion.
motive-nothing_better = Nichts anderes würde dir mehr einbringen.

## The log. A deed follows a player's name or an earlier deed.

log-spring = 🗓️ Frühling des { $year }. Jahres
log-summer = 🗓️ Sommer des { $year }. Jahres
log-autumn = 🗓️ Herbst des { $year }. Jahres
log-winter = 🗓️ Winter des { $year }. Jahres
log-ascension = 🗓️ Der Aufstieg beginnt
log-game_over = 🗓️ Der Große Geist hat gewählt
log-order = Zugreihenfolge: { $order }
log-dealt = hält { $piece }
log-discarded = wirft { $piece } ab
log-reshuffled = mischt die Yokai neu
log-retired = schickt { $piece } für { $n } TP in den Ruhestand
log-arranged = ordnet die Würfel { $values }
log-crystal_paid = schöpft aus { $piece }
log-played = spielt { $piece } auf Platz { $n }
log-unlocked = entsperrt eine { $n }
log-pilgrim_left = gibt einen Pilger ab und entsperrt eine { $n }
log-raised = erhöht eine { $old } auf { $new } (🧧{ $amulets })
log-placed = setzt eine { $n } ein: { $region }
log-used = nutzt { $piece }
log-used_ancient = nutzt { $piece }
log-owner_paid = erhält { $bonus } als Besitzerbonus
log-owner_owed = wählt später einen Besitzerbonus
log-crossed = überquert den Fluss: { $region } ({ $old } auf { $new })
log-took_bitoku = nimmt 📜 { $piece }
log-took_yokai = nimmt 🎴 { $piece }
log-took_gifts = wählt 🎁: { $piece }
log-passed = passt
log-gained = erhält { $goods }
log-paid = zahlt { $goods }
log-scored = erhält { $n } TP
log-amulet = erhält ein +{ $n }-Amulett
log-bought = { $n ->
        [0] nimmt { $piece } gratis
       *[other] kauft { $piece } für { $goods }
    }
log-bought-nothing = kauft nichts
log-built = baut es: { $region }
log-socketed = weckt einen Pilger
log-joined = vereint { $piece } und { $other }
log-walked = { $end ->
        [enlightenment] findet Erleuchtung ({ $spot })
        [gate] erreicht ein Tor ({ $spot })
       *[path] bewegt einen Pilger ({ $spot })
    }
log-gate = nutzt ⛩️ { $piece }
log-bitoku_step = zieht weiter auf 📜 { $piece }
log-climbed = bewegt einen Kodama ({ $region }, { $old } auf { $new })
log-pushed = drängt den Kodama von { $rival } zurück ({ $region }, { $old } auf { $new })
log-took_rock = nimmt 🗿 { $piece }
log-seated_pilgrim = setzt einen Pilger an einen Fels
log-took_vision = nimmt eine Vision
log-kept_vision = behält 🔮 { $piece }
log-drew = zieht einen Yokai
log-drew_card = hält nun { $piece }
log-forwent = verzichtet: { $what }
log-tengu_card = deckt { $piece } auf
log-tengu_placed = setzt eine { $n } ein: { $region }
log-tengu_crossed = überquert den Fluss ({ $region }) für { $piece }
log-tengu_took = nimmt { $piece }
log-tengu_built = baut es: { $region }
log-tengu_rock = nimmt 🗿 { $piece }
log-tengu_enlightened = findet Erleuchtung ({ $spot })
log-tengu_climbed = bewegt einen Kodama ({ $region }, { $old } auf { $new })
log-tengu_paid = erhält { $n } TP als Besitzerbonus
brief-year = Jahr { $year } beginnt
brief-ascension = Zum Schluss zahlt jeder 💜 noch einmal
brief-played = spielt { $piece }
brief-placed = 🎲{ $n } { $region }
brief-crossed = überquert
brief-drew = zieht 🎴 { $piece }
brief-pushed = drängt 🌱 von { $who } zurück ({ $region })
brief-overtook = überholt 🌱 von { $who } ({ $region })
brief-caught = holt 🌱 von { $who } ein ({ $region })
