"""The amounts that a seat's prospects are reckoned from. Each has a fitted weight for every round.

Goods are counted by their `worth`, in basic resources. A surplus is what an activation brings beyond
`WAGE`. A power's amount is the worth that it brings each time, and is named for its occasion.
"""

from msgspec import Struct

from games.settlement.goods import Amounts

# What a settler usually earns.
WAGE = 3.5
# By round: about how many points a basic resource is worth. It only ranks small choices.
RATES = (2.2, 2.2, 2.0, 1.7, 1.5, 1.3, 1.2)


def worth(goods: Amounts) -> float:
    return goods[0] + goods[1] + goods[2] + 2 * goods[3] + 4 * goods[4] + WAGE * goods[5]


class Pieces(Struct, gc=False):
    """What stands on the board."""

    constant: float
    near_tiles: float
    middle_tiles: float
    far_tiles: float
    outposts: float
    buildings: float
    trophies: float
    # What a usual hero's end bonus would score here, and how fast those already held should rise.
    appeal: float
    growth: float


class Income(Struct, gc=False):
    """What the board should bring in each later round."""

    regions: float
    region_surplus: float
    streets: float
    street_surplus: float
    outpost_surplus: float
    # The surplus of the best activation, and of those after the third, which compete for settlers.
    best_surplus: float
    late_surplus: float
    # Parts of the yields.
    converted: float
    collected: float
    basics: float
    some_basics: float
    settlers: float
    # How fast the yields rise with what they count.
    rising_tiles: float
    rising_streets: float
    # Of the tiles that have no outpost: their surplus, their number and their monsters' strength.
    open_surplus: float
    open_tiles: float
    open_strength: float
    # Whether regions II and III can be explored, and the second of those for each building.
    middle_reach: float
    far_reach: float
    far_reach_buildings: float
    # The first few are worth more than the rest.
    first_far_tile: float
    first_buildings: float
    town_room: float
    streets_begun: float
    # The heroes' powers.
    round: float
    build: float
    explore: float
    fight: float
    build_outpost: float
    region: float
    street: float
    outpost: float
    invite: float
    other_powers: float


class Stock(Struct, gc=False):
    """Goods, monsters and the company at the table."""

    basics: float
    diamonds: float
    gold: float
    bonus_settlers: float
    # The first few goods, and those beyond a hoard.
    first_basics: float
    first_goods: float
    some_goods: float
    hoard: float
    gnolls: float
    manticores: float
    hydras: float
    dragons: float
    # The yield that monsters block.
    blocked: float
    # The surplus of rows that more seats use than they have spaces.
    shared_surplus: float
    # What the best heroes that the goods could pay for give beyond their price, in this turn or a later one.
    offer_now: float
    offer_later: float
    rivals: float
    solo: float
    personal_spaces: float


class Chances(Struct, gc=False):
    """What a seat that has not passed can still do in this round."""

    settlers: float = 0.0
    one_settler: float = 0.0
    three_settlers: float = 0.0
    # The gain from the best jobs for its settlers. A contested one may be closed by a rival first.
    regions: float = 0.0
    streets: float = 0.0
    contested: float = 0.0
    outposts: float = 0.0
    fights: float = 0.0
    rich_jobs: float = 0.0
    # The settlers that those leave, and the goods that the best of them would add to a hoard.
    spare: float = 0.0
    coming_hoard: float = 0.0
    # Each of these is possible. `spare`: with spare settlers. `used`: with one more, to activate it.
    build: float = 0.0
    build_choice: float = 0.0
    build_price: float = 0.0
    build_spare: float = 0.0
    build_twice: float = 0.0
    build_used: float = 0.0
    build_later: float = 0.0
    explore_near: float = 0.0
    explore_middle: float = 0.0
    explore_middle_used: float = 0.0
    explore_far: float = 0.0
    explore_far_spare: float = 0.0
    explore_far_used: float = 0.0
    explore_far_soon: float = 0.0
    # The surplus of the best tile for an outpost.
    fortify: float = 0.0
    fortify_used: float = 0.0
    # The powers that the jobs leave out.
    build_power: float = 0.0
    explore_power: float = 0.0
    outpost_power: float = 0.0
    invite_power: float = 0.0
    crowding_power: float = 0.0
    # The tiles in regions still to activate on which a monster would wake, and their yield.
    waking: float = 0.0
    waking_yield: float = 0.0
    # It has fewer settlers left than anyone, so should start the next round.
    passes_first: float = 0.0
    # With no settlers left: the goods, and the same if they pay for no hero.
    idle_goods: float = 0.0
    stranded_goods: float = 0.0


class NextRound(Struct, gc=False):
    """What a seat that has passed takes into the next round. The powers are its artifact's."""

    passed: float
    starts: float
    basics: float
    bonus_settlers: float
    round: float
    build: float
    explore: float
    fight: float
    fight_monsters: float
    build_outpost: float
    region: float
    street: float
    outpost: float
    invite: float
    calm: float
    no_crowding: float


GROUPS: dict[str, type[Struct]] = {
    "pieces": Pieces,
    "income": Income,
    "stock": Stock,
    "chances": Chances,
    "next_round": NextRound,
}
