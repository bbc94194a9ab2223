"""What each seat can expect to end with: the points that it has, and what the network adds."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from games.yak.ai import features
from games.yak.ai.bonus import BonusGoal
from games.yak.ai.features import LONGEST_LEAD, MANY_TURNS
from games.yak.ai.food import Food
from games.yak.ai.network import Inputs, output
from games.yak.ai.schedule import Schedule, schedules
from games.yak.ai.towers import PER_GROUP, Tower, TowerStudy
from games.yak.components import Components
from games.yak.kinds import CART_FOOD_LIMIT, CART_LOAD, FOODS, FOURTH_CART, PRICES, STONES_PER_COLOUR
from games.yak.rules.build import spendable
from games.yak.state import State
from games.yak.tower import FULL, stone_masks

# Hopes from a bonus card count in full while this many stones are still to come.
_BONUS_FADE = 5.3
_MOST_KEPT = 8000
_GAPS = attrgetter("gaps")
_AFFORDABLE = [sum(cost <= food for cost in PRICES[1:]) for food in range(7)]


class CartLoad(NamedTuple):
    kind: int
    food: Food
    stones: tuple[int, ...]
    # How many stones are about to be drawn for it.
    undrawn: int = 0


class Evaluator:
    """What stays the same through a game."""

    def __init__(self, components: Components, inputs: Inputs, size_bias: Sequence[float] = ()) -> None:
        self.components = components
        self.inputs = inputs
        self.study = TowerStudy(inputs, components.scoring, size_bias)
        self.food_inputs = lru_cache(_MOST_KEPT)(self._food_inputs)
        self.goal = lru_cache(256)(self._goal)

    def _goal(self, card: int, rivals: tuple[tuple[int, ...], ...]) -> BonusGoal:
        return BonusGoal(self.components, self.components.bonus_cards[card], rivals)

    def _food_inputs(
        self, arrival: int, kind: int, piles: Food, next_kind: int, food: Food
    ) -> tuple[int, int]:
        """With how many stones the seat could pay for there."""
        inputs, budget = self.inputs, min(6, spendable(food, kind))
        pile = max(piles[each] for each in FOODS if each != next_kind)
        refused = 0 if next_kind == FOURTH_CART else piles[next_kind]
        total = (
            inputs["spendable"][arrival][budget]
            + inputs["pile"][arrival][min(CART_FOOD_LIMIT - 1, pile)]
            + inputs["refused_pile"][arrival][min(6, refused)]
        )
        return total, _AFFORDABLE[budget]

    def goals(self, state: State, seat: int) -> list[BonusGoal]:
        """Only a card for the most stones depends on the rivals."""
        rivals = tuple(tuple(player.tower) for other, player in enumerate(state.players) if other != seat)
        cards = self.components.bonus_cards
        return [self.goal(card, rivals if cards[card].kind == "most" else ()) for card in state.bonus_cards]


class Position(Struct, gc=False):
    """The table between two turns, before the last one's stones are drawn."""

    evaluator: Evaluator
    # By seat.
    towers: list[Tower]
    foods: list[Food]
    goals: Sequence[Sequence[BonusGoal]]
    schedules: tuple[Schedule, ...]
    # What they become when a tower is finished. None if that would change nothing.
    closing: tuple[Schedule, ...] | None
    # By stop.
    carts: list[CartLoad]
    market: Food
    stupa: int | None
    # The seat that is about to load a stone.
    loader: int | None = None

    @classmethod
    def of(cls, evaluator: Evaluator, state: State, first: int, done: int, bonus: bool = True) -> Self:
        """The state's pieces, once `done` seats from `first` on have had today's turn."""
        players, days, stupa = state.players, state.last_day - state.day, state.stupa
        if days and state.first_finished is not None:
            days, stupa = 1, state.first_finished
        seats = range(len(players))
        return cls(
            evaluator,
            [evaluator.study.tower(tuple(stone_masks(player.tower))) for player in players],
            [tuple(player.food) for player in players],
            [evaluator.goals(state, seat) for seat in seats] if bonus and state.bonus_cards else (),
            schedules(len(players), first, done, state.clockwise, min(MANY_TURNS, days)),
            schedules(len(players), first, done, state.clockwise, 1) if days and stupa is None else None,
            [CartLoad(cart.kind, tuple(cart.food), tuple(cart.stones)) for cart in state.carts],
            tuple(state.market),
            stupa,
        )

    def lead(self, seat: int) -> float:
        """The seat's prospects, less its rivals' average."""
        each = [self.prospects(other) for other in range(len(self.towers))]
        return each[seat] - (sum(each) - each[seat]) / (len(each) - 1)

    def prospects(self, seat: int) -> float:
        points = self.points(seat)
        if self.schedules[seat].turns:
            points += output(self.inputs(seat)) * self.evaluator.study.stone_worth
        return points

    def points(self, seat: int) -> float:
        """What is worked out rather than learnt."""
        tower, scoring = self.towers[seat], self.evaluator.components.scoring
        food = sum(self.foods[seat])
        points = tower.points - 2 * PER_GROUP + (scoring.stupa if self.stupa == seat else 0)
        if self.goals:
            points += self.bonus(seat, tower)
        if self.schedules[seat].turns:
            return points + food / scoring.food_per_point
        # A tower that ends with under two groups was charged for too many. Food breaks ties.
        points += PER_GROUP * max(0, 2 - tower.groups)
        return points + food // scoring.food_per_point + food / 100

    def tower_worth(self, seat: int, tower: Tower, race: tuple[int, int]) -> float:
        """To compare ways of laying the same stones, without a look at food or carts."""
        points = tower.points + self.bonus(seat, tower) if self.goals else tower.points
        if not self.schedules[seat].turns or not tower.gaps:
            return points
        total, used = race[0] + tower.inputs, race[1] + tower.counts
        for shift, by_used in tower.growing:
            total += by_used[(used >> shift) - 1 & STONES_PER_COLOUR - 1]
        return points + output(total) * self.evaluator.study.stone_worth

    def race(self, seat: int) -> tuple[int, int]:
        """For `tower_worth`: the inputs that do not depend on the seat's tower, and the rivals' stones."""
        if not self.schedules[seat].turns:
            return 0, 0
        total, used, _ = self._race(seat)
        return total + self.evaluator.inputs["tower_alone"][0], used

    def _race(self, seat: int) -> tuple[int, int, int]:
        inputs, towers = self.evaluator.inputs, self.towers
        used, leader = 0, seat - 1
        for other, tower in enumerate(towers):
            if other != seat:
                used += tower.counts
                if tower.gaps < towers[leader].gaps:
                    leader = other
        turns, acted, place, _ = self.schedules[seat]
        total = (
            inputs["players"][len(towers) - 2]
            + inputs["turns"][turns - 1][place]
            + inputs["rival_gaps"][towers[leader].gaps][1 + acted - self.schedules[leader].acted]
        )
        return total, used, leader

    def inputs(self, seat: int) -> int:
        """The sum of the seat's features. It must have a turn left."""
        evaluator, carts, tower, food = self.evaluator, self.carts, self.towers[seat], self.foods[seat]
        inputs = evaluator.inputs
        total, used, leader = self._race(seat)
        used += tower.counts
        for shift, by_used in tower.growing:
            total += by_used[(used >> shift) - 1 & STONES_PER_COLOUR - 1]
        lead = max(-LONGEST_LEAD, min(LONGEST_LEAD, self.towers[leader].gaps - tower.gaps))
        total += (
            tower.inputs
            + inputs["lead"][lead + LONGEST_LEAD]
            + inputs["rival_food"][sum(self.foods[leader])]
            + inputs["food"][sum(food)]
            + inputs["market"][min(4, sum(self.market))]
        )
        if self.loader is not None:
            total += inputs["loading"][self.loader == seat]
        fits = self._fits(seat, tower) if self.goals else tower.fits
        for wait, arrival, stop, following in self.schedules[seat].arrivals:
            kind, piles, stones, undrawn = carts[stop]
            food_inputs, affordable = evaluator.food_inputs(arrival, kind, piles, carts[following].kind, food)
            total += food_inputs
            by_fit, fitting, previous = inputs["stone"][arrival], 0, -1
            for stone in stones:
                fit = fits[stone]
                if stone == previous:
                    total += inputs["twin"][arrival][fit > features.FITS_LATER]
                total += by_fit[fit]
                if fit > features.FITS_LATER and fitting < CART_LOAD:
                    fitting += 1
                previous = stone
            if undrawn:
                total += inputs["undrawn"][arrival][undrawn > 1]
            if wait < 2:
                total += inputs["purchase"][wait][fitting][affordable]
        return int(total)

    def bonus(self, seat: int, tower: Tower) -> float:
        """From bonus cards, with what the tower may still get."""
        points = hopes = 0.0
        for goal in self.goals[seat]:
            earned, hope = goal.worth(tower.masks, FULL & ~tower.filled)
            points += earned
            hopes += hope
        if not self.schedules[seat].turns:
            return points
        to_come = min(tower.gaps, 1 + min(map(_GAPS, self.towers)))
        return points + hopes * min(1.0, (to_come + 1) / (_BONUS_FADE + 1))

    def _fits(self, seat: int, tower: Tower) -> Sequence[int]:
        """A stone that a bonus card hopes for counts as one that joins a group."""
        fits = list(tower.fits)
        for goal in self.goals[seat]:
            if (
                fits[goal.colour] <= features.FITS_LATER
                and goal.worth(tower.masks, FULL & ~tower.filled)[1] > 1
            ):
                fits[goal.colour] = features.JOINS_TWO
        return fits

    def with_seat(self, seat: int, tower: Tower, food: Food, cart: CartLoad, market: Food) -> Self:
        """After a turn that leaves the seat and its cart like this."""
        after = replace(self, towers=self.towers[:], foods=self.foods[:], carts=self.carts[:], market=market)
        after.towers[seat], after.foods[seat], after.carts[seat] = tower, food, cart
        if not tower.gaps and self.closing:
            after.schedules, after.closing, after.stupa = self.closing, None, seat
        return after
