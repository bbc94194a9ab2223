## What a locked phone shows, after the game's name

alert-turn = Du bist am Zug.
alert-reminder = Du bist noch immer am Zug.
alert-unfinished = Dein Zug ist noch nicht beendet.
alert-nudge = Die anderen warten auf dich.
alert-proposal = Die anderen brauchen deine Antwort.
alert-warning = Deine Zeit ist fast um.
alert-invited = Ein Platz ist für dich reserviert.
alert-idle = Mach einen Zug, sonst wird die Partie weggeräumt.
alert-hand = Hier ist deine Hand.
alert-by-dm = Ich kann im Kanal nicht schreiben, darum kannst du hier weiterspielen.
alert-over = Die Partie ist zu Ende.

notice-turn = Du bist in { $game } am Zug.
note-vanished = Der Tisch ist geschlossen, weil es seinen Kanal nicht mehr gibt.

## Places that refuse

private-thread = Ich bin kein Mitglied dieses privaten Threads. Erwähne mich einmal darin, dann kann ich Spielplan und Erinnerungen hier posten.
thread-locked = Dieser Thread ist gesperrt. Die Partie läuft weiter, aber Erinnerungen und Computerzüge kommen per DM, bis die Moderation ihn entsperrt.
blocked-by-automod = Der AutoMod dieses Servers hat die Tischnachricht blockiert, vielleicht wegen eines Worts in einem Namen. Die Serververwaltung kann meine Rolle von der Regel ausnehmen.

## Direct messages

dms-closed = Ich kann dir keine DMs schicken. Darum wirst du im Kanal gepingt, und „Meine Hand“ zeigt deine Hand. Für DMs erlaube sie in den Privatsphäre-Einstellungen dieses Servers.
dms-still-closed = Discord lehnt meine DMs an dich weiter ab. Erlaube Direktnachrichten in den Privatsphäre-Einstellungen dieses Servers, und prüfe, ob du mich blockiert hast.
dms-try-again = DMs erneut versuchen
dms-test = Tableside: Meine DMs erreichen dich jetzt.
dms-open = Das hat geklappt. Deine Hand kommt wieder per DM.
dms-turned-off = Du hast DMs ausgeschaltet. /einstellungen schaltet sie wieder ein.
settings-dms-on = DMs: an
settings-dms-off = DMs: aus. Hinweise kommen im Kanal.
settings-dms-refused = DMs: an, aber Discord hat meine letzte abgelehnt.
help-stored = Ich speichere deine ID, deinen Namen, deine Einstellungen, Züge und Ergebnisse und kann den Chat nicht lesen. /vergiss-mich löscht dich aus allem.
