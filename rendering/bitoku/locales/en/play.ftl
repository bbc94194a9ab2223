## Questions

ask-discard = { $n ->
        [one] Discard one yokai
       *[other] Discard { $n } yokai, one at a time
    }
    .help = You keep 3 to play this summer. The discarded card comes back when your deck is reshuffled.
ask-retire = Retire one of this year's yokai?
    .help = It scores its VP now and leaves the game, with its action.
    .last = This is the last winter, so you will not miss its action.
    .loss = A minus is what your rocks and visions lose with it.
ask-arrange = Arrange your dice for slots 1, 2 and 3
    .help = A card unlocks the die at its slot, and sets off the 💗 there.
    .last = No summer follows, so any order will do.
    .retiring = { $card } retires once everyone has chosen.
ask-drafted = Your choice is in
    .help = It stays secret until everyone has chosen.
ask-owner_bonus = { $n ->
        [one] A rival used your building: choose your bonus
       *[other] Rivals used your buildings { $n } times: choose your bonuses
    }
    .help = Each use gives 1 VP or a +1 amulet, which raises a die as you place it.
ask-turn = Choose one move
    .play_yokai = A yokai acts and unlocks a die.
    .take_die = Pick a die, then its region.
    .cross = Crossing wins a card or gifts.
    .pass = After a pass you sit out the summer.
ask-card = Which yokai do you play, and at which die?
    .help = You get the card's action, and unlock that die 🎲.
ask-card_cost = Pay for the action of { $tile }?
    .help = The card stays played either way. You have { $stock }.
ask-place = Where does your { $value } go?
    .help = Home 1, 2, 3… sets the next turn order.
    .last = The lowest Home number taken scores 3⭐.
ask-visit = { $region }: act with your { $value }
    .help = { $left ->
        [both] Take the forest action and use one building, in either order.
        [forest] The forest action is still yours to take.
       *[building] You may use one building. A rival who owns it gets a small bonus.
    }
ask-favour = { $region }: take one favour
    .help = A 🎴 goes to your hand, a 📜 to your path.
    .gifts = Gifts: 🔮 vision, 🗿 rock, 🧘 pilgrim by a rock, 🌱 kodama step.
ask-pay = Pay { $n } for { $tile }
    .help = It costs { $cost }, less your discount. You have { $stock }.
ask-site = Where do you build { $tile }?
    .help = These regions have a free { $colour } space. From the next turn on, a { $die } or more there can use it.
ask-socket = Which slot gets { $tile }?
    .help = Whenever you play a card into that slot, you get: { $does }.
ask-join = Join { $tile } to a partner?
    .help = Only then does the dragonfly give its reward. A pair stays together.
ask-keep_vision = Keep one vision
    .help = Own what it shows at the end to score its VP. If you do not, it costs VP. It stays secret until then.
ask-end = Your move is made
    .help = If the game ended now: { $total }⭐{ $lines }{ $secret ->
        [0] {""}
       *[other] , without secret 🔮
    }
ask-resources = Take { $what }
    .help = You have { $stock }. Prices are on the gold tags.
ask-buy = You may { $what }
    .help = You have { $stock }. The options show what you pay.
    .unjoined = You have { $stock }. A 🦋 pays only once you get a 👻 for it.
ask-move = Spend { $n } movement
    .help = 🪷 or ⛩️ takes 1👣 more, pays, and is final. Anyone can claim a ⛩️, and start new pilgrims there.
    .waiting = Spend { $n } movement, then { $more } more
ask-kodama = Choose a track for { $what }
    .help = Tracks pay by rank at the end. A button shows any ⭐ that it gains you as things stand.
ask-push = Push a rival's kodama back { $n }?
    .help = Tracks pay by rank at the end. A button shows any ⭐ that it gains you as things stand.
ask-rock = Take a rock from the garden
    .help = At the end, each match that you own scores 1 VP per pilgrim beside the rock.
ask-rock_pilgrim = Put a pilgrim beside a rock
    .help = It stays for good, and makes the rocks on both sides score.
ask-vision = Take a vision?
    .help = You draw 2 and must keep 1: a secret goal that scores if you fulfil it, and costs a few VP if you do not.
ask-unlock = Unlock a die
    .help = You can then place it on a later turn, without playing a card beside it first.
ask-draw = Draw a yokai?
    .help = The top card of your deck goes to My hand. What you do not play stays there for next spring.

wait-spring = Everyone picks their yokai for the year, in secret
    .help = Open your hand, keep 3 cards and discard the rest.
wait-winter = Everyone prepares for the new year, in secret
    .help = Open your hand to retire a yokai, if you wish, and to arrange your dice.
wait-card = A yokai is being chosen
    .help = The cards are secret, so the choice is made in the player's own panel.
