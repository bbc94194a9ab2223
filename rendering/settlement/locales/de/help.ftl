rules-overview =
    In sechs Runden erkundest du Land, baust eine Stadt und lädst Helden ein. Die meisten Punkte gewinnen.

    Dein Tableau hat oben das Land (Regionen I, II und III) und unten die Stadt (drei Straßen), jede Reihe mit drei Plätzen. Du beginnst mit 6 Siedlern 👷, 1 Holz 🪵, 1 Stein 🪨 und 1 Lehm 🧱. Das sind die Grundrohstoffe; Diamanten 💎 sind mehr wert, Gold 🪙 am meisten.

    Im Markt liegen 9 Gebäude und 4 Helden. Es gibt 3 Artefakte mehr als Spieler, und alle wählen eines, beginnend links vom zufälligen Startspieler.

    Unsere Auslegung: Gewählt wird im Uhrzeigersinn, und der Vorrat geht nie aus.
    .title = Ziel und Aufbau
rules-turn =
    Gespielt wird im Uhrzeigersinn, ohne die, die gepasst haben. Du darfst eine Aktion ausführen, dann einen Helden einladen, dann passen.

    Die Aktionen und ihre Siedler: bauen 1; Region I, II oder III erkunden 1, 2 oder 3; ein Monster bekämpfen, seine Stärke; Festung bauen 1; Region, Straße oder Festung aktivieren 1.

    Deine Siedler kehren beim Passen zurück. Ein Bonussiedler 🙋 ist einmal nutzbar.

    Unsere Auslegung: Du darfst ohne Aktion einladen; tust du keines von beidem, musst du passen. Eine Festung zu aktivieren kostet 1 Siedler. Bonussiedler bleiben über Runden erhalten, und deine eigenen sechs gehen zuerst.
    .title = Ein Zug
rules-spaces =
    Die Aktionsfelder gehören allen. Bauen, Erkunden und Festungsbau haben offene Felder, die mit mehr Siedlern erneut nutzbar sind. Aktivierungen haben schließende Felder, die einmal pro Runde dienen. Kämpfen ist nie blockiert.

    Felder bei 1/2/3/4 Spielern (Hauswerte): bauen { $build }; erkunden I { $first }, II und III je { $explore }; Festung bauen { $fortify }; jede Region aktivieren { $region }; jede Straße { $street }; Festungen { $outpost }.

    Unsere Auslegung: Welche Felder offen sind, haben wir festgelegt. „Mehr“ ist einer mehr als die größte Gruppe dieser Runde auf dem Feld, auch wenn ihr Besitzer gepasst hat; ein Artefakt senkt das nicht. Du nutzt das billigste Feld und zahlst nie zu viel. Jede deiner Reihen und Festungen wird höchstens einmal pro Runde aktiviert.

    Mit der Tischoption „Eigene“ blockiert niemand, und die Preise steigen nie.
    .title = Aktionsfelder
rules-land =
    Erkunden 🧭: Ziehe ein Plättchen einer Region und lege es in deren Reihe. Dein erstes kommt in Region I, jedes weitere neben eines von dir. Dann wird es auf ein Monster geprüft.

    Region aktivieren 🧺: Jedes Plättchen der Reihe ohne Monster liefert seinen Ertrag und wird dann auf ein Monster geprüft.

    Festung bauen 🏰: auf einem Plättchen ohne Monster und Festung. Dort erscheint nie wieder ein Monster, und sie lagert Grundrohstoffe zwischen den Runden.

    Festung aktivieren 📦: Ihr Plättchen liefert seinen Ertrag, und mit seiner Region erneut.

    Unsere Auslegung: Diagonal ist nicht daneben. Du siehst das Plättchen vor dem Legen, und Erkunden bringt keinen Ertrag. Du erkundest nur, wo ein Plättchen passt, und aktivierst nur Regionen mit einem monsterfreien Plättchen. Eine Festung lagert einen Rohstoff.
    .title = Land und Festungen
rules-monsters =
    Jedes Gelände hat sein Monster, und Helden zeigen Monstersymbole. Wird ein Plättchen erkundet oder seine Region aktiviert, erscheint sein Monster, falls ein Held im Markt es zeigt und dort weder Festung noch Monster steht. Ein Plättchen mit Monster liefert nichts.

    Bekämpfe ein Monster auf deinem Tableau mit genau seiner Stärke:
    🐺 Waldgnoll (grün): 1👷 für 1💎
    🦁 Steppenmantikor (gelb): 2👷 für 1🪙
    🐍 Wasserhydra (blau): 3👷 für 2🪙
    🐉 Höhlendrache (rot): 4👷 für 1💎 2🪙

    Unsere Auslegung: Besiegte Monster werden gezählt, weil manche Helden und Gebäude sie belohnen.
    .title = Monster
