item-earlier = Earlier in the game
item-times = { $n } times
item-first = from the Home of the Great Spirit
item-virtues = { $n ->
        [one] { $n } virtue
       *[other] { $n } different virtues
    }
item-rock = { $n ->
        [0] no pilgrim is beside it
        [one] for { $n } pilgrim, 1 VP a match: { $matches }
       *[other] for { $n } pilgrims, { $n } VP a match: { $matches }
    }
item-rank = rank { $place }, on space { $space }
    .shared = rank { $place }, on space { $space }, shared with { $others }
item-leftovers = Pips: { $pips }, resources: { $goods }
    .why = 1 VP for every 4
item-marker = under building marker { $n }
item-crystal = uncovered on the board
item-tengu-owner = Your uses of its buildings
vision-fulfilled = fulfilled with { $needs }
vision-lacking = needs { $needs }; lacks { $lacking }
    .used = { $text } (in use for { $others })
    .shinigami = { $text } (the shinigami scores more as another colour)
note-secret-visions = Secret visions are not counted until the end.
note-own-visions = Your own secret visions are counted. Your rivals' are not.
tie-visions = { $ahead } is ahead of { $behind } on fulfilled visions, { $more } to { $fewer }.
tie-order = { $ahead } is ahead of { $behind } by turn order, as both fulfilled as many visions.
tie-tengu = A tie goes to the Tengu.
