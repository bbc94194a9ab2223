"""The turns that a seat could make today, each with the position that it leaves."""

from collections.abc import Iterator, Sequence
from operator import attrgetter, itemgetter

from msgspec import Struct

from games.core import allowed
from games.yak.ai.evaluation import CartLoad, Position
from games.yak.ai.food import Food, baskets, best_basket, best_payment, best_spill, minus, plus
from games.yak.ai.steps import Placing
from games.yak.ai.towers import Tower
from games.yak.kinds import (
    BUILD,
    CART_FOOD_LIMIT,
    CART_LOAD,
    CART_STONE_LIMIT,
    FOOD_LIMIT,
    FOODS,
    MARKET,
    RESTOCK,
)
from games.yak.rules.build import bundles, payments, price, spendable
from games.yak.tower import open_spots

NO_FOOD = (0, 0, 0)
_WORTH = attrgetter("worth")

Layout = tuple[float, Tower, Placing]
# For one tower, by the stones to add.
Layouts = dict[tuple[int, ...], list[Layout]]


class Turn(Struct, gc=False):
    worth: float
    after: Position
    card: int
    # The food taken or paid.
    mix: Food = NO_FOOD
    placing: Placing = ()
    # The stone, and the kind of cart that it goes on.
    load: tuple[int, int] | None = None


class Planner:
    def __init__(
        self, position: Position, seat: int, coming: tuple[int, int], breadth: int, layouts: Layouts
    ) -> None:
        """`coming` has the kinds of the next two carts, and `breadth` is how many layouts are tried."""
        self.position, self.seat, self.coming, self.breadth = position, seat, coming, breadth
        self.tower, self.food, self.cart = position.towers[seat], position.foods[seat], position.carts[seat]
        self._race = position.race(seat)
        self._layouts = layouts
        layouts[()] = [(0.0, self.tower, ())]

    def turns(self, cards: Sequence[int]) -> list[Turn]:
        """With the likeliest payment or basket. Doing nothing is a turn only where there is little else."""
        found: list[Turn] = []
        if RESTOCK in cards:
            found += self._restocks()
        if MARKET in cards:
            found.append(self._shopping(best_basket(self.food, self.position.market, self.coming)))
        if BUILD in cards:
            found += self._builds()
            if len(cards) == 1:
                found.append(self._turn(self.position, BUILD))
        return found

    def refined(self, turn: Turn) -> list[Turn]:
        """The turn with each payment or basket, best first."""
        if turn.card == MARKET:
            others = [
                self._shopping(mix) for mix in baskets(self.food, self.position.market) if mix != turn.mix
            ]
        elif turn.placing and any(turn.mix):
            tower = turn.after.towers[self.seat]
            cart = self.cart._replace(stones=turn.after.carts[self.seat].stones)
            offers = allowed(payments(self.food, cart.kind, sum(turn.mix)))
            others = [
                self._built(tower, turn.placing, cart, each.args) for each in offers if each.args != turn.mix
            ]
        else:
            return [turn]
        return sorted([turn, *others], key=_WORTH, reverse=True)

    def placings(self, stones: tuple[int, ...], cart: CartLoad, paid: Food) -> list[Turn]:
        """The cart is without the stones."""
        return [self._built(tower, placing, cart, paid) for _, tower, placing in self._best_layouts(stones)]

    def payment(self, stones: Sequence[int]) -> Food:
        return best_payment(self.food, self.cart.kind, price(stones), self.coming)

    def loadings(self, drawn: Sequence[int]) -> list[Turn]:
        """Putting all back comes first, to win ties."""
        position = self.position
        found = [self._turn(position, MARKET)]
        for stop, (kind, food, stones, _) in enumerate(position.carts):
            for stone in dict.fromkeys(drawn) if len(stones) < CART_STONE_LIMIT else ():
                after = position.with_seat(self.seat, self.tower, self.food, self.cart, position.market)
                after.carts[stop] = CartLoad(kind, food, tuple(sorted((*stones, stone))))
                found.append(Turn(after.lead(self.seat), after, MARKET, load=(stone, kind)))
        return found

    def _turn(self, after: Position, card: int, mix: Food = NO_FOOD, placing: Placing = ()) -> Turn:
        return Turn(after.lead(self.seat), after, card, mix, placing)

    def _best_layouts(self, stones: tuple[int, ...]) -> list[Layout]:
        """Each is grown from one of the best ways to add all the stones but one."""
        if known := self._layouts.get(stones):
            return known
        seat, race, worth = self.seat, self._race, self.position.tower_worth
        with_stone = self.position.evaluator.study.with_stone
        found: dict[tuple[int, ...], Layout] = {}
        for index, stone in enumerate(stones):
            if index and stone == stones[index - 1]:
                continue
            for _, base, placing in self._best_layouts(stones[:index] + stones[index + 1 :]):
                for spot in open_spots(base.filled):
                    grown = with_stone(base, stone, spot)
                    if grown.masks not in found:
                        found[grown.masks] = worth(seat, grown, race), grown, (*placing, (stone, spot))
        best = self._layouts[stones] = sorted(found.values(), key=itemgetter(0), reverse=True)[: self.breadth]
        return best

    def _builds(self) -> Iterator[Turn]:
        kind, piles, on_cart, _ = self.cart
        budget = spendable(self.food, kind)
        for stones in bundles(on_cart):
            if len(stones) <= self.tower.gaps and price(stones) <= budget:
                left = list(on_cart)
                for stone in stones:
                    left.remove(stone)
                yield from self.placings(stones, CartLoad(kind, piles, tuple(left)), self.payment(stones))

    def _built(self, tower: Tower, placing: Placing, cart: CartLoad, paid: Food) -> Turn:
        piles, market = plus(cart.food, paid), self.position.market
        if sum(piles) > CART_FOOD_LIMIT:
            spilled = best_spill(cart.food, paid)
            piles, market = minus(piles, spilled), plus(market, spilled)
        cart = CartLoad(cart.kind, piles, cart.stones, 0 if cart.stones else CART_LOAD)
        after = self.position.with_seat(self.seat, tower, minus(self.food, paid), cart, market)
        return self._turn(after, BUILD, paid, placing)

    def _restocks(self) -> Iterator[Turn]:
        kind, piles, stones, _ = self.cart
        room = FOOD_LIMIT - sum(self.food)
        takings = [tuple(min(room, piles[food]) * (food == taken) for food in FOODS) for taken in FOODS]
        for mix in [mix for mix in takings if any(mix)] or [NO_FOOD]:
            cart = CartLoad(kind, minus(piles, mix), stones, int(len(stones) < CART_STONE_LIMIT))
            after = self.position.with_seat(
                self.seat, self.tower, plus(self.food, mix), cart, self.position.market
            )
            yield self._turn(after, RESTOCK, mix)

    def _shopping(self, mix: Food) -> Turn:
        market = minus(self.position.market, mix)
        after = self.position.with_seat(self.seat, self.tower, plus(self.food, mix), self.cart, market)
        after.loader = self.seat
        return self._turn(after, MARKET, mix)