rules-town =
    Bauen 🔨: Bezahle ein Gebäude im Markt und setze es auf einen freien Bauplatz. Der Markt wird sofort aufgefüllt.

    Straße aktivieren 🏘️: Ihre Gebäude wirken von links nach rechts. Sie erzeugen Rohstoffe, wandeln sie um, geben Bonussiedler oder sammeln Gold oder Diamanten für Punkte am Ende.

    Unsere Auslegung: Ein Effekt mit Kosten ist freiwillig, und du darfst davor tauschen. Du aktivierst nur Straßen mit einem Gebäude. Du darfst mehrere gleiche besitzen. Ist der Stapel leer, bleiben Lücken im Markt.
    .title = Die Stadt
rules-heroes =
    Du darfst pro Zug einen Helden einladen, nach deiner Aktion. Zahle den Kartenpreis und einen Aufpreis: 2💎 neben dem Stapel (links), 1💎 auf dem zweiten Platz, nichts auf den anderen beiden. Die Bilder zeigen Preise samt Aufpreis.

    Helden bringen aufgedruckte Punkte, sofort Rohstoffe, eine dauerhafte Kraft ♾️ oder einen Endbonus 🏁 für das, was du gebaut, erkundet oder besiegt hast.

    Unsere Auslegung: Die Reihe rückt dann vom Stapel weg, und ein neuer Held kommt auf den teuersten Platz. Ein leerer Stapel wird aus der Ablage neu gemischt; ohne Ablage bleibt die Lücke. Wer Helden zählt, zählt sich selbst mit.
    .title = Helden
rules-exchange =
    Du darfst mit dem Vorrat tauschen, ohne eine Aktion zu verbrauchen. Die Kurse sind Hauswerte: { $exchanges }.

    Was du dir nur mit Tausch leisten kannst, wird samt Tausch angeboten und mit 🔄 markiert. Der Bot tauscht so selten wie möglich und nimmt zuerst von deinen größten Vorräten. Willst du anders zahlen, tausche vorher selbst.

    Unsere Auslegung: Du tauschst in deinem eigenen Zug, auch zwischen zwei Gebäuden einer Straße.
    .title = Tauschen
rules-passing =
    Wenn du passt, kehren deine Siedler zurück, und Grundrohstoffe verfallen, soweit deine Festungen sie nicht lagern. Gold und Diamanten bleiben. „Retten und passen“ tauscht vorher, was verloren ginge.

    Du hast ein Artefakt, das dir für die Runde hilft. Nimm beim Passen ein neues aus dem Markt und lege dann dein altes zurück.

    Die Runde endet, wenn alle gepasst haben.

    Unsere Auslegung: Ein neues Artefakt wirkt ab der nächsten Runde, und in Runde 6 tauscht niemand. Wer zuerst passt, beginnt die nächste Runde. Zwischen den Runden werden alle Felder geräumt, der vom Stapel entfernteste Held wird abgelegt, und die Gebäude bleiben.
    .title = Passen und Artefakte
rules-scoring =
    Nach Runde 6 zählst du die aufgedruckten Punkte deiner Helden, ihre Endboni, die Punkte deiner Gebäude sowie die Punkte aus gesammelten Schätzen und aus Kräften. Die meisten Punkte gewinnen.

    Unsere Auslegung: Lose Rohstoffe zählen nichts. Bei Gleichstand entscheidet das meiste Gold, dann die meisten Diamanten; sonst wird der Sieg geteilt. Dass gewöhnliche Gebäude Punkte bringen, ist unsere Ergänzung.
    .title = Endwertung
rules-solo =
    Dieses Solospiel ist unser eigener Entwurf, nicht das veröffentlichte.

    Jede Runde erhält der Rivale 🤠 offene Befehle: { $orders }. Nach jedem deiner Züge führt er den nächsten aus, bis keiner übrig ist oder du passt. Er besetzt das gezeigte Feld wie ein Spieler und entfernt bei 🦸 auch den vom Stapel entferntesten Helden. Mit eigenen Feldern entfernt er nur Helden.

    Deine Punkte ergeben einen Rang; jeder außer dem ersten ist ein Sieg. Nötige Punkte mit gemeinsamen (und eigenen) Feldern: { $ranks }.
    .title = Allein spielen
rules-house =
    Settlement stammt von Oleksandr Nevskiy und ist bei IGAMES erschienen. Dies ist eine inoffizielle Fassung nach veröffentlichten Regelzusammenfassungen.

    Im Haussatz sind Namen und Werte aller Gebäude, Plättchen, Helden und Artefakte, die Tauschkurse, die Zahl der Felder und der Solo-Rivale von uns, nicht vom Verlag. Wo unsere Quellen schwiegen oder sich widersprachen, steht hier „Unsere Auslegung“.

    Wenn du das Spiel besitzt, kann der Betreiber des Bots einen Satz mit den Werten aus deiner Schachtel einrichten.
    .title = Hauswerte und Urheber
