## /server

command-server = Festlegen, wo und wie Tische auf diesem Server öffnen, und für Ordnung sorgen
refused-managers-only = Das darf nur, wer die Berechtigung „Server verwalten“ hat.
refused-barred = Die Serververwaltung hat dich für die Tische hier gesperrt.

## The record of acts

command-server-log = Was die Serververwaltung hier geändert hat, und wer es war
acts-title = Wer was getan hat
acts-none = Es ist nichts verzeichnet.
hidden-channel = ein Kanal, den du nicht sehen kannst
