rules-overview =
    Yak ist für 2 bis 4 Personen. Fuhrwerke ziehen über eine Ringstraße, und jeden Tag steht eines an deinem Halt. Kaufe seine Steine mit Fleisch, Milch und Brot und staple sie zu einem Turm aus 14 Steinen.

    Jeden Tag spielst du eine von drei Karten: Mit 🔨 Bauen kaufst du Steine, mit 🧺 Nachschub nimmst du Nahrung von deinem Fuhrwerk, und mit ⛺ Markt nimmst du Nahrung vom Markt und legst einen Stein auf ein Fuhrwerk.

    Angrenzende Steine einer Farbe sind eine Gruppe. Große Gruppen bringen Punkte, viele Gruppen ebenfalls. Ist ein Turm fertig, folgt noch ein Tag, und die meisten Punkte gewinnen.

    Eine „Auslegung“ ist unsere Entscheidung, wo die veröffentlichten Regeln, soweit wir sie kennen, nichts sagen. Ein „Hauswert“ stammt von uns oder aus dem verwendeten Materialsatz, nicht vom Verlag.
    .title = So wird gespielt
rules-setup =
    Du beginnst mit einem leeren Turm, 1 Fleisch, 1 Milch, 1 Brot und deinen drei Karten. Das 🐂 Baby-Yak wird ausgelost.

    An jedem Halt steht ein Fuhrwerk, und alle fahren im Uhrzeigersinn los. Fuhrwerk A hat und nimmt kein Fleisch, B keine Milch und C kein Brot. Fuhrwerk D fährt nur zu viert mit: Es hat alles dabei, nimmt aber höchstens zwei Sorten in einer Zahlung. Jedes Fuhrwerk startet mit 3 Steinen und je 3 seiner Sorten. Auf dem Markt liegen 2 von jeder Sorte.

    Im Beutel sind 8 Steine jeder verwendeten Farbe und die Kristalle. Die 5 Nebelsteine kommen erst nach dem Beladen hinein.

    Hauswerte, als Farben und Kristalle: { $colours2 } und { $crystals2 } zu zweit, { $colours3 } und { $crystals3 } zu dritt, { $colours4 } und { $crystals4 } zu viert.

    Auslegungen: Die Reihenfolge der Fuhrwerke ist zufällig. Zu zweit gibt es drei Fuhrwerke und einen leeren Halt. Einen weiteren Vorrat gibt es nicht: Nahrung wandert nur zwischen euch, den Fuhrwerken und dem Markt.
    .title = Aufbau
rules-day =
    Morgen: Alle wählen geheim und gleichzeitig eine ihrer drei Karten.

    Mittag: Wer das 🐂 Baby-Yak hat, beginnt. Im Uhrzeigersinn deckt ihr eure Karte auf und führt sie aus. Bis dahin bleibt sie verdeckt.

    Abend: Die Karten kommen zurück auf die Hand, jedes Fuhrwerk fährt in Blickrichtung einen Halt weiter, und das Baby-Yak wandert im Uhrzeigersinn.

    Auslegungen: Du darfst deine Karte ändern, bis alle gewählt haben. Du darfst auch eine Karte wählen, die dir nichts bringt; ihre Steine werden trotzdem gezogen.
    .title = Ein Tag
rules-build =
    Kaufe 1, 2 oder 3 Steine vom Fuhrwerk an deinem Halt für 1, 3 oder 5 Nahrung, plus 1 je 💎 Kristall. Du darfst auch nichts kaufen.

    Zahle in jeder Mischung, die das Fuhrwerk annimmt. Die Nahrung kommt auf das Fuhrwerk. Es fasst 9, der Rest geht an den Markt.

    Baue die Steine sofort ein, in beliebiger Reihenfolge. Der Turm hat Reihen zu 5, 4, 3 und 2; die Plätze sind von links unten mit 1 bis 14 nummeriert. Dein erster Stein kommt irgendwo in die unterste Reihe. Jeder weitere kommt dort neben einen Stein oder oben auf zwei Steine.

    Hat das Fuhrwerk keine Steine mehr, werden am Ende deines Zuges 3 dafür gezogen.

    Auslegungen: Der Überschuss kommt aus deiner Zahlung, und du wählst ihn. Du darfst in die Höhe bauen, bevor die unterste Reihe voll ist. Es gibt keine fünfte Reihe, und du kannst nicht mehr Steine kaufen, als hineinpassen.
    .title = Bauen
