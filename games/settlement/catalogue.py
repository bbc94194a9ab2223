"""A component set with its look-up tables, and the prices and yields that follow from it."""

from collections.abc import Callable

from games.settlement.components import (
    MONSTERS,
    SITE_NAMES,
    TERRAINS,
    Artifact,
    Components,
    EndBonus,
    Occasion,
    StreetTally,
)
from games.settlement.goods import DIAMOND, NOTHING, Amounts, gained, minus, only, plus, times
from games.settlement.kinds import NEIGHBOURS, ROWS, STRENGTHS, SURCHARGES, ActionSite
from games.settlement.state import Player, State
from games.settlement.supply import Supply

Grid = tuple[int | None, ...]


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

    def perk(self, player: Player, effect: str, when: Occasion | None = None) -> Artifact | None:
        """The seat's artifact, if this is what it does. One taken on passing waits for the next round."""
        if player.artifact is None or player.passed:
            return None
        artifact = self.artifacts[player.artifact]
        return artifact if artifact.effect == effect and artifact.when == when else None

    def reward(self, player: Player, when: Occasion) -> Amounts:
        artifact = self.perk(player, "reward", when)
        return artifact.goods.amounts if artifact else NOTHING

    def settlers_spared(self, player: Player, when: Occasion) -> int:
        artifact = self.perk(player, "fewer_settlers", when)
        return artifact.amount if artifact else 0

    def storage(self, player: Player) -> int:
        artifact = self.perk(player, "storage")
        return len(player.outposts) + (artifact.amount if artifact else 0)

    def building_cost(self, player: Player, building: int) -> Amounts:
        return self._discounted(player, "build", self._building_costs[building])

    def hero_cost(self, player: Player, hero: int, place: int) -> Amounts:
        cost = self._hero_costs[hero][-1 if self.perk(player, "no_surcharge") else place]
        return self._discounted(player, "invite", cost)

    def _discounted(self, player: Player, when: Occasion, cost: Amounts) -> Amounts:
        artifact = self.perk(player, "discount", when)
        return gained(minus(cost, artifact.goods.amounts)) if artifact else cost

    def colour_at(self, player: Player, plot: int) -> int:
        return self.tile_colours[piece_at(player.land, plot)]

    def fight_price(self, player: Player, plot: int) -> int:
        return max(1, STRENGTHS[self.colour_at(player, plot)] - self.settlers_spared(player, "fight"))

    def live_colours(self, state: State) -> frozenset[int]:
        """The colours of the monsters that the heroes in the market show."""
        return frozenset().union(*[self.hero_colours[hero] for hero in state.hero_row if hero is not None])

    def waking(self, state: State, player: Player, plots: list[int]) -> list[int]:
        """Those of the monster-free plots on which a check would make a monster appear."""
        if self.perk(player, "calm"):
            return []
        live = self.live_colours(state)
        return [
            plot for plot in plots if plot not in player.outposts and self.colour_at(player, plot) in live
        ]

    def harvest(self, player: Player, plots: list[int]) -> Amounts:
        total = NOTHING
        for plot in plots:
            total = plus(total, self.tile_yields[piece_at(player.land, plot)])
        return total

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
