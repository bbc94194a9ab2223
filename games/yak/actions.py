"""Carrying out the steps of Build, Restock and Market."""

from collections.abc import Sequence

from games.core import Event
from games.yak.bag import draw_stones, refill
from games.yak.offers import excess, food_room
from games.yak.pieces import CART_STONE_LIMIT, FOODS, MARKET, MARKET_DRAW, RESTOCK, Happened
from games.yak.state import Phase, YakState
from games.yak.tower import EMPTY


def _hand_over(amounts: Sequence[int], source: list[int], target: list[int]) -> None:
    for food in FOODS:
        amount = amounts[food]
        source[food] -= amount
        target[food] += amount


def buy(state: YakState, stones: tuple[int, ...], seat: int, events: list[Event]) -> None:
    cart = state.carts[seat]
    for stone in stones:
        cart.stones.remove(stone)
    state.held, state.phase = list(stones), Phase.PAY
    events.append(Event(Happened.BOUGHT.value, seat, (cart.kind, *stones)))


def pay(state: YakState, mix: tuple[int, ...], seat: int, events: list[Event]) -> None:
    food, cart = state.builders[seat].food, state.carts[seat]
    overflows = excess(cart, sum(mix))
    _hand_over(mix, food, state.payment if overflows else cart.food)
    state.phase = Phase.SPILL if overflows else Phase.PLACE
    events.append(Event(Happened.PAID.value, seat, mix))


def spill(state: YakState, mix: tuple[int, ...], seat: int, events: list[Event]) -> None:
    _hand_over(mix, state.payment, state.market)
    _hand_over(state.payment, state.payment, state.carts[seat].food)
    state.phase = Phase.PLACE
    events.append(Event(Happened.SPILLED.value, seat, mix))


def place(state: YakState, args: tuple[int, ...], seat: int, events: list[Event]) -> None:
    stone, spot = args
    tower = state.builders[seat].tower
    state.held.remove(stone)
    tower[spot] = stone
    events.append(Event(Happened.PLACED.value, seat, args))
    if not state.held:
        state.phase = Phase.DONE
    if EMPTY not in tower:
        events.append(Event(Happened.FINISHED.value, seat))
        if state.first_finished is None:
            state.first_finished = seat


def restock(state: YakState, args: tuple[int, ...], seat: int, events: list[Event]) -> None:
    builder, cart = state.builders[seat], state.carts[seat]
    if args:
        (food,) = args
        amount = min(cart.food[food], food_room(builder))
        cart.food[food] -= amount
        builder.food[food] += amount
        events.append(Event(Happened.RESTOCKED.value, seat, (cart.kind, food, amount)))
    else:
        events.append(Event(Happened.DECLINED.value, seat, (RESTOCK,)))
    if len(cart.stones) < CART_STONE_LIMIT:
        refill(state, cart, 1, events)
    state.phase = Phase.DONE


def shop(state: YakState, mix: tuple[int, ...], seat: int, events: list[Event]) -> None:
    _hand_over(mix, state.market, state.builders[seat].food)
    if any(mix):
        events.append(Event(Happened.SHOPPED.value, seat, mix))
    else:
        events.append(Event(Happened.DECLINED.value, seat, (MARKET,)))
    state.held, state.phase = draw_stones(state, MARKET_DRAW, events), Phase.LOAD
    if state.held:
        events.append(Event(Happened.DREW.value, seat, tuple(state.held)))


def load(state: YakState, args: tuple[int, ...], seat: int, events: list[Event]) -> None:
    stone, kind = args
    cart = state.cart_of_kind(kind)
    state.held.remove(stone)
    cart.stones = sorted([*cart.stones, stone])
    state.bag += state.held
    state.held, state.phase = [], Phase.DONE
    events.append(Event(Happened.LOADED.value, seat, (kind, stone)))
