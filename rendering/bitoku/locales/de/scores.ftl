item-earlier = Früher im Spiel
item-times = { $n }-mal
item-first = durch das Heim des Großen Geistes
item-virtues = { $n ->
        [one] { $n } Tugend
       *[other] { $n } verschiedene Tugenden
    }
item-rock = { $n ->
        [0] kein Pilger steht daneben
        [one] bei { $n } Pilger 1 TP je Treffer: { $matches }
       *[other] bei { $n } Pilgern { $n } TP je Treffer: { $matches }
    }
item-rank = Rang { $place }, auf Feld { $space }
    .shared = Rang { $place }, auf Feld { $space }, geteilt mit { $others }
item-leftovers = Augen: { $pips }, Rohstoffe: { $goods }
    .why = 1 TP für je 4
item-marker = unter Gebäudemarker { $n }
item-crystal = auf dem Tableau aufgedeckt
item-tengu-owner = Deine Nutzung seiner Gebäude
vision-fulfilled = erfüllt mit { $needs }
vision-lacking = verlangt { $needs }; es fehlt: { $lacking }
    .used = { $text } (gebraucht für { $others })
    .shinigami = { $text } (der Shinigami bringt in anderer Farbe mehr)
note-secret-visions = Geheime Visionen zählen erst am Ende.
note-own-visions = Deine eigenen geheimen Visionen zählen mit, die der anderen nicht.
tie-visions = { $ahead } liegt dank erfüllter Visionen vor { $behind }, mit { $more } zu { $fewer }.
tie-order = { $ahead } liegt dank der Zugreihenfolge vor { $behind }, denn beide haben gleich viele Visionen erfüllt.
tie-tengu = Bei Gleichstand gewinnt der Tengu.
