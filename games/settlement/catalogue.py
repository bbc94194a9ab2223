"""A component set with its look-up tables, and the prices and yields that follow from it."""

from collections.abc import Callable, Sequence
from functools import lru_cache, reduce
from typing import NamedTuple

from games.settlement.components import (
    MONSTERS,
    SITE_NAMES,
    TERRAINS,
    Building,
    Components,
    EndBonus,
    Occasion,
    Power,
    PowerEffect,
    StreetTally,
)
from games.settlement.goods import DIAMOND, NOTHING, Amounts, gained, minus, only, plus, times
from games.settlement.kinds import NEIGHBOURS, ROWS, STRENGTHS, SURCHARGES, ActionSite
from games.settlement.state import Player, State
from games.settlement.supply import Supply

Grid = tuple[int | None, ...]


class HeldPower(NamedTuple):
    power: Power
    # The hero or the artifact that has it.
    piece: int
    of_hero: bool


def _filled(grid: Grid) -> int:
    return len(grid) - grid.count(None)


def _full_rows(grid: Grid) -> int:
    return (None not in grid[:3]) + (None not in grid[3:6]) + (None not in grid[6:])


def open_plots(land: Grid, region: int) -> list[int]:
    """Where a tile of the region could go."""
    if not _filled(land):
        return list(ROWS[0]) if region == 0 else []
    return [
        plot
        for plot in ROWS[region]
        if land[plot] is None and any(land[other] is not None for other in NEIGHBOURS[plot])
    ]


