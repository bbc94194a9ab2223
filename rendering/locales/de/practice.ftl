## Practice in a DM

practice = Übung
    .more = /tisch beenden beendet die Partie, und /tisch zeigen postet sie erneut.
practice-open = Dies ist eine Übungspartie gegen den Computer. Sie wird nie gewertet, und niemand sonst sieht sie.
practice-lobby = Für { $least } bis { $most } Personen. Nimm Computergegner dazu und drücke „Starten“.
practice-seats = Computergegner dazunehmen …
practice-occupied = Hier läuft noch deine Partie { $game }.
practice-go-on = Weiterspielen
practice-afresh = Beenden und neu beginnen
practice-ended = Die frühere Partie ist beendet.
practice-not-shown = Das ist gespeichert, aber Discord hat die Nachricht nicht angenommen. /partien führt zur Partie zurück.
refused-practice-alone = In einer Direktnachricht spielst du gegen den Computer. Um mit anderen zu spielen, eröffne einen Tisch im Kanal eines Servers.

## Try again

practice-second-try = Zweiter Versuch
    .go-on = Zweiten Versuch fortsetzen
note-second-try-over = Dieser zweite Versuch ist vorbei.
note-second-try = 🔁 Du spielst diesen Zug noch einmal. Was du nicht gesehen hattest, ist neu gemischt.
second-try-comparing = Ich vergleiche deinen Zug mit dem aus der Partie …
second-try-not-compared = Dieser Zug ließ sich nicht vergleichen.
second-try-play-on = Weiterspielen
    .over = Zum Ergebnis
ask-second-try = Deinen anderen zweiten Versuch aufgeben?
    .after = Es geht nur einer zugleich, und im letzten hast du weitergespielt.
