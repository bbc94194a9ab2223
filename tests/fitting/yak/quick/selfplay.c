/* Plays games of Yak, and finds the slope of the network's error in them. `header.py` writes header.h. */

#include <math.h>
#include <stdint.h>
#include <string.h>

#include "header.h"
#include "towers.c"
#include "evaluation.c"
#include "planner.c"
#include "rules.c"

enum { MOST_STEPS = 2 * 4 * DAY_LIMIT };

typedef struct {
    /* In stones' worth: a turn so far behind is tried e times less. */
    double temperature;
    /* TD's lambda. */
    double carry;
    /* How much of the error that all seats share is left out, since it changes no choice. */
    double shared;
    /* How much the worth of a tower alone counts beside the whole. */
    double alone;
    int breadth;
} Lesson;

/* Sums over the seats and turns of some games. */
typedef struct {
    Row slope[FEATURE_COUNT];
    float seen[FEATURE_COUNT];
} Findings;

typedef struct {
    Turn chosen;
    /* By seat, the prospects after the turn that seemed best. */
    double best[4];
} Step;

static Planner planner;
static Step steps[MOST_STEPS];

static int play_game(Game *game, double temperature) {
    int count = 0;
    while (!game->over) {
        list_turns(&planner, game);
        const Turn *best = planner.turns, *chosen = best;
        double highest = -1e9;
        for (const Turn *turn = planner.turns; turn < planner.turns + planner.count; turn++) {
            double whim = -log(-log((below(&game->stream, 9999) + 1) / 10001.0));
            double appeal = turn->lead + temperature * game->at.scoring->stone_worth * whim;
            if (turn->lead > best->lead) best = turn;
            if (appeal > highest) chosen = turn, highest = appeal;
        }
        steps[count].chosen = *chosen;
        memcpy(steps[count++].best, best->prospects, sizeof best->prospects);
        play(game, chosen);
    }
    return count;
}

static void add_slope(Row *slope, const Features *found, const float *hidden, float error) {
    float units[UNITS];
    for (int unit = 0; unit < UNITS; unit++)
        units[unit] = hidden[unit] <= 0 ? 0 : unit < UNITS / 2 ? error : -error;
    for (int each = 0; each < found->count; each++) {
        Lanes *row = (Lanes *)slope[found->which[each]];
        for (int part = 0; part < UNITS / LANES; part++) row[part] += ((const Lanes *)units)[part];
    }
}

static void learn_seat(const Lesson *lesson, const Position *at, int seat, double target, double error,
                       Findings *findings) {
    Row *slope = findings->slope;
    Features found;
    Row hidden;
    tower_features(at, seat, &at->towers[seat], &found);
    ADD(&found, F_tower_alone(0));
    add_slope(slope, &found, hidden, lesson->alone * (output(planner.weights, &found, hidden) - target));
    found.count--;
    table_features(at, seat, &found);
    output(planner.weights, &found, hidden);
    add_slope(slope, &found, hidden, error);
    for (int each = 0; each < found.count; each++) findings->seen[found.which[each]]++;
}

/* Adds one game's slope, and returns the mean square of its errors, in stones' worth. */
double learn_game(const Row *weights, const Lesson *lesson, const Scoring *scoring, int players, int colours,
                  int crystals, uint64_t seed, Findings *findings) {
    Game game;
    set_up(&game, scoring, players, colours, crystals, seed);
    planner.weights = weights, planner.breadth = lesson->breadth;
    int count = play_game(&game, lesson->temperature);
    double targets[4], errors[4], unit = scoring->stone_worth, squares = 0;
    for (int seat = 0; seat < players; seat++) targets[seat] = points(&game.at, seat);
    for (int step = count - 1; step >= 0; step--) {
        const Turn *turn = &steps[step].chosen;
        double mean = 0;
        for (int seat = 0; seat < players; seat++)
            mean += (errors[seat] = (turn->prospects[seat] - targets[seat]) / unit) / players;
        for (int seat = 0; seat < players; seat++) {
            if (turns_left(&turn->after, seat)) {
                double target = (targets[seat] - points(&turn->after, seat)) / unit;
                learn_seat(lesson, &turn->after, seat, target, errors[seat] - lesson->shared * mean,
                           findings);
            }
            squares += errors[seat] * errors[seat];
            /* What a turn lost by being tried on a whim is not held against the position before it. */
            targets[seat] = steps[step].best[seat] - lesson->carry * errors[seat] * unit;
        }
    }
    return squares / (count * players);
}

/* To hold this code against the player's. `numbers` has the position, in the order in which it is read here.
 */
double prospects_in(const Row *weights, const Scoring *scoring, const int *numbers, int seat) {
    Position at = {scoring};
    int *fields[] = {&at.players, &at.first, &at.done, &at.clockwise, &at.days, &at.stupa, &at.loader};
    for (size_t field = 0; field < sizeof fields / sizeof *fields; field++) *fields[field] = *numbers++;
    for (int food = 0; food < 3; food++) at.market[food] = *numbers++;
    for (int each = 0; each < at.players; each++) {
        for (int food = 0; food < 3; food++) at.foods[each][food] = *numbers++;
        for (int stone = 0; stone <= CRYSTAL; stone++) at.towers[each].masks[stone] = *numbers++;
        study(scoring, &at.towers[each]);
    }
    for (Cart *cart = at.carts; cart < at.carts + stops(&at); cart++) {
        cart->kind = *numbers++, cart->undrawn = *numbers++;
        for (int food = 0; food < 3; food++) cart->food[food] = *numbers++;
        for (int count = *numbers++; count; count--) load(cart, *numbers++);
    }
    return prospects(weights, &at, seat);
}
