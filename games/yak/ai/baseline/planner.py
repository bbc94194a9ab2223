"""One seat's best turns, today and at the carts that come next, as if the rivals left those alone."""

from collections.abc import Iterator, Sequence
from operator import attrgetter, itemgetter
from typing import NamedTuple

from games.yak.ai.baseline.evaluation import Evaluator, Tower
from games.yak.ai.food import Food, best_basket, best_payment, minus, plus
from games.yak.ai.steps import Placing
from games.yak.kinds import BUILD, CARDS, CART_STONE_LIMIT, FOOD_LIMIT, FOODS, MARKET, RESTOCK
from games.yak.rules.build import bundles, price, spendable
from games.yak.state import State
from games.yak.tower import SPOT_COUNT, open_spots


class Layout(NamedTuple):
    worth: float
    tower: Tower
    placing: Placing


class PlannedTurn(NamedTuple):
    """A card, what is done with it, and the position that results."""

    worth: float
    card: int
    tower: Tower
    food: Food
    market: Food
    # The food taken or paid.
    mix: Food = (0, 0, 0)
    placing: Placing = ()


class Planner:
    def __init__(self, evaluator: Evaluator, state: State, seat: int, breadth: int) -> None:
        """`breadth` is how many layouts are kept for each choice of stones."""
        self.evaluator = evaluator
        self.breadth = breadth
        step, stops = -1 if state.clockwise else 1, len(state.carts)
        # By the days from today on which they arrive.
        self.carts = [state.carts[(seat + step * day) % stops] for day in range(stops)]
        self.stones = [tuple(cart.stones) for cart in self.carts]
        player = state.players[seat]
        self.start = PlannedTurn(0.0, BUILD, Tower.of(player.tower), tuple(player.food), tuple(state.market))
        self._layouts: dict[tuple[Tower, tuple[int, ...], int], list[Layout]] = {}

    def coming(self, day: int) -> tuple[int, int]:
        stops = len(self.carts)
        return self.carts[(day + 1) % stops].kind, self.carts[(day + 2) % stops].kind

    def layouts(self, tower: Tower, stones: tuple[int, ...], day: int) -> list[Layout]:
        """The best ways to add the stones, each grown from one of the best ways to add all but one."""
        if not stones:
            return [Layout(0.0, tower, ())]
        if known := self._layouts.get((tower, stones, day)):
            return known
        found: dict[Tower, Layout] = {}
        for index, stone in enumerate(stones):
            if index and stone == stones[index - 1]:
                continue
            for _, base, placing in self.layouts(tower, stones[:index] + stones[index + 1 :], day):
                for spot in open_spots(base.filled):
                    grown = base.with_stone(stone, spot)
                    if grown not in found:
                        worth = self.evaluator.tower_worth(grown, day)
                        found[grown] = Layout(worth, grown, (*placing, (stone, spot)))
        best = sorted(found.values(), key=itemgetter(0), reverse=True)[: self.breadth]
        self._layouts[tower, stones, day] = best
        return best

    def turns(
        self, before: PlannedTurn, day: int, cards: Sequence[int] = CARDS, variants: int = 1
    ) -> list[PlannedTurn]:
        """Best first, with up to `variants` layouts for each purchase."""
        found: list[PlannedTurn] = []
        if RESTOCK in cards:
            found += self._restocks(before, day)
        if MARKET in cards:
            found.append(self._shopping(before, day))
        if BUILD in cards:
            found += self._builds(before, day, variants)
        if not found or tuple(cards) == (BUILD,):
            worth = self.evaluator.worth(before.tower, sum(before.food), day)
            found.append(PlannedTurn(worth, cards[0], before.tower, before.food, before.market))
        return sorted(found, key=attrgetter("worth"), reverse=True)

    def placings(
        self, before: PlannedTurn, stones: tuple[int, ...], paid: Food, day: int, variants: int
    ) -> list[PlannedTurn]:
        food = minus(before.food, paid)
        return [
            PlannedTurn(
                self.evaluator.worth(tower, sum(food), day), BUILD, tower, food, before.market, paid, placing
            )
            for _, tower, placing in self.layouts(before.tower, stones, day)[:variants]
        ]

    def worth_ahead(self, turn: PlannedTurn, day: int, days: int, width: int) -> float:
        """The turn's worth with what the next `days` add, following the `width` best turns on each."""
        tomorrow = day + 1
        if not days or tomorrow > self.evaluator.days_at_most or tomorrow >= len(self.carts):
            return turn.worth
        finished = turn.tower.filled.bit_count() == SPOT_COUNT
        following = self.turns(turn, tomorrow)
        if days == 1 or finished:
            best = following[0].worth
        else:
            best = max(self.worth_ahead(each, tomorrow, days - 1, width) for each in following[:width])
        return turn.worth + self.evaluator.weights.trust * (best - turn.worth)

    def _builds(self, before: PlannedTurn, day: int, variants: int) -> Iterator[PlannedTurn]:
        kind, coming = self.carts[day].kind, self.coming(day)
        budget, gaps = spendable(before.food, kind), SPOT_COUNT - before.tower.filled.bit_count()
        for stones in bundles(self.stones[day]):
            if len(stones) <= gaps and (cost := price(stones)) <= budget:
                paid = best_payment(before.food, kind, cost, coming)
                yield from self.placings(before, stones, paid, day, variants)

    def _restocks(self, before: PlannedTurn, day: int) -> Iterator[PlannedTurn]:
        room = FOOD_LIMIT - sum(before.food)
        for kind, stock in enumerate(self.carts[day].food):
            if amount := min(stock, room):
                mix = tuple(amount if food == kind else 0 for food in FOODS)
                food = plus(before.food, mix)
                worth = self.evaluator.worth(before.tower, sum(food), day)
                yield PlannedTurn(worth, RESTOCK, before.tower, food, before.market, mix)

    def _shopping(self, before: PlannedTurn, day: int) -> PlannedTurn:
        mix = best_basket(before.food, before.market, self.coming(day))
        food = plus(before.food, mix)
        worth = self.evaluator.worth(before.tower, sum(food), day)
        useful = day < self.evaluator.days_at_most and before.tower.filled.bit_count() < SPOT_COUNT
        if useful and len(self.stones[(day + 1) % len(self.carts)]) < CART_STONE_LIMIT:
            worth += self.evaluator.weights.loading
        return PlannedTurn(worth, MARKET, before.tower, food, minus(before.market, mix), mix)
