## /server

command-server = Festlegen, wo und wie Tische auf diesem Server öffnen, und für Ordnung sorgen
refused-managers-only = Das darf nur, wer die Berechtigung „Server verwalten“ hat.
refused-barred = Die Serververwaltung hat dich für die Tische hier gesperrt.

## The record of acts

command-server-log = Was die Serververwaltung hier geändert hat, und wer es war
acts-title = Wer was getan hat
acts-none = Es ist nichts verzeichnet.
hidden-channel = ein Kanal, den du nicht sehen kannst

act-channel-added = { $name } hat Tische erlaubt in:
act-channel-removed = { $name } hat einen Kanal von der Liste für Tische genommen:
act-all-channels = { $name } hat Tische in allen Kanälen erlaubt.
act-threads-on = { $name } hat jedem neuen Tisch einen Thread gegeben.
act-threads-off = { $name } lässt Tische ohne Thread öffnen.
act-default = { $name } hat eine Vorgabe gesetzt. { $option }
act-defaults-reset = { $name } hat die Vorgaben zurückgesetzt.
act-role = { $name } hat die Rolle zum Rufen gewählt: { $role }
act-no-role = { $name } hat das Rufen einer Rolle abgeschaltet.
act-barred = { $name } hat { $member } gesperrt.
act-unbarred = { $name } hat die Sperre für { $member } aufgehoben.
act-ended = { $name } hat eine stockende Partie { $game } beendet in:
act-discarded = { $name } hat eine beschädigte Partie geschlossen in:

## Settings

name-server = server
name-channel = kanal
name-allow = erlauben
name-threads = threads
name-on = an
name-defaults = vorgaben
name-role = rolle
command-server-show = Die Einstellungen dieses Servers für Tische
command-server-channel = Einen Kanal für Tische eintragen. Ohne Eintrag öffnen sie überall
    .channel = Der Kanal, mit seinen Threads
    .allow = False nimmt ihn von der Liste
command-server-threads = Jedem neuen Tisch einen eigenen Thread geben
    .on = Ob jeder Tisch einen Thread bekommt
command-server-defaults = Die Optionen, mit denen neue Lobbys beginnen
command-server-role = Die Rolle, die eine Lobby zum Mitspielen rufen darf
    .role = Ohne Angabe: keine
server-title = Einstellungen dieses Servers
server-back = Alle Einstellungen
server-channels = Kanäle
    .command = /server kanal
    .all = Tische öffnen in jedem Kanal.
    .hidden = für dich verborgen: { $count }
    .reset = Alle Kanäle erlauben
server-threads = Threads
    .command = /server threads
    .on = Jeder Tisch bekommt einen Thread.
    .off = Nur wenn ein Kanal belegt ist.
    .lacking = Wo mir „Öffentliche Threads erstellen“ oder „Nachrichten in Threads senden“ fehlt, öffnen Tische im Kanal selbst.
server-defaults = Vorgaben
    .command = /server vorgaben
    .none = Die üblichen.
    .shared = Vorgabe für alle Spiele ändern …
    .own = Vorgabe für ein Spiel ändern …
    .reset = Alle zurücksetzen
    .help = Neue Lobbys beginnen damit, und wer dort sitzt, kann sie ändern. /material standard wählt das Material.
server-role = Rolle zum Rufen
    .command = /server rolle
    .none = Keine.
server-barred = Gesperrt
    .command = /server sperren, /server entsperren
    .none = Niemand.
refused-wrong-channel = Auf diesem Server öffnen Tische in { $channels }.
refused-no-channel-for-you = In diesem Kanal öffnen keine Tische. Frag die Serververwaltung, wo gespielt wird.
refused-channel-hidden = Du kannst diesen Kanal nicht sehen.
refused-channel-not-listed = Dieser Kanal steht nicht auf der Liste. Um Tische fernzuhalten, trage die Kanäle ein, in denen sie öffnen dürfen.
refused-channels-full = Die Liste fasst höchstens { $most } Kanäle.
refused-role-everyone = Ich pinge nie alle. Wähle eine Rolle, die Mitglieder nehmen, um gerufen zu werden.

## Keeping order

name-stalled = stockend
name-bar = sperren
name-unbar = entsperren
command-server-stalled = Die Partien, in denen niemand zieht, und ein Weg, sie zu beenden
command-server-bar = Ein Mitglied für die Tische dieses Servers sperren
    .player = Das Mitglied
command-server-unbar = Ein gesperrtes Mitglied wieder mitspielen lassen
stalled-title = Stockende Tische
stalled-none = In den Kanälen, die du siehst, stockt keine Partie.
stalled-since = Zuletzt berührt { $when }
stalled-damaged = Die gespeicherte Partie ist beschädigt.
stalled-end = Beenden
stalled-help = Eine Partie stockt, wenn jemand keine Zeit mehr hat oder den Server verlassen hat, oder wenn sie länger ruht, als ein Zug dauern darf.
barred = { $name } kann auf diesem Server keinen neuen Platz nehmen und hat die Lobbys verlassen. Laufende Partien gehen weiter.
unbarred = { $name } kann wieder mitspielen.
refused-already-barred = { $name } ist schon gesperrt.
refused-not-barred = { $name } ist nicht gesperrt.
refused-not-stalled = Diese Partie stockt gerade nicht und bleibt darum, wie sie ist.
refused-own-rated-game = Das ist eine gewertete Partie von dir. Jemand anderes aus der Serververwaltung kann sie beenden, oder die Runde mit /tisch beenden.
