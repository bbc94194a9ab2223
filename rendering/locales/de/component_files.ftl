## What is wrong with a component file, TOML or workbook

file-line = Zeile { $line }
file-more-problems = Es gibt noch mehr, aber korrigiere zuerst diese Stellen.
file-unreadable = die Datei lässt sich nicht lesen: { $cause }
file-is-folder = sie ist ein Ordner
file-too-large = die Datei ist größer als die Grenze von { $size } MB
file-not-unicode = das ist kein Unicode-Text: Speichere die Datei als UTF-8
file-empty = die Datei ist leer. Beginne mit /material arbeitsmappe oder mit `tableside components export { $game }`.
file-other-game = das sieht nicht nach einem Satz für { $game } aus
file-checks-crashed = { $game } ist an diesem Satz gescheitert, und das ist ein Fehler in Tableside: { $error }
file-choose-from = Zur Wahl stehen: { $words }.
file-did-you-mean = Meinst du '{ $word }'?
file-guess-and-choices = { $guess } { $choices }
file-unknown-keyword = unbekanntes Schlüsselwort { $word }. { $advice }
file-unknown-key = unbekannter Schlüssel { $name }. { $advice }
file-key-missing = der Schlüssel '{ $name }' fehlt
file-value-needed = hier fehlt ein Wert
file-unprintable = { $text } enthält das nicht druckbare Zeichen { $code }
file-text-too-long = { $text } ist länger als { $most } Zeichen
file-same-name = #{ $number } hat denselben Namen

## Bounds, which complete the three messages after them

file-at-most = höchstens { $most }
file-at-least = mindestens { $least }
file-exactly = genau { $number }
file-from-to = { $least } bis { $most }
file-out-of-bounds = ist { $value }, erlaubt ist { $bounds }
file-text-length = { $text } hat { $count } Zeichen und muss { $bounds } haben
file-list-length =
    hat { $count ->
        [one] { $count } Eintrag
       *[other] { $count } Einträge
    } und muss { $bounds } haben

## A value of the wrong kind

file-expected = erwartet wird { $wanted }, aber hier steht { $found }
file-a-number = eine Zahl
file-a-whole-number = eine ganze Zahl
file-without-quotes = { $wanted } ohne Anführungszeichen
file-a-quoted-text = ein Text in Anführungszeichen
file-a-quoted-name = ein Name in Anführungszeichen
file-a-list = eine Liste
file-a-list-in-brackets = eine Liste in [ ]
file-a-list-of-headings = eine Liste in [ ] (eine Überschrift braucht doppelte Klammern)
file-a-table = eine Tabelle
file-a-table-with = eine Tabelle mit den Schlüsseln { $keys }
file-one-of = eines von { $words }
file-true-or-false = true oder false
file-the-text = der Text { $text }

## based_on

file-unknown-set = unbekannter Satz { $name }. { $advice }
file-house-piece-unfit = { $piece } aus dem Haussatz passt nicht mehr: { $cause }
file-list-replaces-ours = Diese Liste ersetzt unsere: Um ein einzelnes Teil zu ändern, schreib change = "sein Name"
file-remove-stands-alone = ein Eintrag mit remove enthält sonst nichts
file-piece-touched-twice = dieses Teil wird zweimal geändert oder entfernt
file-several-pieces = mehrere Teile heißen { $name }. Nenne stattdessen die Nummer: { $others } oder { $last }.
file-no-such-piece = im Haussatz gibt es hier kein Teil { $name }. { $advice }
file-piece-number = ist { $value } und muss die Nummer eines Teils sein, von 1 bis { $most }

## TOML

toml-open-text = ein { $quote } öffnet einen Text, der nie geschlossen wird
toml-too-deep = Tabellen und Listen sind mehr als { $most } Ebenen tief verschachtelt
toml-too-many-values = die Datei hat mehr als { $most } Werte
toml-given-twice = { $name } steht zweimal da, zuerst in Zeile { $line }
toml-double-brackets = { $name } braucht doppelte Klammern, wie in Zeile { $line }
toml-invalid-key = { $text } ist kein gültiger Schlüssel
toml-long-number = { $text } ist zu lang für eine Zahl
toml-curly-quotes = { $text } hat typografische Anführungszeichen: Nimm gerade, "wie diese"
toml-needs-quotes = { $text } braucht Anführungszeichen, "wie diese"
toml-not-one-number = { $text } ist keine einzelne Zahl: Fehlt ein Komma?
toml-invalid = { $text } ist kein gültiges TOML: { $cause }
toml-expected-in = in { $text } fehlt { $expected }
toml-expected-statement = ein Schlüssel mit = und einem Wert
toml-expected-value = ein Wert
toml-expected-equals = = mit einem Wert
toml-expected-heading-end = { $brackets } am Ende der Überschrift
toml-expected-list-end = ein Komma oder das ] der Liste, die in Zeile { $line } beginnt
toml-expected-table-end = ein Komma oder {"}"}

