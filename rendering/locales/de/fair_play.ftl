## Rated and casual

option-rated = Gewertet
    .help = Ob das Ergebnis in die Wertung eingeht. Das geht nur, wenn nur Menschen mitspielen
option-rated-on = an
option-rated-off = aus
name-rated = gewertet
rated = gewertet
casual = ungewertet
lobby-rated = Gewertet: Wer geht, landet auf dem letzten Platz
lobby-casual = Ungewertet: Keine Wertung ändert sich
rating-now = Wertung { $rating } ({ $change })
provisional-note = Eine Wertung mit ? ist vorläufig: Sie beruht auf weniger als fünf Partien.
stats-scores = Bestes Ergebnis { $best }, im Schnitt { $mean }.
stats-provisional = Wertung { $rating } (gewertete Partien: { $games }), vorläufig.
leader-provisional = { $place }. { $name }: { $rating } (Partien: { $games }, vorläufig)
note-unrated = ⚖️ Die Partie wird jetzt nicht mehr gewertet.
proposal-hint = { $name } möchte Tipps für alle erlauben.
note-proposed-hint = 🗳️ { $name } möchte Tipps erlauben.
note-hints-agreed = 💡 Die Runde hat Tipps erlaubt.
consent-everyone = mit Zustimmung aller
consent-present = mit Zustimmung der noch Anwesenden
consent-nobody = ohne Abstimmung

## What it costs

price-unrated = Die Partie würde dann für niemanden gewertet.
price-stays-rated = Die Partie bleibt gewertet, weil schon jemand auf dem letzten Platz steht.
price-replace = Die Partie ist gewertet: Wer fehlt, landet auf dem letzten Platz.
price-hand-over = Die Partie ist gewertet: Wer geht, landet auf dem letzten Platz, und wer übernimmt, spielt ungewertet.
price-end = Es gibt dann kein Ergebnis.
price-end-rated = Gewertet wird trotzdem: Wer geblieben ist, teilt sich den ersten Platz vor allen, die gegangen sind.
price-rated = Diese Partie ist gewertet. Du landest auf dem letzten Platz, egal wie viele Punkte dein Platz noch macht.
price-casual = Du landest auf dem letzten Platz. Keine Wertung ändert sich.
price-none = Die anderen haben vor dir aufgegeben, also bleibt der Sieg bei dir.
stays-last = Du kannst weiterspielen, bleibst aber auf dem letzten Platz.

## Asking first

cancel = Abbrechen
nothing-changed = Es hat sich nichts geändert.
ask-ends-game = Sonst spielt kein Mensch mehr mit, also endet damit die Partie.
ask-leave = Deinen Platz dem Computer überlassen?
    .after = Mit /tisch zurückkehren kommst du wieder. Die Züge des Computers bleiben gültig.
    .yes = Platz verlassen
ask-hand-over = { $name } deinen Platz anbieten?
    .after = Nach der Zusage kannst du ihn nicht zurückholen.
    .yes = Platz anbieten
ask-resign = Diese Partie aufgeben?
    .after = Der Computer spielt deinen Platz weiter, und du kannst nicht zurückkehren.
ask-take-back = Deinen letzten Zug zurücknehmen?
    .after = Auch alles, was seitdem gespielt wurde, geht verloren.
    .yes = Zurücknehmen
ask-take-win = Den Sieg jetzt annehmen?
    .after = Die Partie endet hier. Der Sieg gehört dir auch, wenn du weiterspielst.
ask-hint = Die anderen bitten, Tipps zu erlauben?
    .after = Diese Partie ist gewertet, also müssen alle einem Tipp zustimmen.
    .yes = Fragen
ask-end = Diese Partie für alle beenden?
    .after = Die Runde wird nicht gefragt, und es lässt sich nicht rückgängig machen.
    .yes = Partie beenden

## Giving up

command-resign = Gib die Partie auf und nimm den letzten Platz. Der Computer spielt für dich weiter
name-resign = aufgeben
resign = Aufgeben
resigned = Du hast aufgegeben.
take-win = Sieg annehmen
rematch-joined = Du sitzt bei der Revanche mit am Tisch.
forfeit-resigned = aufgegeben
forfeit-left = gegangen
forfeit-handed-over = Platz abgegeben
forfeit-replaced = ersetzt
forfeit-timed-out = Zeit abgelaufen
forfeit-gone = Server verlassen
partly-played-by = zeitweise spielte { $names }
note-resigned = 🏳️ { $name } hat aufgegeben und den Platz „{ $seat }“ dem Computer überlassen.
note-timed-out = ⌛ Die Zeit von { $name } ist abgelaufen, und der Computer übernimmt den Platz „{ $seat }“.
note-gone = 🚪 { $name } hat den Server verlassen, und { $other } übernimmt den Platz „{ $seat }“.
note-not-a-member = 🚪 { $name } ist nicht mehr auf diesem Server. /tisch ersetzen besetzt den Platz sofort neu.
note-last-remaining = 🏆 Nur { $name } ist noch im Rennen und kann den Sieg annehmen oder weiterspielen.
note-took-win = 🏆 { $name } hat den Sieg angenommen.
note-decided = 🏁 Niemand spielt weiter, also endet die Partie hier.
refused-not-last-remaining = Den Sieg annehmen kann nur, wer übrig bleibt, wenn alle anderen aufgegeben haben.
refused-seat-kept = Der Computer spielt auf deinem Platz und hält ihn für dich frei.
refused-successor-gone = Dieses Mitglied ist nicht mehr auf diesem Server.

