## The help in a workbook. Its sheets, headings and keywords are English in every language.

workbook-title = { $game }: deine eigene Schachtel
workbook-guide =
    Überschreibe unsere Werte mit denen aus deiner Schachtel. Jedes Teil hat eine Zeile: Du darfst Zeilen einfügen und löschen.
    Die Reihenfolge der Spalten ist egal. Eigene Spalten und Blätter werden übergangen.
    Blattnamen, Überschriften und Schlüsselwörter bleiben englisch. Ihre Bedeutung steht hier unten und über jedem Blatt.

    Nur ein Teil der Schachtel? Wähle oben einen Satz für 'based on'. Ein Blatt, das du dann löschst oder ohne Zeilen lässt,
    und eine leere Einstellung behalten unsere Werte. Ein Blatt mit Zeilen ersetzt alle unsere Zeilen.

    Lade die Datei dann in Discord mit /material hochladen hoch, oder prüfe sie: tableside components check { $game } DATEI --proof ORDNER
workbook-leave = bitte so lassen
workbook-whole-box = leer für eine ganze Schachtel
workbook-pieces = { $sheet }: je eine Zeile, { $bounds }
workbook-see-first-sheet = Was die Schlüsselwörter bedeuten, steht in der Notiz am Titel und auf dem Blatt '{ $first }'.
workbook-own-notes = für deine Notizen
workbook-characters = bis zu { $most } Zeichen
workbook-translation = die Übersetzung. Ist sie leer, gilt die Spalte name
workbook-range = { $least } bis { $most }
workbook-words = { $words }
workbook-choose = aus der Liste wählen
workbook-choose-or-type = wählen oder tippen
workbook-up-to = bis zu { $most }, mit { $separator } dazwischen
workbook-any-number = beliebig viele, mit { $separator } dazwischen
workbook-such-as = { $help }, etwa: { $example }
workbook-may-be-empty = { $help }; darf leer sein
workbook-empty-is = { $help }; leer heißt { $default }
