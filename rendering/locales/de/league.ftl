## Commands

command-league = Spielrunden in diesem Kanal, mit Tabelle
command-league-new = Eine Liga in diesem Kanal eröffnen (braucht „Server verwalten“)
    .game = Das Spiel, das gespielt wird
    .name = Wie die Liga heißt
    .pairing = Wer gegen wen spielt. Ohne Angabe Schweizer System
    .size = Personen je Tisch. Ohne Angabe 4
    .rounds = Wie viele Runden. Ohne Angabe passend zur Teilnehmerzahl
command-league-join = An der Liga dieses Kanals teilnehmen oder zu ihr zurückkehren
command-league-leave = Aus der Liga dieses Kanals aussteigen
command-league-start = Die erste Runde auslosen und ihre Tische eröffnen (braucht „Server verwalten“)
command-league-standings = Die Tabelle, dein Platz und die Tische jeder Runde
command-league-end = Die Liga vorzeitig beenden (braucht „Server verwalten“)
command-league-replace = Einen Ligaplatz weitergeben oder jemanden entfernen (braucht „Server verwalten“)
    .player = Um wessen Platz es geht
    .successor = Wer ihn übernehmen soll. Ohne Angabe wird die Person entfernt
command-league-correct = Ein Ergebnis korrigieren oder eine stockende Partie entscheiden (braucht „Server verwalten“)
    .table = Der Tisch. Tippe einen Namen, um ihn zu finden
name-league = liga
name-standings = tabelle
name-correct = korrigieren
name-pairing = paarung
name-size = tischgröße
name-rounds = runden
name-join = beitreten
name-start = starten

## The league's message

league-default-name = { $game }-Liga
league-system-swiss = Schweizer System
league-system-everyone = Alle gegen alle
league-format = { $system } · { $size }er-Tische · { $rounds ->
        [0] Runden je nach Teilnehmerzahl
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }
league-stage-sign-up = Anmeldung offen
league-stage-running = Runde { $round } von { $rounds }
league-stage-finished = Endstand
league-stage-ended = Beendet in Runde { $round } von { $rounds }
league-stage-cancelled = Abgesagt
league-players = { $count ->
        [0] Noch ist niemand dabei.
        [one] { $count } Person:
       *[other] { $count } Personen:
    }
league-options = Option ändern (Ligaleitung)
league-winners = { $count ->
        [one] { $names } gewinnt die Liga!
       *[other] { $names } teilen sich den ersten Platz!
    }
league-row = { $rank }. { $name }: { $points } ({ $rounds }) · Gegner { $opponents } · Siege { $wins }
league-column-round = Runde
league-column-opponents = Gegner
league-column-points = Punkte
league-see-text = (Name unten)
league-sign-playing = noch offen
league-sign-bye = Freilos
league-sign-forfeit = aufgegeben
league-sign-void = annulliert
league-sign-corrected = korrigiert
league-sign-out = ausgestiegen
league-all = Alle { $count } Plätze
league-my-place = Mein Platz
league-tables = Tische
league-standings = Tabelle
league-changes = Änderungen
league-as-text = Als Text
league-as-picture = Als Bild
league-page-back = ‹ Seite { $page } von { $pages }
league-page-on = Seite { $page } von { $pages } ›
league-own-place = Du stehst mit { $points } Punkten auf Platz { $rank }.
league-own-table = Dein Tisch:
league-table = Runde { $round }, Tisch { $table }
league-round = Runde { $round }
league-round-note = Jeder Tisch in Zugreihenfolge, mit den erspielten Punkten.
league-other-round = Andere Runde
league-trouble-permissions = ⚠️ Der nächste Tisch wartet: Ich brauche hier „Kanal ansehen“, „Nachrichten senden“, „Nachrichtenverlauf anzeigen“ und „Öffentliche Threads erstellen“.
league-trouble-channel-busy = ⏳ Der nächste Tisch öffnet, sobald die andere Partie in seinem Kanal vorbei ist.
league-trouble-server-limit = ⏳ Dieser Server hat so viele offene Tische wie erlaubt. Der nächste öffnet, sobald Platz ist.

league-about = So funktioniert es
league-about-swiss = In jeder Runde triffst du auf Leute mit ähnlich vielen Punkten, und möglichst auf niemanden zweimal.
league-about-everyone = Du triffst auf alle anderen, so gleichmäßig, wie es die Zahlen erlauben.
league-about-rounds = Die Startpositionen werden ausgeglichen. Die nächste Runde beginnt, wenn alle Tische fertig sind.
league-about-scale = Punkte nach Platz am { $size }er-Tisch: { $points }
league-about-points = Gleiche Plätze teilen ihre Punkte. Ein Freilos zählt wie ein Sieg. Wer eine Partie aufgibt, bekommt nichts.
league-about-ties = Bei Gleichstand entscheiden die mittleren Punkte deiner Gegner je Partie (Gegner), dann die alleinigen Siege, dann der direkte Vergleich.
league-about-absence = Läuft deine Zeit ab, bekommst du für die Partie nichts und scheidest aus. Mit /liga beitreten bist du ab der nächsten Runde wieder dabei.

## What everyone is shown

