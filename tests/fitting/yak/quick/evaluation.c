/* A seat's features and prospects, as games/yak/ai/evaluation.py finds them. */

typedef struct {
    int kind, food[3], count, stones[CART_STONE_LIMIT], undrawn;
} Cart;

typedef struct {
    const Scoring *scoring;
    int players, first, done, clockwise, days, stupa, loader;
    int foods[4][3], market[3];
    Cart carts[4];
    Tower towers[4];
} Position;

typedef float Row[UNITS];
/* Compilers do not find the fast way to add rows by themselves. */
enum { LANES = 8 };
typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), aligned(sizeof(float)), may_alias));
typedef int Signs __attribute__((vector_size(sizeof(Lanes))));

#define ADD(found, feature) ((found)->which[(found)->count++] = (feature))

static int sum(const int *food) { return food[0] + food[1] + food[2]; }
static int stops(const Position *at) { return most(3, at->players); }
static int acted(const Position *at, int seat) {
    return (seat - at->first + at->players) % at->players < at->done;
}
static int turns_left(const Position *at, int seat) { return least(MANY_TURNS, at->days + !acted(at, seat)); }

/* Where the cart stands that is at the seat in so many days. */
static int stop_in(const Position *at, int seat, int days) {
    return (seat + (at->clockwise ? stops(at) - 1 : 1) * days) % stops(at);
}

static int spendable(const int *food, int kind) {
    return sum(food) - (kind == FOURTH_CART ? least(food[0], least(food[1], food[2])) : food[kind]);
}

static int affordable(int budget) { return least(CART_LOAD, (budget + 1) / 2); }

static int leader_for(const Position *at, int seat) {
    int leader = (seat + at->players - 1) % at->players;
    for (int other = 0; other < at->players; other++)
        if (other != seat && at->towers[other].gaps < at->towers[leader].gaps) leader = other;
    return leader;
}

/* Those that `Position.tower_worth` uses too. */
static void tower_features(const Position *at, int seat, const Tower *tower, Features *found) {
    int leader = leader_for(at, seat),
        place = (seat - at->first - acted(at, seat) + 2 * at->players) % at->players;
    memcpy(found->which, tower->features, sizeof tower->features);
    found->count = tower->count;
    for (int stone = 0; stone < CRYSTAL; stone++) {
        if (tower->grades[stone] < 0) continue;
        int used = 0;
        for (int each = 0; each < at->players; each++)
            used += BITS((each == seat ? tower : &at->towers[each])->masks[stone]);
        ADD(found, F_used_up(tower->grades[stone], used - 1));
    }
    for (int trait = 0; trait < TRAITS; trait++) ADD(found, F_scoring(trait, at->scoring->traits[trait]));
    ADD(found, F_players(at->players - 2));
    ADD(found, F_turns(turns_left(at, seat) - 1, (place > 0) + (place == at->players - 1)));
    ADD(found, F_rival_gaps(at->towers[leader].gaps, 1 + acted(at, seat) - acted(at, leader)));
}

/* By the food that is spent, the most steps that the stones could make. */
static void best_offers(const Cart *cart, const int *steps, int gaps, int *best) {
    int costs[1 << CART_STONE_LIMIT], gains[1 << CART_STONE_LIMIT];
    costs[0] = -1, gains[0] = 0;
    for (int at = 0; at < cart->count; at++) {
        int stone = cart->stones[at], twins = 0;
        for (int other = 0; other < at; other++) twins |= (cart->stones[other] == stone) << other;
        for (int others = 0; others < 1 << at; others++) {
            int cost = costs[others | 1 << at] = costs[others] + 2 + (stone == CRYSTAL);
            int gain = gains[others | 1 << at] = gains[others] + steps[2 * at + !!(others & twins)];
            if (BITS(others) < least(CART_LOAD, gaps)) best[cost] = most(best[cost], gain);
        }
    }
    for (int food = 1; food <= FOOD_LIMIT; food++)
        best[food] = least(LARGEST_OFFER, most(best[food], best[food - 1]));
}

static int can_finish(const Position *at, int seat) {
    const Cart *cart = &at->carts[stop_in(at, seat, acted(at, seat))];
    int gaps = at->towers[seat].gaps;
    return gaps &&
           gaps <= least(cart->count + cart->undrawn, affordable(spendable(at->foods[seat], cart->kind)));
}

