game-name = Yak
game-blurb = Buy stones from passing yak carts and build the most valuable tower in the Himalayas.
game-credit = By Michael Luu (Pretzel Games, 2022)
option-bonus_cards = Bonus cards
    .help = Two face-up goals that give or cost extra points.
option-bonus_cards-off = Without bonus cards
option-bonus_cards-on = With bonus cards

score-groups = Group sizes
    .drawn = Group sizes
score-group_count = Group bonus
    .drawn = Group bonus ({ $groups ->
        [one] { $groups } group
       *[other] { $groups } groups
    })
score-food = Food
    .drawn = Food left: { $food }
score-stupa = Stupa
    .drawn = Stupa
score-bonus = Bonus cards
    .drawn = Bonus cards
group-values = Groups of 2 to 7 score { $group2 }, { $group3 }, { $group4 }, { $group5 }, { $group6 }, { $group7 }.
note-groups = Touching stones of one colour are a group. { $values }
item-group = { $n } stones on { $spots }
    .crystal = { $n } stones on { $spots }, one a crystal
item-count = { $n ->
        [one] { $n } group
       *[other] { $n } groups
    }
    .why = 4 for the third and for each after it
item-food = 1 for every { $n }
item-stupa = the first tower to be finished
item-bonus = { $rule }. { $n } × { $points }, from { $spots }
    .none = { $rule }. There is none
    .stones = { $rule }. Counted: { $n }, on { $spots }
    .most = { $rule }. Place { $place }, with { $n }
    .shared = { $rule }. Place { $place } is shared, with { $n }
tie = Level on { $points }, so leftover food decides: { $food }.
    .shared = Level on { $points } and on leftover food, so the place is shared: { $food }.
points = { $n ->
        [one] { $n } point
       *[other] { $n } points
    }
points-short = { $n ->
        [one] { $n } pt
       *[other] { $n } pts
    }

day = Day { $day }
last-day = Last day ({ $day })
morning = Morning
noon = Noon
status-over = Ended on day { $day }
clockwise = clockwise
anticlockwise = anticlockwise

meat = meat
    .amount = { $n } meat
milk = milk
    .amount = { $n } milk
bread = bread
    .amount = { $n } bread
no-food = no food
no-stones = no stones
market = Market

card-build = Build
    .brief =
        Buy 1, 2 or 3 stones
        for 1, 3 or 5 food.
        Each 💎 +1
    .detail = Buy 1, 2 or 3 stones from your cart for 1, 3 or 5 food.
    .text = Buy 1, 2 or 3 stones from the cart in front of you for 1, 3 or 5 food, plus 1 for each 💎. Add them to your tower at once.
card-restock = Restock
    .brief = Take all the food of one kind from your cart
    .detail = Take all the food of one kind from your cart.
    .text = Take all the food of one kind from the cart in front of you, up to your limit of 8. Then a stone is drawn onto that cart.
card-market = Market
    .brief = Take 2 food, put a stone on a cart
    .detail = Take up to 2 food from the market, then put one of 3 drawn stones on a cart.
    .text = Take up to 2 food from the market. Then draw 3 stones: you may put one on any cart that has room.
card-unchosen = not chosen
card-face-down = face down

cart = Cart { $letter }
    .text = It { $rule }. It starts with { $food } of each food it carries, and holds up to 9 food and 4 stones.
cart-rule-0 = takes no meat
cart-rule-1 = takes no milk
cart-rule-2 = takes no bread
cart-rule-3 = takes two kinds of food at most
two-kinds = max. 2 kinds
cart-today = Today's cart
cart-tomorrow = Next to come
empty-stop = Empty stop

stone-text = { $players ->
        [0] This set never puts this colour in the bag.
       *[other] Touching stones of this colour are a group. { $values } There are 8, first used with { $players } players.
    }
crystal = Crystal
    .text = Costs 1 extra food. It scores as whichever colour is best for you, but no two crystals in a tower can be the same colour.
fog = Fog
    .text = When drawn, it turns every cart round and goes on the mountain. Another stone is drawn in its place.
baby-yak = Baby yak
    .text = Its holder goes first at noon. It passes clockwise every evening.
stupa = Stupa
    .text = Goes to the first finished tower, and adds { $points } to its score. One more day is then played.
food-text = Pays for stones at every cart but { $letter }. You can hold 8 food in all. At the end, every { $n } left over give a point, and more food wins a tie.
piece-mountain = Mountain and cloud
    .text = Fog drawn from the bag turns every cart round, and then lies here. The first three go back into the bag and lift the cloud. Later fog stays, so the carts turn less and less.
