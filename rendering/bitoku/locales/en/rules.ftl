## The tutorial

lesson-goal = You are a forest spirit with four years to earn the most virtue points (VP, ⭐). Scores show as if the game ended now. Each summer you play 3 cards, called yokai 🎴, and place 3 dice 🎲. Your vision 🔮 is an extra goal for the end.
lesson-wares = Wood 🪵, stone 🪨, jade 🟢 and sake 🍶 are resources; 🧺 is any one. They buy buildings 🏠, which dice can use, crystals 💎 (💜💗💛), which keep paying, and two kinds of spirit that bring rewards: mitama 👻 and dragonflies 🦋.
lesson-steps = Movement 👣 walks your pilgrims 🚶 along these paths, to rewards. A kodama 🌱 is a tree spirit: its steps go up a track that scores at the end, and 💨 sets a rival's kodama back. An amulet 🧧 makes a die higher.
lesson-spring = Each spring you keep 3 yokai. A card shows its action, and at 🍂 the VP that you get if you retire it for good. → means "pay this for that". Keep a card that gives resources: nearly everything has a price.
lesson-summer = In summer you take turns, one move each. Your dice start locked, one at each of your 3 card slots. Begin with a yokai: you get its action and unlock 🔓 its slot's die. Giving up a pilgrim does that too, but they are precious.
lesson-amulets = You can spend an amulet 🧧 on a die as you place it, up to a 6. The die keeps its new value in later years, so early amulets pay again and again.
lesson-regions = Dice are never rolled. You place one in a region for its forest action, the stronger the higher the die. Yomi 🌙 sells 👻 or 🦋, the Stairs 🪜 give 👣, the Glade 🌳 gives 🧺, the Forges ⚒️ sell 🏠 or 💎. −1 is a discount, / is "or".
lesson-keepsakes = Cards and regions can give a few more things. A rock 🗿 scores at the end for things that you own, once you put a pilgrim beside it 🧘. Bitoku cards 📜 score as a set. +📜 and +🎴 draw such a card.
lesson-home = A region gives its forest action only if no higher die is there. The Home 🦌 takes any die, for a fixed reward. Whoever has its lowest-numbered space goes first next year, and at the end that is worth 3 VP.
lesson-visit = Besides the forest action, your die may use one building in its region, if it shows at least the building's value. An ancient one 🏚️ belongs to nobody. A rival's gives its owner a small bonus.
lesson-resources = Look at what is on sale, and take what your next purchase lacks. Wood 🪵 and stone 🪨 mostly pay for buildings, jade 🟢 for crystals and sake 🍶 for mitama.
lesson-kinds = Rocks and visions count things by kind. Buildings: temple 🛕, onsen ♨️, farm 🌾, ryokan 🏮. Mitama: ara 🔥, nigi 💧, saki 🌸, kushi 🌀, and shinigami 💀 for any. Yokai: 🐢 🐛 🐭 🎭 🐺.
lesson-buildings = A building gives a bonus when built, and VP at the end. Later, anyone's die in its region may use its action, if it is at least as high as the die on the tile. When a rival's does, you get the owner bonus.
lesson-crystals = Each crystal wakes another pilgrim and gives VP at the end. Purple ones 💜 pay every spring and at the end, pink ones 💗 when you play a card in their slot, and yellow ones 💛 whenever ⚡ a yokai of yours does what they show.
lesson-spirits = A mitama 👻 rewards you at once. A dragonfly 🦋 does nothing until you join it to a mitama. You began with one dragonfly, so your first mitama pays twice.
lesson-paths = Each movement point is one step: onto a path, along it, or off it. A pilgrim who turns off to enlightenment 🪷 or a gate ⛩️ takes the reward and stays. Farther pays more, and your later pilgrims may start at your gates.
lesson-kodama = You have a kodama 🌱 on each of five tracks. At the end each track pays by rank, so a single step on a track that others ignore can be worth a lot. Your score falls when a rival overtakes you.
lesson-neutral-kodama = The grey kodama on space 4 of each track is nobody's and never moves, but it takes a rank. To come first, you must pass it too.
lesson-river = A die of 2 or more in a region can cross the river 🌊, as a turn of its own. It drops by 1 (a 6 drops to 3) and wins a favour from the hill beyond: a card, or two small gifts. That is usually worth it.
lesson-favours = Each hill has three favours a year, first come, first served: a bitoku card 📜, a strong yokai 🎴 for your hand, or two small gifts 🎁.
lesson-virtues = Each bitoku card 📜 shows a virtue: ⚖️ ⚔️ 🤲 🍵 🪞 🪢 👑. Different ones score 1, 2, 4, 7, 11, 16 or 22 VP at the end. You can also spend movement to step along your cards, for each one's reward.
lesson-rocks = A rock 🗿 scores for everything of yours that matches its symbols, once per pilgrim beside it. With no pilgrim it scores nothing, and a pilgrim between two rocks serves both.
lesson-visions = Own what a vision 🔮 shows at the end to score its VP. If you do not, it costs you VP. Each thing counts for only one vision. Your hand shows what each still lacks.
lesson-passing = Your cards and dice are all out, so you may pass. First see whether a die can still cross the river: after passing you have no more turns this year.
lesson-winter = In winter you may retire one yokai that you played, for its 🍂 VP, as long as you own 5 or more. Early on, a good action is worth more than a few VP. Your dice come back locked, with the values that they have now.
lesson-ending-a-turn = Unless your last press had a 🔒, your turn is not over until you end it. Undo takes a press back, so try things freely. The ⭐ in the pictures is your score if the game ended now. To see why, press Look, then Points.
lesson-ascension = After the fourth winter you add virtues, rocks, kodamas, visions, buildings, crystals, 3 VP for leading the turn order, and 1 VP for every 4 pips and resources left. Your panel shows your total so far.
lesson-tengu = Your rival is the Tengu 👺. On each of its turns it turns over a card, takes a die space or a favour, and snatches from the displays. You win by outscoring it.

