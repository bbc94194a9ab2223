"""What a board is likely to score: its points, its goods, and what its land and town will still earn.

Earnings are reckoned in basic resources, and turned into points at the rate that heroes pay.
"""

from functools import lru_cache

from msgspec import Struct

from games.settlement.catalogue import Catalogue, Grid, built_lots, piece_at
from games.settlement.components import Artifact, EndBonus, Tally
from games.settlement.goods import BONUS_SETTLER, DIAMOND, GOLD, NOTHING, Amounts, count_basics, plus
from games.settlement.scoring import score
from games.settlement.spaces import Occupancy
from games.settlement.state import (
    BOUNTIES,
    REGION_SITES,
    ROUNDS,
    ROWS,
    STREET_SITES,
    STRENGTHS,
    Board,
    Site,
    State,
)


class Weights(Struct, frozen=True):
    """Tuned by self-play."""

    # Points for a basic resource's worth of goods, in the first round and the last.
    early_rate: float = 1.44
    late_rate: float = 1.29
    basic: float = 1.26
    bonus_settler: float = 3.41
    # What a settler earns elsewhere: in later rounds, and when left over in this one.
    wage: float = 3.26
    idle: float = 1.11
    idle_per_round: float = 0.23
    # How much of an activation's value counts before it is taken, on a safe and on a contested space.
    patience: float = 0.85
    contested_patience: float = 0.61
    contested_share: float = 0.84
    # Later rounds: the part of a row's value above the wage, of all of it, and the fall to each next row.
    surplus: float = 0.13
    promise: float = 0.56
    crowding: float = 0.90
    monster_chance: float = 0.37
    monster_drag: float = 0.61
    # How often a building's price can be met when nothing to its left provides it.
    unfed: float = 0.22
    # The same for diamonds and gold, which are usually in the purse.
    stocked: float = 0.9
    # Goods beyond this worth count for less, because good heroes may not turn up in time to spend them.
    hoard: float = 18.00
    hoard_loss: float = 0.15
    # Points for what heroes not yet invited may count.
    tile: float = 1.53
    building: float = 1.1
    trophy: float = 1.6
    outpost: float = 1.0
    growth: float = 0.57


class Bias(Struct, frozen=True):
    """Points that a player with a favourite route imagines for each piece."""

    tile: float = 0.0
    building: float = 0.0
    trophy: float = 0.0


class Earnings(Struct, frozen=True):
    """What one board's activations bring."""

    plots: list[float]
    # In an average later round, allowing for the monsters that they wake.
    regions: list[float]
    streets: list[float]


# How fast each tally tends to rise in a round.
_GROWTH: dict[Tally, float] = {
    "buildings": 0.7,
    "building_kinds": 0.6,
    "full_streets": 0.25,
    "tiles": 0.7,
    "forests": 0.15,
    "steppes": 0.15,
    "waters": 0.15,
    "caves": 0.1,
    "terrain_kinds": 0.25,
    "full_regions": 0.2,
    "far_tiles": 0.5,
    "outposts": 0.5,
    "trophies": 0.7,
    "trophy_kinds": 0.3,
    "trophy_strength": 1.3,
    "heroes": 1.4,
}