piece-bag = Bag
    .text = Stones are drawn from it at random. Its number is how many are left, crystals and fog included.
kind-board = On the board
kind-card = Action card
kind-cart = Cart
kind-stone = Stone
kind-marker = Marker
kind-bonus = Bonus card

bonus-most = Most { $stone } stones: +{ $points }. Second most: +{ $second }. It takes at least one stone, and ties share.
    .brief = Most { $stone }: +{ $points } / +{ $second }
bonus-missing = No { $stone } stone in your tower: −{ $points }.
    .brief = No { $stone }: −{ $points }
bonus-missing-there = No { $stone } stone on any of the spots { $spots }: −{ $points }.
    .brief = No { $stone } on { $spots }: −{ $points }
bonus-placed = +{ $points } for each { $stone } stone on these spots: { $spots }.
    .brief = { $stone } on { $spots }: +{ $points }
bonus-exactly = +{ $points } if the number of { $stone } stones in your tower is exactly { $count }, wherever they are.
    .brief = Exactly { $count } { $stone }: +{ $points }
bonus-rows = +{ $points } for each row of your tower that has a { $stone } stone.
    .brief = Each row with { $stone }: +{ $points }
bonus-alone = +{ $points } for each { $stone } stone that touches no other of its colour.
    .brief = Each { $stone } touching no { $stone }: +{ $points }
bonus-surrounded = +{ $points } for each other colour that touches one { $stone } stone. Only your best one scores.
    .brief = Each colour around one { $stone }: +{ $points }
bonus-beside = +{ $points } for each two { $stone } stones side by side in a row. Three in line score twice.
    .brief = Each { $stone }{ $stone } side by side: +{ $points }
bonus-mirrored = +{ $points } for each mirrored pair of { $stone } stones: on 1+5, 2+4, 6+9, 7+8, 10+12 or 13+14.
    .brief = Each mirrored pair of { $stone }: +{ $points }
bonus-stacked = +{ $points } for each { $stone } stone that rests on two of its colour.
    .brief = Each { $stone } on { $stone }{ $stone }: +{ $points }
bonus-touching = +{ $points } for each place where a { $stone } stone touches a { $other } one.
    .brief = Wherever { $stone } touches { $other }: +{ $points }
bonus-no-crystals = Crystals do not count.

page-road = The ring road
page-hand = My hand and tower
page-tower = Tower of { $who }
page-scores = If the game ended now
page-final = Final scores
drawn = Drawn
to-place = To place
carried = Food { $n }/{ $limit }
groups-note = { $n ->
        [one] { $n } group
       *[other] { $n } groups
    }:
    bonus +{ $points }

legend-food = Food: { $food }
legend-card = Card: { $card }
legend-seat = Player: { $seat }
legend-crystal = Crystal: scores as any colour
legend-fog = Fog: turns the carts round
legend-cloud = Cloud: closes 2 mountain spaces
legend-cart = Cart, lettered A to D
legend-refused = The cart refuses this food
legend-bag = Stones left in the bag
legend-baby-yak = Baby yak: goes first today
legend-stupa = Stupa: first finished tower
legend-choosing = Still choosing a card
legend-face-down = Card chosen, face down
legend-changed = Just changed
legend-direction = The way the carts go
legend-bonus = Bonus card
legend-dawn = A new day

tell-baby-yak = { $who } holds the baby yak and goes first.
tell-actor = It is the turn of { $who }.
tell-payment = Being paid: { $food }
tell-finished = { $who } has finished a tower.
tell-stupa = { $who } has the stupa. The game ends after day { $day }.
tell-carts = Carts, travelling { $direction }
tell-cart = { $cart } ({ $rule }): { $stones }; { $food }
tell-players = Players
tell-builder = { $who }: { $points }, { $n } of 14 stones, { $food }. Card: { $card }
tell-valley = Market, mountain and bag
tell-market = Market: { $food }
tell-mountain = Mountain: fog on { $n } of { $spaces } open spaces
tell-bag = Stones in the bag: { $n }, of which fog: { $fog }
tell-food = Food ({ $n } of { $limit }): { $food } ({ $points } if left over)
tell-card = Today's card: { $card }
tell-supplies = Food and carts
tell-row = Row { $row } (spots { $spots }): { $stones }
tell-open = Open spots
    .spot = { $spot } touches { $neighbours }
    .empty = empty { $spots }
tell-grouping = Groups
tell-groups = Groups: { $n }, worth { $points } in all
