item-earlier = Antes en la partida
item-times = { $n } veces
item-first = por el Hogar del Gran Espíritu
item-virtues = { $n ->
        [one] { $n } virtud
       *[other] { $n } virtudes distintas
    }
item-rock = { $n ->
        [0] no tiene peregrinos al lado
        [one] con { $n } peregrino, 1 PV por acierto: { $matches }
       *[other] con { $n } peregrinos, { $n } PV por acierto: { $matches }
    }
item-rank = puesto { $place }, en la casilla { $space }
    .shared = puesto { $place }, en la casilla { $space }, compartido con { $others }
item-leftovers = Puntos de dado: { $pips }, recursos: { $goods }
    .why = 1 PV por cada 4
item-marker = bajo la ficha de edificio { $n }
item-crystal = destapados en el tablero
item-tengu-owner = Tus usos de sus edificios
vision-fulfilled = cumplida con { $needs }
vision-lacking = pide { $needs }; falta: { $lacking }
    .used = { $text } (en uso para { $others })
    .shinigami = { $text } (el shinigami da más con otro color)
note-secret-visions = Las visiones secretas no cuentan hasta el final.
note-own-visions = Tus visiones secretas cuentan aquí. Las de tus rivales, no.
tie-visions = { $ahead } supera a { $behind } en visiones cumplidas, { $more } a { $fewer }.
tie-order = { $ahead } supera a { $behind } por orden de turno, pues cumplieron las mismas visiones.
tie-tengu = El empate lo gana el Tengu.
