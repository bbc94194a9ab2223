"""What the computer player thinks things are worth, in VP, at each stage of the game."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from math import exp, sqrt
from typing import get_args

from msgspec import Struct

from games.bitoku.collection import FAMILY
from games.bitoku.components import (
    DOUBLE_PURCHASES,
    HOME,
    RESOURCES,
    SHOPS,
    THINGS,
    TILE_KINDS,
    Components,
    Cost,
    Deed,
    Effect,
    Yokai,
)
from games.bitoku.effects import Way, split, ways
from games.bitoku.rules.market import shortfall
from games.bitoku.state import SLOTS, TOP_PIPS, YEARS, Player, State

ACTIONS_A_YEAR = 2 * SLOTS


class Weights(Struct, frozen=True):
    resource: float = 1.85
    # A pip on a die, for its next placing and for each later one.
    pip: float = 0.98
    later_pip: float = 0.52
    # An amulet's share of the pips that it will become.
    amulet: float = 0.97
    move: float = 1.4
    kodama: float = 0.95
    # The chance to buy a tile, and a tile's use to rocks, visions and retirements that are still to come.
    purchase: float = 1.9
    collecting: float = 0.47
    pilgrim: float = 1.55
    # The share of their worth at which cards in hand, dice to place and open crossings are counted.
    hand: float = 1.0
    die: float = 1.2
    crossing: float = 0.79
    favour: float = 3.5
    deck: float = 0.6
    virtue: float = 1.5
    # Going first next year, and the chance of keeping that place while a rival could still outbid it.
    first: float = 1.2
    holding: float = 0.5
    # What a die must gain by going now, and not once a card has unlocked it, besides the pilgrim's worth.
    haste: float = 5.0
    # A year's gain from one's own building, as a share of its action, with no rival to crowd it.
    using: float = 0.25
    # A year's chance of finding a partner for a mitama or dragonfly, or one more thing for a vision.
    pairing: float = 0.36
    finding: float = 0.42
    # How much a kodama's place, and the things that match one symbol of a rock, may still change in a year.
    unrest: float = 1.07
    rock_growth: float = 0.15
    # The share of their worth at which crystals' income, pilgrims under way and retirements are counted.
    income: float = 0.73
    under_way: float = 0.72
    retirement: float = 0.58
    later_retirement: float = 0.77
    # Added by a player who is biased toward a route: for each piece, or for each step of a pilgrim.
    building_bias: float = 0.0
    spirit_bias: float = 0.0
    pilgrim_bias: float = 0.0
    card_bias: float = 0.0
    builds: bool = True


class TimeLeft(Struct, frozen=True):
    # Summers after this year's, and the seat's cards and dice still to use in this one.
    years: int
    actions: int


def time_left(state: State, player: Player) -> TimeLeft:
    if state.phase in ("winter", "ascension", "over"):
        return TimeLeft(YEARS - state.year, 0)
    actions = player.slots.count(None)
    for die in player.dice:
        actions += die.status in ("locked", "ready")
    return TimeLeft(YEARS - state.year, actions)


def _running_total(steps: Iterable[float]) -> list[float]:
    totals = [0.0]
    for step in steps:
        totals.append(totals[-1] + step)
    return totals


@lru_cache(maxsize=8)
def _shortfall_table(costs: tuple[tuple[Cost, ...], ...]) -> Callable[[tuple[int, ...]], list[list[int]]]:
    """By the resources held, how many each tile still lacks. It serves every stage."""
    distinct = {cost for pieces in costs for cost in pieces}

    @lru_cache(maxsize=2048)
    def shortfalls(resources: tuple[int, ...]) -> list[list[int]]:
        lacking = {cost: shortfall(cost, resources) for cost in distinct}
        return [[lacking[cost] for cost in pieces] for pieces in costs]

    return shortfalls


def _does(card: Yokai, deed: str) -> float:
    for effect in card.action:
        if effect.kind == deed or (deed == "resource" and effect.kind in RESOURCES):
            return 1.0
        if deed in TILE_KINDS and TILE_KINDS.index(deed) in SHOPS.get(effect.kind, ()):
            return 0.65
    return 0.0


class Rates:
    """Rough prices that do not depend on the position, worked out once for a stage."""

    def __init__(self, c: Components, weights: Weights, stage: TimeLeft, seats: int) -> None:
        self.c = c
        self.w = w = weights
        self.years = stage.years
        # In years, and then as a factor that falls to 0 over the last few actions.
        self.time = time = stage.years + stage.actions / ACTIONS_A_YEAR
        self.usable = usable = min(1.0, sqrt(time * 0.9))
        self.resource = 0.25 + (w.resource - 0.25) * usable
        self.stock = _running_total(0.25 + (self.resource - 0.25) * f for f in (1.15, 1, 0.7, 0.4, 0.2, 0.1))
        self.pilgrims = _running_total(w.pilgrim * min(1.0, time / 2) * f for f in (1.4, 0.9, 0.5, 0.25))
        # By how many more times the die will be placed.
        self.pip = [0.25, *(0.25 + w.pip + w.later_pip * later for later in range(YEARS))]
        self.amulet = w.amulet * self.pip[max(1, stage.years)] * min(1.0, time * 2)
        self.move = w.move + w.pilgrim_bias
        self.collecting = w.collecting * time
        rivals = seats - 1 or 0.5 * c.tengu.uses_buildings
        self._owner_income = 0.42 * sqrt(rivals) * time
        self._using = w.using * time / seats
        self.pairing = min(1.45, time) * w.pairing
        self.finding = min(1.7, sqrt(time)) * w.finding
        # How many finds each thing of a vision counts as. A particular colour is harder to find than any.
        self.rarity: dict[str, float] = {thing: 1.0 if thing in FAMILY else 0.8 for thing in THINGS}
        if not w.builds:
            self.rarity |= {thing: 99.0 for thing in THINGS if FAMILY.get(thing, thing) == "building"}
        spread = 0.35 + w.unrest * sqrt(time)
        reach = c.board.kodama_track
        # The chance of ending behind a rival's kodama, by its lead; negative leads count from the list's end.
        self.behind = [1 / (1 + exp(-lead / spread)) for lead in (*range(reach + 1), *range(-reach, 0))]
        self.behind_neutral = [1 / (1 + exp((space + 0.6 * time - 4) / spread)) for space in range(reach + 1)]
        self._each: dict[str, float] = {
            **dict.fromkeys(RESOURCES, self.resource * 0.9),
            "resource": self.resource,
            "vp": 1.0,
            "amulet": self.amulet,
            "move": self.move,
            "kodama": w.kodama,
            "push": 0.5,
            "rock": 0.8 + 0.5 * usable,
            "rock_pilgrim": 2.4,
            "vision": 1.6 * min(1.0, 0.3 + time / 2),
            "unlock": 0.2,
            "draw": 0.5 * usable,
            "bitoku": 2.5 + 1.5 * usable + w.card_bias,
        }
        self._tile_bias = (w.building_bias, 0.0, w.spirit_bias, w.spirit_bias)
        costs = tuple([tuple([piece.cost for piece in c.tiles(tile)]) for tile in range(len(TILE_KINDS))])
        self.costs = [[cost.amounts for cost in pieces] for pieces in costs]
        self.shortfalls = _shortfall_table(costs)

    def effect(self, effect: Effect) -> float:
        shops = SHOPS.get(effect.kind)
        if shops is None:
            return self._each[effect.kind] * effect.amount
        one = (
            self.w.purchase + 0.9 * self.resource * min(effect.discount, 2) + 0.6 * self._tile_bias[shops[0]]
        )
        return one * (1.6 if effect.kind in DOUBLE_PURCHASES else 1.0 if len(shops) > 1 else 0.85)

    def reward(self, effects: Sequence[Effect]) -> float:
        return self.total(effects, self.effect)

    def total(
        self,
        effects: Sequence[Effect],
        worth: Callable[[Effect], float],
        payable: Callable[[Way], bool] = lambda way: True,
    ) -> float:
        """What a reward brings, taken in its best way."""
        given, asked = split(effects)
        total = sum(map(worth, given))
        if asked:
            gains = [
                self.total(way.gains, worth, payable) - way.total * self.resource
                for way in ways(asked)
                if payable(way)
            ]
            total += max([0.0, *gains])
        return total

    @cached_property
    def yokai(self) -> list[float]:
        return [self.reward(card.action) - self.resource * sum(card.cost.amounts) for card in self.c.yokai]

    @cached_property
    def deeds(self) -> dict[str, list[float]]:
        """By deed and yokai, how likely the card is to set off a yellow crystal."""
        return {deed: [_does(card, deed) for card in self.c.yokai] for deed in get_args(Deed)}

    @cached_property
    def bitoku(self) -> list[float]:
        return [self.reward(card.reward) for card in self.c.bitoku_cards]

    @cached_property
    def dragonflies(self) -> list[float]:
        return [self.reward(piece.reward) for piece in self.c.dragonflies]

    @cached_property
    def gates(self) -> list[float]:
        return [self.reward(piece.reward) for piece in self.c.gates]

    @cached_property
    def enlightenments(self) -> list[list[float]]:
        return [[self.reward(space.enlightenment) for space in path.spaces] for path in self.c.paths]

    @cached_property
    def crystals(self) -> list[float]:
        """For one payment."""
        return [self.w.income * self.reward(piece.reward) for piece in self.c.crystals]

    @cached_property
    def last_incomes(self) -> list[float]:
        """For a crystal's payment in the Ascension, which comes too late for anything but VP."""

        def worth(effect: Effect) -> float:
            return self.effect(effect) * (1.0 if effect.kind == "vp" else 0.3)

        return [self.total(piece.reward, worth) for piece in self.c.crystals]

    @cached_property
    def mitama(self) -> list[float]:
        return [self.reward(piece.reward) for piece in self.c.mitama]

    @cached_property
    def building_bonuses(self) -> list[float]:
        return [self.reward(piece.bonus) for piece in self.c.buildings]

    @cached_property
    def building_incomes(self) -> list[float]:
        """What each building would still bring its owner, from rivals' dice and the owner's own."""
        return [
            self._owner_income * (2.0 if piece.owner_bonus == "both" else 1.1)
            + self._using * self.reward(piece.action) * (1 - (piece.die - 1) / TOP_PIPS)
            for piece in self.c.buildings
        ]

    @cached_property
    def placing(self) -> float:
        """What placing a die that shows 1 is likely to bring."""
        return sum(self.reward(region.forest[0]) for region in self.c.regions) / HOME + 1.5
