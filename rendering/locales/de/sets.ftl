## /sets

name-sets = material
name-list = liste
name-workbook = arbeitsmappe
name-upload = hochladen
name-default = standard
name-remove = entfernen
name-file = datei

command-sets = Mit den Werten aus der eigenen Schachtel spielen
    .game = Das Spiel
    .set = Der Materialsatz
command-sets-list = Die Materialsätze dieses Servers, und wie man einen hinzufügt
command-sets-workbook = Eine Tabelle holen, in die du deine Schachtel einträgst
    .name = Der Satz, von dem du ausgehst. Sonst der Haussatz
command-sets-upload = Eine ausgefüllte Arbeitsmappe prüfen und auf diesem Server anbieten
    .file = Eine .xlsx-Arbeitsmappe oder .toml-Datei, bis 1 MB
    .name = Wie der Satz heißen soll. Sonst wie die Datei
command-sets-show = Die Prüfung eines Satzes und alle Teile zum Abgleich mit der Schachtel
command-sets-default = Den Satz wählen, mit dem neue Tische auf diesem Server beginnen
command-sets-remove = Einen auf diesem Server hochgeladenen Satz entfernen

house-edition = Haussatz, { $edition }. Ausgabe
sets-menu = Materialsätze
sets-title = Materialsätze auf diesem Server
sets-uploaded = hier hochgeladen
sets-is-default = Standard
sets-help = Für deine eigene Schachtel: Hol dir /material arbeitsmappe, überschreibe unsere Werte und schick sie mit /material hochladen zurück.
sets-limits = Grenzen: { $most } Sätze je Spiel, { $size } MB je Datei (entpackt { $unpacked } MB) und { $seconds } Sekunden für die Prüfung.
sets-workbook = Öffne die Mappe in Excel, LibreOffice oder Google Tabellen und überschreibe ihre Werte. Ein Teil der Schachtel genügt: siehe das erste Blatt. Schick sie dann als .xlsx mit /material hochladen zurück.
sets-removed = Entfernt. Laufende Partien behalten den Satz. Hier ist er als Arbeitsmappe, falls du ihn zurückhaben willst.
sets-refused = { $file } ist nicht verwendbar:
sets-unchanged = Nichts wurde geändert. Korrigiere die Datei und lade sie erneut hoch.
sets-playable = Dieser Satz ist spielbar: { $count } Testpartien kamen zum Ende.
sets-based-on = Er beruht auf der { $edition }. Ausgabe des Haussatzes. Spätere Ausgaben ändern ihn nicht.
sets-ours = Noch die Werte des Haussatzes:
sets-unreadable = Nicht jeder Text passt. Meist hilft ein kürzerer Name:
sets-proof = Alle Teile, zum Abgleich mit der Schachtel:
sets-proof-sheet = Prüfbogen { $number } von { $count }. Mit dem Textmodus in /einstellungen kommt er als Text.
sets-on-offer = Neue Tische auf diesem Server bieten ihn jetzt an.
sets-make-default = Zum Standard machen
sets-default-now = Neue Tische dieses Spiels beginnen auf diesem Server mit: { $name }.

refused-manage-server = Materialsätze verwaltet, wer die Berechtigung „Server verwalten“ hat.
refused-set-too-large = Die Datei ist größer als die Grenze von { $size } MB.
refused-set-name = Der Name eines Satzes hat 1 bis { $most } druckbare Zeichen. Gib ihm einen mit der Option „name“.
refused-set-name-taken = „{ $name }“ heißt ein Satz, der zu diesem Bot gehört. Gib deinem mit der Option „name“ einen anderen Namen.
refused-sets-full = Dieser Server hat schon { $most } Sätze für das Spiel, und mehr gehen nicht. Entferne einen, oder lade unter seinem Namen hoch, um ihn zu ersetzen.
refused-set-gone = Dieser Satz wurde entfernt.
refused-set-not-yours = „{ $name }“ gehört zu diesem Bot. Entfernen lässt sich nur ein hier hochgeladener Satz.
refused-checking = Gerade wird ein anderer Satz geprüft. Versuch es in einer Minute noch einmal.
refused-check-too-slow = Die Prüfung wurde nach { $seconds } Sekunden abgebrochen, und nichts wurde geändert. Vielleicht ist der Bot überlastet. Passiert es wieder, such nach Belohnungen, die einander auslösen.
refused-check-too-large = Die Prüfung wurde abgebrochen, vermutlich an ihrer Grenze von { $megabytes } MB Speicher. Nichts wurde geändert.
