"""Market: take food, draw stones, and load one of them onto a cart."""

from collections.abc import Sequence

from games.core import Event, Offers, Option, Refusal
from games.yak.kinds import CART_STONE_LIMIT, FOODS, MARKET, MARKET_DRAW, MARKET_TAKE, EventKind, Move
from games.yak.rules.bag import draw_stones
from games.yak.rules.food import food_room, hand_over, mixes
from games.yak.state import Phase, Player, State


def baskets(player: Player, market: Sequence[int]) -> Offers:
    room = food_room(player)
    for total in range(MARKET_TAKE, -1, -1):
        for mix in mixes(total, total, total, total):
            option = Option(Move.SHOP.value, mix)
            short = [food for food in FOODS if mix[food] > market[food]]
            if short:
                yield Refusal(option, "sold-out", (short[0], market[short[0]]))
            else:
                yield Refusal(option, "hands-full", (room,)) if total > room else option


def shop(state: State, mix: tuple[int, ...], seat: int, events: list[Event]) -> None:
    hand_over(mix, state.market, state.players[seat].food)
    if any(mix):
        events.append(Event(EventKind.SHOPPED.value, seat, mix))
    else:
        events.append(Event(EventKind.DECLINED.value, seat, (MARKET,)))
    state.held = draw_stones(state, MARKET_DRAW, events)
    state.phase = Phase.LOAD if loading_matters(state, seat) or not state.on_last_day else Phase.DONE
    if state.held:
        events.append(Event(EventKind.DREW.value, seat, tuple(state.held)))


def loading_matters(state: State, seat: int) -> bool:
    """Whether a cart that somebody can still buy from has room for a stone."""
    return any(len(cart.stones) < CART_STONE_LIMIT for cart in state.carts_still_used(seat))


def loadings(state: State) -> Offers:
    for kind in range(len(state.carts)):
        full = len(state.cart_of_kind(kind).stones) >= CART_STONE_LIMIT
        for stone in dict.fromkeys(state.held):
            option = Option(Move.LOAD.value, (stone, kind))
            yield Refusal(option, "cart-full") if full else option


def load(state: State, args: tuple[int, ...], seat: int, events: list[Event]) -> None:
    stone, kind = args
    cart = state.cart_of_kind(kind)
    state.held.remove(stone)
    cart.stones = sorted([*cart.stones, stone])
    state.bag += state.held
    state.held, state.phase = [], Phase.DONE
    events.append(Event(EventKind.LOADED.value, seat, (kind, stone)))
