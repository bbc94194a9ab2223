## The tutorial

lesson-goal = Du bist ein Waldgeist und hast vier Jahre, um die meisten Tugendpunkte (TP, ⭐) zu sammeln. Gezählt wird, als wäre jetzt Schluss. Jeden Sommer spielst du 3 Karten, die Yokai 🎴, und setzt 3 Würfel 🎲 ein. Deine Vision 🔮 ist ein zusätzliches Ziel für das Ende.
lesson-wares = Holz 🪵, Stein 🪨, Jade 🟢 und Sake 🍶 sind Rohstoffe, 🧺 ist ein beliebiger. Damit kaufst du Gebäude 🏠, die Würfel nutzen können, Kristalle 💎 (💜💗💛), die immer wieder zahlen, und zwei Arten Geister mit Belohnungen: Mitama 👻 und Libellen 🦋.
lesson-steps = Bewegung 👣 führt deine Pilger 🚶 auf diesen Pfaden zu Belohnungen. Ein Kodama 🌱 ist ein Baumgeist: Seine Schritte führen eine Leiste hinauf, die am Ende punktet, und 💨 drängt einen fremden zurück. Ein Amulett 🧧 erhöht einen Würfel.
lesson-spring = Jeden Frühling behältst du 3 Yokai. Eine Karte zeigt ihre Aktion und bei 🍂 die TP, wenn du sie für immer in den Ruhestand schickst. → heißt „zahle dies für das“. Behalte eine Karte, die Rohstoffe gibt: Fast alles hat einen Preis.
lesson-summer = Im Sommer macht ihr reihum je einen Zug. Deine Würfel liegen gesperrt an deinen 3 Kartenplätzen. Beginne mit einem Yokai: Du erhältst seine Aktion und entsperrst 🔓 den Würfel an seinem Platz. Auch einen Pilger abzugeben entsperrt, doch Pilger sind kostbar.
lesson-amulets = Beim Einsetzen kannst du einen Würfel mit einem Amulett 🧧 erhöhen, höchstens auf 6. Er behält den Wert auch in späteren Jahren, frühe Amulette lohnen sich also mehrfach.
lesson-regions = Gewürfelt wird nie. Ein Würfel erhält die Waldaktion seiner Region, je höher, desto stärker. Yomi 🌙 verkauft 👻 oder 🦋, die Treppe 🪜 gibt 👣, die Lichtung 🌳 gibt 🧺, die Schmieden ⚒️ verkaufen 🏠 oder 💎. −1 ist ein Rabatt, / heißt „oder“.
lesson-keepsakes = Karten und Regionen können noch mehr geben. Ein Fels 🗿 punktet am Ende für Dinge in deinem Besitz, sobald du einen Pilger danebensetzt 🧘. Bitoku-Karten 📜 punkten als Satz. Mit +📜 und +🎴 ziehst du eine solche Karte.
lesson-home = Eine Region gibt ihre Waldaktion nur, wenn dort kein höherer Würfel liegt. Das Heim 🦌 nimmt jeden Würfel und gibt eine feste Belohnung. Wer dort das Feld mit der kleinsten Nummer hat, beginnt das nächste Jahr, und am Ende bringt das 3 TP.
lesson-visit = Neben der Waldaktion darf dein Würfel ein Gebäude seiner Region nutzen, wenn er mindestens dessen Wert zeigt. Ein uraltes 🏚️ gehört niemandem. Ein fremdes bringt seinem Besitzer einen kleinen Bonus.
lesson-resources = Sieh nach, was zu kaufen ist, und nimm, was dir dafür fehlt. Holz 🪵 und Stein 🪨 brauchst du vor allem für Gebäude, Jade 🟢 für Kristalle und Sake 🍶 für Mitama.
lesson-kinds = Felsen und Visionen zählen Dinge nach ihrer Art. Gebäude: Tempel 🛕, Onsen ♨️, Hof 🌾, Ryokan 🏮. Mitama: Ara 🔥, Nigi 💧, Saki 🌸, Kushi 🌀 und Shinigami 💀 als Joker. Yokai: 🐢 🐛 🐭 🎭 🐺.
lesson-buildings = Ein Gebäude gibt beim Bau einen Bonus und am Ende TP. Später darf jeder Würfel in seiner Region die Aktion nutzen, wenn er mindestens so hoch ist wie der abgebildete. Bei einem fremden erhältst du den Besitzerbonus.
lesson-crystals = Jeder Kristall weckt einen weiteren Pilger und bringt am Ende TP. Lila 💜 zahlt jeden Frühling und am Ende, Rosa 💗, wenn du an seinem Platz eine Karte spielst, und Gelb 💛, immer wenn ⚡ dein Yokai das Gezeigte tut.
lesson-spirits = Ein Mitama 👻 belohnt dich sofort. Eine Libelle 🦋 bringt erst etwas, wenn du sie mit einem Mitama vereinst. Du hast mit einer Libelle begonnen, dein erster Mitama zahlt also doppelt.
lesson-paths = Jeder Bewegungspunkt ist ein Schritt: auf einen Pfad, darauf weiter oder seitlich ab. Wer zur Erleuchtung 🪷 oder zu einem Tor ⛩️ abbiegt, wird belohnt und bleibt. Weiter hinten gibt es mehr, und an deinen Toren dürfen deine späteren Pilger starten.
lesson-kodama = Du hast auf jeder der fünf Leisten einen Kodama 🌱. Am Ende zahlt jede Leiste nach Rang. Ein einziger Schritt auf einer Leiste, die andere vergessen, kann also viel wert sein. Überholt dich jemand, sinken deine Punkte.
lesson-neutral-kodama = Der graue Kodama auf Feld 4 jeder Leiste gehört niemandem und zieht nie, belegt aber einen Rang. Für den ersten Rang musst du auch ihn überholen.
lesson-river = Ein Würfel ab 2 kann als eigener Zug aus seiner Region den Fluss überqueren 🌊. Er sinkt um 1 (eine 6 auf 3) und holt eine Gunst vom Hügel dahinter: eine Karte oder zwei kleine Gaben. Das lohnt sich meistens.
lesson-favours = Jeder Hügel bietet pro Jahr dreimal eine Gunst, und wer zuerst kommt, wählt zuerst: eine Bitoku-Karte 📜, einen starken Yokai 🎴 für deine Hand oder zwei kleine Gaben 🎁.
lesson-virtues = Jede Bitoku-Karte 📜 zeigt eine Tugend: ⚖️ ⚔️ 🤲 🍵 🪞 🪢 👑. Verschiedene bringen am Ende 1, 2, 4, 7, 11, 16 oder 22 TP. Mit Bewegung kannst du außerdem über deine Karten ziehen und jede Belohnung holen.
lesson-rocks = Ein Fels 🗿 punktet für alles in deinem Besitz, das zu seinen Symbolen passt, einmal je Pilger daneben. Ohne Pilger bringt er nichts, und ein Pilger zwischen zwei Felsen dient beiden.
lesson-visions = Besitzt du am Ende, was eine Vision 🔮 zeigt, bringt sie TP, sonst Minuspunkte. Jedes Ding zählt nur für eine Vision. Deine Hand zeigt, was jeder noch fehlt.
lesson-passing = Deine Karten und Würfel sind alle im Einsatz, du darfst also passen. Sieh erst nach, ob noch ein Würfel den Fluss überqueren kann: Nach dem Passen hast du dieses Jahr keinen Zug mehr.
lesson-winter = Im Winter darfst du einen gespielten Yokai für seine 🍂-TP in den Ruhestand schicken, sofern du mindestens 5 besitzt. Anfangs ist eine gute Aktion mehr wert als ein paar TP. Deine Würfel kehren gesperrt und mit ihren jetzigen Werten zurück.
lesson-ending-a-turn = Außer nach einem 🔒 ist dein Zug erst vorbei, wenn du ihn beendest. Bis dahin kannst du Schritte rückgängig machen, also probiere ruhig aus. Die ⭐ in den Bildern sind dein Ergebnis, wenn das Spiel jetzt endete. Woher sie kommen, zeigt Ansehen, dann Punkte.
lesson-ascension = Nach dem vierten Winter zählen Tugenden, Felsen, Kodama, Visionen, Gebäude und Kristalle, dazu 3 TP für den Startspieler und 1 TP für je 4 Augen und übrige Rohstoffe. Deine Ansicht zeigt deine Summe bisher.
lesson-tengu = Dein Gegner ist der Tengu 👺. In jedem Zug deckt er eine Karte auf, nimmt ein Würfelfeld oder eine Gunst und bedient sich in den Auslagen. Du gewinnst, wenn du mehr Punkte hast.

