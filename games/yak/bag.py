"""Drawing stones, and the fog that comes with them."""

from games.core import Event
from games.yak.pieces import FOG, Happened
from games.yak.state import Cart, YakState


def draw_stones(state: YakState, count: int, events: list[Event]) -> list[int]:
    """As many as asked for, or as the bag has. Each fog is dealt with and replaced."""
    stones: list[int] = []
    while len(stones) < count and state.bag:
        stone = state.chance.draw_blind(state.bag)
        if stone == FOG:
            _roll_in_fog(state, events)
        else:
            stones.append(stone)
    return sorted(stones)


def refill(state: YakState, cart: Cart, count: int, events: list[Event]) -> None:
    if stones := draw_stones(state, count, events):
        cart.stones = sorted(cart.stones + stones)
        events.append(Event(Happened.REFILLED.value, state.actor, (cart.kind, *stones)))


def _roll_in_fog(state: YakState, events: list[Event]) -> None:
    state.clockwise = not state.clockwise
    state.fog += 1
    events.append(Event(Happened.FOG.value, state.actor, (int(state.clockwise),)))
    if state.cloud and state.fog == state.mountain_spaces:
        state.bag += [FOG] * state.fog
        state.fog, state.cloud = 0, False
        events.append(Event(Happened.FOG_LIFTED.value, state.actor))
