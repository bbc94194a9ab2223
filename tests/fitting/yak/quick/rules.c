/* The bag and the course of a day, without bonus cards. A seat picks its card only when its turn comes. */

typedef struct {
    Position at;
    /* By stone, how many are in the bag. */
    int bag[CRYSTAL + 1], fogs;
    int cloud, over;
    /* The stones that are drawn at the market, while one of them may be loaded. */
    Cart drawn;
    uint64_t stream;
} Game;

static int below(uint64_t *stream, int bound) {
    uint64_t mixed = *stream += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
    return ((mixed ^ mixed >> 31) >> 32) * bound >> 32;
}

static void draw(Game *game, Cart *onto, int count) {
    Position *at = &game->at;
    while (count) {
        int size = game->fogs, stone = 0;
        for (int each = 0; each <= CRYSTAL; each++) size += game->bag[each];
        if (!size) return;
        int place = below(&game->stream, size);
        while (stone <= CRYSTAL && (place -= game->bag[stone]) >= 0) stone++;
        if (stone <= CRYSTAL) {
            game->bag[stone]--, count--;
            load(onto, stone);
            continue;
        }
        at->clockwise = !at->clockwise;
        if (--game->fogs == CLOUDED_SPACES && game->cloud) game->fogs = FOG_STONES, game->cloud = 0;
    }
}

static void set_up(Game *game, const Scoring *scoring, int players, int colours, int crystals,
                   uint64_t seed) {
    *game = (Game){.cloud = 1, .stream = seed};
    Position *at = &game->at;
    *at = (Position){scoring, players, 0, 1, 1, DAY_LIMIT - 1, -1, -1};
    for (int colour = 0; colour < colours; colour++) game->bag[colour] = STONES_PER_COLOUR;
    game->bag[CRYSTAL] = crystals;
    for (int kind = 0; kind < stops(at); kind++) {
        Cart cart = {kind};
        for (int food = 0; food < 3; food++) cart.food[food] = food == kind ? 0 : CART_START_FOOD;
        draw(game, &cart, CART_LOAD);
        int stop = below(&game->stream, kind + 1);
        at->carts[kind] = at->carts[stop], at->carts[stop] = cart;
    }
    for (int food = 0; food < 3; food++) {
        at->market[food] = MARKET_START;
        for (int seat = 0; seat < players; seat++) at->foods[seat][food] = 1;
    }
    for (int seat = 0; seat < players; seat++) study(scoring, &at->towers[seat]);
    at->first = below(&game->stream, players), game->fogs = FOG_STONES;
}

/* The turn that is under way counts as done. */
static int mover(const Position *at) { return (at->first + at->done - 1) % at->players; }

static void evening(Game *game) {
    Position *at = &game->at;
    Cart carts[4];
    if ((game->over = !at->days)) return;
    for (int stop = 0; stop < stops(at); stop++) carts[stop] = at->carts[stop_in(at, stop, 1)];
    memcpy(at->carts, carts, stops(at) * sizeof carts[0]);
    at->first = (at->first + 1) % at->players, at->done = 1, at->days--;
}

static void play(Game *game, const Turn *turn) {
    Position *at = &game->at;
    *at = turn->after;
    if (at->loader >= 0) {
        at->loader = -1;
        draw(game, &game->drawn, MARKET_DRAW);
        if (game->drawn.count) return;
    }
    while (game->drawn.count) game->bag[game->drawn.stones[--game->drawn.count]]++;
    if (turn->loaded >= 0) game->bag[turn->loaded]--;
    Cart *cart = &at->carts[mover(at)];
    draw(game, cart, cart->undrawn);
    cart->undrawn = 0;
    if (at->done < at->players)
        at->done++;
    else
        evening(game);
}

static void list_turns(Planner *planner, const Game *game) {
    planner->from = game->at, planner->seat = mover(&game->at), planner->count = 0;
    if (game->drawn.count) {
        loadings(planner, &game->drawn);
    } else {
        restocks(planner);
        shopping(planner);
        builds(planner);
    }
}
