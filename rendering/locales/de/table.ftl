## Seats

the-computer = der Computer
forgotten = Ehemaliges Mitglied
computer-easy = Leichter Bot
    .help = Spielt mit Plan und verzeiht Fehler
computer-normal = Normaler Bot
    .help = Denkt einen Zug voraus
computer-hard = Starker Bot
    .help = Spielt seine besten Züge durch, bevor er wählt
computer-random = Zufallsbot
    .help = Wählt irgendeinen erlaubten Zug

## The lobby

seat-free = freier Platz
seat-reserved = reserviert: mit „Beitreten“ annehmen
lobby-needs =
    { $count ->
        [one] Es fehlt noch { $count } Person.
       *[other] Es fehlen noch { $count } Personen.
    }
lobby-help = Für { $least } bis { $most } Personen. Drücke „Beitreten“ oder nimm einen Computergegner dazu. Wer am Tisch sitzt, kann „Starten“ drücken.
join = Beitreten
leave = Verlassen
start = Starten
seats-menu = Computergegner dazunehmen oder Tisch leiten …
options-menu = Tischoption ändern …
add-computer = Dazunehmen: { $name }
free-seat = Entfernen: { $name }
lobby-open = Deine Lobby ist offen. Andere können „Beitreten“ drücken, oder du nimmst einen Computergegner dazu.
tutorial-open = Deine Lernpartie gegen einen leichten Computergegner hat begonnen. Alles Neue ist beim ersten Mal mit 🎓 markiert. Probier ruhig herum: „Rückgängig“ geht einen Schritt zurück, und „Warum nicht?“ erklärt, was fehlt.
open-thread = Meinen im Thread eröffnen
thread-open = Dein Tisch ist offen in
house-set = Haussatz

option-pace = Tempo
    .help = Live erinnert nach 5 Minuten, gemütlich nach 12 Stunden
option-pace-relaxed = gemütlich
option-pace-live = live
option-limit = Zeitlimit
    .help = Zeit je Zug oder ein Konto für die Partie. Nach Tempo: live 15 Minuten, gemütlich 3 Tage
option-limit-pace = nach Tempo
option-limit-hour = 1 Stunde
option-limit-day = 1 Tag
option-limit-week = 1 Woche
option-hints = Tipps
    .help = Ein privater Vorschlag auf Wunsch. Am gewerteten Tisch müssen alle auf die Wertung verzichten
option-hints-on = an
option-hints-off = aus
option-language = Sprache
    .help = Für die Tischnachricht. Private Antworten kommen in der jeweils eigenen Sprache
option-language-en = English
option-language-de = Deutsch
option-language-es = Español
option-display = Spielplan
    .help = Text gibt alles aus den Bildern wieder, für Screenreader
option-display-pictures = Bilder
option-display-text = Text
option-components = Material
    .help = Der Haussatz oder ein Satz von diesem Server oder vom Betreiber des Bots

## The table message and the panel

to-play = Am Zug:
thinking = Überlegt:
waiting-for = Wir warten auf:
have-chosen =
    { $count ->
        [one] { $names } hat gewählt.
       *[other] { $names } haben gewählt.
    }
paused = Die Partie ist pausiert.
closed = Geschlossen
game-over = Spielende
earlier-lines =
    { $count ->
        [one] Eine frühere Zeile steht in /tisch verlauf.
       *[other] { $count } frühere Zeilen stehen in /tisch verlauf.
    }
unfinished = Dieser Zug ist noch nicht beendet.
lock-note = Eine Wahl mit 🔒 lässt sich nicht rückgängig machen.
    .all = 🔒 Diese Wahl lässt sich nicht rückgängig machen.
choose-among = Wähle 1 von { $count } …
choose-between = Optionen { $first } bis { $last } …
more-options = Weitere Optionen ({ $page }/{ $pages })
chosen = Deine Wahl: { $choice }. Nur du siehst sie, und du kannst sie ändern, bis alle gewählt haben.
chosen-final = Deine Wahl: { $choice }.
undo = Rückgängig
restart-turn = Zug neu beginnen
why-not = Warum nicht?
hint = Tipp
my-hand = Meine Hand
look = Ansehen
look-menu = Ein anderes Bild…
refresh = Aktualisieren
more = Mehr …
    .help = /tisch verlassen gibt deinen Platz auch an ein anderes Mitglied ab, /tisch beenden beendet die Partie, und /einstellungen ändert deine Pings.
rules = Regeln
log = Verlauf
nudge = Anstupsen
pause = Pause
resume = Fortsetzen
take-back = Letzten Zug zurücknehmen
replace = Abwesende ersetzen
step-away = Computer für mich spielen lassen
reclaim = Platz zurückholen
to-the-table = Zum Tisch
since-last-turn = Seit deinem letzten Zug
score-now =
    { $count ->
        [one] Wäre die Partie jetzt zu Ende, hättest du { $count } Punkt.
       *[other] Wäre die Partie jetzt zu Ende, hättest du { $count } Punkte.
    }