static void cart_features(const Position *at, int seat, int wait, Features *found) {
    const Tower *tower = &at->towers[seat];
    const int *food = at->foods[seat];
    int day = wait + acted(at, seat), visits = 0, visitor = -1;
    for (int earlier = 0; earlier < day; earlier++) {
        int stop = stop_in(at, seat, day - earlier);
        if (stop < at->players && stop != seat && (earlier || !acted(at, stop)) && !visits++) visitor = stop;
    }
    int arrival = ARRIVAL[wait][most(wait - 1, least(visits, least(wait + 1, 2)))];
    const Cart *cart = &at->carts[stop_in(at, seat, day)];
    int next = at->carts[stop_in(at, seat, day + 1)].kind, budget = least(6, spendable(food, cart->kind)),
        pile = 0;
    for (int each = 0; each < 3; each++)
        if (each != next) pile = most(pile, cart->food[each]);
    ADD(found, F_spendable(arrival, budget));
    ADD(found, F_pile(arrival, least(CART_FOOD_LIMIT - 1, pile)));
    ADD(found, F_refused_pile(arrival, next == FOURTH_CART ? 0 : least(6, cart->food[next])));
    if (wait < 2)
        ADD(found, F_restocked(wait, least(7, spendable(food, next) + least(pile, FOOD_LIMIT - sum(food)))));
    int fitting = 0, steps[2 * CART_STONE_LIMIT], wanted = 0, shared = 0;
    for (int place = 0; place < cart->count; place++) {
        int stone = cart->stones[place], fit = tower->fits[stone];
        if (place && stone == cart->stones[place - 1]) ADD(found, F_twin(arrival, fit > FITS_LATER));
        ADD(found, F_stone(arrival, fit));
        fitting += fit > FITS_LATER;
        for (int twin = 0; twin < 2; twin++)
            steps[2 * place + twin] = at->scoring->steps[JOINED_SIZES[fit] + twin];
        if (visitor >= 0 && at->towers[visitor].fits[stone] > FITS_LATER)
            wanted++, shared += fit > FITS_LATER;
    }
    if (cart->undrawn) ADD(found, F_undrawn(arrival, cart->undrawn > 1));
    int offers[FOOD_LIMIT + 1] = {0};
    best_offers(cart, steps, tower->gaps, offers);
    ADD(found, F_whole_offer(arrival, offers[FOOD_LIMIT]));
    if (wait < 2) {
        ADD(found, F_purchase(wait, least(CART_LOAD, fitting), affordable(budget)));
        ADD(found, F_offer(arrival, offers[budget]));
    }
    if (visitor >= 0) {
        int means = affordable(spendable(at->foods[visitor], cart->kind));
        ADD(found, F_visitor(wait, least(2, wanted), means));
        ADD(found, F_contested(wait, least(2, shared), least(2, means)));
    }
}

/* Those that follow `tower_features`. */
static void table_features(const Position *at, int seat, Features *found) {
    int leader = leader_for(at, seat), gaps = at->towers[seat].gaps, food = sum(at->foods[seat]);
    ADD(found,
        F_lead(most(-LONGEST_LEAD, least(LONGEST_LEAD, at->towers[leader].gaps - gaps)) + LONGEST_LEAD));
    ADD(found, F_rival_food(sum(at->foods[leader])));
    ADD(found, F_food(food));
    ADD(found, F_means(least(6, gaps), food));
    ADD(found, F_market(least(4, sum(at->market))));
    if (turns_left(at, seat) == MANY_TURNS)
        ADD(found, F_finishing(can_finish(at, seat), can_finish(at, leader),
                               1 + acted(at, seat) - acted(at, leader)));
    if (at->loader >= 0) ADD(found, F_loading(at->loader == seat));
    for (int wait = 0; wait < turns_left(at, seat); wait++) cart_features(at, seat, wait, found);
}

static float output(const Row *weights, const Features *found, float *hidden) {
    Lanes sums[UNITS / LANES] = {0};
    for (int each = 0; each < found->count; each++) {
        const Lanes *row = (const Lanes *)weights[found->which[each]];
#pragma GCC unroll 16
        for (int part = 0; part < UNITS / LANES; part++) sums[part] += row[part];
    }
    if (hidden) memcpy(hidden, sums, sizeof sums);
    Lanes lanes = {0};
    for (int part = 0; part < UNITS / LANES; part++) {
        Lanes positive = (Lanes)((Signs)sums[part] & (sums[part] > 0));
        lanes += part < UNITS / LANES / 2 ? positive : -positive;
    }
    float total = 0;
    for (int lane = 0; lane < LANES; lane++) total += lanes[lane];
    return total;
}

static double points(const Position *at, int seat) {
    const Scoring *scoring = at->scoring;
    const Tower *tower = &at->towers[seat];
    int food = sum(at->foods[seat]);
    double total = tower->points - 2 * PER_GROUP + (at->stupa == seat) * scoring->stupa;
    if (turns_left(at, seat)) return total + (double)food / scoring->food_per_point;
    return total + PER_GROUP * most(0, 2 - tower->groups) + food / scoring->food_per_point + food / 100.0;
}

static double prospects(const Row *weights, const Position *at, int seat) {
    if (!turns_left(at, seat)) return points(at, seat);
    Features found;
    tower_features(at, seat, &at->towers[seat], &found);
    table_features(at, seat, &found);
    return points(at, seat) + output(weights, &found, NULL) * at->scoring->stone_worth;
}

static double tower_worth(const Row *weights, const Position *at, int seat, const Tower *tower) {
    if (!turns_left(at, seat) || !tower->gaps) return tower->points;
    Features found;
    tower_features(at, seat, tower, &found);
    ADD(&found, F_tower_alone(0));
    return tower->points + output(weights, &found, NULL) * at->scoring->stone_worth;
}
