"""What each seat can expect to end with: the points that it has, and what the network adds."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from games.yak.ai import features
from games.yak.ai.bonus import BonusGoal
from games.yak.ai.features import ARRIVALS, LONGEST_LEAD, MANY_TURNS
from games.yak.ai.food import Food, affordable
from games.yak.ai.network import Inputs, output
from games.yak.ai.offers import Offers
from games.yak.ai.schedule import Schedule, schedules
from games.yak.ai.towers import PER_GROUP, Tower, TowerStudy
from games.yak.components import Components
from games.yak.kinds import (
    CART_FOOD_LIMIT,
    CART_LOAD,
    CART_STONE_LIMIT,
    FOOD_LIMIT,
    FOODS,
    FOURTH_CART,
    STONES_PER_COLOUR,
)
from games.yak.rules.build import spendable
from games.yak.state import State
from games.yak.tower import FULL, stone_masks

# Hopes from a bonus card count in full while this many stones are still to come.
_BONUS_FADE = 5.3
_MOST_KEPT = 2500
_GAPS = attrgetter("gaps")


class CartLoad(NamedTuple):
    kind: int
    food: Food
    stones: tuple[int, ...]
    # How many stones are about to be drawn for it.
    undrawn: int = 0


def _visit_inputs(inputs: Inputs, wait: int) -> list[list[list[int]]]:
    """By the stones that fit the visitor, those that fit the seat too, and how many it can pay for."""
    visitor, contested = inputs["visitor"][wait], inputs["contested"][wait]
    counts = [min(2, count) for count in range(CART_STONE_LIMIT + 1)]
    return [
        [
            [own + contested[shared][counts[means]] for means, own in enumerate(visitor[wanted])]
            for shared in counts
        ]
        for wanted in counts
    ]


class Evaluator:
    """What stays the same through a game."""

    def __init__(self, components: Components, inputs: Inputs, size_bias: Sequence[float] = ()) -> None:
        self.components = components
        self.inputs = inputs
        self.study = TowerStudy(inputs, components.scoring, size_bias)
        traits = zip(inputs["scoring"], self.study.traits, strict=True)
        scoring = sum(by_value[value] for by_value, value in traits)
        self.table_inputs = [scoring + players for players in inputs["players"]]
        self.visit_inputs = [_visit_inputs(inputs, wait) for wait in range(MANY_TURNS)]
        self.stock_inputs = lru_cache(_MOST_KEPT)(self._stock_inputs)
        self.food_inputs = lru_cache(_MOST_KEPT)(self._food_inputs)
        self.goal = lru_cache(256)(self._goal)

    def _goal(self, card: int, rivals: tuple[tuple[int, ...], ...]) -> BonusGoal:
        return BonusGoal(self.components, self.components.bonus_cards[card], rivals)

    def _stock_inputs(self, gaps: int, rival_gaps: int, food: int, rival_food: int, market: int) -> int:
        inputs, lead = self.inputs, max(-LONGEST_LEAD, min(LONGEST_LEAD, rival_gaps - gaps))
        return int(
            inputs["lead"][lead + LONGEST_LEAD]
            + inputs["rival_food"][rival_food]
            + inputs["food"][food]
            + inputs["means"][min(6, gaps)][food]
            + inputs["market"][min(4, market)]
        )

    def _food_inputs(
        self, arrival: int, kind: int, piles: Food, next_kind: int, food: Food
    ) -> tuple[int, int]:
        """With how much the seat could spend there."""
        inputs, budget = self.inputs, min(6, spendable(food, kind))
        pile = max(piles[each] for each in FOODS if each != next_kind)
        refused = 0 if next_kind == FOURTH_CART else piles[next_kind]
        total = (
            inputs["spendable"][arrival][budget]
            + inputs["pile"][arrival][min(CART_FOOD_LIMIT - 1, pile)]
            + inputs["refused_pile"][arrival][min(6, refused)]
        )
        if (wait := ARRIVALS[arrival][0]) < 2:
            restocked = spendable(food, next_kind) + min(pile, FOOD_LIMIT - sum(food))
            total += inputs["restocked"][wait][min(FOOD_LIMIT - 1, restocked)]
        return total, budget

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
            self.evaluator.table_inputs[len(towers) - 2]
            + inputs["turns"][turns - 1][place]
            + inputs["rival_gaps"][towers[leader].gaps][1 + acted - self.schedules[leader].acted]
        )
        return total, used, leader

    def inputs(self, seat: int) -> int:
        """The sum of the seat's features. It must have a turn left."""
        evaluator, carts, towers, foods = self.evaluator, self.carts, self.towers, self.foods
        inputs, tower, food, schedule = evaluator.inputs, towers[seat], foods[seat], self.schedules[seat]
        total, used, leader = self._race(seat)
        used += tower.counts
        for shift, by_used in tower.growing:
            total += by_used[(used >> shift) - 1 & STONES_PER_COLOUR - 1]
        gaps, rival_gaps, stock = tower.gaps, towers[leader].gaps, sum(food)
        total += tower.inputs + evaluator.stock_inputs(
            gaps, rival_gaps, stock, sum(foods[leader]), sum(self.market)
        )
        if schedule.turns == MANY_TURNS:
            own = gaps <= CART_LOAD and self._can_finish(seat)
            rival = rival_gaps <= CART_LOAD and self._can_finish(leader)
            total += inputs["finishing"][own][rival][1 + schedule.acted - self.schedules[leader].acted]
        if self.loader is not None:
            total += inputs["loading"][self.loader == seat]
        offers, means = self._offers(seat, tower) if self.goals else tower.offers, affordable(food)
        for wait, arrival, stop, following, visitor in schedule.arrivals:
            kind, piles, stones, undrawn = carts[stop]
            food_inputs, budget = evaluator.food_inputs(arrival, kind, piles, carts[following].kind, food)
            (by_arrival, steps, fitting), fits = offers[stones]
            total += food_inputs + by_arrival[arrival]
            if undrawn:
                total += inputs["undrawn"][arrival][undrawn > 1]
            if wait < 2:
                total += (
                    inputs["purchase"][wait][fitting][means[kind]] + inputs["offer"][arrival][steps[budget]]
                )
            if visitor is not None:
                wanted = towers[visitor].offers[stones][1]
                by_means = evaluator.visit_inputs[wait][wanted.bit_count()][(wanted & fits).bit_count()]
                total += by_means[affordable(foods[visitor])[kind]]
        return int(total)

    def _can_finish(self, seat: int) -> bool:
        kind, _, stones, undrawn = self.carts[self.schedules[seat].arrivals[0].stop]
        return 0 < self.towers[seat].gaps <= min(len(stones) + undrawn, affordable(self.foods[seat])[kind])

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

    def _offers(self, seat: int, tower: Tower) -> Offers:
        """A stone that a bonus card hopes for counts as one that joins a group."""
        fits = list(tower.offers.fits)
        for goal in self.goals[seat]:
            if (
                fits[goal.colour] <= features.FITS_LATER
                and goal.worth(tower.masks, FULL & ~tower.filled)[1] > 1
            ):
                fits[goal.colour] = features.JOINS_TWO
        return self.evaluator.study.offers(tuple(fits), tower.offers.most)

    def with_seat(self, seat: int, tower: Tower, food: Food, cart: CartLoad, market: Food) -> Self:
        """After a turn that leaves the seat and its cart like this."""
        after = replace(self, towers=self.towers[:], foods=self.foods[:], carts=self.carts[:], market=market)
        after.towers[seat], after.foods[seat], after.carts[seat] = tower, food, cart
        if not tower.gaps and self.closing:
            after.schedules, after.closing, after.stupa = self.closing, None, seat
        return after
