"""What a board is likely to score: its points, its goods, and what its land and town will still earn.

Earnings are reckoned in basic resources, and turned into points at the rate that heroes pay.
"""

from functools import lru_cache

from msgspec import Struct

from games.settlement.ai.baseline.weights import Weights
from games.settlement.catalogue import Catalogue, Grid, built_lots, piece_at
from games.settlement.components import EndBonus, Occasion, Power, Tally
from games.settlement.goods import BONUS_SETTLER, NOTHING, Amounts, count_basics, plus
from games.settlement.kinds import (
    BOUNTIES,
    REGION_SITES,
    ROUNDS,
    ROWS,
    SETTLERS,
    STREET_SITES,
    STRENGTHS,
    ActionSite,
)
from games.settlement.rules.spaces import Occupancy
from games.settlement.scoring import score
from games.settlement.state import Player, State


class Earnings(Struct, frozen=True):
    """What one board's activations bring."""

    plots: list[float]
    # In an average later round, allowing for the monsters that they wake.
    regions: list[float]
    streets: list[float]
    # What rich tiles add to that.
    riches: float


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
    "farthest_tiles": 0.3,
    "outposts": 0.5,
    "trophies": 0.7,
    "trophy_kinds": 0.3,
    "trophy_strength": 1.3,
    "heroes": 1.4,
}


# How often a power tends to apply in the first round and in the last.
_USES: dict[Occasion | None, tuple[float, float]] = {
    None: (1.0, 1.0),
    "round": (1.0, 1.0),
    "build": (1.3, 0.6),
    "explore": (1.4, 0.1),
    "fight": (0.7, 1.2),
    "build_outpost": (0.5, 0.4),
    "region": (0.8, 1.3),
    "street": (0.8, 1.4),
    "outpost": (0.2, 1.0),
    "invite": (0.2, 3.5),
}