## The rules

tengu-level = { $turns } turns a year, dice +{ $bonus }, head start { $start } VP

rules-overview =
    You are forest spirits who compete for virtue points (VP) over four years.

    • Spring: choose 3 yokai cards, and take income from purple crystals.
    • Summer: take turns to play a yokai, place a die or cross the river, until all have passed.
    • Autumn: the Home of the Great Spirit sets the new turn order.
    • Winter: retire a yokai if you wish, and take your dice back.

    Dice are workers with a value, and are never rolled. Cards and dice bring resources, buildings, crystals, mitama, dragonflies, movement for pilgrims and steps for kodamas. After the fourth winter comes the Ascension, where your collections score. Most VP wins.

    Hands, the order of the decks, spring's discard and visions gained in play are secret.

    The values on the cards, tiles and board are not the publisher's: they are our own, or those of the set that your table chose. A "ruling" is our decision where our sources were silent.
    .title = Overview
rules-setup =
    The bot lays everything out. For 1 / 2 / 3 / 4 players there are { $spaces } die spaces in each inhabited region, { $home } in the Home, and { $display } tiles in each display. The garden has { $garden } rocks, and each hill a bitoku card and a yokai. Gates and lake treasures are dealt at random.

    With 1 or 2 players each inhabited region has an ancient building, with 3 only Yomi and the Glade do, and with 4 none. With 1 or 2 players a neutral kodama stands on space 4 of each track.

    You start with 5 yokai, locked dice of 3, 2 and 1, 3 awake and 8 sleeping pilgrims, 6 building markers, 1 wood, 1 jade, a +1 amulet, a dragonfly, a rock and a face-up vision. Turn order is random.

    Rulings: the Home has no hill and no buildings. Ancient buildings have no owner. The neutral kodama never moves, and is also used solo.
    .title = Set-up
rules-spring =
    Draw until you hold 4 yokai, keep 3, and discard the rest face down. Then your purple crystals pay.

    Rulings: cards left in your hand count toward the 4, and if you hold more you still discard down to 3. Everyone chooses at the same time. When your deck runs out, your discards are shuffled into a new one. Crystals pay in turn order.
    .title = Spring
