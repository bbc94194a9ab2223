/* A tower's points and features, as games/yak/ai/towers.py finds them. */

typedef struct {
    int count;
    short which[160];
} Features;

typedef struct {
    int masks[CRYSTAL + 1], filled, gaps, groups;
    double points;
    int fits[CRYSTAL + 1];
    /* By colour: the grade of its cluster that can grow, or -1, and the empty spots beside that. */
    int grades[CRYSTAL], rooms[CRYSTAL];
    int count;
    short features[56];
} Tower;

typedef struct {
    double worths[SPOT_COUNT + 1], stone_worth;
    int food_per_point, stupa, steps[LARGEST_CLUSTER + 2], traits[TRAITS];
} Scoring;

typedef struct {
    double points;
    int groups, fit, size, room;
} Colour;

#define BITS __builtin_popcount
#define LOWEST __builtin_ctz
#define NOTE(tower, feature) ((tower)->features[(tower)->count++] = (feature))

static int least(int one, int other) { return one < other ? one : other; }
static int most(int one, int other) { return one > other ? one : other; }

static int reach_of(int room, int filled) {
    return room & OPEN_NOW[filled] ? OPEN : room & OPEN_SOON[filled] ? SOON : FAR;
}

/* The connected parts, the largest first. */
static int clusters(int mask, int *found) {
    int count = 0;
    while (mask) {
        int cluster = mask & -mask, at = count++;
        for (int more; (more = AROUND[cluster] & mask);) cluster |= more;
        mask &= ~cluster;
        for (; at && BITS(found[at - 1]) < BITS(cluster); at--) found[at] = found[at - 1];
        found[at] = cluster;
    }
    return count;
}

/* Its features go to `noted`, if there is one. */
static Colour study_colour(const Scoring *scoring, int mask, int filled, Tower *noted) {
    Colour colour = {0, 0, NO_FIT, 0, 0};
    int parts[SPOT_COUNT], count = clusters(mask, parts);
    for (int part = 0; part < count; part++) {
        int size = BITS(parts[part]), room = AROUND[parts[part]] & ~filled;
        colour.points += scoring->worths[size];
        colour.groups += size > 1;
        if (!room) continue;
        int reach = reach_of(room, filled), grade = least(LARGEST_CLUSTER, size);
        if (colour.size) {
            if (noted) NOTE(noted, F_lesser_cluster(least(3, size) - 1, reach));
        } else {
            colour.size = size, colour.room = room;
            if (noted) {
                NOTE(noted, F_cluster(grade - 1, least(3, BITS(room)) - 1, reach));
                NOTE(noted, F_next_step(scoring->steps[grade], reach));
                NOTE(noted, F_later_step(scoring->steps[grade + 1], BITS(room) > 1));
            }
        }
        if (colour.fit <= FITS_LATER && size < LARGEST_CLUSTER)
            colour.fit = FITS_LATER + (reach == OPEN ? least(4, size) : 0);
    }
    return colour;
}

typedef struct {
    int count, spots[8], choices[8], colours[8][6], trial[8], best[8];
    double gains[8][6], best_gain;
} Crystals;

static void assign(Crystals *crystals, int next, int used, double gained) {
    if (next == crystals->count) {
        if (gained > crystals->best_gain) {
            crystals->best_gain = gained;
            memcpy(crystals->best, crystals->trial, sizeof crystals->best);
        }
        return;
    }
    crystals->trial[next] = -1;
    assign(crystals, next + 1, used, gained);
    for (int choice = 0; choice < crystals->choices[next]; choice++) {
        int colour = crystals->trial[next] = crystals->colours[next][choice];
        if (!(used >> colour & 1))
            assign(crystals, next + 1, used | 1 << colour, gained + crystals->gains[next][choice]);
    }
}

/* Adds the crystals to the colours where they score most, and returns any other colour's fit. */
static int use_crystals(const Scoring *scoring, Tower *tower, int *joined) {
    Crystals crystals = {.best_gain = -1};
    int filled = tower->filled, fit = NO_FIT;
    for (int left = joined[CRYSTAL]; left; left &= left - 1) {
        int at = crystals.count++, spot = crystals.spots[at] = LOWEST(left);
        for (int colour = 0; colour < CRYSTAL; colour++) {
            if (!(AROUND[1 << spot] & joined[colour])) continue;
            Colour after = study_colour(scoring, joined[colour] | 1 << spot, filled, NULL);
            double before = study_colour(scoring, joined[colour], filled, NULL).points;
            int choice = crystals.choices[at]++;
            crystals.colours[at][choice] = colour;
            crystals.gains[at][choice] =
                after.points - before + after.size / 100.0 + log(2 + SPOT_COUNT * colour + spot) / 1e4;
        }
    }
    assign(&crystals, 0, 0, 0);
    for (int at = 0; at < crystals.count; at++) {
        int spot = crystals.spots[at], colour = crystals.best[at], room = AROUND[1 << spot] & ~filled;
        if (colour >= 0) {
            int parts[SPOT_COUNT], part = 0;
            clusters(joined[colour] |= 1 << spot, parts);
            while (!(parts[part] >> spot & 1)) part++;
            NOTE(tower, F_joined_crystal(least(5, BITS(parts[part])) - 2, room != 0));
        } else if (room) {
            NOTE(tower, F_spare_crystal(reach_of(room, filled)));
            if (reach_of(room, filled) == OPEN) fit = JOINS_CRYSTAL;
        }
    }
    return fit;
}

/* Works out all the rest from the masks. */
static void study(const Scoring *scoring, Tower *tower) {
    int joined[CRYSTAL + 1], filled = 0, wanted = 0, contested = 0, lone = 0, lone_room = 0, fitting = 0;
    for (int stone = 0; stone <= CRYSTAL; stone++) filled |= joined[stone] = tower->masks[stone];
    tower->filled = filled, tower->gaps = SPOT_COUNT - BITS(filled);
    tower->count = tower->groups = 0, tower->points = 0;
    NOTE(tower, F_gaps(tower->gaps));
    NOTE(tower, F_outline(OUTLINE[filled]));
    int otherwise = joined[CRYSTAL] ? use_crystals(scoring, tower, joined) : NO_FIT, now = OPEN_NOW[filled];
    tower->fits[CRYSTAL] = WILD;
    for (int stone = 0; stone < CRYSTAL; stone++) {
        tower->fits[stone] = otherwise, tower->grades[stone] = -1, tower->rooms[stone] = 0;
        if (!joined[stone]) continue;
        Colour colour = study_colour(scoring, joined[stone], filled, tower);
        tower->points += colour.points, tower->groups += colour.groups;
        if (!colour.room) continue;
        if (colour.fit > FITS_LATER || !otherwise) tower->fits[stone] = colour.fit;
        fitting += colour.fit > FITS_LATER;
        contested |= wanted & colour.room;
        wanted |= colour.room;
        if (colour.size == 1) lone++, lone_room |= colour.room;
        tower->grades[stone] = least(5, colour.size) - 1, tower->rooms[stone] = colour.room;
    }
    for (int stone = 0; stone < CRYSTAL; stone++)
        if (tower->rooms[stone])
            NOTE(tower, F_own_room(tower->grades[stone], least(2, BITS(tower->rooms[stone] & ~contested))));
    NOTE(tower, F_open_spots(least(3, BITS(now)), least(2, BITS(now & ~wanted))));
    NOTE(tower, F_crowding(least(3, lone), least(4, BITS(lone_room))));
    NOTE(tower, F_colours_that_fit(least(4, fitting)));
}