class PieceValues:
    """Values that depend only on the set and the weights."""

    def __init__(self, catalogue: Catalogue, weights: Weights) -> None:
        self.catalogue = catalogue
        self.weights = weights
        self.worth = weights.worth
        self.bounties = [self.worth(bounty) + weights.trophy for bounty in BOUNTIES]
        self.earnings = lru_cache(2048)(self._earnings)
        # For each later round, what a tile in region II is worth as the way to a rich region III.
        self.reach = weights.reach * weights.far_surplus(catalogue)
        self.lasting = lru_cache(2048)(self._lasting)
        self.points = lru_cache(2048)(self._points)

    def later_yield(self, player: Player, index: int) -> float:
        """What a tile should yield in a later round, when there is more of whatever it counts."""
        tile, value = self.catalogue.tiles[index], self.worth(self.catalogue.tile_yields[index])
        if tile.per is None:
            return value
        return value * (self.catalogue.tally(player, tile.per) + _GROWTH[tile.per]) / tile.every

    def use_of(self, power: Power, early: float, exposed: int) -> float:
        """What a power brings each time."""
        weights = self.weights
        match power.effect:
            case "reward":
                return self.worth(power.goods.amounts)
            case "discount":
                return 0.9 * self.worth(power.goods.amounts)
            case "score":
                return power.amount / weights.rate(early)
            case "harvest":
                return 5.0 - 3 * early
            case "fewer_settlers":
                return 0.7 * weights.wage * power.amount
            case "no_crowding":
                return 3.2
            case "storage":
                return 0.3 * power.amount
            case "calm":
                return 0.6 * exposed
            case "no_surcharge":
                return 0.5 + 6 * (1 - early) ** 3

    def _lasting(self, heroes: Amounts, now: int) -> tuple[float, float]:
        """What these heroes' powers should bring in the whole of this round, and in the later ones."""
        by_round = [0.0] * (ROUNDS + 1)
        for hero in heroes:
            power = self.catalogue.heroes[hero].power
            if power:
                first, last = _USES[power.when]
                for number in range(now + (power.when == "round"), ROUNDS + 1):
                    early = (ROUNDS - number) / (ROUNDS - 1)
                    by_round[number] += (last + (first - last) * early) * self.use_of(power, early, 3)
        return by_round[now], sum(by_round[now + 1 :]) * self.weights.lasting

    def _earnings(self, land: Grid, outposts: tuple[int, ...], town: Grid, trophies: Amounts) -> Earnings:
        catalogue, weights = self.catalogue, self.weights
        player = Player(land=land, outposts=outposts, town=town, trophies=trophies)
        plots, regions, riches = [0.0] * 9, [0.0] * 3, 0.0
        for plot, tile in enumerate(land):
            if tile is not None:
                plots[plot] = self.worth(catalogue.tile_yield(player, plot))
                value = self.later_yield(player, tile)
                riches += weights.rich * max(0.0, value - 2 * weights.wage)
                if plot not in outposts:
                    colour = catalogue.tile_colours[tile]
                    fight = self.bounties[colour] - weights.wage * STRENGTHS[colour]
                    value += weights.monster_chance * (fight - weights.monster_drag * value)
                regions[plot // 3] += max(0.0, value)
        return Earnings(plots, regions, [self._street(player, street) for street in range(3)], riches)

    def _street(self, player: Player, street: int) -> float:
        value, made = 0.0, NOTHING
        for lot in built_lots(player, street):
            building = self.catalogue.buildings[piece_at(player.town, lot)]
            if building.effect == "produce":
                goods = self.catalogue.production(player, lot)
                value += self.worth(goods)
                made = plus(made, goods)
            elif building.effect != "none":
                pay, gain = building.pay.amounts, building.gain.amounts
                profit = self.worth(gain) + building.worth / self.weights.rate(0.3) - self.worth(pay)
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
        player = Player(land=land, outposts=outposts, town=town, trophies=trophies, heroes=heroes)
        bonuses: list[EndBonus | None] = [catalogue.heroes[hero].end for hero in heroes]
        bonuses += [catalogue.buildings[building].end for building in town if building is not None]
        growth = sum(bonus.points * _GROWTH[bonus.per] / bonus.every for bonus in bonuses if bonus)
        return score(catalogue, player).total, growth * self.weights.growth


class Evaluation:
    """One seat's prospects, with the round and the competition for spaces as they are in one position."""

    def __init__(self, values: PieceValues, state: State, seat: int) -> None:
        self.values = values
        self.catalogue = values.catalogue
        self.weights = weights = values.weights
        self.seat = seat
        self.rounds_left = ROUNDS - state.round
        self.rate = weights.rate(self.rounds_left / (ROUNDS - 1))
        self.idle = weights.idle + weights.idle_per_round * self.rounds_left
        occupancy = Occupancy(self.catalogue, state, seat)
        rivals = [] if state.personal_spaces else [b for b in state.players if b is not state.players[seat]]
        threats = {self.catalogue.order_sites[order] for order in state.rival_orders}
        # By site: how much of its value counts in this round, and in later ones.
        self.patience: dict[ActionSite, float] = {}
        self.share: dict[ActionSite, float] = {}
        for site in (*REGION_SITES, *STREET_SITES, ActionSite.OUTPOST):
            users = [player for player in rivals if _uses(player, site)]
            waiting = sum(not player.passed for player in users) + (site in threats)
            contested = waiting >= occupancy.free(site) and not state.personal_spaces
            if occupancy.cheapest(site):
                self.patience[site] = weights.contested_patience if contested else weights.patience
            self.share[site] = weights.contested_share if len(users) >= len(occupancy.occupants(site)) else 1

    def value(self, state: State) -> float:
        values, weights = self.values, self.weights
        player = state.players[self.seat]
        pieces = (player.land, player.outposts, player.town, player.trophies)
        points, growth = values.points(*pieces, player.heroes)
        for lot, collected in enumerate(player.collected):
            if collected:
                points += collected * self.catalogue.buildings[piece_at(player.town, lot)].worth
        points += player.earned
        if player.passed and not self.rounds_left:
            return points
        earnings = values.earnings(*pieces)
        goods = values.worth(player.goods)
        goods += self._later(player, earnings) - weights.hoard_loss * max(0.0, goods - weights.hoard)
        if not self.rounds_left:
            goods -= player.goods[BONUS_SETTLER] * weights.bonus_settler
        if not player.passed:
            goods += self._this_round(state, player, earnings)
        this_round, later = values.lasting(player.heroes, state.round)
        goods += later + (0 if player.passed else this_round * player.settlers / SETTLERS)
        return (
            points
            + growth * self.rounds_left
            + goods * self.rate
            + (9 - player.land.count(None)) * weights.tile
            + (9 - player.town.count(None)) * weights.building
            + sum(player.trophies) * weights.trophy
            + len(player.outposts) * weights.outpost
        )

    def _later(self, player: Player, earnings: Earnings) -> float:
        if not self.rounds_left:
            return 0.0
        weights, share = self.weights, self.share
        rows = [
            *zip(earnings.regions, REGION_SITES, strict=True),
            *zip(earnings.streets, STREET_SITES, strict=True),
            *[(earnings.plots[plot], ActionSite.OUTPOST) for plot in player.outposts],
        ]
        total, weight = earnings.riches, 1.0
        for value, site in sorted(rows, reverse=True):
            if not value:
                break
            counted = weights.surplus * max(0.0, value - weights.wage)
            if site is not ActionSite.OUTPOST:
                counted += weights.promise * value
            total += counted * weight * share[site]
            weight *= weights.crowding
        blocked = sum([earnings.plots[plot] for plot in player.monsters])
        if player.land[3:6].count(None) < 3:
            total += self.values.reach
        return total * self.rounds_left - blocked * weights.monster_drag

    def _this_round(self, state: State, player: Player, earnings: Earnings) -> float:
        """The best use of the settlers still at home."""
        settlers = player.settlers + (0 if self.rounds_left else player.goods[BONUS_SETTLER])
        if not settlers:
            return 0.0
        used = {(group.site, group.plot) for group in state.groups if group.seat == self.seat}
        patience, plots, weights = self.patience, earnings.plots, self.weights
        # What each job brings for each settler, and how many it takes.
        jobs = [
            (plots[p] * patience.get(ActionSite.OUTPOST, 0), 1)
            for p in player.outposts
            if (ActionSite.OUTPOST, p) not in used
        ]
        ready = [0.0 if (site, None) in used else patience.get(site, 0.0) for site in REGION_SITES]
        for row, site in enumerate(STREET_SITES):
            if earnings.streets[row] and (site, None) not in used:
                jobs.append((earnings.streets[row] * patience.get(site, 0), 1))
            if ready[row]:
                jobs.append((ready[row] * sum([plots[p] for p in ROWS[row] if p not in player.monsters]), 1))
        for plot in player.monsters:
            freed = plots[plot] * (ready[plot // 3] + (weights.monster_drag if self.rounds_left else 0))
            bounty = self.values.bounties[self.catalogue.colour_at(player, plot)]
            price = self.catalogue.fight_price(player, plot)
            jobs.append(((bounty + freed) * weights.patience / price, price))
        total = 0.0
        for each, price in sorted(jobs, reverse=True):
            if each > self.idle and price <= settlers:
                total += each * price
                settlers -= price
        return total + settlers * self.idle

    def artifact(self, player: Player, artifact: Power) -> float:
        """What the artifact should bring in the next round."""
        early = (self.rounds_left - 1) / (ROUNDS - 1)
        earnings = self.values.earnings(player.land, player.outposts, player.town, player.trophies)
        exposed = 9 - player.land.count(None) - len(player.outposts)
        uses = {
            None: 1.0,
            "round": 1.0,
            "build": min(player.town.count(None), 0.5 + 1.2 * early),
            "explore": min(player.land.count(None), 0.2 + 2 * early**2),
            "fight": min(2.5, 0.3 + 0.7 * len(player.monsters)),
            "build_outpost": min(exposed + early, 1.0),
            "region": 0.5 * early + 0.8 * sum(value > 2 for value in earnings.regions),
            "street": 0.5 * early + 0.8 * sum(value > 2 for value in earnings.streets),
            "outpost": 0.4 * min(3, len(player.outposts)),
            "invite": 0.4 + 4 * (1 - early) ** 3,
        }[artifact.when]
        return uses * self.values.use_of(artifact, early, exposed)


def _uses(player: Player, site: ActionSite) -> bool:
    if site is ActionSite.OUTPOST:
        return bool(player.outposts)
    grid, row = (
        (player.land, site - ActionSite.REGION_1)
        if site in REGION_SITES
        else (player.town, site - ActionSite.STREET_1)
    )
    return grid[3 * row : 3 * row + 3].count(None) < 3
