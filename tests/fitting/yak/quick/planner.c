/* The turns that a seat could make, as games/yak/ai/planner.py lists them. */

enum { MOST_TURNS = 160, MOST_LAYOUTS = 4 };

typedef struct {
    Position after;
    /* By seat. */
    double prospects[4];
    /* The mover's, less its rivals' average. */
    double lead;
    /* The stone that is loaded, or -1. */
    int loaded;
} Turn;

typedef struct {
    int count;
    double worths[MOST_LAYOUTS];
    Tower towers[MOST_LAYOUTS];
} Layouts;

typedef struct {
    const Row *weights;
    Position from;
    int seat, breadth, count;
    Turn turns[MOST_TURNS];
    /* By the set of the cart's stones that is bought. */
    Layouts layouts[1 << CART_STONE_LIMIT];
} Planner;

static Position *begin_turn(Planner *planner) {
    Turn *turn = &planner->turns[planner->count];
    turn->after = planner->from, turn->loaded = -1;
    return &turn->after;
}

static void weigh_turn(Planner *planner) {
    Turn *turn = &planner->turns[planner->count];
    int players = turn->after.players;
    double total = 0;
    for (int seat = 0; seat < players; seat++)
        total += turn->prospects[seat] = prospects(planner->weights, &turn->after, seat);
    turn->lead = (players * turn->prospects[planner->seat] - total) / (players - 1);
    planner->count = least(MOST_TURNS - 1, planner->count + 1);
}

/* Every way to take so much from a stock. */
static int mixes(int total, const int *stock, int found[][3]) {
    int count = 0;
    for (int first = least(total, stock[0]); first >= 0; first--)
        for (int second = least(total - first, stock[1]); second >= 0; second--)
            if (total - first - second <= stock[2])
                memcpy(found[count++], (int[]){first, second, total - first - second}, sizeof found[0]);
    return count;
}

static void hand_over(const int *mix, int *from, int *to) {
    for (int food = 0; food < 3; food++) from[food] -= mix[food], to[food] += mix[food];
}

static int largest(const int *food) { return most(food[0], most(food[1], food[2])); }

/* The mix that leaves the seat readiest for its next carts, as it is taken (1) or paid (-1). */
static const int *likeliest(const Planner *planner, int found[][3], int count, int sign) {
    const Position *at = &planner->from;
    int best = 0, best_score = -FOOD_LIMIT - 1;
    for (int each = 0; each < count; each++) {
        int food[3], score = 0;
        for (int kind = 0; kind < 3; kind++)
            food[kind] = at->foods[planner->seat][kind] + sign * found[each][kind];
        for (int day = 1; day <= 2; day++)
            score = 16 * (score + spendable(food, at->carts[stop_in(at, planner->seat, day)].kind));
        if (score - largest(food) > best_score) best = each, best_score = score - largest(food);
    }
    return found[best];
}

static void restocks(Planner *planner) {
    int seat = planner->seat, room = FOOD_LIMIT - sum(planner->from.foods[seat]), any = 0;
    for (int food = 0; food < 3; food++) {
        int mix[3] = {0};
        any |= mix[food] = least(room, planner->from.carts[seat].food[food]);
        if (!mix[food] && (any || food < 2)) continue;
        Position *after = begin_turn(planner);
        hand_over(mix, after->carts[seat].food, after->foods[seat]);
        after->carts[seat].undrawn = after->carts[seat].count < CART_STONE_LIMIT;
        weigh_turn(planner);
    }
}

static void shopping(Planner *planner) {
    const Position *at = &planner->from;
    int seat = planner->seat, found[6][3];
    int taken = least(MARKET_TAKE, least(FOOD_LIMIT - sum(at->foods[seat]), sum(at->market)));
    Position *after = begin_turn(planner);
    hand_over(likeliest(planner, found, mixes(taken, at->market, found), 1), after->market,
              after->foods[seat]);
    after->loader = seat;
    weigh_turn(planner);
}

static void keep_layout(Planner *planner, Layouts *kept, Tower *tower) {
    for (int each = 0; each < kept->count; each++)
        if (!memcmp(kept->towers[each].masks, tower->masks, sizeof tower->masks)) return;
    study(planner->from.scoring, tower);
    double worth = tower_worth(planner->weights, &planner->from, planner->seat, tower);
    if (kept->count == planner->breadth && worth <= kept->worths[kept->count - 1]) return;
    int at = (kept->count = least(planner->breadth, kept->count + 1)) - 1;
    for (; at && kept->worths[at - 1] < worth; at--)
        kept->worths[at] = kept->worths[at - 1], kept->towers[at] = kept->towers[at - 1];
    kept->worths[at] = worth, kept->towers[at] = *tower;
}

