## Why a set cannot be played

check-cost = a cost is at most { $most } resources in all
check-amount = the amount of "{ $effect }" is at most { $most }
check-discount = "{ $effect }" buys nothing, so it has no discount
check-track = only "kodama" and "push" name a track
check-or = "or" needs an effect on either side
check-price-last = "{ $effect }" is a price, so what it buys must follow it
check-price = a price is at most { $most } resources in all
check-home-spaces = only { $count } Home spaces are described
check-pink-spaces = the first { $count } crystal spaces are pink, and no others
check-no-site = no region has a { $colour } space
check-no-crystal-space = the board has no { $colour } crystal space
check-deed = a yellow crystal needs a deed, and no other has one
check-yellow-reward = a yellow crystal gives a single "vp" effect
check-gate-order = B gates lie farther along than A gates
check-too-few-gates = the paths need { $needed } gates of grade "{ $grade }"
check-too-few-rocks = { $players } players and the garden need { $needed } rocks
check-shinigami = at most { $most } can be shinigami
check-symbol-twice = a rock shows each symbol once
check-rank-order = a lower rank cannot score more
check-tengu-cards = the Tengu has only { $count } cards

## Notes in the workbook, by the part of the set that they are about. Lines stay as they are broken here.

workbook-note =
    The house set's values are our own design, not the publisher's.
    A name may leave out "de" and "es".

    An action or reward is a list of effects, resolved from left to right. An amount left out is 1.
      wood 2                also stone, jade, sake, and resource for your choice
      vp 3
      amulet 2              one +2 amulet
      move 3                movement points
      kodama glade          leave the track out for one of your choice; push sets a rival back
      building discount 1   also crystal, mitama, dragonfly, building_or_crystal,
                            building_and_crystal, mitama_or_dragonfly, mitama_and_dragonfly
      rock                  also rock_pilgrim, vision, unlock (a die), draw (a yokai), bitoku (the top card)
      or                    take either what stands before it or what stands after it
      pay_sake 2            a price for what follows, up to the next or; also pay_wood,
                            pay_stone, pay_jade, and pay_resource for your choice
workbook-note-board-die_spaces = In each inhabited region, with 1, 2, 3 and 4 players.
workbook-note-board-home_spaces = With 1, 2, 3 and 4 players.
workbook-note-board-display_size = Tiles in each display, with 1, 2, 3 and 4 players.
workbook-note-board-garden_size = Rocks in the garden.
workbook-note-board-kodama_track = Spaces after the start space.
workbook-note-board-rock_spaces = A pilgrim space lies on either side of each rock space.
workbook-note-board-marker_vp = The VP under each building marker, from the left.
workbook-note-board-crystal_spaces = The first three must be pink: they belong to the three card slots.
workbook-note-regions = The four inhabited regions, in this order. "forest" has the action for a die showing 1 to 6.
workbook-note-home = The Home of the Great Spirit, from the highest space down. Fewer players use only the top ones.
workbook-note-paths =
    The paths of wisdom, each from its start space. Beside a space there may be an enlightenment space
    with its reward, and a gate of grade "a" or "b".
workbook-note-yokai =
    The first five are every player's starting deck. A "cost" is paid to take the action.
    A retirement scores "vp" once, or "per" thing owned, or per pip of the "best_die" or the best "two_dice".
workbook-note-buildings =
    "die" is the least value that uses the action, and "bonus" comes once, on building.
    The owner bonus is "vp" (1 VP), "choice" (1 VP or a +1 amulet) or "both".
workbook-note-ancient_buildings = They stand in the forest from the start with fewer than four players. Nobody owns them.
workbook-note-crystals =
    Purple ones pay each spring, pink ones when a card is played in their slot, and yellow ones
    give VP when the card just played carries out their "deed".
workbook-note-mitama = Mitama give their reward when bought. A shinigami counts as any one colour.
workbook-note-dragonflies = Dragonflies give their reward only when joined to a mitama.
workbook-note-gates = Random gates (torii) of the right grade go on the paths' gate spaces.
workbook-note-rocks = A symbol is a building colour, a mitama colour, a yokai symbol or a virtue.
workbook-note-lake_treasures = What a kodama track pays, first place first.
workbook-note-bitoku_cards = The reward comes when your marker reaches the card.
workbook-note-visions =
    "needs" has one entry for each thing: "building", "crystal", "mitama", "dragonfly", "rock", "yokai",
    "bitoku", a pilgrim at a "gate" or on an "enlightenment" space, or a particular colour, symbol or virtue.
workbook-note-tengu =
    The solo rival. A level says how many cards it turns over each summer, what is added to its
    dice, and the VP that it starts with.
workbook-note-tengu-uses_buildings = A die that it places uses one of your buildings there, which earns you the owner bonus.
workbook-note-tengu-table = Its VP for each thing that it takes.
workbook-note-tengu-cards =
    It makes the "move" with a die (or else the other move), takes what "takes" lists, and climbs
    "kodama" steps on the region's track. "die" is for placing, and "favour" for crossing.
