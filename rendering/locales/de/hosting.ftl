## Tables that the bot has arranged

note-all-seated = 🎲 Alle sitzen, und die Partie hat begonnen.
note-too-few-left = Es sind zu wenige übrig, darum ist diese Lobby geschlossen.

lobby-help-arranged = Die Partie beginnt von selbst, sobald alle „Beitreten“ gedrückt haben. „Verlassen“ lehnt den Platz ab.
seats-menu-arranged = Einen Platz freigeben, den niemand annimmt …
refused-arranged = Dieser Tisch wurde so vereinbart und hat keine Tischleitung.
refused-not-your-lobby = Diese Lobby wurde für dich und andere eröffnet. „Verlassen“ gibt deinen eigenen Platz auf.
refused-needs-company = Dieser Tisch ist für mindestens zwei. Warte, bis jemand beitritt.

## The host

name-seats = plätze
name-private = privat
name-player1 = person1
name-invite = einladen
option-seats = Plätze
    .help = Wie viele mitspielen
option-private = Privat
    .help = Nur Eingeladene können beitreten, und nur du änderst die Optionen
option-player1 = Erster Platz
    .help = Den ersten Platz für dieses Mitglied reservieren und leiten, ohne mitzuspielen
command-invite = Einem Mitglied einen Platz in deiner Lobby reservieren
host = Tischleitung
games-hosting = Du leitest den Tisch
hosted-by = { $name } leitet den Tisch und spielt nicht mit.
invitation-only = Auf Einladung
    .help = Nur auf Einladung: Die Tischleitung nutzt /tisch einladen.
options-locked = Die Optionen sind gesperrt.
seat-free-invited = freier Platz, auf Einladung
lobby-help-seats = Plätze: { $count }. Sind alle besetzt, kann jede Person am Tisch „Starten“ drücken.
lobby-help-hosted = Nimm mit „Beitreten“ Platz. Wer am Tisch sitzt, kann „Starten“ drücken.
host-seats = Plätze: { $count }
    .help = Mit weniger kann nur die Tischleitung starten
host-invited-on = Nur auf Einladung
    .help = Es tritt nur bei, wen die Tischleitung einlädt
host-invited-off = Für alle öffnen
    .help = Alle können einen freien Platz nehmen
host-locked-on = Optionen sperren
    .help = Nur die Tischleitung ändert sie
host-locked-off = Optionen freigeben
    .help = Wer am Tisch sitzt, kann sie ändern
host-stand = Leiten, ohne mitzuspielen
    .help = Der Platz der Tischleitung wird frei
host-remove = Zurück geht es nur auf Einladung
invited = Für { $name } ist ein Platz reserviert.
refused-host-only = Das kann nur die Tischleitung: { $name }.
refused-invitation-only = Dieser Tisch ist nur für Eingeladene. /tische zeigt die offenen.
refused-removed = Die Tischleitung hat dich aus dieser Lobby entfernt. Zurück kommst du nur auf Einladung.
refused-seat-count = Mit denen, die schon einen Platz haben, sind { $least } bis { $most } Plätze möglich.
refused-seats-free = Ein Platz ist noch frei. Mit weniger kann nur die Tischleitung starten: { $name }.
refused-nobody-seated = Zuerst muss mindestens eine Person Platz nehmen.
refused-already-invited = { $name } hat schon einen Platz an diesem Tisch.
refused-guest-cannot-see = { $name } kann diesen Kanal nicht sehen.
refused-organiser-limit = Eine Person kann höchstens { $tables } Lobbys für andere leiten.

## Calling the server's role

call-role = Mitspielende rufen
role-call = { $name } sucht Mitspielende für { $game }.
refused-no-role = Dieser Server hat keine Rolle zum Rufen.
refused-called-already = Diese Lobby hat schon nach Mitspielenden gerufen.
refused-nobody-to-call = An diesem Tisch ist kein Platz für alle frei.
refused-call-too-soon = Die Rolle wurde vor Kurzem gerufen. In { $minutes } Min. geht es wieder.
refused-call-in-private = Ein Ruf würde die Mitglieder der Rolle in diesen privaten Thread holen.
refused-role-not-mentionable = Discord lässt mich { $role } nicht pingen. Die Serververwaltung kann allen erlauben, die Rolle zu erwähnen.
