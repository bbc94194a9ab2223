"""What a board's pieces score and yield. It is cached, because a search meets the same boards many times."""

from collections.abc import Sequence
from functools import lru_cache
from operator import mul
from typing import get_args

from msgspec import Struct
from msgspec.structs import astuple

from games.settlement.ai.features import WAGE, Income, Pieces, worth
from games.settlement.ai.powers import Powers
from games.settlement.ai.routes import Route
from games.settlement.ai.weights import Weights, leaned
from games.settlement.catalogue import Catalogue, Grid
from games.settlement.components import Building, Hero, Tally
from games.settlement.goods import BONUS_SETTLER, NOTHING, Amounts, count_basics, plus, times
from games.settlement.kinds import EMPTY_GRID, ROUNDS, STRENGTHS
from games.settlement.state import Player

_CACHED = 4096
_TOWN_TALLIES: tuple[Tally, ...] = ("buildings", "building_kinds", "full_streets")
_HUNT_TALLIES: tuple[Tally, ...] = ("trophies", "trophy_kinds", "trophy_strength")
_LAND_TALLIES: tuple[Tally, ...] = tuple(
    tally for tally in get_args(Tally) if tally not in (*_TOWN_TALLIES, *_HUNT_TALLIES, "outposts", "heroes")
)
# How fast each tally tends to rise in a round.
_GROWTH: dict[str, float] = {
    "buildings": 1.0,
    "building_kinds": 0.7,
    "full_streets": 0.3,
    "tiles": 0.6,
    "forests": 0.1,
    "steppes": 0.15,
    "waters": 0.15,
    "caves": 0.2,
    "terrain_kinds": 0.25,
    "full_regions": 0.15,
    "far_tiles": 0.5,
    "farthest_tiles": 0.4,
    "outposts": 0.5,
    "trophies": 0.7,
    "trophy_kinds": 0.3,
    "trophy_strength": 1.5,
    "heroes": 2.0,
}
# How often a building's price can be met when nothing to its left provides it.
_BASICS_AT_HAND = 0.4
_PRECIOUS_AT_HAND = 0.8
_POINTS_FOR_A_BASIC = 1.4


def dot(weights: Sequence[float], features: Struct) -> float:
    total: float = sum(map(mul, weights, astuple(features)))
    return total


class _Counts(Struct):
    """The tallies of one part of a board, and their share of `Pieces.appeal`."""

    tallies: dict[str, int]
    appeal: float


class _Cards(Struct):
    """The points of some heroes or buildings."""

    printed: int
    # Each end bonus as its tally, points and `every`.
    bonuses: list[tuple[str, int, int]]
    growth: float


class _Land(Struct):
    # Yields at present, by plot, and in a later round.
    plots: list[float]
    regions: list[float]
    outposts: list[float]
    basics: float = 0.0
    settlers: float = 0.0
    rising: float = 0.0
    open_surplus: float = 0.0
    open_tiles: int = 0
    open_strength: int = 0


class _Street(Struct):
    # Without the buildings that count a tally, which are listed with their gain's worth, `every` and limit.
    steady: float
    counting: list[tuple[str, float, int, int]]
    converted: float = 0.0
    collected: float = 0.0
    basics: float = 0.0
    settlers: float = 0.0


class Board(Struct):
    # Apart from what buildings have collected and powers have scored.
    points: int
    tallies: dict[str, int]
    # Yields at present.
    plots: list[float]
    streets: list[float]
    # Those of the regions and then the streets in a later round.
    surpluses: list[float]
    pieces: Pieces
    # None in the last round.
    income: Income | None
    # Of all the above, in points.
    value: float