class Catalogue:
    def __init__(self, components: Components) -> None:
        self.components = components
        self.buildings = components.buildings
        self.tiles = components.tiles
        self.heroes = components.heroes
        self.artifacts = components.artifacts
        self.orders = components.solo.orders
        self.supply = Supply(components.exchanges)
        self.tile_colours = [TERRAINS.index(tile.terrain) for tile in self.tiles]
        self.tile_yields = [tile.gain.amounts for tile in self.tiles]
        self.hero_colours = [frozenset(map(MONSTERS.index, hero.monsters)) for hero in self.heroes]
        self.order_sites = [ActionSite(SITE_NAMES.index(order.space)) for order in self.orders]
        self._building_costs = [building.cost.amounts for building in self.buildings]
        self._hero_costs = [
            [plus(hero.cost.amounts, only(DIAMOND, surcharge)) for surcharge in SURCHARGES]
            for hero in self.heroes
        ]
        self._powers = lru_cache(2048)(self._find_powers)
        self._tallies: dict[StreetTally, Callable[[Player], int]] = {
            "buildings": lambda player: _filled(player.town),
            "building_kinds": lambda player: len(set(player.town) - {None}),
            "full_streets": lambda player: _full_rows(player.town),
            "tiles": lambda player: _filled(player.land),
            "forests": lambda player: self._colours(player).count(0),
            "steppes": lambda player: self._colours(player).count(1),
            "waters": lambda player: self._colours(player).count(2),
            "caves": lambda player: self._colours(player).count(3),
            "terrain_kinds": lambda player: len(set(self._colours(player))),
            "full_regions": lambda player: _full_rows(player.land),
            "far_tiles": lambda player: _filled(player.land[3:]),
            "farthest_tiles": lambda player: _filled(player.land[6:]),
            "outposts": lambda player: len(player.outposts),
            "trophies": lambda player: sum(player.trophies),
            "trophy_kinds": lambda player: len(player.trophies) - player.trophies.count(0),
            "trophy_strength": lambda player: sum(map(int.__mul__, player.trophies, STRENGTHS)),
            "heroes": lambda player: len(player.heroes),
        }

    def _colours(self, player: Player) -> list[int]:
        return [self.tile_colours[tile] for tile in player.land if tile is not None]

    def tally(self, player: Player, tally: StreetTally, lot: int = 0) -> int:
        if tally == "buildings_to_left":
            return _filled(player.town[lot - lot % 3 : lot])
        return self._tallies[tally](player)

    def end_points(self, player: Player, bonus: EndBonus | None) -> int:
        return bonus.points * (self._tallies[bonus.per](player) // bonus.every) if bonus else 0

    def hero_points(self, player: Player, hero: int) -> int:
        return self.heroes[hero].points + self.end_points(player, self.heroes[hero].end)

    def building_points(self, player: Player, lot: int) -> int:
        building = self.buildings[piece_at(player.town, lot)]
        return (
            building.points + building.worth * player.collected[lot] + self.end_points(player, building.end)
        )

    def powers(
        self, player: Player, effect: PowerEffect, when: Occasion | None = None
    ) -> Sequence[HeldPower]:
        """The seat's powers that do this. An artifact taken on passing waits for the next round."""
        return self._powers(None if player.passed else player.artifact, player.heroes).get((effect, when), ())

    def _find_powers(
        self, artifact: int | None, heroes: tuple[int, ...]
    ) -> dict[tuple[PowerEffect, Occasion | None], list[HeldPower]]:
        held = [] if artifact is None else [HeldPower(self.artifacts[artifact].power, artifact, False)]
        held += [HeldPower(power, hero, True) for hero in heroes if (power := self.heroes[hero].power)]
        found: dict[tuple[PowerEffect, Occasion | None], list[HeldPower]] = {}
        for each in held:
            found.setdefault((each.power.effect, each.power.when), []).append(each)
        return found

    def power_amount(self, player: Player, effect: PowerEffect, when: Occasion | None = None) -> int:
        return sum([held.power.amount for held in self.powers(player, effect, when)])

    def rewards(
        self, player: Player, when: Occasion, plot: int | None = None
    ) -> list[tuple[HeldPower, Amounts]]:
        """The goods that each power gives on an occasion, which may concern a plot."""
        found = [(held, held.power.goods.amounts) for held in self.powers(player, "reward", when)]
        if plot is not None:
            found += [(held, self.tile_yield(player, plot)) for held in self.powers(player, "harvest", when)]
        return found

    def reward(self, player: Player, when: Occasion, plot: int | None = None) -> Amounts:
        return reduce(plus, [goods for _, goods in self.rewards(player, when, plot)], NOTHING)

    def storage(self, player: Player) -> int:
        return len(player.outposts) + self.power_amount(player, "storage")

    def building_cost(self, player: Player, building: int) -> Amounts:
        return self._discounted(player, "build", self._building_costs[building])

    def hero_cost(self, player: Player, hero: int, place: int) -> Amounts:
        cost = self._hero_costs[hero][-1 if self.powers(player, "no_surcharge") else place]
        return self._discounted(player, "invite", cost)

    def _discounted(self, player: Player, when: Occasion, cost: Amounts) -> Amounts:
        for held in self.powers(player, "discount", when):
            cost = gained(minus(cost, held.power.goods.amounts))
        return cost

    def colour_at(self, player: Player, plot: int) -> int:
        return self.tile_colours[piece_at(player.land, plot)]

    def fight_price(self, player: Player, plot: int) -> int:
        return max(
            1, STRENGTHS[self.colour_at(player, plot)] - self.power_amount(player, "fewer_settlers", "fight")
        )

    def live_colours(self, state: State) -> frozenset[int]:
        """The colours of the monsters that the heroes in the market show."""
        return frozenset().union(*[self.hero_colours[hero] for hero in state.hero_row if hero is not None])

    def waking(self, state: State, player: Player, plots: list[int]) -> list[int]:
        """Those of the monster-free plots on which a check would make a monster appear."""
        if self.powers(player, "calm"):
            return []
        live = self.live_colours(state)
        return [
            plot for plot in plots if plot not in player.outposts and self.colour_at(player, plot) in live
        ]

    def tile_yield(self, player: Player, plot: int) -> Amounts:
        index = piece_at(player.land, plot)
        tile, gain = self.tiles[index], self.tile_yields[index]
        return times(gain, self.tally(player, tile.per) // tile.every) if tile.per else gain

    def harvest(self, player: Player, plots: list[int]) -> Amounts:
        total = NOTHING
        for plot in plots:
            total = plus(total, self.tile_yield(player, plot))
        return total

    def useful_trades(self, goods: Amounts, building: Building) -> dict[int, Amounts]:
        """By how often the building is paid, the goods afterwards. Exchanges in a circle are left out."""
        found: dict[int, Amounts] = {}
        for repeats in range(1, building.limit + 1):
            left = self.supply.after_paying(goods, times(building.pay.amounts, repeats))
            if left is None:
                break
            after = plus(left, times(building.gain.amounts, repeats))
            if building.worth or all(max(minus(after, other)) > 0 for other in (goods, *found.values())):
                found[repeats] = after
        return found

    def production(self, player: Player, lot: int) -> Amounts:
        """What the building on the lot gives for nothing."""
        building = self.buildings[piece_at(player.town, lot)]
        if building.effect != "produce":
            return NOTHING
        if building.per is None:
            return building.gain.amounts
        repeats = self.tally(player, building.per, lot) // building.every
        return times(building.gain.amounts, min(repeats, building.limit))


def piece_at(places: Grid | list[int | None], index: int) -> int:
    """The piece in a place that is known to be filled."""
    piece = places[index]
    assert piece is not None
    return piece


def yielding_plots(player: Player, region: int) -> list[int]:
    return [plot for plot in ROWS[region] if player.land[plot] is not None and plot not in player.monsters]


def built_lots(player: Player, street: int) -> list[int]:
    return [lot for lot in ROWS[street] if player.town[lot] is not None]
