ask-everyone = Everyone chooses a card, in secret
    .help = Build buys stones. Restock takes all of one food from your cart, Market any 2.
    .first = Fill your tower, with like colours touching. Build buys stones with food. Restock and Market get food.
ask-morning = Choose today's card
    .help = { $cart } is at your stop. It { $rule }, so you could spend { $budget } food.
ask-change = You chose { $card }
    .help = You can change your mind until the last player has chosen.
ask-buy = 🔨 Buy stones from { $cart }
    .help = It { $rule }, so you can spend { $budget } food.
    .crystal = A 💎 scores as any colour.
    .finish = With { $n } more your tower is done, and tomorrow is the last day.
ask-pay = Pay { $cost } food for { $stones }
    .help = { $cart } { $rule }. What you pay stays on the cart, for whoever restocks next.
ask-spill = The cart is full: send { $excess } food to the market
    .help = It holds 9. Pick which part of your payment goes.
ask-place = Place { $stones }
    .help = Beside a stone in the base, or on top of two. { $values }
    .first = Your first stone goes anywhere in the base. { $values }
ask-restock = 🧺 Take food from { $cart }
    .help = All of one kind. You have room for { $room }. Then the cart gets a stone, unless it has 4.
ask-shop = ⛺ Take up to 2 food from the market
    .help = You have room for { $room }. Then you draw 3 stones and may put one on a cart.
    .last = This is your last turn, so only the amount of food counts.
ask-load = Put one drawn stone on a cart?
    .help = Drawn: { $stones }. The rest go back.
    .last = Drawn: { $stones }. This is your last turn, so only a rival could buy one.
ask-done = All done?
    .help = Press End turn to pass play on, or Undo to change something.
    .last = This is your last turn of the game. Until you end it, you can undo.

choice-card-stones = { $card }: { $n ->
        [0] nothing to buy
        [one] { $n } stone
       *[other] up to { $n } stones
    }
choice-card-food = { $card }: { $n ->
        [0] no food
       *[other] up to { $n } food
    }
    .full = { $card }: no room
choice-buy = { $stones }: { $cost } food
choice-buy-nothing = Buy nothing, end turn
choice-spill = To market: { $food }
choice-place = { $stone } on { $spot }
    .gain = { $choice } ({ $gain } pts)
choice-take = Take { $food }
choice-take-nothing = Take nothing
choice-load = { $stone } on { $letter }
    .yours = { $choice } (your next)
    .rival = { $choice } (to { $seat })
    .today = { $choice } (at { $seat })
choice-put-back-last = Put all back, end your game
choice-buy-nothing-last = Buy nothing, end your game
end-turn-last = End your last turn
warn-tower-done = Your tower is full
warn-too-dear = You cannot pay this cart for any stone
warn-no-stones = Your cart has no stones
warn-hands-full = You cannot hold more food
warn-cart-bare = Your cart has no food
warn-market-bare = The market has no food now
choice-put-back = Put all back, end turn

what-buy = Buy { $stones }
what-pay = Pay { $food }
what-place = Spot { $spot }
what-load = Put a stone on cart { $letter }
why-tower-full = your tower has room for { $n ->
        [0] no more stones
        [one] only one more stone
       *[other] only { $n } more stones
    }.
why-too-dear = costs { $cost } food, and you have { $n }.
why-too-dear-without = costs { $cost } food, and this cart takes no { $food }, so you can pay only { $n }.
why-too-dear-in-two-kinds = costs { $cost } food, and this cart takes two kinds at most, so you can pay only { $n }.
why-three-kinds = this cart takes two kinds at most in one payment.
why-food-refused = this cart takes no { $food }.
why-not-carried = this cart never carries { $food }.
why-none-on-cart = the cart has no { $food } left.
why-hands-full = you can hold 8 food, and have room for { $n }.
why-sold-out = the market has { $n ->
        [0] no
       *[other] only { $n }
    } { $food }.
why-unsupported = a stone above the base must rest on two stones.
why-apart = a stone in the base must go beside another.
why-cart-full = it already holds 4 stones.

plan-card = Day { $day }: play { $card }
    .detail = Only if cart { $letter } arrives and the card still gets you something
plan-restock = Today: take the { $food }
    .detail = From your cart, as soon as your turn comes
plan-shop = Today: take { $food }
    .detail = You are then asked about the drawn stones
plan-shop-and-end = Today: take { $food }, end turn
    .detail = The drawn stones all go back into the bag
cancelled-too-late = The moment for it has passed.
cancelled-taken-back = The game was taken back to an earlier day.
cancelled-other-cart = Fog turned the carts, so a different one has come to you.
cancelled-other-card = You chose a different card.
cancelled-nothing-to-take = That card would get you nothing now.
cancelled-food-gone = That food is no longer there.