class Boards:
    def __init__(self, catalogue: Catalogue, weights: Weights, route: Route) -> None:
        self.catalogue = catalogue
        self.weights = leaned(weights, route.leanings)
        self.route = route
        self._growth = {tally: 0.0 if tally in route.useless else rise for tally, rise in _GROWTH.items()}
        self._tile_worths = [worth(goods) for goods in catalogue.tile_yields]
        bonuses = [hero.end for hero in catalogue.heroes if hero.end]
        self._appeals = {
            tally: sum(bonus.points / bonus.every for bonus in bonuses if bonus.per == tally)
            / max(1, len(bonuses))
            for tally in _GROWTH
        }
        self.board = lru_cache(_CACHED)(self._board)
        self.powers = lru_cache(_CACHED)(self._powers)
        self._land_counts = lru_cache(_CACHED)(lambda land: self._count(Player(land=land), _LAND_TALLIES))
        self._town_counts = lru_cache(_CACHED)(lambda town: self._count(Player(town=town), _TOWN_TALLIES))
        self._hunt_counts = lru_cache(_CACHED)(lambda won: self._count(Player(trophies=won), _HUNT_TALLIES))
        self._hero_cards = lru_cache(_CACHED)(lambda heroes: self._cards(catalogue.heroes, heroes))
        self._town_cards = lru_cache(_CACHED)(lambda town: self._cards(catalogue.buildings, town))
        self._lands = lru_cache(_CACHED)(self._land)
        self._streets = lru_cache(_CACHED)(self._street)

    def of(self, player: Player, number: int) -> Board:
        """In the round of that number."""
        return self.board(player.land, player.outposts, player.town, player.trophies, player.heroes, number)

    def later_yield(self, tile: int, tallies: dict[str, int]) -> float:
        kind, each = self.catalogue.tiles[tile], self._tile_worths[tile]
        return each * (tallies[kind.per] + self._growth[kind.per] / 2) / kind.every if kind.per else each

    def _powers(self, artifact: int | None, heroes: Amounts) -> Powers:
        held = [power for hero in heroes if (power := self.catalogue.heroes[hero].power)]
        return Powers(
            held if artifact is None else [*held, self.catalogue.artifacts[artifact].power], self.route
        )

    def _count(self, player: Player, names: Sequence[Tally]) -> _Counts:
        tallies: dict[str, int] = {name: self.catalogue.tally(player, name) for name in names}
        return _Counts(tallies, sum([self._appeals[name] * count for name, count in tallies.items()]))

    def _cards(self, kinds: Sequence[Hero | Building], held: Grid) -> _Cards:
        cards = _Cards(0, [], 0.0)
        for index in held:
            if index is not None:
                cards.printed += kinds[index].points
                if end := kinds[index].end:
                    cards.bonuses.append((end.per, end.points, end.every))
                    cards.growth += end.points * self._growth[end.per] / end.every
        return cards

    def _land(self, land: Grid, outposts: Amounts, buildings: int, trophies: int) -> _Land:
        catalogue = self.catalogue
        tallies = {"buildings": buildings, "trophies": trophies, "outposts": len(outposts)}
        tallies.update(self._land_counts(land).tallies)
        found = _Land([0.0] * 9, [0.0] * 3, [])
        for plot, tile in enumerate(land):
            if tile is None:
                continue
            kind, goods, repeats = catalogue.tiles[tile], catalogue.tile_yields[tile], 1
            later = each = self._tile_worths[tile]
            activations = 1 + (plot in outposts)
            if kind.per:
                repeats, later = tallies[kind.per] // kind.every, self.later_yield(tile, tallies)
                room = min(3, 9 - buildings) / 3 if kind.per == "buildings" else 1
                found.rising += activations * room * each * self._growth[kind.per] / kind.every
            found.plots[plot] = each * repeats
            found.regions[plot // 3] += later
            found.basics += count_basics(goods) * repeats
            found.settlers += goods[BONUS_SETTLER] * repeats * activations
            if plot in outposts:
                found.outposts.append(max(0.0, later - WAGE))
            else:
                found.open_surplus += max(0.0, later - WAGE)
                found.open_tiles += 1
                found.open_strength += STRENGTHS[catalogue.tile_colours[tile]]
        return found

    def _street(self, lots: Grid) -> _Street:
        found, made = _Street(0.0, []), NOTHING
        for lot, index in enumerate(lots):
            if index is None:
                continue
            building = self.catalogue.buildings[index]
            gain, pay = building.gain.amounts, building.pay.amounts
            if building.effect == "produce" and building.per in (None, "buildings_to_left"):
                gain = self.catalogue.production(Player(town=(*lots, *EMPTY_GRID[3:])), lot)
                found.steady += worth(gain)
            elif building.effect == "produce":
                found.counting.append((str(building.per), worth(gain), building.every, building.limit))
                gain = times(gain, min(2, building.limit))
            elif building.effect != "none":
                fed = sum(
                    [min(have, need * building.limit) for have, need in zip(made, pay, strict=True)]
                ) / sum(pay)
                uses = fed + (building.limit - fed) * (
                    _BASICS_AT_HAND if count_basics(pay) else _PRECIOUS_AT_HAND
                )
                profit = uses * max(0.0, worth(gain) + building.worth / _POINTS_FOR_A_BASIC - worth(pay))
                found.steady += profit
                found.collected += profit if building.worth else 0.0
                found.converted += 0.0 if building.worth else profit
            made = plus(made, gain)
        found.basics, found.settlers = count_basics(made), made[BONUS_SETTLER]
        return found

    def _board(
        self, land: Grid, outposts: Amounts, town: Grid, trophies: Amounts, heroes: Amounts, number: int
    ) -> Board:
        on_land, in_town, hunted = (
            self._land_counts(land),
            self._town_counts(town),
            self._hunt_counts(trophies),
        )
        tallies = {**on_land.tallies, **in_town.tallies, **hunted.tallies}
        tallies["outposts"], tallies["heroes"] = len(outposts), len(heroes)
        invited, built = self._hero_cards(heroes), self._town_cards(town)
        points = invited.printed + built.printed
        for tally, each, every in invited.bonuses + built.bonuses:
            points += each * (tallies[tally] // every)
        pieces = Pieces(
            constant=1,
            near_tiles=tallies["tiles"] - tallies["far_tiles"],
            middle_tiles=tallies["far_tiles"] - tallies["farthest_tiles"],
            far_tiles=tallies["farthest_tiles"],
            outposts=len(outposts),
            buildings=tallies["buildings"],
            trophies=tallies["trophies"],
            appeal=on_land.appeal
            + in_town.appeal
            + hunted.appeal
            + self._appeals["outposts"] * len(outposts),
            growth=invited.growth + built.growth,
        )
        tiles = self._lands(land, outposts, tallies["buildings"], tallies["trophies"])
        streets = [self._streets(town[:3]), self._streets(town[3:6]), self._streets(town[6:])]
        yields, rising = [], 0.0
        for street in streets:
            total = street.steady
            for tally, gain, every, limit in street.counting:
                repeats = tallies[tally] // every
                total += gain * min(repeats, limit)
                if repeats < limit:
                    rising += gain * min(limit - repeats, 2 * self._growth[tally] / every)
            yields.append(total)
        surpluses = [total - WAGE if total > WAGE else 0.0 for total in tiles.regions + yields]
        value = (
            points
            + dot(self.weights[number]["pieces"], pieces)
            + self.route.liking * tallies[self.route.tally]
        )
        board = Board(points, tallies, tiles.plots, yields, surpluses, pieces, None, value)
        if number < ROUNDS:
            board.income = self._income(board, tiles, streets, rising, self.powers(None, heroes))
            board.value += dot(self.weights[number]["income"], board.income)
        return board

    def _income(
        self, board: Board, tiles: _Land, streets: list[_Street], rising: float, powers: Powers
    ) -> Income:
        pieces, surpluses, (first, second, third) = board.pieces, board.surpluses, streets
        ranked = sorted(surpluses + tiles.outposts, reverse=True)
        basics = tiles.basics + first.basics + second.basics + third.basics
        room = min(3, 9 - pieces.buildings) / 3 if self._growth["buildings"] else 0.0
        far_reach = pieces.middle_tiles > 0 and pieces.far_tiles < 3 and self._growth["farthest_tiles"] > 0
        return Income(
            regions=sum(tiles.regions),
            region_surplus=sum(surpluses[:3]),
            streets=sum(board.streets),
            street_surplus=sum(surpluses[3:]),
            outpost_surplus=sum(tiles.outposts),
            best_surplus=ranked[0],
            late_surplus=sum(ranked[3:]),
            converted=first.converted + second.converted + third.converted,
            collected=first.collected + second.collected + third.collected,
            basics=basics * room,
            some_basics=min(4, basics) * room,
            settlers=tiles.settlers + first.settlers + second.settlers + third.settlers,
            rising_tiles=tiles.rising,
            rising_streets=rising,
            open_surplus=tiles.open_surplus,
            open_tiles=tiles.open_tiles,
            open_strength=tiles.open_strength,
            middle_reach=pieces.near_tiles > 0,
            far_reach=far_reach,
            far_reach_buildings=far_reach * pieces.buildings,
            first_far_tile=pieces.far_tiles > 0,
            first_buildings=min(3, pieces.buildings),
            town_room=room if self._growth["buildings"] else 1.0,
            streets_begun=3 - board.streets.count(0.0),
            round=powers.worth["round"],
            build=powers.worth["build"] * (9 - pieces.buildings) / 6,
            explore=powers.usual("explore") * (9 - board.tallies["tiles"]) / 6,
            fight=powers.usual("fight"),
            build_outpost=powers.usual("build_outpost"),
            region=powers.worth["region"],
            street=powers.worth["street"],
            outpost=powers.worth["outpost"] * (1 + len(tiles.outposts)) / 2,
            invite=powers.worth["invite"],
            other_powers=2 * powers.calm + 3 * powers.no_crowding + 0.3 * powers.storage,
        )
