## The help in a workbook. Its sheets, headings and keywords are English in every language.

workbook-title = { $game }: your own box
workbook-guide =
    Type over our values with those from your box. Each piece has a row: add and delete rows freely.
    Columns may stand in any order. Columns and sheets of your own are ignored.

    Only part of a box? Choose a set for 'based on' above. A sheet that you then delete or leave without rows,
    and a setting that you leave empty, keep our values. A sheet with rows takes the place of all our rows.

    Then upload the file with /sets in Discord, or try it: tableside components check { $game } FILE --proof DIR
workbook-leave = leave this as it is
workbook-whole-box = empty for a whole box
workbook-pieces = { $sheet }: a row each, { $bounds }
workbook-see-first-sheet = For what the keywords mean, point at the title or see the sheet '{ $first }'.
workbook-own-notes = for yourself
workbook-characters = up to { $most } characters
workbook-translation = the translation. Empty it if you rename the piece and have none
workbook-range = { $least } to { $most }
workbook-words = { $words }
workbook-choose = choose from the list
workbook-choose-or-type = choose or type
workbook-up-to = up to { $most }, with { $separator } between them
workbook-any-number = any number, with { $separator } between them
workbook-such-as = { $help }, such as: { $example }
workbook-may-be-empty = { $help }; may be empty
workbook-empty-is = { $help }; empty is { $default }