## A workbook's sheets and cells

sheet-name = Blatt { $sheet }
sheet-row = Blatt { $sheet }, Zeile { $row }
sheet-cell = Blatt { $sheet }, Zelle { $cell }
sheet-labelled = { $cell } ({ $label })
sheet-not-a-workbook = das ist keine xlsx-Arbeitsmappe, oder sie ist beschädigt. Speichere sie als Excel-Arbeitsmappe (.xlsx) ohne Passwort.
sheet-too-many-parts = die Arbeitsmappe enthält mehr als { $most } Dateien
sheet-too-large-unpacked = entpackt ist die Arbeitsmappe größer als die Grenze von { $size } MB
sheet-too-many-merged = die Arbeitsmappe hat mehr als { $most } verbundene Zellen
sheet-too-many-values = die Arbeitsmappe hat mehr als { $most } Werte oder viel zu viele Zeilen
sheet-other-game = diese Arbeitsmappe ist für { $other }, nicht für { $game }
sheet-none-of-ours = diese Arbeitsmappe hat keines der Blätter eines Satzes für { $game }. Beginne mit /material arbeitsmappe oder mit `tableside components export { $game } --output DATEI.xlsx`.
sheet-missing = das Blatt '{ $sheet }' fehlt. Um dafür unsere Werte zu behalten, wähle auf dem Blatt '{ $first }' einen Satz für 'based on'.
sheet-twice = es gibt schon ein Blatt { $sheet }
sheet-unknown = unbekanntes Blatt. Meinst du '{ $sheet }'?
sheet-no-headings = keine Zeile hat die Überschriften { $headings }
sheet-heading-twice = die Überschrift { $name } steht zweimal da
sheet-unknown-heading = unbekannte Überschrift { $name }. { $advice } Eine Spalte namens notes wird übergangen.
sheet-no-heading-above = über diesem Wert steht keine Überschrift
sheet-unknown-setting = unbekannte Einstellung { $name }. { $advice }
sheet-setting-twice = die Einstellung { $name } steht zweimal da
sheet-needs = '{ $name }' fehlt
cell-date = die Tabellenkalkulation hat daraus ein Datum oder eine Uhrzeit gemacht. Formatiere die Zelle als Text und tippe den Wert neu.
cell-yes-or-no = ja oder nein
cell-formula = ist eine Formel ohne Ergebnis. Tippe den Wert selbst ein.
cell-error = zeigt den Fehler { $error }.
cell-name-as-formula = zeigt den Fehler { $error }. Soll ein Name mit = beginnen, tippe stattdessen '=.
cell-needs-value = { $text } braucht einen Wert nach '{ $name }'
cell-word-too-many = in { $text } ist ein { $word } zu viel. Setze { $separator } zwischen zwei Einträge.
cell-unknown-word = unbekanntes Wort { $word } in { $text }.

## Test games, and texts that do not fit

trial-failed = eine Testpartie ist gescheitert: { $cause }
trial-stuck = Platz { $seat } hat nach { $decisions } Entscheidungen keinen erlaubten Zug
trial-endless = sie läuft nach { $decisions } Entscheidungen noch immer
misfit-on-card = die Karte { $card }: { $fault }
misfit-in-picture = das Bild { $page } ({ $language }): { $fault }
misfit-cut-short = abgeschnitten: { $text }
misfit-no-glyph = der Schrift fehlt { $letter } in { $text }
misfit-no-icon = kein Symbol für { $emoji }
misfit-too-small = zu klein: { $text } mit { $size } px
misfit-outside = außerhalb des Rahmens: { $text }
misfit-contrast = zu wenig Kontrast: { $text } in { $colour }
misfit-overlap = { $text } überdeckt { $other }

## Which values are still the house set's

ours-all = alle { $count }
ours-some = { $some } von { $count }
ours-only = { $share } ({ $names })
ours-all-but = { $share } (alle außer { $names })
ours-in-piece = bei { $piece }: { $keys }
ours-settings = { $keys }