## The rules

tengu-level = { $turns } Züge pro Jahr, Würfel +{ $bonus }, { $start } TP Vorsprung

rules-overview =
    Als Waldgeister wetteifert ihr vier Jahre lang um Tugendpunkte (TP).

    • Frühling: Wähle 3 Yokai-Karten und nimm das Einkommen deiner lila Kristalle.
    • Sommer: Reihum spielt ihr einen Yokai, setzt einen Würfel ein oder überquert den Fluss, bis alle gepasst haben.
    • Herbst: Das Heim des Großen Geistes bestimmt die neue Zugreihenfolge.
    • Winter: Schicke auf Wunsch einen Yokai in den Ruhestand und nimm deine Würfel zurück.

    Würfel sind Arbeiter mit einem Wert und werden nie geworfen. Karten und Würfel bringen Rohstoffe, Gebäude, Kristalle, Mitama, Libellen, Bewegung für Pilger und Schritte für Kodama. Nach dem vierten Winter folgt der Aufstieg, bei dem eure Sammlungen punkten. Die meisten TP gewinnen.

    Geheim sind die Handkarten, die Reihenfolge der Stapel, der Abwurf im Frühling und im Spiel erworbene Visionen.

    Die Werte auf Karten, Plättchen und Spielplan stammen nicht vom Verlag, sondern von uns oder aus dem Set, das euer Tisch gewählt hat. Eine „Auslegung“ ist unsere Entscheidung, wo unsere Quellen schwiegen.
    .title = Überblick
