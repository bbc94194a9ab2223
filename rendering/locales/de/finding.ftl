## /tables

name-tables = tische
command-tables = Die Lobbys und Partien dieses Servers, und wer eine sucht
tables-title = Tische auf diesem Server
tables-none = In den Kanälen, die du siehst, ist kein Tisch offen.
tables-help = /suchen findet andere, die dasselbe spielen wollen.
tables-seats = { $taken } von { $seats } Plätzen
tables-playing = läuft
tables-paused = pausiert
tables-rated = gewertet
tables-invitation-only = auf Einladung
tables-back = Zurück
tables-more = Weitere Tische
joined = Du hast einen Platz:
seekers = Auf Partiesuche
and-more = und { $count } mehr

## /seek

name-seek = suchen
name-or_game = oder_spiel
name-players = personen
command-seek = Eine Partie suchen. Ich öffne einen Tisch, sobald genug andere dasselbe wollen
    .game = Das Spiel, das du willst. Ohne Angabe: jedes
    .or_game = Ein weiteres Spiel, das dir auch recht ist
    .pace = Live ist eine Sitzung, gemütlich dauert Tage
    .players = Wie viele mitspielen, mit dir. Ohne Angabe: beliebig viele
seeking = Du suchst eine Partie
    .until = Sobald genug andere passen, öffne ich einen Tisch und pinge dich. Deine Suche endet { $when }.
seek-no-room = Es passen genug andere, aber im Kanal ist ein Tisch offen, und ich kann dort keinen Thread öffnen. Nutze /suchen noch einmal in einem freien Kanal. Deine Suche endet { $when }.
seek-any-game = jedes Spiel
seek-any-number = beliebig viele Personen
seek-players = { $count } Personen
seek-lobbies = Oder nimm gleich Platz
seek-found = Es passen genug Leute. Drücke „Beitreten“ an deinem Tisch:
seek-stop = Suche beenden
seek-stopped = Du suchst keine Partie mehr.
seek-over = Deine Suche war schon beendet. /partien zeigt deine Tische.
refused-seek-withdrawn = Jemand hat die Suche gerade beendet, darum gibt es keinen Tisch. Deine Suche läuft weiter.

## After a turn

next-game = Nächste Partie
    .waiting = { $count ->
        [one] Ein anderer Tisch wartet auf dich:
       *[other] { $count } andere Tische warten auf dich. Zuerst:
    }
