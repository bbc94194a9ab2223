## Why a set cannot be played

check-endless-exchanges = a chain of exchanges gains { $goods } for ever
check-no-yield = a tile must yield something
check-every-needs-per = every needs per, to say what is counted
check-limit-needs-per = every and limit need per, to say what is counted
check-too-few-buildings = the market needs { $needed } buildings, but there are { $count }
check-too-few-tiles = region { $region } needs { $needed } tiles, but has { $count }
check-too-few-orders = a round deals { $needed } orders, but there are { $count }
check-too-many-goods =
    there is room for { $most ->
        [one] { $most } kind
       *[other] { $most } kinds
    } of goods here, not { $count }
check-effect-needs = the effect "{ $effect }" needs { $name }
check-effect-does-not-use = the effect "{ $effect }" does not use { $name }
check-monster-twice = a monster is listed twice
check-power-alone = a hero with a power has no room for gain or end
check-occasion = the effect "{ $effect }" works for { $others } or { $last }
check-settler-discount = a discount cannot be in settlers
check-first-rank = the first rank must start at 0 points
check-rank-order = a rank must need more points than the one before

## Notes in the workbook, by the part of the set that they are about. Lines stay as they are broken here.

workbook-note =
    The house set's names and values are our own design, not the publisher's.
    A name may leave out "de" and "es".

    The goods are wood, stone, clay, diamond, gold and settler, which is a bonus settler and cannot be part of a price.

    What "per" can count, on the owner's board:
      town      buildings, building_kinds, full_streets
      land      tiles, forests, steppes, waters, caves, terrain_kinds, full_regions, outposts,
                far_tiles (those in regions II and III), farthest_tiles (those in III)
      hunting   trophies (monsters defeated), trophy_kinds, trophy_strength (their strengths added up)
      other     heroes
workbook-note-spaces =
    How many shared spaces each action has with 1, 2, 3 and 4 players.
    Each region and each street has that many of its own. "explore near" is for exploring region I, and may be empty.
workbook-note-exchanges =
    Exchanges with the supply, between "basic" (any mix of wood, stone and clay), "diamond" and "gold".
    No chain of them may gain.
workbook-note-buildings =
    Buildings. There are 3 of each unless "copies" says otherwise, and "points" count at the end.
    When its street is activated, a building's effect is one of:
      produce   take "gain". With "per", take it for "every" so many of those, up to "limit" times.
                Here "per" can also be buildings_to_left.
      convert   you may give "pay" for "gain", up to "limit" times
      collect   you may put "pay" on the building, up to "limit" times. Each time is "worth" points at the end.
      none      nothing, but the building may score "end" as a hero does
workbook-note-tiles =
    Terrain tiles: at least 12 for each region. The terrain decides the monster:
    forest (gnoll), steppe (manticore), water (hydra) or cave (dragon).
    With "per", a tile yields its gain for "every" so many of the owner's
    buildings, outposts, trophies, forests, steppes, waters or caves.
workbook-note-heroes =
    "monsters" are the symbols that wake monsters while the hero is in the market, "gain" is taken
    at once, and "end" scores its points for "every" so many of what "per" counts.
    Instead of those two, a hero may have a "power". It is written like an artifact, and lasts for the whole game.
workbook-note-artifacts =
    An artifact's effect is one of:
      reward           take "goods" each time "when" happens: round (its start), build, explore, fight,
                       build_outpost, invite, or the activation of a region, street or outpost
      score            score "amount" points each time "when" happens
      harvest          take the yield of the tile that you explore, fight on or build_outpost on ("when")
      discount         pay "goods" less for each build or invite
      fewer_settlers   explore or fight with "amount" fewer settlers, but at least 1
      no_crowding      occupied open spaces take no more settlers than empty ones
      storage          store "amount" more basic resources when you pass
      calm             no monster appears on your land
      no_surcharge     heroes cost no surcharge
workbook-note-solo = Each round deals the solo rival this many orders face up, and it carries out one after each of your turns.
workbook-note-solo-orders = The solo rival occupies the "space" and, with "takes hero", removes the hero farthest from the deck.
workbook-note-solo-ranks =
    The four solo ranks, and the score that each needs with shared and with personal spaces.
    Any rank but the first is a win.