rules-setup =
    Der Bot baut alles auf. Bei 1 / 2 / 3 / 4 Spielern gibt es { $spaces } Würfelfelder in jeder bewohnten Region, { $home } im Heim und { $display } Plättchen in jeder Auslage. Im Garten liegen { $garden } Felsen, auf jedem Hügel eine Bitoku-Karte und ein Yokai. Tore und Seeschätze werden zufällig verteilt.

    Bei 1 oder 2 Spielern hat jede bewohnte Region ein uraltes Gebäude, bei 3 nur Yomi und die Lichtung, bei 4 keine. Bei 1 oder 2 Spielern steht auf Feld 4 jeder Leiste ein neutraler Kodama.

    Du beginnst mit 5 Yokai, gesperrten Würfeln mit 3, 2 und 1, 3 wachen und 8 schlafenden Pilgern, 6 Gebäudemarkern, 1 Holz, 1 Jade, einem +1-Amulett, einer Libelle, einem Fels und einer offenen Vision. Die Zugreihenfolge ist zufällig.

    Auslegungen: Das Heim hat weder Hügel noch Gebäude. Uralte Gebäude gehören niemandem. Der neutrale Kodama bewegt sich nie und ist auch solo dabei.
    .title = Aufbau
rules-spring =
    Ziehe, bis du 4 Yokai hältst, behalte 3 und wirf den Rest verdeckt ab. Dann zahlen deine lila Kristalle.

    Auslegungen: Übrige Handkarten zählen zu den 4, und wer mehr hält, wirft trotzdem bis auf 3 ab. Alle wählen gleichzeitig. Ist dein Deck leer, wird deine Ablage zu einem neuen gemischt. Kristalle zahlen in Zugreihenfolge.
    .title = Frühling
