prompt-fresh = Take an action
    .help = Send settlers 👷 to do one thing. Then you may invite a hero. Passing ends your round.
prompt-acted = Invite a hero, or finish your turn
    .help = End turn keeps you in the round, with { $n ->
            [one] { $n } settler
           *[other] { $n } settlers
        } left. Pass leaves it, and the first to pass starts the next.
prompt-invited = Finish your turn, or pass
    .help = End turn keeps you in the round, with { $n ->
            [one] { $n } settler
           *[other] { $n } settlers
        } left. Passing leaves it, and the first to pass starts the next.
prompt-closing = Finish your turn
    .help = There is nothing more to decide in this turn.
prompt-menu-activate = What will you activate?
    .help = Each of your regions, streets and outposts can pay once a round. A region may wake monsters afterwards.
prompt-menu-explore = Which region will you explore?
    .help = You draw a tile, which pays when its region is activated. Farther regions yield more and hide stronger monsters.
prompt-menu-build = Which building?
    .help = It works each time you activate its street. A price with 🔄 includes the exchanges you need.
prompt-menu-fight = Which monster will you fight?
    .help = You always win. You take the reward, and the tile can yield again.
prompt-menu-build_outpost = Where will you build an outpost?
    .help = It keeps monsters off its tile, can be activated for the tile's yield, and stores one basic resource between rounds.
prompt-menu-invite = Which hero will you invite?
    .help = Prices include the surcharge, and with 🔄 an exchange. Points with + can still rise. No action can follow in this turn.
prompt-menu-exchange = What will you exchange?
    .help = Exchanging takes no action. You rarely need this: prices and passing already include the exchanges they need.
prompt-place_building = Where does it go? { $name }: { $effect }
    .help = A street works from left to right, so put buildings that produce before those that take a payment.
prompt-place_tile = You found { $name }. Where does it go?
    .help = { $text } Later tiles must go beside one that you have.
prompt-work = { $name }: will you pay?
    .help = This effect is optional, and then the street goes on. A price with 🔄 includes an exchange.
prompt-keep = What will you store?
    .help = You have room for { $n ->
            [one] { $n } basic resource
           *[other] { $n } basic resources
        }, and the rest is discarded. Diamonds and gold always stay.
prompt-pick_artifact = Choose your artifact for round { $n }
    .help = It helps you for that whole round. When you pass, you swap it for another.
menu-activate = Activate
menu-explore = Explore
menu-build = Build
menu-fight = Fight
menu-build_outpost = Build an outpost
menu-invite = Invite a hero
menu-exchange = Exchange
undo-goes-back = Undo goes back.
side-0 = left
side-1 = middle
side-2 = right
choice-build = Build { $name }
choice-activate = Activate { $name }
choice-fight = Fight { $name }
choice-fortify = Outpost on { $name }
choice-invite = Invite { $name }
choice-lot = Street { $street }, { $side }
choice-plot = Region { $row }, { $side }
choice-wakes = wakes { $monsters }
choice-skip = Skip it
choice-pass = Pass for the round
choice-pass-unsaved = Just pass
choice-save-and-pass = Save and pass
choice-keeps = keep { $goods }
choice-loses = lose { $goods }
choice-loses-some = lose { $n ->
        [one] { $n } resource
       *[other] { $n } resources
    }
choice-store = Store { $goods }
plan-pass = Pass on my next turn
    .detail = Spare resources are exchanged first.
plan-pass-for = Save, pass and take { $name }
cancelled-moved = You have moved or passed since you queued it.
cancelled-artifact = Somebody else took the artifact that you wanted.
cancelled-hero = You can now afford a hero that you could not before.
subject-action = An action
subject-fight = Fight on plot { $mark }
subject-build_outpost = Outpost on plot { $mark }
subject-outpost = Activate the outpost on plot { $mark }
subject-place_tile = Plot { $mark }
subject-work = Use it { $n ->
        [one] once
       *[other] { $n } times
    }
why-nothing-done = act or invite first; if you do neither, you must pass
why-acted = you have already acted in this turn
why-action-first = the action comes before the invitation
why-invited = only one hero a turn
why-settlers = takes { $n ->
        [one] { $n } settler
       *[other] { $n } settlers
    }, and you have { $have }
why-closed = no space is left in this round
why-used = already activated in this round
why-cost = Too dear, even with exchanges: { $things }
why-no-yield = you have no tile there without a monster
why-no-building = you have no building there
why-region-full = all three plots are explored
why-out-of-reach = you need a tile in the region below first
why-not-adjacent = not beside one of your tiles
why-town-full = your town is full
why-no-monster = there is no monster on your land
why-no-tile = you have no tile without an outpost
why-monster = a monster is there
why-no-exchange = you have too little to exchange
log-round = Round { $n } begins, and { $who } starts.
log-market = Market:
log-sent = sends { $settlers }
log-exploring = explores region { $row } with { $settlers }
log-built = builds { $name } in street { $street } for { $goods }
log-explored = finds { $name }
log-monster = wakes a { $name }
log-fought = defeats a { $name }: +{ $goods }
log-fortified = builds an outpost on { $name } in region { $row }
log-region = activates region { $row }: +{ $goods }
log-street = activates street { $street }
log-worked = uses { $name }: { $change }
log-outpost = activates the outpost on { $name }: +{ $goods }
log-invited = invites { $name } for { $goods }
log-exchanged = exchanges { $change }
log-passed = { $n ->
        [one] passes first, and will start the next round
       *[other] passes
    }
log-discarded = discards { $goods }
log-artifact = takes { $name }
log-rewarded = gets { $goods } from { $name }
log-new_building = { $name } is for sale
log-new_hero = { $name } arrives
log-hero_left = { $name } moves on
log-rival_sent = sends { $settlers } to “{ $site }”
log-rival_hero = lures { $name } away
motive-menu = Your best option is in this list.
motive-build = This building should repay its price in points and income.
motive-place_building = Here it adds the most to a street.
motive-explore = Another tile makes each activation of that region richer.
motive-place_tile = From here your land has room to grow.
motive-fight = The reward is worth the settlers, and it frees the tile.
motive-build_outpost = This tile is worth protecting, and could pay twice a round.
motive-region = This region pays well for one settler.
motive-street = This street pays well for one settler.
motive-outpost = The outpost pays without waking a monster.
motive-work = This makes the most of your goods.
motive-invite = This hero gives you good points for the price.
motive-exchange = This exchange gives up the least.
motive-save_and_pass = Little is left to do, and this saves your spare resources.
motive-pass = Nothing else in this round is worth its price.
motive-keep = A mix of resources pays for the most buildings.
motive-artifact = This one should help you most in the coming round.
motive-end_turn = Nothing more is worth doing in this turn.