not-up = Du bist nicht am Zug. Diese Ansicht ändert sich, sobald du dran bist.
panel-blank = Dieser Platz ist nicht mehr deiner.
queue-menu = Zug für später vormerken …
queued = Vorgemerkt: { $moves }
    .help = Das bleibt geheim, wird zur rechten Zeit für dich gespielt und verfällt, wenn sich die Lage ändert.
unqueue = Vormerkungen löschen
why-not-title = Gerade nicht möglich
why-not-nothing = Keine Regel steht dir hier im Weg: Alles, was nicht besetzt ist, steht zur Wahl.
play-hint = So spielen
rules-menu = Anderes Thema …
log-page = Verlauf { $page }/{ $pages }
page-first = Anfang
page-earlier = Früher
page-later = Später
page-last = Ende

## The end

winners =
    { $count ->
        [one] { $names } gewinnt!
       *[other] { $names } teilen sich den Sieg!
    }
no-winner = Diesmal kein Sieg.
points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
rematch = Revanche
chart = Punkteverlauf
replay = Rückblick
    .alt = Eine Animation des Spielplans über alle { $count } Züge.
replay-drawing = Ich zeichne den Rückblick. Das dauert ein paar Sekunden.
step-through = Zug für Zug

## Consent

agree = Zustimmen
decline = Ablehnen
proposal-end = { $name } möchte die Partie beenden.
proposal-take-back = { $name } möchte den eigenen letzten Zug zurücknehmen, samt allem, was seitdem gespielt wurde.
proposal-hand-over = { $name } bietet { $other } den eigenen Platz an.
proposal-replace = { $holder } hat das Zeitlimit überschritten. { $name } schlägt vor, dass { $other } den Platz übernimmt.
proposal-crosses-reveal = Seitdem wurde etwas Verdecktes aufgedeckt, und gesehen ist gesehen.
proposal-waiting = Noch ohne Antwort: { $names }.

## Reminders

notice-reminder = Du bist in { $game } am Zug.
notice-unfinished = Dein Zug in { $game } ist noch nicht beendet.
notice-nudge = Die anderen warten in { $game } auf dich.
notice-overdue = Das Zeitlimit ist überschritten, also dürfen die anderen mit /tisch ersetzen über diesen Platz abstimmen.

## The table's own lines in the log

note-started = 🎲 { $name } hat die Partie gestartet.
note-deserted = Alle sind gegangen.
note-expired = Diese Lobby ist abgelaufen, weil die Partie nie gestartet wurde.
note-ended = 🛑 Die Runde hat die Partie beendet.
note-ended-by = 🛑 { $name } hat die Partie beendet.
note-paused = ⏸️ { $name } hat die Partie pausiert.
note-resumed = ▶️ { $name } hat die Partie fortgesetzt.
note-empty = ⏸️ Es sind nur noch Computer übrig, also pausiert die Partie, bis jemand mit /tisch zurückkehren wiederkommt.
note-left = 🤖 { $name } hat den Platz „{ $seat }“ dem Computer überlassen.
note-returned = 🪑 { $other } hat den Platz „{ $seat }“ vom Computer zurückgeholt.
note-handed-over = 🪑 { $name } hat den Platz „{ $seat }“ an { $other } übergeben.
note-replaced = ⌛ { $name } hat das Zeitlimit überschritten, und { $other } übernimmt den Platz „{ $seat }“.
note-proposed-end = 🗳️ { $name } möchte die Partie beenden.
note-proposed-take-back = 🗳️ { $name } möchte einen Zug zurücknehmen.
note-proposed-hand-over = 🗳️ { $name } hat den Platz „{ $seat }“ jemand anderem angeboten.
note-proposed-replace = 🗳️ { $name } möchte den Platz „{ $seat }“ neu besetzen.
note-declined = 🗳️ { $name } hat abgelehnt, und die Anfrage ist geschlossen.
note-lapsed = 🗳️ Die Anfrage von { $name } ist hinfällig, weil sich die Lage geändert hat.
note-took-back = ⏪ { $name } hat { $consent } den letzten Zug zurückgenommen.
note-took-back-reveal = ⏪ { $name } hat { $consent } den letzten Zug zurückgenommen, obwohl seitdem etwas aufgedeckt wurde.
note-hinted = 💡 { $name } hat einen Tipp genommen, also wird diese Partie nicht gewertet.
note-plan-played = ⏭️ { $name } hatte einen Zug vorgemerkt.
note-plan-cancelled = ⏭️ Dein vorgemerkter Zug ist verfallen. { $reason }
cancelled-take-back = Ein Zug wurde zurückgenommen.
