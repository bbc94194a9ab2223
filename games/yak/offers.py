"""What a seat may do. Each step gives its candidates a verdict, which yields options and refusals alike."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from games.core import END_TURN, Decision, Option, Refusal
from games.yak.pieces import (
    CARDS,
    CART_FOOD_LIMIT,
    CART_LOAD,
    CART_STONE_LIMIT,
    CRYSTAL,
    FOOD_LIMIT,
    FOODS,
    FOURTH_CART,
    MARKET_TAKE,
    NO_CARD,
    PRICES,
    Move,
)
from games.yak.state import Builder, Cart, Phase, YakState
from games.yak.tower import EMPTY, built, obstacle

Verdicts = Iterator[Option | Refusal]

CARD_OPTIONS = tuple(Option(Move.CARD.value, (card,)) for card in CARDS)
TAKE_NOTHING = Option(Move.RESTOCK.value)


def price(stones: Sequence[int]) -> int:
    return PRICES[len(stones)] + stones.count(CRYSTAL)


def spendable(food: Sequence[int], cart_kind: int) -> int:
    """The most that one payment to this cart can be."""
    return sum(food) - (min(food) if cart_kind == FOURTH_CART else food[cart_kind])


def food_room(builder: Builder) -> int:
    return FOOD_LIMIT - sum(builder.food)


def excess(cart: Cart, paid: int) -> int:
    return max(0, sum(cart.food) + paid - CART_FOOD_LIMIT)


@lru_cache(maxsize=4096)
def mixes(total: int, meat: int, milk: int, bread: int) -> tuple[tuple[int, int, int], ...]:
    """Every way to take `total` food from a stock."""
    return tuple(
        (first, second, total - first - second)
        for first in range(min(total, meat), -1, -1)
        for second in range(min(total - first, milk), -1, -1)
        if total - first - second <= bread
    )


@lru_cache(maxsize=2048)
def bundles(stones: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    """Every different choice of one to three of a cart's stones."""
    return tuple(dict.fromkeys(c for size in range(1, CART_LOAD + 1) for c in combinations(stones, size)))


def purchases(builder: Builder, cart: Cart) -> Verdicts:
    free = builder.tower.count(EMPTY)
    budget = spendable(builder.food, cart.kind)
    for stones in bundles(tuple(cart.stones)):
        option, cost = Option(Move.BUY.value, stones), price(stones)
        if len(stones) > free:
            yield Refusal(option, "tower-full", (free,))
        elif cost <= budget:
            yield option
        elif cost > sum(builder.food):
            yield Refusal(option, "too-dear", (cost, sum(builder.food)))
        elif cart.kind == FOURTH_CART:
            yield Refusal(option, "too-dear-in-two-kinds", (cost, budget))
        else:
            yield Refusal(option, "too-dear-without", (cost, budget, cart.kind))


def payments(food: Sequence[int], cart_kind: int, cost: int) -> Verdicts:
    for mix in mixes(cost, *food):
        option = Option(Move.PAY.value, mix)
        if cart_kind == FOURTH_CART:
            yield Refusal(option, "three-kinds") if all(mix) else option
        else:
            yield Refusal(option, "food-refused", (cart_kind,)) if mix[cart_kind] else option


def restocks(builder: Builder, cart: Cart) -> Verdicts:
    for food in FOODS:
        option = Option(Move.RESTOCK.value, (food,))
        if food == cart.kind:
            yield Refusal(option, "not-carried", (food,))
        elif not cart.food[food]:
            yield Refusal(option, "none-on-cart", (food,))
        elif not food_room(builder):
            yield Refusal(option, "hands-full", (0,))
        else:
            yield option


def baskets(builder: Builder, market: Sequence[int]) -> Verdicts:
    room = food_room(builder)
    for total in range(MARKET_TAKE, -1, -1):
        for mix in mixes(total, total, total, total):
            option = Option(Move.SHOP.value, mix)
            short = [food for food in FOODS if mix[food] > market[food]]
            if short:
                yield Refusal(option, "sold-out", (short[0], market[short[0]]))
            else:
                yield Refusal(option, "hands-full", (room,)) if total > room else option


def legal(verdicts: Verdicts) -> list[Option]:
    return [verdict for verdict in verdicts if isinstance(verdict, Option)]


def _buy(state: YakState, builder: Builder, cart: Cart) -> Verdicts:
    yield from purchases(builder, cart)
    yield END_TURN


def _pay(state: YakState, builder: Builder, cart: Cart) -> Verdicts:
    return payments(builder.food, cart.kind, price(state.held))


def _spill(state: YakState, builder: Builder, cart: Cart) -> Verdicts:
    for mix in mixes(excess(cart, sum(state.payment)), *state.payment):
        yield Option(Move.SPILL.value, mix)


def _place(state: YakState, builder: Builder, cart: Cart) -> Verdicts:
    filled = built(builder.tower)
    spots = [(spot, obstacle(filled, spot)) for spot, stone in enumerate(builder.tower) if stone == EMPTY]
    for stone in dict.fromkeys(state.held):
        for spot, reason in spots:
            option = Option(Move.PLACE.value, (stone, spot))
            yield Refusal(option, reason) if reason else option


def _restock(state: YakState, builder: Builder, cart: Cart) -> Verdicts:
    yield from restocks(builder, cart)
    yield TAKE_NOTHING


def _shop(state: YakState, builder: Builder, cart: Cart) -> Verdicts:
    return baskets(builder, state.market)


def _load(state: YakState, builder: Builder, cart: Cart) -> Verdicts:
    for kind in range(len(state.carts)):
        full = len(state.cart_of_kind(kind).stones) >= CART_STONE_LIMIT
        for stone in dict.fromkeys(state.held):
            option = Option(Move.LOAD.value, (stone, kind))
            yield Refusal(option, "cart-full") if full else option
    yield END_TURN


def _done(state: YakState, builder: Builder, cart: Cart) -> Verdicts:
    yield END_TURN


_STEPS: dict[Phase, Callable[[YakState, Builder, Cart], Verdicts]] = {
    Phase.BUY: _buy,
    Phase.PAY: _pay,
    Phase.SPILL: _spill,
    Phase.PLACE: _place,
    Phase.RESTOCK: _restock,
    Phase.SHOP: _shop,
    Phase.LOAD: _load,
    Phase.DONE: _done,
}


def _verdicts(state: YakState) -> Verdicts:
    return _STEPS[state.phase](state, state.builders[state.actor], state.carts[state.actor])


def decision(state: YakState, seat: int) -> Decision | None:
    if state.phase is Phase.MORNING:
        card = state.builders[seat].card
        if card == NO_CARD:
            return Decision(state.phase.value, CARD_OPTIONS, secret=True)
        others = [option for option in CARD_OPTIONS if option.args != (card,)]
        return Decision(state.phase.value, (), secret=True, revisions=others)
    if state.phase is Phase.OVER or seat != state.actor:
        return None
    return Decision(state.phase.value, legal(_verdicts(state)))


def refusals(state: YakState, seat: int | None) -> list[Refusal]:
    """One example of each different cause, so that the list stays short."""
    if state.phase not in _STEPS or seat != state.actor:
        return []
    examples: dict[tuple[object, ...], Refusal] = {}
    for verdict in _verdicts(state):
        if isinstance(verdict, Refusal):
            cart = verdict.option.args[1] if state.phase is Phase.LOAD else None
            examples.setdefault((verdict.reason, verdict.args, cart), verdict)
    return list(examples.values())
