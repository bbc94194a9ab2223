"""Build: buy stones, pay, send the excess to the market, and place the stones."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from games.core import Event, Offers, Option, Refusal, allowed
from games.yak.kinds import CART_FOOD_LIMIT, CART_LOAD, CRYSTAL, FOURTH_CART, PRICES, EventKind, Move
from games.yak.rules.food import hand_over, mixes
from games.yak.state import Cart, Phase, Player, State
from games.yak.tower import EMPTY, built, obstacle


def price(stones: Sequence[int]) -> int:
    return PRICES[len(stones)] + stones.count(CRYSTAL)


def spendable(food: Sequence[int], cart_kind: int) -> int:
    """The most that one payment to this cart can be."""
    return sum(food) - (min(food) if cart_kind == FOURTH_CART else food[cart_kind])


def excess(cart: Cart, paid: int) -> int:
    return max(0, sum(cart.food) + paid - CART_FOOD_LIMIT)


@lru_cache(maxsize=2048)
def bundles(stones: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    """Every different choice of one to three of a cart's stones."""
    return tuple(dict.fromkeys(c for size in range(1, CART_LOAD + 1) for c in combinations(stones, size)))


def purchases(player: Player, cart: Cart) -> Offers:
    free = player.tower.count(EMPTY)
    budget = spendable(player.food, cart.kind)
    for stones in bundles(tuple(cart.stones)):
        option, cost = Option(Move.BUY.value, stones), price(stones)
        if len(stones) > free:
            yield Refusal(option, "tower-full", (free,))
        elif cost <= budget:
            yield option
        elif cost > sum(player.food):
            yield Refusal(option, "too-dear", (cost, sum(player.food)))
        elif cart.kind == FOURTH_CART:
            yield Refusal(option, "too-dear-in-two-kinds", (cost, budget))
        else:
            yield Refusal(option, "too-dear-without", (cost, budget, cart.kind))


def buy(state: State, stones: tuple[int, ...], seat: int, events: list[Event]) -> None:
    cart = state.carts[seat]
    for stone in stones:
        cart.stones.remove(stone)
    state.held, state.phase = list(stones), Phase.PAY
    events.append(Event(EventKind.BOUGHT.value, seat, (cart.kind, *stones)))
    if state.on_last_day:
        # From now on only the amount of food counts, so nobody is asked for its kinds.
        pay(
            state, allowed(payments(state.players[seat].food, cart.kind, price(stones)))[0].args, seat, events
        )
        if any(state.payment):
            spill(state, allowed(spills(cart, state.payment))[0].args, seat, events)


def payments(food: Sequence[int], cart_kind: int, cost: int) -> Offers:
    for mix in mixes(cost, *food):
        option = Option(Move.PAY.value, mix)
        if cart_kind == FOURTH_CART:
            yield Refusal(option, "three-kinds") if all(mix) else option
        else:
            yield Refusal(option, "food-refused", (cart_kind,)) if mix[cart_kind] else option


def pay(state: State, mix: tuple[int, ...], seat: int, events: list[Event]) -> None:
    food, cart = state.players[seat].food, state.carts[seat]
    overflows = excess(cart, sum(mix))
    hand_over(mix, food, state.payment if overflows else cart.food)
    state.phase = Phase.SPILL if overflows else Phase.PLACE
    events.append(Event(EventKind.PAID.value, seat, mix))


def spills(cart: Cart, payment: Sequence[int]) -> Offers:
    for mix in mixes(excess(cart, sum(payment)), *payment):
        yield Option(Move.SPILL.value, mix)


def spill(state: State, mix: tuple[int, ...], seat: int, events: list[Event]) -> None:
    hand_over(mix, state.payment, state.market)
    hand_over(state.payment, state.payment, state.carts[seat].food)
    state.phase = Phase.PLACE
    events.append(Event(EventKind.SPILLED.value, seat, mix))


def placings(player: Player, held: Sequence[int]) -> Offers:
    filled = built(player.tower)
    spots = [(spot, obstacle(filled, spot)) for spot, stone in enumerate(player.tower) if stone == EMPTY]
    for stone in dict.fromkeys(held):
        for spot, reason in spots:
            option = Option(Move.PLACE.value, (stone, spot))
            yield Refusal(option, reason) if reason else option


def place(state: State, args: tuple[int, ...], seat: int, events: list[Event]) -> None:
    stone, spot = args
    tower = state.players[seat].tower
    state.held.remove(stone)
    tower[spot] = stone
    events.append(Event(EventKind.PLACED.value, seat, args))
    if not state.held:
        state.phase = Phase.DONE
    if EMPTY not in tower:
        events.append(Event(EventKind.FINISHED.value, seat))
        if state.first_finished is None:
            state.first_finished = seat
