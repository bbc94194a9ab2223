nothing = nothing
none = none
passed = passed
closed = closed
used = used
rival = Rival
outpost = Outpost
points = { $n ->
        [one] { $n } point
       *[other] { $n } points
    }
settlers = { $n ->
        [one] { $n } settler
       *[other] { $n } settlers
    }
goods-wood = { $n } wood
goods-stone = { $n } stone
goods-clay = { $n } clay
goods-diamond = { $n ->
        [one] { $n } diamond
       *[other] { $n } diamonds
    }
goods-gold = { $n } gold
goods-bonus = { $n ->
        [one] { $n } bonus settler
       *[other] { $n } bonus settlers
    }
goods-basic = { $n ->
        [one] { $n } basic resource
       *[other] { $n } basic resources
    }
monster-gnoll = gnoll
monster-manticore = manticore
monster-hydra = hydra
monster-dragon = dragon
terrain-forest = Forest
terrain-steppe = Steppe
terrain-water = Water
terrain-cave = Cave
kind-building = Building
kind-tile = Terrain
kind-hero = Hero
kind-artifact = Artifact
kind-monster = Monster
kind-outpost = On a tile
kind-rival = Solo game
site-build = Build
site-explore = Explore { $row }
site-build_outpost = Build outpost
site-region = Region { $row }
site-street = Street { $row }
site-outpost = Use outpost
order = { $name }: takes a space at “{ $site }”
order-with-hero = { $name }: takes a space at “{ $site }” and removes the last hero
order-personal = { $name }: does nothing
order-personal-with-hero = { $name }: removes the last hero
per-buildings = per { $n ->
        [one] building
       *[other] { $n } buildings
    }
per-buildings_to_left = per { $n ->
        [one] building
       *[other] { $n } buildings
    } to its left
per-building_kinds = per { $n ->
        [one] kind
       *[other] { $n } kinds
    } of building
per-full_streets = per { $n ->
        [one] full street
       *[other] { $n } full streets
    }
per-tiles = per { $n ->
        [one] tile
       *[other] { $n } tiles
    }
per-forests = per { $n ->
        [one] forest
       *[other] { $n } forests
    } 🌲
per-steppes = per { $n ->
        [one] steppe
       *[other] { $n } steppes
    } 🌾
per-waters = per { $n ->
        [one] water tile
       *[other] { $n } water tiles
    } 🌊
per-caves = per { $n ->
        [one] cave
       *[other] { $n } caves
    } ⛰️
per-terrain_kinds = per { $n ->
        [one] kind
       *[other] { $n } kinds
    } of terrain
per-full_regions = per { $n ->
        [one] full region
       *[other] { $n } full regions
    }
per-far_tiles = per { $n ->
        [one] tile
       *[other] { $n } tiles
    } in II and III
per-outposts = per { $n ->
        [one] outpost
       *[other] { $n } outposts
    }
per-trophies = per { $n ->
        [one] monster
       *[other] { $n } monsters
    } defeated
per-trophy_kinds = per { $n ->
        [one] kind
       *[other] { $n } kinds
    } of monster defeated
per-trophy_strength = per { $n ->
        [one] point
       *[other] { $n } points
    } of strength defeated
per-heroes = per { $n ->
        [one] hero
       *[other] { $n } heroes
    }
effect-none = No effect
effect-trade = pay { $pay } for { $gain }
effect-times = up to { $n } times
effect-most = { $effect }, max. { $goods }
effect-end = once, at the end: { $bonus }
artifact-waits = Next round: { $effect }
effect-now = +{ $goods } at once
artifact-reward-round = Take { $goods } at the start of the round.
artifact-reward-build = Take { $goods } after each building.
artifact-reward-explore = Take { $goods } each time you explore.
artifact-reward-fight = Take { $goods } more for each fight.
artifact-reward-build_outpost = Take { $goods } for each outpost you build.
artifact-reward-region = Take { $goods } when you activate a region.
artifact-reward-street = Take { $goods } when you activate a street.
artifact-reward-outpost = Take { $goods } when you activate an outpost.
artifact-reward-invite = Take { $goods } for each hero you invite.
artifact-discount-build = Buildings cost up to { $goods } less.
artifact-discount-invite = Heroes cost up to { $goods } less.
artifact-fewer_settlers-explore = Explore with { $n ->
        [one] { $n } settler
       *[other] { $n } settlers
    } fewer (at least 1).
artifact-fewer_settlers-fight = Fight with { $n ->
        [one] { $n } settler
       *[other] { $n } settlers
    } fewer (at least 1).
artifact-storage = Store { $n ->
        [one] { $n } more basic resource
       *[other] { $n } more basic resources
    } when you pass.
artifact-calm = No monster appears on your land.
artifact-no_surcharge = Heroes cost no surcharge.
card-building = Costs { $cost }, worth { $points }. When its street is activated: { $effect }.
card-building-idle = Costs { $cost }, worth { $points }. { $effect }. Activating its street adds nothing.
card-artifact = It works for the one round after you take it.
card-monster = It lives on tiles of one kind: { $terrain }. While a hero in the market shows it, it appears when such a tile is found or its region activated, unless there is an outpost. The tile then yields nothing until you fight: { $fight }.
card-outpost = No monster appears on its tile. Activate it 📦 once a round for the tile's yield, besides that of its region. It stores one basic resource when you pass.
card-rival = It carries out its next face-up order after each of your turns, until you pass. It takes a shared space as a player would, and with −🦸 it removes the oldest hero in the market. It scores nothing.
card-hero = Costs { $cost }. Gives { $worth }.
card-wakes = Lurking while it is on offer: { $monsters }.
card-tile = { $terrain } in region { $row }. Yields { $goods }. Its monster: { $monster }.
legend-wood = Wood, a basic resource
legend-stone = Stone, a basic resource
legend-clay = Clay, a basic resource
legend-diamond = Diamond
legend-gold = Gold
legend-bonus = Bonus settler, for one use
legend-settler = Settler
legend-points = Points
legend-arrow = Pay this for that
legend-per = For each that you have
legend-at-end = Counts once, at the end
legend-fight = Fight a monster
legend-building = Building
legend-artifact = Artifact
legend-winner = Winner
legend-build = Build a building
legend-explore = Explore a region
legend-outpost = Outpost
legend-region = Activate a region
legend-street = Activate a street
legend-supply = Activate an outpost
legend-hero = Hero
legend-exchange = Exchange, also within a price
legend-closed = Closed for this round
legend-done = Already used this round
legend-trophy = Monsters defeated
legend-passed = Pass for the round
legend-start = Starts the next round
legend-rival = The solo rival
legend-gnoll = Gnoll: 1👷 → 1💎
legend-manticore = Manticore: 2👷 → 1🪙
legend-hydra = Hydra: 3👷 → 2🪙
legend-dragon = Dragon: 4👷 → 1💎 2🪙
