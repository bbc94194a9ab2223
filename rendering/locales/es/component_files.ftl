## What is wrong with a component file, TOML or workbook

file-line = línea { $line }
file-more-problems = Hay más, pero corrige esto primero.
file-unreadable = no se puede leer el archivo: { $cause }
file-is-folder = es una carpeta
file-too-large = el archivo supera el límite de { $size } MB
file-not-unicode = esto no es texto Unicode: guarda el archivo como UTF-8
file-empty = el archivo está vacío. Empieza con /componentes plantilla o con `tableside components export { $game }`.
file-other-game = esto no parece un conjunto para { $game }
file-checks-crashed = { $game } ha fallado con este conjunto, y es un error de Tableside: { $error }
file-choose-from = Elige entre: { $words }.
file-did-you-mean = ¿Querías decir '{ $word }'?
file-guess-and-choices = { $guess } { $choices }
file-unknown-keyword = palabra clave desconocida: { $word }. { $advice }
file-unknown-key = clave desconocida: { $name }. { $advice }
file-key-missing = falta la clave '{ $name }'
file-value-needed = aquí hace falta un valor
file-unprintable = { $text } contiene el carácter no imprimible { $code }
file-text-too-long = { $text } tiene más de { $most } caracteres
file-same-name = #{ $number } tiene el mismo nombre

## Bounds, which complete the three messages after them

file-at-most = como mucho { $most }
file-at-least = al menos { $least }
file-exactly = exactamente { $number }
file-from-to = de { $least } a { $most }
file-out-of-bounds = es { $value }, y debe ser { $bounds }
file-text-length = { $text } tiene { $count } caracteres, y debe tener { $bounds }
file-list-length =
    tiene { $count ->
        [one] { $count } entrada
       *[other] { $count } entradas
    }, y debe tener { $bounds }

## A value of the wrong kind

file-expected = se esperaba { $wanted }, pero hay { $found }
file-a-number = un número
file-a-whole-number = un número entero
file-without-quotes = { $wanted } sin comillas
file-a-quoted-text = un texto entre comillas
file-a-quoted-name = un nombre entre comillas
file-a-list = una lista
file-a-list-in-brackets = una lista entre [ ]
file-a-list-of-headings = una lista entre [ ] (un encabezado lleva corchetes dobles)
file-a-table = una tabla
file-a-table-with = una tabla con las claves { $keys }
file-one-of = uno de estos: { $words }
file-true-or-false = true o false
file-the-text = el texto { $text }

## based_on

file-unknown-set = conjunto desconocido: { $name }. { $advice }
file-house-piece-unfit = { $piece }, del conjunto de la casa, ya no encaja: { $cause }
file-list-replaces-ours = Esta lista sustituye a la nuestra: para cambiar una sola pieza, escribe change = "su nombre"
file-remove-stands-alone = una entrada con remove no lleva nada más
file-piece-touched-twice = esta pieza se cambia o se quita dos veces
file-several-pieces = varias piezas se llaman { $name }. Indica su número: { $others } o { $last }.
file-no-such-piece = el conjunto de la casa no tiene aquí { $name }. { $advice }
file-piece-number = es { $value }, y debe ser el número de una pieza, de 1 a { $most }

## TOML

toml-open-text = { $quote } abre un texto que nunca se cierra
toml-too-deep = hay más de { $most } niveles de tablas y listas anidadas
toml-too-many-values = el archivo tiene más de { $most } valores
toml-given-twice = { $name } aparece dos veces, la primera en la línea { $line }
toml-double-brackets = { $name } necesita corchetes dobles, como en la línea { $line }
toml-invalid-key = { $text } no es una clave válida
toml-long-number = { $text } es demasiado largo para un número
toml-curly-quotes = { $text } lleva comillas tipográficas: usa las rectas, "como estas"
toml-needs-quotes = { $text } debe ir entre comillas, "como estas"
toml-not-one-number = { $text } no es un solo número: ¿falta una coma?
toml-invalid = { $text } no es TOML válido: { $cause }
toml-expected-in = en { $text } falta { $expected }
toml-expected-statement = una clave con = y un valor
toml-expected-value = un valor
toml-expected-equals = = con un valor
toml-expected-heading-end = { $brackets } para cerrar el encabezado
toml-expected-list-end = una coma o el ] de la lista que empieza en la línea { $line }
toml-expected-table-end = una coma o {"}"}