rules-summer =
    In Zugreihenfolge macht ihr je einen Zug, bis alle gepasst haben.

    🎴 Spiele einen Yokai auf einen deiner drei freien Plätze. Der Würfel daneben wird entsperrt, ein rosa Kristall dort zahlt, und du darfst die Aktion der Karte ausführen. Das geht auch, wenn der Würfel schon entsperrt oder fort ist.
    🎲 Setze einen entsperrten Würfel auf ein freies Feld.
    🌊 Überquere mit einem früher eingesetzten Würfel den Fluss.
    Passe, sobald du 3 Karten gespielt und 3 Würfel eingesetzt hast. Du hast dann in diesem Jahr keinen Zug mehr. Überqueren ist freiwillig.

    Auslegungen: Früher darfst du nicht passen, aber ein Würfel, für den kein Feld frei ist, hält dich nicht auf.
    .title = Sommer
rules-dice =
    Einen Würfel entsperrst du mit einer Karte, mit einer Belohnung oder indem du einen wachen Pilger für immer abgibst. Beim Einsetzen, und nur dann, darfst du ihn mit Amuletten erhöhen, höchstens auf 6 und ohne Wechselgeld.

    In einer bewohnten Region gibt er bis zu zwei Aktionen:
    • Die Waldaktion seines Werts, wenn dort kein Würfel höher ist. Ein niedrigerer darf trotzdem eingesetzt werden. Yomi verkauft Mitama und Libellen, die Treppe gibt Bewegung, die Lichtung Rohstoffe, und die Schmieden verkaufen Gebäude und Kristalle.
    • Die Aktion eines Gebäudes dort, dessen Wert er erreicht, egal was andere Würfel zeigen.

    Die Felder im Heim haben feste Belohnungen und bestimmen im Herbst die Zugreihenfolge.

    Auslegungen: Den Pilger gibst du als Teil des Einsetzens ab. Die Reihenfolge der zwei Aktionen ist frei. Auch deine eigenen Würfel zählen gegen dich, die auf dem Hügel nicht. Du darfst die Waldaktion eines niedrigeren Werts nehmen; sie wird angeboten, wenn sie etwas anderes gibt. Jeder Würfel darf auf jedes freie Feld im Heim und kann von dort nicht überqueren. Auch welche Region welche Aktion hat, haben wir entschieden.
    .title = Würfel einsetzen
rules-river =
    Ein Würfel, der in einer bewohnten Region mindestens 2 zeigt, darf einmal im Jahr zu ihrem Hügel übersetzen. Sein Feld wird frei, und er sinkt um 1, eine 6 jedoch auf 3. Nimm eine Gunst:

    📜 die Bitoku-Karte, die deinen Bitoku-Pfad verlängert;
    🎴 den Yokai, der zu deinen Karten kommt;
    🎁 zwei von diesen: eine Vision, einen Fels, einen Pilger am Fels, einen Kodama-Schritt.

    Auslegungen: Der Yokai kommt auf deine Hand, du kannst ihn also noch dieses Jahr spielen. Die zwei Gaben müssen verschieden sein. Jede Gunst eines Hügels gibt es einmal im Jahr, und zu einem leeren Hügel kannst du nicht übersetzen.
    .title = Der Fluss und die Hügel
rules-buildings =
    Bezahle einen Tempel, Onsen, Hof oder Ryokan aus der Auslage, lege ihn in einer beliebigen Region auf einen freien Bauplatz seiner Farbe und nimm den Baubonus. Du kannst sechs bauen. Ihre Marker decken { $markers } TP für das Ende auf.

    Jeder Würfel dieser Region, der den Wert des Gebäudes erreicht, darf es nutzen, nur nicht im Zug seines Baus. Tut das jemand anderes, erhältst du den Besitzerbonus aus dem Vorrat: 1 TP, wahlweise 1 TP oder ein +1-Amulett, oder beides.

    Auslegung: Damit niemand warten muss, wirst du vor deiner nächsten Entscheidung gefragt. Du kannst deine Antwort auch vormerken.
    .title = Gebäude
