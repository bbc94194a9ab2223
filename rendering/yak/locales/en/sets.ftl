## Why a set cannot be played

check-name-twice = the name { $name } is used twice
check-paint-twice = two colours are painted { $paint }
check-crystal-name = the name 'crystal' belongs to the crystals
check-no-such-paint = no colour is painted { $paint }; the set has { $paints }
check-needs-other = a card of the kind 'touching' needs a second, different colour
check-has-no-other = only a card of the kind 'touching' has a second colour
check-needs-count = a card of the kind 'exactly' needs a count of at least 1
check-has-no-count = only a card of the kind 'exactly' has a count
check-has-no-second = only a card of the kind 'most' has a second award
check-second-larger = the second award is larger than the first
check-needs-position = a card of the kind 'placed' needs a position
check-has-no-positions = only the kinds 'placed' and 'missing' have positions
check-row-width = row { $row } has only { $width } places
check-position-twice = this position is listed twice
check-too-few-colours = asks for { $wanted } colours, and the set has { $count }
check-too-few-stones = { $stones } stones are too few for { $players } towers of { $size }
check-too-few-cards = fewer than { $least } cards name a colour that is used with { $players } players

## Notes in the workbook, by the part of the set that they are about. Lines stay as they are broken here.

workbook-note =
    The house set's values are our own design, not the publisher's.
    A name may leave out "de" and "es".
workbook-note-scoring-groups = Points for a group of 2, 3, 4, 5, 6, and 7 or more stones.
workbook-note-scoring-food_per_point = This much leftover food makes one point, rounded down.
workbook-note-scoring-stupa = For the first finished tower.
workbook-note-bag =
    What goes into the bag: 8 stones of each of the first so many "colours", and the "crystals".
    There must be 14 stones for each player.
workbook-note-colours = "paint" picks the look and symbol, each at most once.
workbook-note-bonus_cards =
    Two bonus cards are dealt from those whose colours (paints) are in the bag. The kinds:
      most        "points" for the most stones of the colour, and "second" for the next most
      exactly     "points" for having exactly "count" stones of the colour
      missing     lose "points" for having no stone of the colour, or with "positions", none in those
      placed      "points" for each stone of the colour in one of the "positions"
      rows        "points" for each row that has the colour
      alone       "points" for each stone of the colour that touches no other of its colour
      surrounded  "points" for each other colour that touches your best stone of the colour
      beside      "points" for each two stones of the colour side by side in a row
      mirrored    "points" for each two stones of the colour in a row, equally far from its middle
      stacked     "points" for each stone of the colour that rests on two of its colour
      touching    "points" for each place where a stone of the colour touches one of the "other"
    A position is a row (1 is the base, 4 the top) and a place from the left.
