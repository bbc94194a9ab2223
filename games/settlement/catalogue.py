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
from games.settlement.exchange import Supply
from games.settlement.goods import DIAMOND, NOTHING, Amounts, gained, minus, only, plus, times
from games.settlement.state import NEIGHBOURS, ROWS, STRENGTHS, SURCHARGES, Board, Site, State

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
        self.order_sites = [Site(SITE_NAMES.index(order.space)) for order in self.orders]
        self._building_costs = [building.cost.amounts for building in self.buildings]
        self._hero_costs = [
            [plus(hero.cost.amounts, only(DIAMOND, surcharge)) for surcharge in SURCHARGES]
            for hero in self.heroes
        ]
        self._tallies: dict[StreetTally, Callable[[Board], int]] = {
            "buildings": lambda board: _filled(board.town),
            "building_kinds": lambda board: len(set(board.town) - {None}),
            "full_streets": lambda board: _full_rows(board.town),
            "tiles": lambda board: _filled(board.land),
            "forests": lambda board: self._colours(board).count(0),
            "steppes": lambda board: self._colours(board).count(1),
            "waters": lambda board: self._colours(board).count(2),
            "caves": lambda board: self._colours(board).count(3),
            "terrain_kinds": lambda board: len(set(self._colours(board))),
            "full_regions": lambda board: _full_rows(board.land),
            "far_tiles": lambda board: _filled(board.land[3:]),
            "outposts": lambda board: len(board.outposts),
            "trophies": lambda board: sum(board.trophies),
            "trophy_kinds": lambda board: len(board.trophies) - board.trophies.count(0),
            "trophy_strength": lambda board: sum(map(int.__mul__, board.trophies, STRENGTHS)),
            "heroes": lambda board: len(board.heroes),
        }

    def _colours(self, board: Board) -> list[int]:
        return [self.tile_colours[tile] for tile in board.land if tile is not None]

    def tally(self, board: Board, tally: StreetTally, lot: int = 0) -> int:
        if tally == "buildings_to_left":
            return _filled(board.town[lot - lot % 3 : lot])
        return self._tallies[tally](board)

    def end_points(self, board: Board, bonus: EndBonus | None) -> int:
        return bonus.points * (self._tallies[bonus.per](board) // bonus.every) if bonus else 0

    def perk(self, board: Board, effect: str, when: Occasion | None = None) -> Artifact | None:
        """The seat's artifact, if this is what it does. One taken on passing waits for the next round."""
        if board.artifact is None or board.passed:
            return None
        artifact = self.artifacts[board.artifact]
        return artifact if artifact.effect == effect and artifact.when == when else None

    def reward(self, board: Board, when: Occasion) -> Amounts:
        artifact = self.perk(board, "reward", when)
        return artifact.goods.amounts if artifact else NOTHING

    def settlers_spared(self, board: Board, when: Occasion) -> int:
        artifact = self.perk(board, "fewer_settlers", when)
        return artifact.amount if artifact else 0

    def storage(self, board: Board) -> int:
        artifact = self.perk(board, "storage")
        return len(board.outposts) + (artifact.amount if artifact else 0)

    def building_cost(self, board: Board, building: int) -> Amounts:
        return self._discounted(board, "build", self._building_costs[building])

    def hero_cost(self, board: Board, hero: int, place: int) -> Amounts:
        cost = self._hero_costs[hero][-1 if self.perk(board, "no_surcharge") else place]
        return self._discounted(board, "invite", cost)

    def _discounted(self, board: Board, when: Occasion, cost: Amounts) -> Amounts:
        artifact = self.perk(board, "discount", when)
        return gained(minus(cost, artifact.goods.amounts)) if artifact else cost

    def colour_at(self, board: Board, plot: int) -> int:
        return self.tile_colours[piece_at(board.land, plot)]

    def fight_price(self, board: Board, plot: int) -> int:
        return max(1, STRENGTHS[self.colour_at(board, plot)] - self.settlers_spared(board, "fight"))

    def live_colours(self, state: State) -> frozenset[int]:
        """The colours of the monsters that the heroes in the market show."""
        return frozenset().union(*[self.hero_colours[hero] for hero in state.hero_row if hero is not None])

    def waking(self, state: State, board: Board, plots: list[int]) -> list[int]:
        """Those of the monster-free plots on which a check would make a monster appear."""
        if self.perk(board, "calm"):
            return []
        live = self.live_colours(state)
        return [plot for plot in plots if plot not in board.outposts and self.colour_at(board, plot) in live]

    def harvest(self, board: Board, plots: list[int]) -> Amounts:
        total = NOTHING
        for plot in plots:
            total = plus(total, self.tile_yields[piece_at(board.land, plot)])
        return total

    def production(self, board: Board, lot: int) -> Amounts:
        """What the building on the lot gives for nothing."""
        building = self.buildings[piece_at(board.town, lot)]
        if building.effect != "produce":
            return NOTHING
        if building.per is None:
            return building.gain.amounts
        repeats = self.tally(board, building.per, lot) // building.every
        return times(building.gain.amounts, min(repeats, building.limit))


def piece_at(places: Grid | list[int | None], index: int) -> int:
    """The piece in a place that is known to be filled."""
    piece = places[index]
    assert piece is not None
    return piece


def yielding_plots(board: Board, region: int) -> list[int]:
    return [plot for plot in ROWS[region] if board.land[plot] is not None and plot not in board.monsters]


def built_lots(board: Board, street: int) -> list[int]:
    return [lot for lot in ROWS[street] if board.town[lot] is not None]