class Appraiser:
    """Values that depend only on the set and the weights."""

    def __init__(self, catalogue: Catalogue, weights: Weights, bias: Bias) -> None:
        self.catalogue = catalogue
        self.weights = weights
        self.bias = bias
        self.bounties = [self.worth(bounty) + weights.trophy + bias.trophy for bounty in BOUNTIES]
        self.earnings = lru_cache(2048)(self._earnings)
        self.points = lru_cache(2048)(self._points)

    def worth(self, goods: Amounts) -> float:
        weights = self.weights
        return (
            (goods[0] + goods[1] + goods[2]) * weights.basic
            + 2 * goods[DIAMOND]
            + 4 * goods[GOLD]
            + goods[BONUS_SETTLER] * weights.bonus_settler
        )

    def _earnings(self, land: Grid, outposts: tuple[int, ...], town: Grid, trophies: Amounts) -> Earnings:
        catalogue, weights = self.catalogue, self.weights
        board = Board(land=land, outposts=outposts, town=town, trophies=trophies)
        plots, regions = [0.0] * 9, [0.0] * 3
        for plot, tile in enumerate(land):
            if tile is not None:
                plots[plot] = value = self.worth(catalogue.tile_yields[tile])
                if plot not in outposts:
                    colour = catalogue.tile_colours[tile]
                    fight = self.bounties[colour] - weights.wage * STRENGTHS[colour]
                    value += weights.monster_chance * (fight - weights.monster_drag * value)
                regions[plot // 3] += max(0.0, value)
        return Earnings(plots, regions, [self._street(board, street) for street in range(3)])

    def _street(self, board: Board, street: int) -> float:
        value, made = 0.0, NOTHING
        for lot in built_lots(board, street):
            building = self.catalogue.buildings[piece_at(board.town, lot)]
            if building.effect == "produce":
                goods = self.catalogue.production(board, lot)
                value += self.worth(goods)
                made = plus(made, goods)
            elif building.effect != "none":
                pay, gain = building.pay.amounts, building.gain.amounts
                profit = self.worth(gain) + building.worth / self.weights.early_rate - self.worth(pay)
                fed = sum(min(have, need * building.limit) for have, need in zip(made, pay, strict=True))
                fed_uses = fed / sum(pay)
                otherwise = self.weights.unfed if count_basics(pay) else self.weights.stocked
                value += max(0.0, profit) * (fed_uses + (building.limit - fed_uses) * otherwise)
                made = plus(made, gain)
        return value

    def _points(
        self, land: Grid, outposts: Amounts, town: Grid, trophies: Amounts, heroes: Amounts
    ) -> tuple[float, float]:
        """The points of these pieces, and how fast their end bonuses should rise in a round."""
        catalogue = self.catalogue
        board = Board(land=land, outposts=outposts, town=town, trophies=trophies, heroes=heroes)
        bonuses: list[EndBonus | None] = [catalogue.heroes[hero].end for hero in heroes]
        bonuses += [catalogue.buildings[building].end for building in town if building is not None]
        growth = sum(bonus.points * _GROWTH[bonus.per] / bonus.every for bonus in bonuses if bonus)
        return score(catalogue, board).total, growth * self.weights.growth


class Outlook:
    """One seat's prospects, with the round and the competition for spaces as they are in one position."""

    def __init__(self, appraiser: Appraiser, state: State, seat: int) -> None:
        self.appraiser = appraiser
        self.catalogue = appraiser.catalogue
        self.weights = weights = appraiser.weights
        self.seat = seat
        self.rounds_left = ROUNDS - state.round
        self.rate = weights.late_rate + (weights.early_rate - weights.late_rate) * self.rounds_left / 5
        self.idle = weights.idle + weights.idle_per_round * self.rounds_left
        occupancy = Occupancy(self.catalogue, state, seat)
        rivals = [] if state.personal_spaces else [b for b in state.boards if b is not state.boards[seat]]
        threats = {self.catalogue.order_sites[order] for order in state.rival_orders}
        # By site: how much of its value counts in this round, and in later ones.
        self.patience: dict[Site, float] = {}
        self.share: dict[Site, float] = {}
        for site in (*REGION_SITES, *STREET_SITES, Site.OUTPOST):
            users = [board for board in rivals if _uses(board, site)]
            waiting = sum(not board.passed for board in users) + (site in threats)
            contested = waiting >= occupancy.free(site) and not state.personal_spaces
            if occupancy.cheapest(site):
                self.patience[site] = weights.contested_patience if contested else weights.patience
            self.share[site] = weights.contested_share if len(users) >= len(occupancy.occupants(site)) else 1

    def value(self, state: State) -> float:
        appraiser, weights, bias = self.appraiser, self.weights, self.appraiser.bias
        board = state.boards[self.seat]
        pieces = (board.land, board.outposts, board.town, board.trophies)
        points, growth = appraiser.points(*pieces, board.heroes)
        for lot, collected in enumerate(board.collected):
            if collected:
                points += collected * self.catalogue.buildings[piece_at(board.town, lot)].worth
        if board.passed and not self.rounds_left:
            return points
        earnings = appraiser.earnings(*pieces)
        goods = appraiser.worth(board.goods)
        goods += self._later(board, earnings) - weights.hoard_loss * max(0.0, goods - weights.hoard)
        if not self.rounds_left:
            goods -= board.goods[BONUS_SETTLER] * weights.bonus_settler
        if not board.passed:
            goods += self._this_round(state, board, earnings)
        return (
            points
            + growth * self.rounds_left
            + goods * self.rate
            + (9 - board.land.count(None)) * (weights.tile + bias.tile)
            + (9 - board.town.count(None)) * (weights.building + bias.building)
            + sum(board.trophies) * (weights.trophy + bias.trophy)
            + len(board.outposts) * weights.outpost
        )

    def _later(self, board: Board, earnings: Earnings) -> float:
        if not self.rounds_left:
            return 0.0
        weights, share = self.weights, self.share
        rows = [
            *zip(earnings.regions, REGION_SITES, strict=True),
            *zip(earnings.streets, STREET_SITES, strict=True),
            *[(earnings.plots[plot], Site.OUTPOST) for plot in board.outposts],
        ]
        total, weight = 0.0, 1.0
        for value, site in sorted(rows, reverse=True):
            if not value:
                break
            counted = weights.surplus * max(0.0, value - weights.wage)
            if site is not Site.OUTPOST:
                counted += weights.promise * value
            total += counted * weight * share[site]
            weight *= weights.crowding
        blocked = sum([earnings.plots[plot] for plot in board.monsters])
        return total * self.rounds_left - blocked * weights.monster_drag

    def _this_round(self, state: State, board: Board, earnings: Earnings) -> float:
        """The best use of the settlers still at home."""
        settlers = board.settlers + (0 if self.rounds_left else board.goods[BONUS_SETTLER])
        if not settlers:
            return 0.0
        used = {(group.site, group.plot) for group in state.groups if group.seat == self.seat}
        patience, plots, weights = self.patience, earnings.plots, self.weights
        # What each job brings for each settler, and how many it takes.
        jobs = [
            (plots[p] * patience.get(Site.OUTPOST, 0), 1)
            for p in board.outposts
            if (Site.OUTPOST, p) not in used
        ]
        ready = [0.0 if (site, None) in used else patience.get(site, 0.0) for site in REGION_SITES]
        for row, site in enumerate(STREET_SITES):
            if earnings.streets[row] and (site, None) not in used:
                jobs.append((earnings.streets[row] * patience.get(site, 0), 1))
            if ready[row]:
                jobs.append((ready[row] * sum([plots[p] for p in ROWS[row] if p not in board.monsters]), 1))
        for plot in board.monsters:
            freed = plots[plot] * (ready[plot // 3] + (weights.monster_drag if self.rounds_left else 0))
            bounty = self.appraiser.bounties[self.catalogue.colour_at(board, plot)]
            price = self.catalogue.fight_price(board, plot)
            jobs.append(((bounty + freed) * weights.patience / price, price))
        total = 0.0
        for each, price in sorted(jobs, reverse=True):
            if each > self.idle and price <= settlers:
                total += each * price
                settlers -= price
        return total + settlers * self.idle

    def artifact(self, board: Board, artifact: Artifact) -> float:
        """What the artifact should bring in the next round."""
        early = self.rounds_left / ROUNDS
        earnings = self.appraiser.earnings(board.land, board.outposts, board.town, board.trophies)
        exposed = 9 - board.land.count(None) - len(board.outposts)
        uses = {
            None: 1.0,
            "round": 1.0,
            "build": min(board.town.count(None), 0.5 + 1.2 * early),
            "explore": min(board.land.count(None), 0.2 + 2 * early**2),
            "fight": min(2.5, 0.3 + 0.7 * len(board.monsters)),
            "build_outpost": min(exposed + early, 1.0),
            "region": 0.5 * early + 0.8 * sum(value > 2 for value in earnings.regions),
            "street": 0.5 * early + 0.8 * sum(value > 2 for value in earnings.streets),
            "outpost": 0.4 * min(3, len(board.outposts)),
            "invite": 2.4 - 2 * early,
        }[artifact.when]
        each = {
            "reward": self.appraiser.worth(artifact.goods.amounts),
            "discount": 0.9 * self.appraiser.worth(artifact.goods.amounts),
            "fewer_settlers": 0.7 * self.weights.wage * artifact.amount,
            "storage": 0.3 * artifact.amount,
            "calm": 0.6 * exposed,
            "no_surcharge": 3.5 - 3 * early,
        }[artifact.effect]
        bias = self.appraiser.bias
        liking = {"explore": bias.tile, "build": bias.building, "fight": bias.trophy}.get(
            artifact.when or "", 0
        )
        return uses * (each + liking / 2) - (bias.trophy * exposed if artifact.effect == "calm" else 0)


def _uses(board: Board, site: Site) -> bool:
    if site is Site.OUTPOST:
        return bool(board.outposts)
    grid, row = (
        (board.land, site - Site.REGION_1) if site in REGION_SITES else (board.town, site - Site.STREET_1)
    )
    return grid[3 * row : 3 * row + 3].count(None) < 3
