rules-overview =
    Yak is for 2 to 4 players. Carts travel round a ring road, and each day one stands at your stop. Buy its stones with meat, milk and bread, and stack them into a tower of 14.

    Each day you play one of three cards: 🔨 Build buys stones, 🧺 Restock takes food from your cart, and ⛺ Market takes food from the market and puts a stone on a cart.

    Touching stones of one colour are a group. Large groups score, and so does having many. Once a tower is finished, one more day is played, and the most points win.

    A "ruling" is our decision where the published rules, as we know them, are silent. A "house value" is our own number, or that of the component set in use, and not the publisher's.
    .title = How to play
rules-setup =
    You start with an empty tower, 1 meat, 1 milk, 1 bread and your three cards. A random player gets the 🐂 baby yak.

    Each player has a cart at their stop, and the carts set off clockwise. Cart A neither carries nor takes meat, B milk, and C bread. Cart D joins only with 4 players: it carries everything, but takes at most two kinds in one payment. Each cart starts with 3 stones, and 3 of each food that it carries. The market starts with 2 of each food.

    The bag has 8 stones of each colour in use, and the crystals. The 5 fog stones go in after the carts are loaded.

    House values, as colours and crystals: { $colours2 } and { $crystals2 } with 2 players, { $colours3 } and { $crystals3 } with 3, { $colours4 } and { $crystals4 } with 4.

    Rulings: the carts stand in random order. With 2 players there are three carts, and one stop is empty. There is no other supply of food: it only moves between players, carts and market.
    .title = Set-up
rules-day =
    Morning: everyone picks one of their three cards, in secret and at the same time.

    Noon: starting with the holder of the 🐂 baby yak and going clockwise, each player shows their card and carries it out. A card is hidden until then.

    Evening: the cards return to hand, each cart moves one stop in the direction it faces, and the baby yak passes clockwise.

    Rulings: you can change your card until the last player has chosen. You may pick a card that will get you nothing, and its draws still happen.
    .title = A day
rules-build =
    Buy 1, 2 or 3 stones from the cart at your stop for 1, 3 or 5 food, plus 1 for each 💎 crystal. You may also buy nothing.

    Pay in any mix that the cart accepts. The food goes onto the cart, which holds 9; any more goes to the market.

    Place the stones at once, in any order. The tower has rows of 5, 4, 3 and 2, with spots numbered 1 to 14 from the bottom left. Your first stone goes anywhere in the base. Every later one goes beside a stone in the base, or on top of two stones.

    If the cart has no stones left, 3 are drawn for it as your turn ends.

    Rulings: food that overflows comes out of your payment, and you pick which. You may build upward before the base is full. There is no fifth row, and you cannot buy more stones than fit.
    .title = Build
rules-restock =
    You may take all the food of one kind from the cart at your stop. You can hold 8 food in all, and what does not fit stays on the cart.

    Then 1 stone is drawn onto that cart. A cart holds 4 stones.

    Ruling: nothing is drawn for a full cart.
    .title = Restock
rules-market =
    Take up to 2 food of any kinds from the market, within your limit of 8.

    Then draw 3 stones. You may put one of them on any cart that has fewer than 4.

    Rulings: everyone sees the drawn stones. They are drawn even if all carts are full. Those not used go back into the bag.
    .title = Market
rules-fog =
    When a 💨 fog stone is drawn, every cart turns round, the fog goes on the mountain, and another stone is drawn in its place. Two fogs in one day cancel out.

    The first time the mountain fills, its three fog stones go back into the bag. The second time, they stay.

    Rulings: the mountain has five spaces, and the ☁️ cloud closes two until it first fills. The fog goes back before the replacement is drawn. So the carts turn 8 times at most. If the bag runs short, a draw takes what there is.
    .title = Fog
rules-end =
    If a player's top row is complete in the evening, they take the 🛕 stupa, and exactly one more day is played. Then the towers are scored, and the most points win.

    Rulings: if several finish on one day, the first to do so takes the stupa. A tower finished on the last day earns none. The game ends after day 60 at the latest. A tie goes to the player with more food, and after that the win is shared.
    .title = The end
rules-scoring =
    A group is 2 or more touching stones of one colour. A stone touches those beside it, the two it rests on, and those that rest on it.

    Each group scores by size (house values): 2 stones { $group2 }, 3 stones { $group3 }, 4 stones { $group4 }, 5 stones { $group5 }, 6 stones { $group6 }, 7 or more { $group7 }.

    The number of groups scores too: 3, 4, 5, 6 or 7 groups give 4, 8, 12, 16 or 20.

    A 💎 crystal can stand for one colour, and each colour can have only one crystal.

    House values: every { $food } leftover food give 1 point, and the stupa gives { $stupa }.

    Rulings: separate groups of one colour each count. The bot finds the best colours for your crystals and shows them. A crystal may stay without a colour.
    .title = Scoring
rules-bonus =
    With this table option, two bonus cards lie face up from the start and score for everyone at the end. There are three kinds:

    • How many stones of a colour: a large award for the most and a small one for second place, or an award for an exact number.
    • No stone of a colour, in the tower or on certain spots: you lose points.
    • Stones of a colour in certain positions: on given spots, in many rows, apart, side by side, mirrored, stacked, or touching other colours.

    The cards' faces and number are house values. The box has 8.

    Rulings: only cards whose colours are in the game are dealt. Crystals have no colour for them. An award for the most takes at least one stone, and tied players share the awards of their places, rounded down.
    .title = Bonus cards