## A workbook's sheets and cells

sheet-name = hoja { $sheet }
sheet-row = hoja { $sheet }, fila { $row }
sheet-cell = hoja { $sheet }, celda { $cell }
sheet-labelled = { $cell } ({ $label })
sheet-not-a-workbook = esto no es un libro xlsx, o está dañado. Guárdalo como libro de Excel (.xlsx), sin contraseña.
sheet-too-many-parts = el libro contiene más de { $most } archivos
sheet-too-large-unpacked = descomprimido, el libro supera el límite de { $size } MB
sheet-too-many-merged = el libro tiene más de { $most } celdas combinadas
sheet-too-many-values = el libro tiene más de { $most } valores, o demasiadas filas
sheet-other-game = este libro es para { $other }, no para { $game }
sheet-none-of-ours = este libro no tiene ninguna hoja de un conjunto para { $game }. Empieza con /componentes plantilla o con `tableside components export { $game } --output ARCHIVO.xlsx`.
sheet-missing = falta la hoja '{ $sheet }'. Para conservar nuestros valores, elige un conjunto en 'based on', en la hoja '{ $first }'.
sheet-twice = ya hay una hoja { $sheet }
sheet-unknown = hoja desconocida. ¿Querías decir '{ $sheet }'?
sheet-no-headings = ninguna fila tiene los encabezados { $headings }
sheet-heading-twice = el encabezado { $name } está dos veces
sheet-unknown-heading = encabezado desconocido: { $name }. { $advice } Una columna llamada notes se ignora.
sheet-no-heading-above = este valor no tiene encabezado encima
sheet-unknown-setting = ajuste desconocido: { $name }. { $advice }
sheet-setting-twice = el ajuste { $name } está dos veces
sheet-needs = falta '{ $name }'
cell-date = la hoja de cálculo lo ha convertido en fecha u hora. Da formato de texto a la celda y escríbelo de nuevo.
cell-yes-or-no = sí o no
cell-formula = es una fórmula sin resultado. Escribe el valor directamente.
cell-error = muestra el error { $error }.
cell-name-as-formula = muestra el error { $error }. Para empezar un nombre con =, escribe '= en su lugar.
cell-needs-value = { $text } necesita un valor después de '{ $name }'
cell-word-too-many = en { $text } sobra un { $word }. Pon { $separator } entre dos entradas.
cell-unknown-word = palabra desconocida { $word } en { $text }.

## Test games, and texts that do not fit

trial-failed = ha fallado una partida de prueba: { $cause }
trial-stuck = el asiento { $seat } no tiene jugada legal tras { $decisions } decisiones
trial-endless = sigue sin acabar tras { $decisions } decisiones
misfit-on-card = la carta { $card }: { $fault }
misfit-in-picture = la imagen { $page } ({ $language }): { $fault }
misfit-cut-short = cortado: { $text }
misfit-no-glyph = a la fuente le falta { $letter } en { $text }
misfit-no-icon = no hay icono para { $emoji }
misfit-too-small = demasiado pequeño: { $text } a { $size } px
misfit-outside = fuera del marco: { $text }
misfit-contrast = poco contraste: { $text } en { $colour }
misfit-overlap = { $text } se solapa con { $other }

## Which values are still the house set's

ours-all = { $count } de { $count }
ours-some = { $some } de { $count }
ours-only = { $share } ({ $names })
ours-all-but = { $share } (todo menos { $names })
ours-in-piece = en { $piece }: { $keys }
ours-settings = { $keys }
