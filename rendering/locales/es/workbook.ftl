## The help in a workbook. Its sheets, headings and keywords are English in every language.

workbook-title = { $game }: tu propia caja
workbook-guide =
    Escribe los valores de tu caja sobre los nuestros. Cada pieza tiene una fila: puedes añadir y borrar filas.
    El orden de las columnas da igual. Tus propias columnas y hojas se ignoran.
    Los nombres de las hojas, los encabezados y las palabras clave van en inglés. Se explican aquí abajo y en cada hoja.

    ¿Solo una parte de la caja? Elige arriba un conjunto en 'based on'. Una hoja que entonces borres o dejes sin filas,
    y un ajuste que dejes vacío, conservan nuestros valores. Una hoja con filas sustituye a todas las nuestras.

    Luego sube el archivo en Discord con /componentes subir, o pruébalo: tableside components check { $game } ARCHIVO --proof CARPETA
workbook-leave = déjalo como está
workbook-whole-box = vacío para una caja entera
workbook-pieces = { $sheet }: una fila por pieza, { $bounds }
workbook-see-first-sheet = Las palabras clave se explican en la nota del título y en la hoja '{ $first }'.
workbook-own-notes = para tus notas
workbook-characters = hasta { $most } caracteres
workbook-translation = la traducción. Si está vacía, vale la columna name
workbook-range = de { $least } a { $most }
workbook-words = { $words }
workbook-choose = elige de la lista
workbook-choose-or-type = elige o escribe
workbook-up-to = hasta { $most }, con { $separator } entre medias
workbook-any-number = cualquier cantidad, con { $separator } entre medias
workbook-such-as = { $help }, por ejemplo: { $example }
workbook-may-be-empty = { $help }; puede quedar vacío
workbook-empty-is = { $help }; vacío es { $default }