rules-summer =
    In turn order, make one move at a time until everyone has passed.

    🎴 Play a yokai into one of your three empty slots. The die beside it unlocks, a pink crystal there pays, and you may take the card's action. The slot takes a card even if its die is already unlocked or gone.
    🎲 Place an unlocked die on a free space.
    🌊 Cross the river with a die that you placed earlier.
    Pass, once you have played 3 cards and placed 3 dice. You have no more turns this year. Crossing is optional.

    Rulings: you cannot pass sooner, but a die with nowhere to go does not hold you up.
    .title = Summer
rules-dice =
    A die is unlocked by a card, by a reward, or by giving up an awake pilgrim for good. As you place it, and only then, you may spend amulets to raise it, to 6 at most and with no change given.

    In an inhabited region it gives up to two actions:
    • The forest action for its value, if no die in the region is higher. A lower die may still be placed. Yomi sells mitama and dragonflies, the Stairs give movement, the Glade gives resources, and the Forges sell buildings and crystals.
    • The action of one building there whose value it reaches, whatever other dice show.

    The Home's spaces each have a fixed reward, and set the turn order in autumn.

    Rulings: the pilgrim is given up as part of placing. The two actions come in either order. Your own dice count against you, and dice on the hill do not. You may take the forest action of a lower value, and it is offered when it gives something different. Any die can take any free Home space, and cannot cross from there. Which region has which action is our decision too.
    .title = Placing dice
rules-river =
    A die that shows 2 or more in an inhabited region may cross to that region's hill, once a year. Its space comes free, and it drops by 1, except that a 6 drops to 3. Take one favour:

    📜 the bitoku card, which extends your bitoku path;
    🎴 the yokai, which joins your cards;
    🎁 two of these: a vision, a rock, a pilgrim beside a rock, a kodama step.

    Rulings: the yokai goes into your hand, so you can play it this year. The two gifts must differ. Each of a hill's favours can be taken once a year, and you cannot cross to a hill with none left.
    .title = The river and the hills
rules-buildings =
    Pay for a temple, onsen, farm or ryokan from the display, put it on a free space of its colour in any region, and take its building bonus. You can build six. Their markers uncover { $markers } VP for the end.

    Any die in that region that reaches the building's value may use it, though not in the turn in which it was built. When a rival does, you get the owner bonus from the supply: 1 VP, a choice of 1 VP or a +1 amulet, or both.

    Ruling: so that nobody waits, the choice is put to you before your next decision. You can also queue your answer.
    .title = Buildings
rules-crystals =
    Pay for a crystal from the display and put it on a free space of its colour on your board. The pilgrim who slept there wakes, and the VP beneath count at the end.

    💜 Purple crystals pay each spring, and once more at the Ascension.
    💗 Pink ones pay whenever you play a card in their slot.
    💛 Yellow ones give VP when you carry out the action they show with a card that you have just played.

    Rulings: a yellow crystal pays once for each card, and only for an action printed on it. You choose a pink crystal's slot; any other takes the free space that uncovers most VP.
    .title = Crystals
rules-spirits =
    👻 A mitama gives its reward as soon as you buy it. Its colour (ara, nigi, saki or kushi) matters for rocks and visions.
    🦋 A dragonfly gives nothing by itself.

    When you gain either, you may join it for good to an unpaired one of the other kind. Only then do you take the dragonfly's reward.

    Rulings: a shinigami is a mitama that counts as any one colour. A mitama's own reward comes before its joining.
    .title = Mitama and dragonflies
rules-paths =
    On the paths of wisdom, a step brings an awake pilgrim onto a start space or moves one along. A pilgrim may turn off to:
    🪷 an enlightenment space, for its reward;
    ⛩️ a gate, for its reward. Your later pilgrims may start from there.

    On your bitoku path, a step moves your marker to your next bitoku card, and you take its reward.

    Rulings: each movement point is one step. Points can be split but not saved. Pilgrims only go forward, and may share path spaces. Turning off and entering at a gate each cost a step. A pilgrim who turns off stays for good. An enlightenment space holds one pilgrim, and each player can claim each gate once.
    .title = Movement and the paths