/* Each is grown from one of the best ways to add all the stones but one. */
static const Layouts *best_layouts(Planner *planner, int taken) {
    Layouts *kept = &planner->layouts[taken];
    const int *stones = planner->from.carts[planner->seat].stones;
    if (kept->count) return kept;
    for (int left = taken; left; left &= left - 1) {
        int at = LOWEST(left);
        if (taken >> (at + 1) & 1 && stones[at + 1] == stones[at]) continue;
        const Layouts *bases = best_layouts(planner, taken ^ 1 << at);
        for (const Tower *base = bases->towers; base < bases->towers + bases->count; base++)
            for (int spots = OPEN_NOW[base->filled]; spots; spots &= spots - 1) {
                Tower grown;
                memcpy(grown.masks, base->masks, sizeof grown.masks);
                grown.masks[stones[at]] |= spots & -spots;
                keep_layout(planner, kept, &grown);
            }
    }
    return kept;
}

/* Leaves the smallest pile on the cart. */
static void spill(Position *after, Cart *cart, const int *paid) {
    int found[45][3], count = mixes(sum(cart->food) - CART_FOOD_LIMIT, paid, found), best = 0, smallest = 99;
    for (int each = 0; each < count; each++) {
        int *mix = found[each], *food = cart->food;
        int pile = largest((int[]){food[0] - mix[0], food[1] - mix[1], food[2] - mix[2]});
        if (pile < smallest) best = each, smallest = pile;
    }
    hand_over(found[best], cart->food, after->market);
}

static void built(Planner *planner, int taken, const Tower *tower, const int *paid) {
    int seat = planner->seat, left = 0;
    Position *after = begin_turn(planner);
    Cart *cart = &after->carts[seat];
    after->towers[seat] = *tower;
    hand_over(paid, after->foods[seat], cart->food);
    if (sum(cart->food) > CART_FOOD_LIMIT) spill(after, cart, paid);
    for (int at = 0; at < cart->count; at++)
        if (!(taken >> at & 1)) cart->stones[left++] = cart->stones[at];
    cart->count = left, cart->undrawn = left ? 0 : CART_LOAD;
    if (!tower->gaps && after->days && after->stupa < 0) after->days = 1, after->stupa = seat;
    weigh_turn(planner);
}

static void builds(Planner *planner) {
    const Cart *cart = &planner->from.carts[planner->seat];
    const int *food = planner->from.foods[planner->seat];
    for (int taken = 0; taken < 1 << CART_STONE_LIMIT; taken++) planner->layouts[taken].count = !taken;
    planner->layouts[0].towers[0] = planner->from.towers[planner->seat];
    for (int taken = 1; taken < 1 << cart->count; taken++) {
        int cost = 2 * BITS(taken) - 1, repeated = 0, found[45][3], count = 0;
        for (int left = taken; left; left &= left - 1) {
            int at = LOWEST(left);
            cost += cart->stones[at] == CRYSTAL;
            repeated |= at && !(taken >> (at - 1) & 1) && cart->stones[at - 1] == cart->stones[at];
        }
        if (repeated || cost > spendable(food, cart->kind)) continue;
        if (BITS(taken) > least(CART_LOAD, planner->from.towers[planner->seat].gaps)) continue;
        for (int each = 0, all = mixes(cost, food, found); each < all; each++)
            if (spendable(found[each], cart->kind) == cost)
                memmove(found[count++], found[each], sizeof found[0]);
        const int *paid = likeliest(planner, found, count, -1);
        const Layouts *layouts = best_layouts(planner, taken);
        for (int layout = 0; layout < layouts->count; layout++)
            built(planner, taken, &layouts->towers[layout], paid);
    }
}

static void load(Cart *cart, int stone) {
    int at = cart->count++;
    for (; at && cart->stones[at - 1] > stone; at--) cart->stones[at] = cart->stones[at - 1];
    cart->stones[at] = stone;
}

static void loadings(Planner *planner, const Cart *drawn) {
    begin_turn(planner);
    weigh_turn(planner);
    for (int stop = 0; stop < stops(&planner->from); stop++)
        for (int at = 0; at < drawn->count && planner->from.carts[stop].count < CART_STONE_LIMIT; at++) {
            if (at && drawn->stones[at] == drawn->stones[at - 1]) continue;
            load(&begin_turn(planner)->carts[stop], drawn->stones[at]);
            planner->turns[planner->count].loaded = drawn->stones[at];
            weigh_turn(planner);
        }
}