rules-crystals =
    Bezahle einen Kristall aus der Auslage und lege ihn auf ein freies Feld seiner Farbe auf deinem Tableau. Der Pilger, der dort schlief, erwacht, und die TP darunter zählen am Ende.

    💜 Lila Kristalle zahlen jeden Frühling und noch einmal beim Aufstieg.
    💗 Rosa Kristalle zahlen, wenn du an ihrem Platz eine Karte spielst.
    💛 Gelbe geben TP, wenn du die gezeigte Aktion mit einer gerade gespielten Karte ausführst.

    Auslegungen: Ein gelber Kristall zahlt einmal je Karte und nur für eine dort aufgedruckte Aktion. Den Platz eines rosa Kristalls wählst du, jeder andere kommt auf das freie Feld mit den meisten TP.
    .title = Kristalle
rules-spirits =
    👻 Ein Mitama gibt seine Belohnung gleich beim Kauf. Seine Farbe (Ara, Nigi, Saki oder Kushi) zählt für Felsen und Visionen.
    🦋 Eine Libelle allein gibt nichts.

    Wenn du eines von beiden erhältst, darfst du es für immer mit einem einzelnen der anderen Art vereinen. Nur dann nimmst du die Belohnung der Libelle.

    Auslegungen: Ein Shinigami ist ein Mitama, der als eine beliebige Farbe zählt. Die eigene Belohnung eines Mitama kommt vor dem Vereinen.
    .title = Mitama und Libellen
rules-paths =
    Auf den Pfaden der Weisheit bringt ein Schritt einen wachen Pilger auf ein Startfeld oder ein Feld weiter. Ein Pilger darf abbiegen:
    🪷 auf ein Erleuchtungsfeld, für dessen Belohnung;
    ⛩️ zu einem Tor, für dessen Belohnung. Deine späteren Pilger dürfen dort starten.

    Auf deinem Bitoku-Pfad bringt ein Schritt deinen Marker zur nächsten Bitoku-Karte, und du nimmst ihre Belohnung.

    Auslegungen: Jeder Bewegungspunkt ist ein Schritt. Punkte lassen sich aufteilen, aber nicht aufsparen. Pilger gehen nur vorwärts und dürfen sich Pfadfelder teilen. Abbiegen und der Einstieg an einem Tor kosten je einen Schritt. Wer abbiegt, bleibt für immer. Ein Erleuchtungsfeld fasst einen Pilger, und jeder Spieler kann jedes Tor einmal nutzen.
    .title = Bewegung und Pfade
rules-kodama =
    Jede der fünf Regionen hat eine Leiste mit { $track } Schritten und einem Kodama je Spieler. Ein Schritt gilt für die genannte Leiste, sonst für eine deiner Wahl. Manche Effekte drängen einen fremden Kodama zurück.

    Beim Aufstieg zahlt jede Leiste nach Rang, wie ihr Seeschatz es zeigt.

    Auslegungen: Mehrere Schritte eines Effekts gelten für dieselbe Leiste. Kodama halten an beiden Enden an. Auf dem Startfeld gibt es nichts. Der neutrale Kodama belegt einen Rang. Bei Gleichstand werden die TP der Ränge geteilt und abgerundet.
    .title = Kodama-Leisten
rules-rocks =
    Dein Tableau hat { $rocks } Felsenfelder mit Pilgerfeldern dazwischen und daneben. Ein Fels aus dem Garten kommt auf das nächste freie, und der Garten wird nie aufgefüllt. Ein Pilger am Fels bleibt dort für immer.

    Beim Aufstieg bringt jedes deiner Dinge, das zu einem Symbol eines Felsens passt (Gebäudefarbe, Mitama-Farbe oder Kartensymbol), 1 TP je Pilger an diesem Fels.

    Auslegungen: Der Pilger muss wach sein und dient zwischen zwei Felsen beiden. Als Karten zählen Bitoku-Karten und alle Yokai, die nicht im Ruhestand sind. Ein Ding kann für mehrere Felsen punkten. Ein Shinigami nimmt für den ganzen Aufstieg die eine Farbe an, die am meisten bringt.
    .title = Felsen
