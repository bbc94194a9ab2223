## What is wrong with a component file, TOML or workbook

file-line = line { $line }
file-more-problems = There is more, but mend these first.
file-unreadable = cannot read the file: { $cause }
file-is-folder = it is a folder
file-too-large = the file is larger than the limit of { $size } MB
file-not-unicode = this is not Unicode text: save the file as UTF-8
file-empty = the file is empty. Start from `tableside components export { $game }`, or from /sets workbook.
file-other-game = this does not look like a set for { $game }
file-checks-crashed = { $game } failed on this set, which is a fault in Tableside: { $error }
file-choose-from = Choose from: { $words }.
file-did-you-mean = Did you mean '{ $word }'?
file-guess-and-choices = { $guess } { $choices }
file-unknown-keyword = unknown keyword { $word }. { $advice }
file-unknown-key = unknown key { $name }. { $advice }
file-key-missing = the key '{ $name }' is missing
file-value-needed = a value is needed here
file-unprintable = { $text } has the unprintable character { $code }
file-text-too-long = { $text } is longer than { $most } characters
file-same-name = #{ $number } has the same name

## Bounds, which complete the three messages after them

file-at-most = at most { $most }
file-at-least = at least { $least }
file-exactly = exactly { $number }
file-from-to = from { $least } to { $most }
file-out-of-bounds = is { $value }, and must be { $bounds }
file-text-length = { $text } has { $count } characters, and must have { $bounds }
file-list-length =
    has { $count ->
        [one] { $count } entry
       *[other] { $count } entries
    }, and must have { $bounds }

## A value of the wrong kind

file-expected = expected { $wanted }, but found { $found }
file-a-number = a number
file-a-whole-number = a whole number
file-without-quotes = { $wanted } without quotes
file-a-quoted-text = a text in quotes
file-a-quoted-name = a name in quotes
file-a-list = a list
file-a-list-in-brackets = a list in [ ]
file-a-list-of-headings = a list in [ ] (a heading needs double brackets)
file-a-table = a table
file-a-table-with = a table with the keys { $keys }
file-one-of = one of { $words }
file-true-or-false = true or false
file-the-text = the text { $text }

## based_on

file-unknown-set = unknown set { $name }. { $advice }
file-house-piece-unfit = the house set's { $piece } no longer fits: { $cause }
file-list-replaces-ours = This list takes the place of ours: to alter one piece, write change = "its name"
file-remove-stands-alone = an entry with remove has nothing else
file-piece-touched-twice = this piece is changed or removed twice
file-several-pieces = several pieces are called { $name }. Give its number instead: { $others } or { $last }.
file-no-such-piece = the house set has no { $name } here. { $advice }
file-piece-number = is { $value }, and must be a piece's number, from 1 to { $most }

## TOML

toml-open-text = a { $quote } opens a text that is never closed
toml-too-deep = tables and lists are nested more than { $most } deep
toml-too-many-values = the file has more than { $most } values
toml-given-twice = { $name } is given twice, first on line { $line }
toml-double-brackets = { $name } needs double brackets, as on line { $line }
toml-invalid-key = { $text } is not a valid key
toml-long-number = { $text } is too long for a number
toml-curly-quotes = { $text } has curly quotes: use straight ones, "like these"
toml-needs-quotes = { $text } needs quotes around it, "like these"
toml-not-one-number = { $text } is not one number: is a comma missing?
toml-invalid = { $text } is not valid TOML: { $cause }
toml-expected-in = expected { $expected }, in { $text }
toml-expected-statement = a key, = and a value
toml-expected-value = a value
toml-expected-equals = = and a value
toml-expected-heading-end = { $brackets } to close the heading
toml-expected-list-end = a comma or the ] of the list that starts on line { $line }
toml-expected-table-end = a comma or {"}"}

## A workbook's sheets and cells

sheet-name = sheet { $sheet }
sheet-row = sheet { $sheet }, row { $row }
sheet-cell = sheet { $sheet }, cell { $cell }
sheet-labelled = { $cell } ({ $label })
sheet-not-a-workbook = this is not an xlsx workbook, or it is damaged. Save it as an Excel workbook (.xlsx), without a password.
sheet-too-many-parts = the workbook has more than { $most } parts
sheet-too-large-unpacked = unpacked, the workbook is past the limit of { $size } MB
sheet-too-many-merged = the workbook has more than { $most } merged cells
sheet-too-many-values = the workbook has more than { $most } values, or far too many rows
sheet-other-game = this workbook is for { $other }, not for { $game }
sheet-none-of-ours = this workbook has none of the sheets of a set for { $game }. Start from `tableside components export { $game } --output FILE.xlsx`, or from /sets workbook.
sheet-missing = the sheet '{ $sheet }' is missing. To keep our values for it, choose a set for 'based on' on the sheet '{ $first }'.
sheet-twice = there is already a sheet { $sheet }
sheet-unknown = unknown sheet. Did you mean '{ $sheet }'?
sheet-no-headings = no row has the headings { $headings }
sheet-heading-twice = the heading { $name } is there twice
sheet-unknown-heading = unknown heading { $name }. { $advice } A column called notes is ignored.
sheet-no-heading-above = this value has no heading above it
sheet-unknown-setting = unknown setting { $name }. { $advice }
sheet-setting-twice = the setting { $name } is there twice
sheet-needs = '{ $name }' is needed
cell-date = the spreadsheet has made this a date or time. Format the cell as text and type it again.
cell-yes-or-no = yes or no
cell-formula = is a formula without a result. Type the value itself.
cell-error = shows the error { $error }.
cell-name-as-formula = shows the error { $error }. To begin a name with =, type '= instead.
cell-needs-value = { $text } needs a value after '{ $name }'
cell-word-too-many = { $text } has one { $word } too many. Put { $separator } between two entries.
cell-unknown-word = unknown word { $word } in { $text }.

## Test games, and texts that do not fit

trial-failed = a test game failed: { $cause }
trial-stuck = seat { $seat } has no legal move after { $decisions } decisions
trial-endless = it is still going after { $decisions } decisions
misfit-on-card = the card { $card }: { $fault }
misfit-in-picture = the picture { $page } ({ $language }): { $fault }
misfit-cut-short = cut short: { $text }
misfit-no-glyph = no glyph for { $letter } in { $text }
misfit-no-icon = no icon for { $emoji }
misfit-too-small = too small: { $text } at { $size } px
misfit-outside = outside the frame: { $text }
misfit-contrast = poor contrast: { $text } in { $colour }
misfit-overlap = { $text } overlaps { $other }

## Which values are still the house set's

ours-all = all { $count }
ours-some = { $some } of { $count }
ours-only = { $share } ({ $names })
ours-all-but = { $share } (all but { $names })
ours-in-piece = in { $piece }: { $keys }
ours-settings = { $keys }
