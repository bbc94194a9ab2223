"""Drawing stones, and the fog that comes with them."""

from games.core import Event
from games.yak.kinds import FOG, EventKind
from games.yak.state import Cart, State


def draw_stones(state: State, count: int, events: list[Event]) -> list[int]:
    """As many as asked for, or as the bag has. Each fog is dealt with and replaced."""
    stones: list[int] = []
    while len(stones) < count and state.bag:
        stone = state.chance.draw_blind(state.bag)
        if stone == FOG:
            _place_fog(state, events)
        else:
            stones.append(stone)
    return sorted(stones)


def refill(state: State, cart: Cart, count: int, events: list[Event]) -> None:
    if stones := draw_stones(state, count, events):
        cart.stones = sorted(cart.stones + stones)
        events.append(Event(EventKind.REFILLED.value, state.active, (cart.kind, *stones)))


def _place_fog(state: State, events: list[Event]) -> None:
    state.clockwise = not state.clockwise
    state.fog += 1
    events.append(Event(EventKind.FOG.value, state.active, (int(state.clockwise),)))
    if state.cloud and state.fog == state.mountain_spaces:
        state.bag += [FOG] * state.fog
        state.fog, state.cloud = 0, False
        events.append(Event(EventKind.FOG_LIFTED.value, state.active))