rules-visions =
    Eine Vision zeigt Dinge, die du besitzen sollst. Beim Aufstieg bringt sie ihre TP, wenn du sie hast, und sonst ihre Minuspunkte. Jedes Ding zählt nur für eine Vision. Deine erste Vision liegt offen.

    Auslegungen: Für eine neue Vision ziehst du 2, behältst 1 geheim und legst die andere unter den Stapel. Der Bot findet die beste Zuordnung deiner Dinge und zeigt sie.
    .title = Visionen
rules-winter =
    Herbst: Die neue Zugreihenfolge folgt dem Heim, ab Feld 1. Es zählt nur der bestplatzierte Würfel jedes Spielers, egal was er zeigt.

    Winter: Besitzt du mindestens 5 Yokai, darfst du einen der 3 gespielten in den Ruhestand schicken. Er bringt, was er zeigt, und verlässt das Spiel. Die anderen kommen auf deine Ablage. Deine Würfel kehren gesperrt und unverändert zurück, in beliebiger Reihenfolge. Die Hügel erhalten neue Karten, und die Auslagen werden aufgefüllt.

    Auslegungen: Wer keinen Würfel im Heim hat, folgt in der alten Reihenfolge. Der Yokai, der geht, zählt bei den 5 und für seinen eigenen Wert mit. Alle wählen gleichzeitig. Unverkaufte Plättchen bleiben liegen, und eine ersetzte Karte kommt unter ihren Stapel.
    .title = Herbst und Winter
rules-ascension =
    Nach dem vierten Winter zahlen lila Kristalle noch einmal. Dann kommen hinzu:

    • 3 TP für den ersten Platz der Zugreihenfolge;
    • 1, 2, 4, 7, 11, 16 oder 22 TP für 1 bis 7 verschiedene Tugenden auf deinen Bitoku-Karten;
    • deine Felsen;
    • dein Rang auf jeder Kodama-Leiste;
    • die Augen deiner Würfel plus deine übrigen Rohstoffe, geteilt durch 4 und abgerundet;
    • deine Visionen oder ihre Minuspunkte;
    • die TP, die Gebäude und Kristalle auf deinem Tableau aufgedeckt haben.

    Die meisten TP gewinnen. Bei Gleichstand entscheiden die meisten erfüllten Visionen, dann der frühere Platz in der Zugreihenfolge.

    Auslegung: Ein Satz Tugenden punktet, auch wenn dein Marker die Karten nicht erreicht hat.
    .title = Der Aufstieg (Schlusswertung)
rules-solo =
    Allein trittst du auf dem Plan für zwei gegen den Tengu an und gewinnst mit mehr Punkten. Diesen Gegner haben wir selbst entworfen.

    In seinem Zug deckt er eine Karte auf. Er setzt einen Würfel ein oder überquert den Fluss, je nachdem, was die Karte zuerst nennt und was möglich ist, in ihrer Region oder der nächsten, die es erlaubt. Dann nimmt er gratis, was die Karte zeigt: das erste Plättchen einer Auslage, den ersten Fels oder das nächste Erleuchtungsfeld. Zuletzt zieht sein Kodama vor. Seine Gebäude baut er, und er erhält 1 TP, wenn du eines nutzt.{ $visits } Seine Seite zeigt, was jedes Stück zählt.

    Sanft: { $gentle }.
    Listig: { $cunning }.
    Grimmig: { $fierce }.
    .title = Solo: der Tengu
rules-general =
    Du darfst beliebig viel Holz, Stein, Jade und Sake besitzen.

    Auslegungen: Auslagen werden nur im Winter aufgefüllt, und ein leerer Stapel lässt seine Lücke. Ein Rabatt zieht Rohstoffe deiner Wahl ab und senkt keinen Preis unter null. Jeder Gewinn ist freiwillig, doch was nicht schaden kann, gibt dir der Bot sofort. Ohne Feld oder Marker kannst du ein Teil nicht nehmen. Eine Aktion aus einer Belohnung wird beendet, bevor der Rest in der aufgedruckten Reihenfolge weitergeht. Bei einem Doppelkauf ist die Reihenfolge frei. Die Kosten eines Yokai gelten für seine Aktion, spielen darfst du ihn auch ohne. Beim Aufstieg bewirken Entsperren und Nachziehen nichts.
    .title = Kosten und Belohnungen
