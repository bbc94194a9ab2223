## Done

done = Erledigt.
asked-the-others = Die Anfrage steht in der Tischnachricht und wartet auf Antwort.
vote-counted = Deine Antwort ist gezählt.
nudged = Der Stupser ist unterwegs.
nudged-later = Dort ist gerade Ruhezeit oder Urlaub. Die Erinnerung kommt danach.
seat-kept = Der Computer spielt jetzt für dich. Mit /tisch zurückkehren bekommst du den Platz wieder.
board-below = Ich poste den Spielplan unten noch einmal.
exported-earlier = Das ist die letzte Partie, die in diesem Kanal zu Ende ging.
discarded = Die beschädigte Partie ist geschlossen, und der Kanal ist frei für eine neue.

## Failures

unexpected = Bei mir ist etwas schiefgegangen, und ich habe es protokolliert. Die Partie steht wie vor deinem Klick.
not-saved = Das wurde nicht übernommen, weil ich nicht in meine Datenbank schreiben konnte. Die Partie ist unverändert. Versuch es noch einmal, und sag dem Betreiber des Bots Bescheid, wenn es so bleibt.
not-saved-busy = Das wurde nicht übernommen, weil meine Datenbank beschäftigt ist. Die Partie ist unverändert. Bitte versuch es noch einmal.
not-sent = Discord hat meine Antwort nicht angenommen. Bitte versuch es noch einmal.
saved-not-shown = Das ist gespeichert, aber ich konnte die Tischnachricht nicht aktualisieren. Ich versuche es weiter. /tisch zeigen oder /tisch hand holt den aktuellen Stand.
missing-permissions = Mir fehlt in diesem Kanal eine Berechtigung: { $names }. Die Partie läuft weiter, aber Erinnerungen und Computerzüge erscheinen vielleicht erst, wenn die Serververwaltung sie erteilt.
cannot-post = Discord lässt mich in diesem Kanal nichts posten. Die Partie läuft weiter, aber die Serververwaltung sollte meine Berechtigungen „Kanal ansehen“, „Nachrichten senden“ und „Dateien anhängen“ prüfen.
permission-view-channel = Kanal ansehen
permission-send-messages = Nachrichten senden
permission-send-in-threads = Nachrichten in Threads senden
permission-attach-files = Dateien anhängen

## Refusals