wait-vision = A vision is being chosen
    .help = Two were drawn, and the one that is kept stays secret until the end.

## Answers

do-skip = Skip
do-stop = Stop moving
do-buy-nothing = Buy nothing
do-leave-region = Use no building
do-redraft = Start over
do-discard = Discard { $card }
do-retire = Retire { $card }: { $vp }⭐
do-retire-none = Keep all three
do-play-yokai = Play a yokai
do-play = { $card }, slot { $slot }
do-pay = Pay { $goods }
do-place = Place your { $value }
do-place-raised = { $old } as a { $value } (🧧{ $amulets })
    .menu = 🧧 Place a die raised by amulets…
do-place-locked = { $what }, from slot { $slot }, for 1🚶
    .menu = 🔓 Place a locked die, for 1🚶…
do-forest-lower = Action of a { $value }
do-cross = Cross from { $region } ({ $old } to { $new })
do-pass = Pass for this year
do-pass-last = Pass: your last turn of the game
do-walk = { $start } to { $spot } ({ $n }👣)
    .short = { $spot } ({ $n }👣)
    .detail = Stops on the path, with no reward yet
    .menu = 🚶 Stop on the path, with no reward…
do-walk-off = At { $spot } ({ $n }👣)
    .short = { $spot } ({ $n }👣)
do-walk-new = New pilgrim to { $spot } ({ $n }👣)
    .short = New to { $spot } ({ $n }👣)
do-walk-gate = New, from your ⛩️ to { $spot } ({ $n }👣)
    .short = From ⛩️ to { $spot } ({ $n }👣)
from-to = { $old } to { $new }
some-of = { $n } of { $goods }
only-a-building = only a building
no-action = no action
do-socket = Slot { $slot } ({ $vp } VP)
do-socket-used = Slot { $slot } ({ $vp } VP), used this year
do-seat = Beside { $rocks }
do-draw-visions = Draw 2 visions
do-unlock = Unlock your { $value }
do-draw-yokai = Draw a yokai
rock-matches = { $symbols }, you own { $n }
warn-too-low = A higher die is there, so no forest action
warn-only-lower = You can afford only a { $value }'s action: { $signs }
    .use = You can use all of only a { $value }'s action: { $signs }
warn-can-cross = Passing gives up a crossing that you could still make
warn-no-partner = No reward until you get a mitama to join it to
warn-never-played = Too late to play it: it counts only for rocks and visions
warn-retirement = Your rocks and visions would lose { $n } VP
warn-shared-piece = A piece that it needs counts elsewhere: worth { $n } VP now
warn-not-retiring = Retiring one would add { $n } VP to your final score
warn-unpaid = You cannot pay for its action
warn-wasted = This part would be lost: { $what }
warn-no-move = Its movement is lost: you have nothing that can move
warn-no-unlock = You have no locked die for it to unlock
warn-nothing = Gives nothing at all
warn-no-purchase = It grants a purchase, but you could afford or fit nothing
warn-one-purchase = You can make only one of its two purchases
building-action = With a { $die } or more, { $does }
    .bonus = { $action }. When built, { $bonus }
next-rock = your next rock

## Queued moves

plan-pass = Pass on my next turn
    .detail = You give up any river crossings that are left this year.
    .last = That is your last turn of the game. You give up any river crossings that are left.
plan-vp = Take my next owner bonus as VP
plan-amulets = Take my next owner bonus as amulets
plan-bonus-detail = Answers for you the next time that you are asked.
cancelled-summer_over = Your summer is already over.
cancelled-die_can_be_placed = A space has come free for your die, so you cannot pass yet.
cancelled-no_more_bonuses = No further owner bonus is waiting for your choice.

## Why not?

not-cross = Cross with your { $value } ({ $region })
not-seat = Pilgrim space { $n }
not-retire = Retire { $card }
why-slots_full = all three of your slots hold a card.
why-slot_taken = it holds a card until winter.
why-die_locked = it is locked, and you have no awake pilgrim to give up. Play a yokai beside it.
why-no_die_space = no die space is free.
why-die_too_low = needs a die of { $n } or more.
why-die_at_home = a die in the Home cannot cross.
why-already_crossed = it has already crossed this year.
why-hill_empty = that hill has no favours left.
why-cards_to_play = you must play 3 yokai first.
why-dice_to_place = you must place your dice first.
why-just_built = it was built this turn.
why-favour_taken = already taken this year.
why-cannot_pay = { $n ->
        [one] you are { $n } resource short.
       *[other] you are { $n } resources short.
    }
