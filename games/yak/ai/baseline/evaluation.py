"""What a tower and a stock of food are worth to one seat, in points."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from games.yak.ai.bonus import BonusGoal
from games.yak.ai.towers import group_worths
from games.yak.components import Components
from games.yak.kinds import CRYSTAL, PRICES, STONES_PER_COLOUR
from games.yak.state import State
from games.yak.tower import EMPTY, FULL, SPOT_COUNT, TOUCHING, around, clusters, spots_in, stone_masks


class Weights(Struct, frozen=True):
    """Found by self-play."""

    # Having placed a stone at all, which brings the end nearer for the rivals.
    stone: float = 0.89
    food: float = 1.08
    # Each further food is worth this much less.
    glut: float = 0.04
    # A lone stone and a group with an empty spot beside them, and the factor for having only one such spot.
    lone: float = 2.69
    growing: float = 0.95
    cramped: float = 0.67
    # Lost for each lone stone that has no empty spot of its own.
    clash: float = 0.42
    # A crystal that is in no group yet, with an empty spot beside it.
    spare_crystal: float = 3.44
    # Hopes count in full while at least this many stones are still to come.
    fade: float = 5.28
    stones_a_day: float = 1.16
    # Hopes for a colour shrink by this share when all its stones are gone.
    scarcity: float = 1.0
    # The stone that Market lets one put on a cart.
    loading: float = 1.13
    # How far what is on tomorrow's cart can be counted on.
    trust: float = 0.65


class Tower(NamedTuple):
    filled: int
    # The spots of each colour, and then of the crystals.
    masks: tuple[int, ...]

    @classmethod
    def of(cls, stones: Sequence[int]) -> "Tower":
        masks = stone_masks(stones)
        return cls(sum(masks), tuple(masks))

    def with_stone(self, stone: int, spot: int) -> "Tower":
        masks = list(self.masks)
        masks[stone] |= 1 << spot
        return Tower(self.filled | 1 << spot, tuple(masks))


class Evaluator:
    """Made for one position, whose rivals' towers and date it takes as given."""

    def __init__(self, components: Components, weights: Weights, state: State, seat: int) -> None:
        self.components = components
        self.weights = weights
        self.group_worths = group_worths(components.scoring)
        towers = [player.tower for player in state.players]
        rivals = towers[:seat] + towers[seat + 1 :]
        self.supply = [
            1 - weights.scarcity * (sum(tower.count(colour) for tower in towers) / STONES_PER_COLOUR) ** 2
            for colour in range(CRYSTAL)
        ]
        # Days after today: at most, and as the rivals' pace suggests.
        self.days_at_most = state.last_day - state.day
        fewest_gaps = min(tower.count(EMPTY) for tower in rivals)
        if not fewest_gaps:
            self.days_at_most = min(self.days_at_most, 1)
        self.days_left = min(self.days_at_most, 1 + fewest_gaps / weights.stones_a_day)
        unclaimed = state.first_finished in (None, seat) and state.day < state.last_day
        self.stupa = components.scoring.stupa if unclaimed or state.stupa == seat else 0
        cards = [components.bonus_cards[index] for index in state.bonus_cards]
        self.goals = [BonusGoal(components, card, rivals) for card in cards]
        self._towers: dict[Tower, tuple[float, float]] = {}
        self._colours: dict[int, tuple[float, float, int, int]] = {}

    def worth(self, tower: Tower, food: int, day: int) -> float:
        """At the end of the turn `day` days from today."""
        gaps, days = SPOT_COUNT - tower.filled.bit_count(), self.days_after(day)
        weights, per_point = self.weights, self.components.scoring.food_per_point
        if not days or not gaps:
            return self.tower_worth(tower, day) + food // per_point + food / 100
        useful = min(food, 2 * gaps + 1, PRICES[-1] * days)
        return (
            self.tower_worth(tower, day)
            + max(useful / per_point, useful * (weights.food - weights.glut * (useful - 1) / 2))
            + (food - useful) / per_point
        )

    def days_after(self, day: int) -> float:
        return max(self.days_left - day, min(1, self.days_at_most - day), 0)

    def tower_worth(self, tower: Tower, day: int) -> float:
        sure, hope = self._towers.get(tower) or self._assess(tower)
        weights, placed, days = self.weights, tower.filled.bit_count(), self.days_after(day)
        if not days:
            return sure
        to_come = min(SPOT_COUNT - placed, days * weights.stones_a_day)
        return sure + weights.stone * placed + hope * min(1.0, (to_come + 1) / (weights.fade + 1))

    def _assess(self, tower: Tower) -> tuple[float, float]:
        """The points that the tower has, and those that its shape gives hope of."""
        weights, empty, masks = self.weights, FULL & ~tower.filled, tower.masks
        masks, spare = self._use_crystals(masks, empty) if masks[CRYSTAL] else (masks, 0)
        sure, hope = 0.0 if empty else float(self.stupa), spare * weights.spare_crystal
        waiting = wanted = 0
        for mask, supply in zip(masks, self.supply, strict=False):
            if mask:
                points, prospects, lone, spots = self._colour(mask, empty)
                sure += points
                hope += prospects * supply
                waiting += lone
                wanted |= spots
        hope -= weights.clash * max(0, waiting - wanted.bit_count())
        for goal in self.goals:
            points, prospects = goal.worth(tower.masks, empty)
            sure += points
            hope += prospects
        self._towers[tower] = sure, hope
        return sure, hope

    def _colour(self, mask: int, empty: int) -> tuple[float, float, int, int]:
        """Points, hopes, how many lone stones can still be joined, and the spots that would join them."""
        key = mask << SPOT_COUNT | around(mask) & empty
        if known := self._colours.get(key):
            return known
        weights, points, lone, wanted = self.weights, 0.0, 0, 0
        hopes = []
        for cluster in clusters(mask):
            size, room = cluster.bit_count(), around(cluster) & empty
            points += self.group_worths[size]
            if room:
                if size == 1:
                    lone, wanted, hope = lone + 1, wanted | room, weights.lone
                else:
                    step = self.group_worths[size + 1] - self.group_worths[size]
                    hope = weights.growing * step / 3
                hopes.append(hope if room & (room - 1) else hope * weights.cramped)
        # Clusters of one colour wait for the same stones.
        known = self._colours[key] = points, (max(hopes, default=0) + sum(hopes)) / 2, lone, wanted
        return known

    def _use_crystals(self, masks: tuple[int, ...], empty: int) -> tuple[tuple[int, ...], int]:
        """The masks with crystals added greedily, and how many spare crystals can still be joined."""
        uses = []
        crystals = masks[CRYSTAL]
        for spot in spots_in(crystals):
            for colour in range(CRYSTAL):
                if TOUCHING[spot] & (mask := masks[colour]):
                    before, after = self._colour(mask, empty), self._colour(mask | 1 << spot, empty)
                    uses.append((after[0] - before[0] + (after[1] - before[1]) / 2, colour, 1 << spot))
        joined = list(masks)
        for gain, colour, crystal in sorted(uses, reverse=True):
            if gain > 0 and crystal & crystals and joined[colour] == masks[colour]:
                joined[colour] |= crystal
                crystals ^= crystal
        return tuple(joined), sum(1 for spot in spots_in(crystals) if TOUCHING[spot] & empty)