rules-restock =
    Du darfst alle Nahrung einer Sorte vom Fuhrwerk an deinem Halt nehmen. Du kannst insgesamt 8 Nahrung halten; was nicht passt, bleibt auf dem Fuhrwerk.

    Danach wird 1 Stein auf dieses Fuhrwerk gezogen. Ein Fuhrwerk fasst 4 Steine.

    Auslegung: Für ein volles Fuhrwerk wird nichts gezogen.
    .title = Nachschub
rules-market =
    Nimm bis zu 2 Nahrung beliebiger Sorten vom Markt, solange du nicht mehr als 8 hast.

    Ziehe dann 3 Steine. Einen davon darfst du auf ein Fuhrwerk legen, das weniger als 4 hat.

    Auslegungen: Alle sehen die gezogenen Steine. Gezogen wird auch, wenn alle Fuhrwerke voll sind. Die übrigen Steine kommen zurück in den Beutel.
    .title = Markt
rules-fog =
    Wird ein 💨 Nebelstein gezogen, wenden alle Fuhrwerke, der Nebel kommt auf den Berg, und für ihn wird ein neuer Stein gezogen. Zwei Nebel an einem Tag heben sich auf.

    Ist der Berg zum ersten Mal voll, kommen seine drei Nebelsteine zurück in den Beutel. Beim zweiten Mal bleiben sie liegen.

    Auslegungen: Der Berg hat fünf Felder, und die ☁️ Wolke sperrt zwei, bis er zum ersten Mal voll ist. Der Nebel kommt zurück, bevor der Ersatz gezogen wird. Die Fuhrwerke wenden also höchstens 8-mal. Reicht der Beutel nicht, wird gezogen, was da ist.
    .title = Nebel
rules-end =
    Wer am Abend die oberste Reihe vollendet hat, erhält den 🛕 Stupa, und es folgt genau ein weiterer Tag. Dann werden die Türme gewertet, und die meisten Punkte gewinnen.

    Auslegungen: Werden mehrere am selben Tag fertig, geht der Stupa an den ersten Turm. Ein Turm, der am letzten Tag fertig wird, erhält keinen. Spätestens nach Tag 60 ist Schluss. Bei Gleichstand gewinnt, wer mehr Nahrung hat; sonst wird der Sieg geteilt.
    .title = Spielende
rules-scoring =
    Eine Gruppe sind 2 oder mehr angrenzende Steine einer Farbe. Ein Stein grenzt an seine Nachbarn in der Reihe, an die beiden unter ihm und an die, die auf ihm liegen.

    Jede Gruppe punktet nach Größe (Hauswerte): 2 Steine { $group2 }, 3 Steine { $group3 }, 4 Steine { $group4 }, 5 Steine { $group5 }, 6 Steine { $group6 }, 7 oder mehr { $group7 }.

    Auch die Anzahl zählt: 3, 4, 5, 6 oder 7 Gruppen bringen 4, 8, 12, 16 oder 20.

    Ein 💎 Kristall kann für eine Farbe stehen, und jede Farbe darf nur einen Kristall haben.

    Hauswerte: Je { $food } übrige Nahrung gibt es 1 Punkt, und der Stupa bringt { $stupa }.

    Auslegungen: Getrennte Gruppen einer Farbe zählen einzeln. Der Bot findet die besten Farben für deine Kristalle und zeigt sie. Ein Kristall darf ohne Farbe bleiben.
    .title = Wertung
rules-bonus =
    Mit dieser Tischoption liegen von Anfang an zwei Bonuskarten offen aus und werden am Ende für alle gewertet. Es gibt drei Arten:

    • Wie viele Steine einer Farbe: viele Punkte für die meisten und wenige für den zweiten Platz, oder Punkte für eine genaue Zahl.
    • Kein Stein einer Farbe, im Turm oder auf bestimmten Plätzen: Du verlierst Punkte.
    • Steine einer Farbe in bestimmter Lage: auf festen Plätzen, in vielen Reihen, einzeln, nebeneinander, gespiegelt, gestapelt oder an anderen Farben.

    Inhalt und Zahl der Karten sind Hauswerte. Die Schachtel enthält 8.

    Auslegungen: Es kommen nur Karten ins Spiel, deren Farben dabei sind. Kristalle haben für sie keine Farbe. Für eine Mehrheit brauchst du mindestens einen Stein, und bei Gleichstand werden die Punkte der Plätze abgerundet geteilt.
    .title = Bonuskarten