why-no_marker = you have used all 6 building markers.
why-no_site = no building space of its colour is free.
why-no_crystal_space = no crystal space of that colour is free.
why-no_rock = the garden is empty, or your rock spaces are full.
why-no_pilgrim = you have no awake pilgrim. A crystal wakes one.
why-no_pilgrim_space = a pilgrim needs a free space beside one of your rocks.
why-enlightenment_taken = another pilgrim is already there.
why-gate_claimed = you have already claimed this gate.
why-no_bitoku_card = no bitoku card lies ahead of your marker. They come from the hills.
why-track_end = that kodama is at the end of the track.
why-too_few_yokai = you need at least 5 yokai to retire one.

## Hints

motive-build = A building scores at the end, and pays when others use it.
motive-crystal = A crystal wakes a pilgrim and keeps paying.
motive-spirits = Mitama and dragonflies pay best as pairs.
motive-pilgrims = It brings your pilgrims toward the rewards of the paths.
motive-virtues = Bitoku cards give rewards, and each new virtue scores more.
motive-yokai = A stronger yokai improves every year that is left.
motive-kodama = It improves your rank on the kodama tracks.
motive-rocks = It makes your rocks score more.
motive-vision = It helps with your visions.
motive-resources = It gathers what your next purchases need.
motive-dice = It gets more out of your dice.
motive-points = It scores the most right now.
motive-keep_best = It keeps your most useful yokai.
motive-retire = That yokai's VP are worth more than its action.
motive-nothing_better = Nothing else on offer would gain you more.

## The log. A deed follows a player's name or an earlier deed.

log-spring = 🗓️ Spring of year { $year }
log-summer = 🗓️ Summer of year { $year }
log-autumn = 🗓️ Autumn of year { $year }
log-winter = 🗓️ Winter of year { $year }
log-ascension = 🗓️ The Ascension begins
log-game_over = 🗓️ The Great Spirit has chosen
log-order = Turn order: { $order }
log-dealt = holds { $piece }
log-discarded = discards { $piece }
log-reshuffled = reshuffles their yokai
log-retired = retires { $piece } for { $n } VP
log-arranged = arranges their dice { $values }
log-crystal_paid = collects from { $piece }
log-played = plays { $piece } in slot { $n }
log-unlocked = unlocks a { $n }
log-pilgrim_left = gives up a pilgrim to unlock a { $n }
log-raised = raises a { $old } to { $new } (🧧{ $amulets })
log-placed = places a { $n }: { $region }
log-used = uses { $piece }
log-used_ancient = uses { $piece }
log-owner_paid = gets { $bonus } as owner
log-owner_owed = will choose an owner bonus
log-crossed = crosses the river: { $region } ({ $old } to { $new })
log-took_bitoku = takes 📜 { $piece }
log-took_yokai = takes 🎴 { $piece }
log-took_gifts = chooses 🎁 { $piece }
log-passed = passes
log-gained = gains { $goods }
log-paid = pays { $goods }
log-scored = scores { $n } VP
log-amulet = gains a +{ $n } amulet
log-bought = { $n ->
        [0] takes { $piece } for free
       *[other] buys { $piece } for { $goods }
    }
log-bought-nothing = buys nothing
log-built = builds it: { $region }
log-socketed = wakes a pilgrim
log-joined = joins { $piece } and { $other }
log-walked = { $end ->
        [enlightenment] finds enlightenment ({ $spot })
        [gate] reaches a gate ({ $spot })
       *[path] moves a pilgrim ({ $spot })
    }
log-gate = claims ⛩️ { $piece }
log-bitoku_step = moves on to 📜 { $piece }
log-climbed = moves a kodama ({ $region }, { $old } to { $new })
log-pushed = pushes back the kodama of { $rival } ({ $region }, { $old } to { $new })
log-took_rock = takes 🗿 { $piece }
log-seated_pilgrim = puts a pilgrim beside a rock
log-took_vision = takes a vision
log-kept_vision = keeps 🔮 { $piece }
log-drew = draws a yokai
log-drew_card = now holds { $piece }
log-forwent = goes without: { $what }
log-tengu_card = turns over { $piece }
log-tengu_placed = places a { $n }: { $region }
log-tengu_crossed = crosses the river ({ $region }) for { $piece }
log-tengu_took = takes { $piece }
log-tengu_built = builds it: { $region }
log-tengu_rock = takes 🗿 { $piece }
log-tengu_enlightened = finds enlightenment ({ $spot })
log-tengu_climbed = moves a kodama ({ $region }, { $old } to { $new })
log-tengu_paid = gets { $n } VP as owner
brief-year = Year { $year } begins
brief-ascension = The end: each 💜 pays once more
brief-played = plays { $piece }
brief-placed = 🎲{ $n } { $region }
brief-crossed = crosses
brief-drew = draws 🎴 { $piece }
brief-pushed = pushes back { $who }'s 🌱 ({ $region })
brief-overtook = overtakes { $who }'s 🌱 ({ $region })
brief-caught = ties with { $who }'s 🌱 ({ $region })
