rules-overview =
    In six rounds you explore land, build a town and invite heroes. Most points wins.

    Your board has land above (regions I, II and III) and a town below (three streets), each row with three places. You begin with 6 settlers 👷, 1 wood 🪵, 1 stone 🪨 and 1 clay 🧱. Those three are the basic resources; diamonds 💎 are worth more, and gold 🪙 the most.

    The market shows 9 buildings and 4 heroes. There are 3 more artifacts than players, and everyone picks one, beginning to the left of the random start player.

    Rulings: the picks go clockwise, and tokens never run out.
    .title = The goal and the set-up
rules-turn =
    Turns go clockwise, skipping those who have passed. You may take one action, then invite one hero, then pass.

    The actions and their settlers: build 1; explore region I, II or III 1, 2 or 3; fight a monster, its strength; build an outpost 1; activate a region, a street or an outpost 1.

    Your settlers come back when you pass. A bonus settler 🙋 is good for one use.

    Rulings: you may invite without acting, but if you do neither you must pass. Activating an outpost takes 1 settler. Bonus settlers keep between rounds, and your own six go first.
    .title = A turn
rules-spaces =
    Everyone shares the action spaces. Building, exploring and building an outpost have open spaces, which can be used again with more settlers. Activations have closing spaces, which serve once a round. Fighting is never blocked.

    Spaces with 1/2/3/4 players (house values): build { $build }; explore I { $first }, II and III { $explore } each; build an outpost { $fortify }; activate each region { $region }; each street { $street }; outposts { $outpost }.

    Rulings: which spaces are open or closing is our reading. “More” is one more than the largest group on that space this round, even if its owner has passed; an artifact does not lower that. You use the cheapest space and cannot overpay. Each of your rows and outposts is activated at most once a round.

    With the table option “personal”, nobody blocks anybody and prices never rise.
    .title = Action spaces
rules-land =
    Explore 🧭: draw a tile of a region and put it in that row. Your first tile goes in region I, and each later one beside a tile you have. Then it is checked for a monster.

    Activate a region 🧺: each tile in the row without a monster gives its yield, and is then checked for a monster.

    Build an outpost 🏰 on a tile with no monster and no outpost. No monster appears there again, and it stores basic resources between rounds.

    Activate an outpost 📦: its tile gives its yield, and still pays with its region.

    Rulings: diagonals are not beside. You see a tile before placing it, and exploring yields nothing. You explore only where a tile fits, and activate only a region with a monster-free tile. An outpost stores one resource.
    .title = Land and outposts
rules-monsters =
    Each terrain has its monster, and heroes show monster symbols. When a tile is explored or its region activated, its monster appears if any hero in the market shows it, unless the tile has an outpost or a monster already. A tile with a monster yields nothing.

    Fight a monster on your own board by sending exactly its strength:
    🐺 forest gnoll (green): 1👷 for 1💎
    🦁 steppe manticore (yellow): 2👷 for 1🪙
    🐍 water hydra (blue): 3👷 for 2🪙
    🐉 cave dragon (red): 4👷 for 1💎 2🪙

    Ruling: defeated monsters are counted, because some heroes and buildings reward them.
    .title = Monsters
rules-town =
    Build 🔨: pay for a building in the market and put it on any free lot. The market refills at once.

    Activate a street 🏘️: its buildings take effect from left to right. They produce goods, convert them, give bonus settlers, or collect gold or diamonds for points at the end.

    Rulings: an effect with a cost is optional, and you may exchange before paying it. You activate only a street with a building. You may own several of a kind. When the stack is empty, gaps in the market stay.
    .title = The town
rules-heroes =
    You may invite one hero a turn, after your action. Pay the card's price plus a surcharge: 2💎 next to the deck (on the left), 1💎 in the second place, and nothing in the other two. The pictures show prices with the surcharge included.

    Heroes give printed points, goods at once, a lasting power ♾️, or an end bonus 🏁 for what you have built, explored or defeated.

    Rulings: the row then slides away from the deck, and a new hero takes the dearest place. An empty deck is remade from the discards; with none, the gap stays. A hero who counts heroes counts itself.
    .title = Heroes
rules-exchange =
    You may exchange with the supply without using an action. The rates are house values: { $exchanges }.

    Whatever you can afford only by exchanging is offered with the exchange included, and marked 🔄. The bot makes as few exchanges as it can, and spends your biggest piles first. To pay another way, exchange by hand first.

    Ruling: you exchange during your own turn, also between two buildings of a street.
    .title = Exchanging
rules-passing =
    When you pass, your settlers come back and you discard the basic resources that your outposts cannot store. Gold and diamonds stay. “Save and pass” first exchanges what would be lost.

    You hold one artifact, which helps you for the round. On passing, take a new one from the market, and then return your old one.

    The round ends when all have passed.

    Rulings: a new artifact starts working next round, and nobody swaps in round 6. The first to pass starts the next round. Between rounds all spaces are cleared, the hero farthest from the deck is discarded, and the buildings stay.
    .title = Passing and artifacts
rules-scoring =
    After round 6, add up the points printed on your heroes, their end-game bonuses, your buildings' points, the treasure collected on buildings, and the points that powers have scored. Most points wins.

    Rulings: loose resources score nothing. A tie goes to the most gold, then to the most diamonds, and is otherwise shared. That ordinary buildings score points is our addition.
    .title = Final scoring
rules-solo =
    This solo game is our own design, and not the published one.

    Each round the rival 🤠 is dealt orders face up: { $orders }. After each of your turns it carries out the next, until they run out or you pass. It occupies the space shown as a player would, and with 🦸 it also removes the hero farthest from the deck. With personal spaces it only removes heroes.

    Your score earns a rank, and any but the first is a win. The points needed with shared (and personal) spaces: { $ranks }.
    .title = Playing alone
rules-house =
    Settlement is by Oleksandr Nevskiy, published by IGAMES. This is an unofficial version, made from published summaries of the rules.

    In the house set, the names and values of all buildings, tiles, heroes and artifacts, the exchange rates, the number of spaces and the solo rival are our own, and not the publisher's. Where our sources were silent or disagreed, these pages say “ruling”.

    If you own the game, the bot's host can install a component set with the values from your box.
    .title = House values and credit