log-dawn = 🌄 { $day }. { $who } goes first.
log-chose = { $who } chose { $card } in secret.
log-bought = bought { $stones } from cart { $letter }
log-paid = paid { $food }
log-spilled = { $food } went to the market
log-placed = placed { $stone } on spot { $spot }
log-finished = finished the tower!
log-restocked = took { $food }
log-shopped = took { $food }
log-bought-nothing = bought nothing
log-took-nothing = took no food
log-drew = drew { $stones }
log-loaded = put { $stones } on cart { $letter }
log-refilled = cart { $letter } got { $stones }
log-fog = 💨 Fog! The carts turn round and now go { $direction }.
log-fog_lifted = ☁️ The cloud lifts, and the three fog stones go back into the bag.
log-moved = The carts move one stop { $direction }.
log-stupa = 🛕 { $who } takes the stupa. One more day!
log-ended = The game ended on day { $day }.
brief-bought = bought { $stones }
brief-restocked = restocked
brief-shopped = went to market
brief-declined = bought nothing
brief-finished = finished a tower: tomorrow is the last day
    .today = finished a tower, so this is the last day
brief-last-day = This is the last day
brief-fog = { $n ->
        [one] Fog turns the carts
       *[other] Fog turns the carts { $n } times
    }: now { $direction }
    .lifted = { $fog }. The cloud lifts

motive-build = The stones on your cart are worth their price now.
motive-restock = The food on this cart does the most for you today.
motive-market = The market and its draw of stones do the most for you today.
motive-finish = It completes your tower.
motive-bonus = It earns points from a bonus card.
motive-new-group = It starts a new group, and more groups earn more points.
motive-grow-group = It makes a group larger.
motive-groundwork = It makes no group yet, but leaves the best room for later ones.
motive-save = Nothing here is worth its price: keep your food.
motive-keep-food = It keeps the food that the coming carts accept.
motive-spill = It leaves the smallest pile for a rival to restock from.
motive-take-food = It stocks you best for the rest of the game.
motive-load = That stone suits your tower, and the cart is coming your way.
motive-put-back = None of these stones would help you.
motive-done = There is nothing left to do this turn.

lesson-goal = Build a tower of 14 stones, with like colours touching. Buy them with food (🍖 🥛 🍞) from the cart at your stop, which bears your animal.
lesson-cards = Each day you play one card: 🔨 Build for stones, or 🧺 Restock or ⛺ Market for food. One stone costs 1 food, two cost 3 and three cost 5, but a cart refuses the food marked ❌. Every { $food } food left at the end give 1 point.
lesson-carts = Every evening the carts move on one stop. Most refuse one food (❌), so keep what the next one takes.
lesson-turn-order = Whoever holds the 🐂 baby yak plays first, and it passes on each evening. ⏳ is still choosing a card, and 🎴 has chosen.
lesson-prices = Buying several stones at once is dearer, but it saves days, and the game lasts only until somebody's tower is done.
lesson-groups = Touching stones of one colour are a group. Two score { $group2 } points, three { $group3 }, four { $group4 }, five { $group5 }, six { $group6 }, more { $group7 }. One alone scores nothing.
lesson-paying = Pay in any mix that the cart takes. Carts refuse different foods, so try to keep some of each. A cart holds 9 food in all, and the rest goes to the market. If you buy its last stone, it gets three new ones.
lesson-spill = A cart holds only 9 food. The rest of your payment goes to the market, and you pick which.
lesson-placing = The tower's spots are numbered from the base, its lowest row. Leave open spots next to the colours that you hope to add to.
lesson-restock = Restock takes all the food of one kind from your cart. You can hold 8 food in all.
lesson-market = The market gives you up to 2 food of any kinds. It fills up again only when a payment takes a cart over its 9 food.
lesson-loading = You may put one drawn stone on any cart with room. Send a colour that you want to the cart that reaches you tomorrow, or an awkward one to a rival.
lesson-ending-a-turn = Until you end your turn, you can undo. Only a choice that draws stones from the bag cannot be taken back: it bears a 🔒.
lesson-crystals = A 💎 crystal costs 1 extra food and scores as the colour that is best for you. No two crystals in your tower can be the same colour.
lesson-fourth-cart = Cart D carries all three foods, but one payment to it may have only two kinds.
lesson-fog = 💨 Fog came out of the bag. Each fog stone turns all the carts round, so check which one now comes next. Fog then lies on the mountain, and the first three go back into the bag together and lift its cloud.
lesson-bonus = The two 📜 bonus cards give or cost points at the end, for how you have built with certain colours.
lesson-group-count = The number of groups scores too: 4 points for three groups, and 4 more for each further one. Many pairs can be worth as much as a few large groups.
lesson-stupa = The first to finish a tower takes the 🛕 stupa, worth { $stupa } points. Then just one more day is played.
lesson-food-points = The end is near. Every { $food } food that you have left then give 1 point, and more food wins a tie.
lesson-last-day = This is the last day. Buy only what adds more points than the food is worth, or take more food.
