## /history

command-history = Beendete Partien, jede mit Ergebnis, Rückblick und Export
    .player = Wessen Partien, wenn nicht deine eigenen
name-history = chronik
history-title = Partien von { $name }
history-button = Chronik
played-place = { $place }. von { $seats }
played-solo = solo
played-voided = annulliert
played-with = mit { $names }
open-result = Partie öffnen…
result-title = Ergebnis
result-voided = 🚫 Die Serververwaltung hat dieses Ergebnis annulliert. Es zählt für keine Wertung und keine Bilanz.
export-game = Export
only-visible = Partien anderer zählen nur, wenn du ihren Kanal sehen kannst.
    .incomplete = Partien anderer zählen nur, wenn du ihren Kanal sehen kannst. Ich habe noch nicht alle alten Threads geprüft: Frag noch einmal, dann finde ich vielleicht mehr.
results-csv = Ergebnisse als CSV
    .count =
        { $count ->
            [one] Die Ergebnisse einer Partie.
           *[other] Die Ergebnisse von { $count } Partien, die neueste zuerst.
        }
    .earlier = Frühere Ergebnisse
refused-no-visible-games = Ich habe keine solche beendete Partie gefunden, die du sehen kannst.
refused-threads-unchecked = Ich habe noch nicht geprüft, welche alten Threads du sehen kannst. Bitte frag noch einmal.

## /stats and /leaderboard

rating-chart = Verlauf der Wertung
    .games = Gewertete Partien
    .row =
        { $games ->
            [0] Zu Beginn: { $rating }
           *[other] Nach Partie { $games }: { $rating }
        }
bests = Bestleistungen
    .score = Höchste Punktzahl: { $value }
    .margin = Größter Vorsprung: { $value }
    .streak = Meiste Siege in Folge: { $value }
    .rating = Höchste Wertung: { $value }
    .menu = Eine dieser Partien öffnen…
head-to-head = Direkter Vergleich
    .row = Gegen { $name }: { $ahead }-mal vorn, { $behind }-mal hinten{ $level ->
            [0] { "" }
           *[other] , { $level }-mal gleichauf
        }
leader-you = du

## Voiding a result

refused-already-voided = Dieses Ergebnis ist schon annulliert.
command-server-void = Annulliere ein Ergebnis und berechne die Wertungen neu
    .player = Nur die Partien dieses Mitglieds
void-title = Ergebnis annullieren
    .menu = Partie wählen…
void-question = Dieses Ergebnis annullieren?
    .rated = Die Wertungen der Beteiligten werden ohne die Partie neu berechnet, ebenso alle, die seither von ihnen abhingen.
    .casual = Es verschwindet aus der Bilanz der Beteiligten. Die Partie war ungewertet, also ändert sich keine Wertung.
    .final = Das lässt sich nicht rückgängig machen und wird unter deinem Namen festgehalten.
    .yes = Annullieren
void-done = Das Ergebnis ist annulliert.
    .rated = Das Ergebnis ist annulliert, und die Wertungen sind neu berechnet.
act-void = { $name } annullierte das Ergebnis von Tisch { $table } ({ $game }) in
name-void = annullieren