## Clocks

option-limit-bank-live = Konto mit 20 Min., +2 Min. je Zug, bis 30 Min.
option-limit-bank-fast = Konto mit 1 Tag, +4 Stunden je Zug, bis 2 Tage
option-limit-bank-slow = Konto mit 3 Tagen, +1 Tag je Zug, bis 7 Tage
option-timeout = Bei Zeitablauf
    .help = Ob die anderen über den Platz abstimmen oder der Computer ihn nach einer Warnung übernimmt
option-timeout-vote = die anderen stimmen ab
option-timeout-stand-in = der Computer springt ein
name-timeout = zeitablauf
time-days = { $count } T.
time-hours = { $count } Std.
time-minutes = { $count } Min.
clock-stopped = Uhr angehalten
clock-ran-out = Zeit { $when } abgelaufen
clock-gone = Server verlassen
notice-deadline = Deine Zeit läuft { $when } ab.
notice-warning = Deine Zeit in { $game } ist fast um.
notice-stand-in = Wenn du deinen Zug nicht beendest, übernimmt der Computer { $when } deinen Platz.
notice-stand-in-rated = Wenn du deinen Zug nicht beendest, übernimmt der Computer { $when }, und du landest auf dem letzten Platz.
notice-invited = In { $game } ist ein Platz für dich reserviert.

## Pauses and holidays

game-paused = Die Partie ist pausiert
pause-ends = weiter { $when }
paused-briefly = Die Partie ist kurz pausiert, und länger, wenn die anderen zustimmen.
pause-needs-consent = Deine eigene Pausenzeit in dieser Partie ist aufgebraucht. Sie pausiert erst, wenn alle anderen zustimmen.
proposal-pause = { $name } möchte pausieren, bis jemand die Partie fortsetzt.
note-proposed-pause = 🗳️ { $name } möchte pausieren.
note-pause-agreed = ⏸️ Die Runde pausiert, bis jemand die Partie fortsetzt.
note-pause-over = ▶️ Die Pause ist vorbei.
name-holiday = urlaub
on-holiday = { $name } ist bis { $when } im Urlaub
settings-holiday = Urlaub: bis { $when }. Deine Uhren stehen still, außer an Live-Tischen. Resttage: { $days } von { $allowance } im Jahr
settings-no-holiday = Urlaub: keiner. Resttage: { $days } von { $allowance } im Jahr
refused-holiday-too-long = So viel Urlaub hast du nicht, also hat sich nichts geändert. Resttage: { $days } von { $allowance } in 365 Tagen.

## Closed votes

vote-carried = Diese Anfrage wurde angenommen.
vote-declined = Diese Anfrage wurde abgelehnt.
vote-lapsed = Diese Anfrage ist hinfällig, weil sich die Lage geändert hat.
vote-closed = Diese Anfrage ist geschlossen.

## Tables that are put away

put-away = Weggeräumt
    .help = Der Kanal ist frei für einen neuen Tisch. Wer mitspielt, kann diese Partie hier oder über /partien zurückholen.
bring-back = Zurückholen
bring-back-there = Im Kanal dieser Partie ist ein anderer Tisch offen. Um deinen in einem Thread zurückzuholen, nutze /partien in
notice-idle = Eure Partie { $game } ruht schon lange. Wenn niemand spielt, wird sie { $when } weggeräumt. /partien holt sie zurück.
notice-put-away = Eure Partie { $game } hat lange geruht und wurde weggeräumt. /partien holt sie zurück.
note-put-away = 📦 Die Partie hat lange geruht und wurde weggeräumt.
note-brought-back = 📦 { $name } hat die Partie zurückgeholt.
refused-put-away = Diese Partie wurde weggeräumt. Wer mitspielt, kann sie über /partien zurückholen.
refused-not-put-away = Diese Partie liegt schon wieder auf dem Tisch.

## Time zones

zone-ambiguous = „{ $name }“ kann mehrere Zeitzonen meinen, also ist deine noch unverändert. Welche zeigt deine Uhrzeit?
zone-menu = Wähle deine Zeitzone …
refused-no-such-zone = Die Zeitzone „{ $name }“ kenne ich nicht, also hat sich nichts geändert. Versuch dein Land, seine Hauptstadt oder eine Angabe wie UTC+2.
refused-bad-offset = „{ $name }“ ist keine gültige Abweichung von UTC. Gib sie mit Vorzeichen in Viertelstunden von -12 bis +14 an, etwa +5:30.
