## /sets

name-sets = componentes
name-list = lista
name-workbook = plantilla
name-upload = subir
name-default = predeterminado
name-remove = quitar
name-file = archivo

command-sets = Juega con los valores de tu propia caja
    .game = El juego
    .set = El conjunto de componentes
command-sets-list = Los conjuntos de componentes de este servidor, y cómo añadir uno
command-sets-workbook = Descarga una hoja de cálculo para copiar en ella tu caja
    .name = El conjunto del que partir. Si no, el de la casa
command-sets-upload = Comprueba una plantilla rellenada y ofrécela en este servidor
    .file = Un libro .xlsx o un archivo .toml, de hasta 1 MB
    .name = Cómo se llamará el conjunto. Si no, como el archivo
command-sets-show = La comprobación de un conjunto y todas sus piezas, para cotejarlas con la caja
command-sets-default = Elige el conjunto con el que empiezan las mesas nuevas de este servidor
command-sets-remove = Quita un conjunto subido a este servidor

house-edition = los de la casa, { $edition }.ª edición
sets-menu = Conjuntos de componentes
sets-title = Conjuntos de componentes de este servidor
sets-uploaded = subido aquí
sets-is-default = predeterminado
sets-help = Para jugar con tu caja, pide /componentes plantilla, escribe sobre nuestros valores y devuélvela con /componentes subir.
sets-limits = Límites: { $most } conjuntos por juego, { $size } MB por archivo ({ $unpacked } MB descomprimido) y { $seconds } segundos para comprobarlo.
sets-workbook = Ábrela en Excel, LibreOffice u Hojas de cálculo de Google y escribe sobre sus valores. Basta con una parte de la caja: mira su primera hoja. Luego devuélvela como .xlsx con /componentes subir.
sets-removed = Quitado. Las partidas en curso lo conservan. Aquí lo tienes como libro, por si quieres recuperarlo.
sets-refused = No se puede usar { $file }:
sets-unchanged = No ha cambiado nada. Corrige el archivo y vuelve a subirlo.
sets-playable = Se puede jugar con este conjunto: { $count } partidas de prueba llegaron al final.
sets-based-on = Se basa en la { $edition }.ª edición de los de la casa. Las ediciones posteriores no lo cambiarán.
sets-ours = Siguen con los valores de la casa:
sets-unreadable = Algún texto no cabe. Suele bastar con un nombre más corto:
sets-proof = Todas las piezas, para cotejarlas con la caja:
sets-proof-sheet = Hoja de prueba { $number } de { $count }. Con el modo texto de /ajustes llega como texto.
sets-on-offer = Las mesas nuevas de este servidor ya lo ofrecen.
sets-make-default = Hacerlo predeterminado
sets-default-now = Las mesas nuevas de este juego empiezan en este servidor con: { $name }.

refused-manage-server = De los conjuntos de componentes se ocupa quien tiene el permiso «Gestionar servidor».
refused-set-too-large = El archivo supera el límite de { $size } MB.
refused-set-name = El nombre de un conjunto tiene de 1 a { $most } caracteres imprimibles. Dale uno con la opción «nombre».
refused-set-name-taken = «{ $name }» es el nombre de un conjunto que viene con este bot. Dale otro al tuyo con la opción «nombre».
refused-sets-full = Este servidor ya tiene { $most } conjuntos de ese juego, que es el límite. Quita uno, o sube el tuyo con su nombre para sustituirlo.
refused-set-gone = Ese conjunto se ha quitado.
refused-set-not-yours = «{ $name }» viene con este bot. Solo se puede quitar un conjunto subido aquí.
refused-checking = Se está comprobando otro conjunto. Vuelve a intentarlo en un minuto.
refused-check-too-slow = La comprobación se detuvo a los { $seconds } segundos y no ha cambiado nada. Puede que el bot esté muy ocupado. Si se repite, busca recompensas que se den unas a otras.
refused-check-too-large = La comprobación se detuvo, probablemente en su límite de { $megabytes } MB de memoria. No ha cambiado nada.