rules-kodama =
    Each of the five regions has a track of { $track } steps, with one kodama for each player. A step is made on the track named, or else on one of your choice. Some effects push a rival's kodama back.

    At the Ascension each track pays by rank, as its lake treasure shows.

    Rulings: several steps from one effect go on one track. Kodamas stop at either end. One on the start space scores nothing. The neutral kodama takes up a rank. Tied kodamas share the VP of their places, rounded down.
    .title = Kodama tracks
rules-rocks =
    Your board has { $rocks } rock spaces, with pilgrim spaces between and beside them. A rock from the garden goes on the next one, and the garden is never refilled. A pilgrim put beside a rock stays for good.

    At the Ascension, each thing of yours that matches a symbol on a rock (a building colour, a mitama colour or a card symbol) scores 1 VP per pilgrim beside that rock.

    Rulings: the pilgrim must be awake, and between two rocks serves both. Bitoku cards and all unretired yokai count as cards. One thing can score for several rocks. A shinigami takes one colour for the whole Ascension, whichever scores best.
    .title = Rocks
rules-visions =
    A vision shows things to own. At the Ascension it scores its VP if you have them, and costs its penalty if you do not. Each thing counts toward only one vision. Your first vision is face up.

    Rulings: to gain a vision, draw 2, keep 1 in secret and put the other under the deck. The bot finds the best assignment of your things, and shows it.
    .title = Visions
rules-winter =
    Autumn: the new turn order follows the Home, from space 1 on. Only each player's best-placed die counts, whatever it shows.

    Winter: if you own at least 5 yokai, you may retire one of the 3 that you played. It scores what it shows and leaves the game. The others go to your discards. Your dice come back locked, with their values unchanged, in any order you like. The hills get new cards and the displays are refilled.

    Rulings: players with no die in the Home follow in their old order. The 5 yokai, and whatever its value counts, include the one that retires. Everyone chooses at the same time. Unsold tiles stay, and a replaced card goes under its deck.
    .title = Autumn and winter
rules-ascension =
    After the fourth winter, purple crystals pay once more. Then add:

    • 3 VP for the first player in turn order;
    • 1, 2, 4, 7, 11, 16 or 22 VP for 1 to 7 different virtues among your bitoku cards;
    • your rocks;
    • your rank on each kodama track;
    • the pips on your dice plus your leftover resources, divided by 4 and rounded down;
    • your visions, or their penalties;
    • the VP uncovered on your board by buildings and crystals.

    Most VP wins. Ties go to the most fulfilled visions, and then to the earlier place in turn order.

    Ruling: one set of virtues scores, whether or not your marker reached the cards.
    .title = The Ascension (final scoring)
rules-solo =
    Alone, you face the Tengu on the two-player board, and win by outscoring it. This rival is our own design.

    On its turn it turns over a card. It places a die or crosses the river, whichever the card says first and is possible, in the card's region or the next one that allows it. Then it takes what the card shows, for free: the first tile of a display, the first rock or the nearest enlightenment space. Last, its kodama climbs. It builds its buildings, and gets 1 VP when you use one.{ $visits } Its page shows what each thing scores.

    Gentle: { $gentle }.
    Cunning: { $cunning }.
    Fierce: { $fierce }.
    .title = Solo: the Tengu
rules-general =
    You can hold any amount of wood, stone, jade and sake.

    Rulings: a display is refilled only in winter, and an empty stack leaves its gap. A discount takes off resources of your choice, and never takes a cost below nothing. Every gain is optional, though the bot gives you at once those that cannot hurt. You cannot take a piece for which you have no space or marker. An action granted by a reward is finished before the rest goes on, in the printed order. A double purchase can be made in either order. A yokai's cost is for its action, so the card can be played without paying. Unlocking a die and drawing a yokai do nothing in the Ascension.
    .title = Costs and rewards