refused-stale = Diese Schaltfläche galt für einen früheren Moment, also hat sich nichts geändert. So steht die Partie jetzt.
refused-not-your-turn = Das entscheidet jemand anderes. „Meine Hand“ zeigt deine Seite des Tisches.
refused-no-decision = Du hast gerade nichts zu entscheiden.
refused-already-chosen = Das hast du schon gewählt.
refused-nothing-to-undo = Es gibt nichts rückgängig zu machen: Der Zug hat gerade erst begonnen, oder etwas Verdecktes wurde aufgedeckt.
refused-spectator = Du hast keinen Platz an diesem Tisch. „Ansehen“ und /tisch verlauf kannst du trotzdem nutzen.
refused-unknown-control = Diese Schaltfläche kenne ich nicht, also hat sich nichts geändert. /tisch zeigen postet den Spielplan noch einmal.
refused-unknown-table = Diese Schaltfläche gehört zu keinem Tisch, den du von hier aus erreichst.
refused-no-table = In diesem Kanal gibt es keinen Tisch. /hilfe erklärt, wie du einen eröffnest.
refused-servers-only = Tische werden in den Kanälen eines Servers eröffnet.
refused-damaged = Der Spielstand dieses Kanals ist beschädigt und nicht lesbar. Wer mitspielt oder den Server verwaltet, kann mit /tisch retten zum letzten heilen Zug zurückgehen oder ihn mit /tisch beenden schließen.
refused-occupied = In diesem Kanal ist schon ein Tisch offen. Wer daran spielt, kann ihn mit /tisch beenden schließen.
refused-not-started = Die Partie hat noch nicht begonnen.
refused-never-started = Diese Partie wurde nie gestartet, also gibt es nichts zu zeigen.
refused-started = Die Partie hat schon begonnen.
refused-over = Diese Partie ist vorbei.
refused-paused = Die Partie ist pausiert. Alle am Tisch können „Fortsetzen“ drücken.
refused-not-paused = Die Partie ist nicht pausiert.
refused-full = Alle { $seats } Plätze sind besetzt.
refused-already-seated = Du hast schon einen Platz an diesem Tisch.
refused-seat-gone = Dieser Platz ist schon frei.
refused-too-few = Für dieses Spiel müssen mindestens { $seats } Plätze besetzt sein. Warte, bis jemand beitritt, oder nimm einen Computergegner dazu.
refused-reserved = Für { $names } ist noch reserviert. Warte auf den Beitritt oder gib den Platz frei.
refused-not-a-player = { $name } ist ein Bot oder nicht auf diesem Server und kann keinen Platz einnehmen.
refused-unknown-set = Es ist kein Materialsatz namens „{ $name }“ installiert. Wähle einen aus der Liste.
refused-unknown-topic = Das Thema „{ $name }“ gibt es nicht. Meintest du „{ $nearest }“?
refused-unknown-card = „{ $name }“ gibt es im Spielmaterial nicht. Meintest du „{ $nearest }“?
refused-unknown-zone = Die Zeitzone „{ $name }“ kenne ich nicht. Meintest du „{ $nearest }“?
refused-no-threads-here = Hier lassen sich keine Threads öffnen. Nimm einen anderen Kanal.
refused-no-threads-for-you = Dafür brauchst du die Berechtigung „Öffentliche Threads erstellen“. Nimm einen anderen Kanal.
refused-no-thread-permission = Mir fehlt in diesem Kanal die Berechtigung „Öffentliche Threads erstellen“.
refused-hints-off = An diesem Tisch sind Tipps ausgeschaltet.
refused-nobody-to-nudge = Der Tisch wartet auf niemand anderen.
refused-nudge-too-soon = Gerade wurde schon angestupst. In { $minutes } Min. geht es wieder.
refused-last-human = Du bist der einzige Mensch an diesem Tisch. Pausiere ihn oder schließe ihn mit /tisch beenden.
refused-no-seat-kept = Der Computer hält an diesem Tisch keinen Platz für dich frei.
refused-successor-seated = { $name } hat an diesem Tisch schon einen anderen Platz.
refused-successor-knows = { $name } hatte in dieser Partie schon einen anderen Platz und kennt dessen Geheimnisse.
refused-not-overdue = Ersetzt werden kann nur, wer das Zeitlimit überschritten oder den Server verlassen hat.
refused-no-turn-to-take-back = Du hast keinen beendeten Zug, den du zurücknehmen könntest. Während eines Zuges hilft „Rückgängig“.
refused-already-proposed = Das wurde schon gefragt und wartet auf Antworten.
refused-proposal-closed = Diese Anfrage ist nicht mehr offen.
refused-voted = Du hast schon geantwortet.
refused-not-a-voter = Diese Frage richtet sich an andere.
refused-still-secret = Das gibt es erst nach der Partie, wenn kein Geheimnis mehr zählt.
refused-no-games = Du hast hier keine offenen Tische. /hilfe erklärt, wie du einen eröffnest.
refused-no-record = { $name } hat auf diesem Server noch keine Partie beendet.
refused-busy = Ich habe gerade zu viel zu tun, daher wurde das nicht übernommen. Bitte versuch es in ein paar Sekunden noch einmal.
refused-too-fast = Ich arbeite noch an deinen letzten Klicks, daher wurde dieser nicht übernommen.
refused-too-often = Das ist aufwendig. Bitte warte { $seconds } s, bevor du noch einmal fragst.
refused-replay-busy = Ich zeichne gerade einen anderen Rückblick. Bitte versuch es in ein paar Sekunden noch einmal.
refused-person-limit = Eine Person kann an höchstens { $tables } offenen Tischen sitzen. /partien zeigt deine.
refused-server-limit = Ein Server kann höchstens { $tables } offene Tische haben. Spielt erst einen zu Ende oder beendet ihn.