league-change-left = 🚪 { $name } ist ausgestiegen.
league-change-no-show = 🚪 { $name } hat die Zeit überschritten und setzt aus, bis zur Rückkehr mit /liga beitreten.
league-change-removed = 🚪 { $by } hat { $name } entfernt.
league-change-back = 👋 { $name } ist wieder dabei.
league-change-replaced = 🔁 { $by } hat { $name } durch { $other } ersetzt.
league-change-corrected = ✏️ { $by } hat das Ergebnis von Runde { $round }, Tisch { $table } festgelegt.
league-change-voided = 🚫 { $by } hat Runde { $round }, Tisch { $table } annulliert.
league-change-restored = ✏️ { $by } hat für Runde { $round }, Tisch { $table } das gespielte Ergebnis wiederhergestellt.
league-change-ended = 🏁 { $by } hat die Liga beendet.
league-offered = 🔁 { $other } wurde der Platz von { $name } angeboten. /liga beitreten nimmt ihn an.
league-offer = Dir wird der Platz von { $name } in { $league } angeboten, samt Punkten. Mit /liga beitreten nimmst du ihn an.
note-league-decided = 🏆 Die Liga hat ihr Ergebnis, also endet die Partie hier.
note-league-ruled = 🏆 Die Ligaleitung hat das Ergebnis dieses Tisches festgelegt, also endet die Partie hier.
note-substituted = 🔁 { $other } hat den Ligaplatz von { $name } übernommen und spielt ab jetzt { $seat }.
price-league = Wer in dieser Liga eine Partie verlässt, bekommt für sie keine Punkte.
price-end-league = In der Liga teilen sich alle, die geblieben sind, die Punkte.
act-league-new = { $name } eröffnete eine { $game }-Liga in
act-league-start = { $name } startete die { $game }-Liga in
act-league-end = { $name } beendete die { $game }-Liga in
act-league-remove = { $name } entfernte { $member } aus der { $game }-Liga in
act-league-replace = { $name } bot { $member } einen Platz an, in der { $game }-Liga in
act-league-correct = { $name } setzte das Ergebnis von Runde { $round }, Tisch { $table } der { $game }-Liga in

## Answers

league-opened = Die Anmeldung ist offen. Drücke „Starten“, wenn alle dabei sind.
league-no-threads = Ich kann hier keine Threads erstellen, also werden die Tische nacheinander in diesem Kanal gespielt.
league-opened-no-threads = { league-opened } { league-no-threads }
league-you-joined = Du bist dabei. Wenn die Liga beginnt, wirst du an deinen Tisch gerufen.
league-you-next-round = Du bist ab der nächsten Runde dabei.
league-you-took-over = Der Platz gehört dir, samt Punkten und einer Partie, die er noch spielt.
league-you-left = Du hast die Liga verlassen.
league-begun = Die Liga hat begonnen.
league-asked = { $name } wurde der Platz angeboten. /liga beitreten nimmt ihn an.
league-corrected = Das Ergebnis ist gespeichert, und alle sehen, dass du es festgelegt hast.
league-ask-start = Die Liga starten?
    .after = Personen: { $players }. Runden: { $rounds }. Die ersten Partien beginnen sofort, und ihre Uhren auch.
league-ask-leave = Aus der Liga aussteigen?
    .after = Du behältst deine Punkte und wirst nicht mehr eingeteilt. Eine laufende Partie zählt noch: Spiele sie zu Ende oder gib dort auf.
    .yes = Aussteigen
league-ask-remove = { $name } aus der Liga entfernen?
    .after = Die Person wird nicht mehr eingeteilt und kann nicht von selbst zurückkehren. Eine laufende Partie zählt noch.
    .yes = Entfernen
league-ask-end = Die Liga beenden?
    .after = Die Tabelle wird zum Endstand. Laufende Partien können weitergehen, zählen aber nicht mehr für die Liga.
    .unplayed = Sie hat nicht begonnen und wird abgesagt.
    .damaged = Ihre Daten sind beschädigt und werden gelöscht. Ihre Partien können weitergehen.
    .yes = Liga beenden
league-place = Platz { $place }
league-gave-up = aufgegeben
league-place-now = { $name }: { $place }, { $points } Punkte
league-correct-help = Wähle für jede Person den Platz und speichere. Plätze dürfen geteilt sein. Eine annullierte Partie bringt niemandem Punkte.
league-correct-ratings = Wertungen bleiben, wie sie sind, und seither eingeteilte Runden auch.
league-correct-running = Diese Partie ist nicht vorbei. Speichern beendet sie.
league-correct-save = Ergebnis speichern
league-correct-void = Annullieren

refused-no-league = In diesem Kanal gibt es keine Liga. Wer „Server verwalten“ darf, eröffnet eine mit /liga neu.
refused-league-here = Dieser Kanal hat schon eine Liga. Nimm einen anderen Kanal oder beende sie mit /liga beenden.
refused-league-limit = Ein Server kann { $most } Ligen zugleich haben.
refused-league-damaged = Die Daten dieser Liga sind beschädigt. Der Host kann eine Sicherung einspielen, oder die Ligaleitung nutzt /liga beenden.
refused-league-over = Diese Liga ist vorbei.
refused-league-started = Diese Liga hat schon begonnen.
refused-league-too-few = Eine Liga braucht mindestens zwei Personen.
refused-league-joined = Du bist in dieser Liga schon dabei.
refused-league-removed = Die Ligaleitung hat dich aus dieser Liga entfernt.
refused-league-last-round = Die letzte Runde ist eingeteilt, also kann niemand mehr dazukommen.
refused-league-full = Diese Liga ist mit { $most } Personen voll.
refused-league-not-in = Du bist in dieser Liga nicht dabei.
refused-league-no-such-player = Das bezeichnet nicht genau eine Person dieser Liga. Wähle einen der Vorschläge.
refused-league-no-such-table = Das bezeichnet nicht genau einen Tisch dieser Liga. Wähle einen der Vorschläge.
refused-league-successor-in = { $name } hat in dieser Liga schon einen Platz.
refused-league-successor-barred = { $name } ist auf diesem Server von Tischen ausgeschlossen.
refused-league-table-changed = Die Besetzung dieses Tisches hat sich geändert. Nutze /liga korrigieren noch einmal.
refused-league-same-result = Das ist schon das Ergebnis.
