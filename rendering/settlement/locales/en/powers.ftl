per-farthest_tiles = per { $n ->
        [one] tile
       *[other] { $n } tiles
    } in III
legend-lasting = Lasts for the whole game
effect-lasting = from now on: { $power }
    .sign = ♾️ { $power }
log-hero_rewarded = { log-rewarded }
log-scored = { log-rewarded }
log-hero_scored = { log-rewarded }
artifact-harvest-explore = A tile gives its yield when you discover it.
artifact-harvest-fight = A tile gives its yield when you win a fight there.
artifact-harvest-build_outpost = A tile gives its yield when it gets an outpost.
artifact-no_crowding = Occupied spaces take no extra settlers to build or explore.
power-reward-round = +{ $goods } each round
power-reward-build = +{ $goods } when you build
power-reward-explore = +{ $goods } when you explore
power-reward-fight = +{ $goods } when you fight
power-reward-build_outpost = +{ $goods } per new outpost
power-reward-region = +{ $goods } per region used
power-reward-street = +{ $goods } per street used
power-reward-outpost = +{ $goods } per outpost used
power-reward-invite = +{ $goods } per later hero
power-harvest-explore = new tiles yield at once
power-harvest-fight = a fight gives the tile's yield
power-harvest-build_outpost = new outposts yield at once
power-discount-build = buildings cost { $goods } less
power-discount-invite = heroes cost { $goods } less
power-fewer_settlers-explore = explore with { $n }👷 fewer
power-fewer_settlers-fight = fight with { $n }👷 fewer
power-no_crowding = no extra 👷 to build or explore
power-storage = store { $n } more
power-calm = no monster appears
power-no_surcharge = no surcharge on heroes
