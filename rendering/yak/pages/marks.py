"""Which things in a picture are on offer, and which have just changed."""

from collections.abc import Iterator, Sequence
from typing import Literal

from games.yak.kinds import EventKind, Move
from games.yak.state import State
from rendering.presenter import Focus

Place = Literal["cart-stone", "cart-food", "cart-room", "spot", "own-food", "market-food", "mountain"]
# The place, whose it is (a seat or a cart's kind), and which stone, food or spot. What does not apply is 0.
Mark = tuple[Place, int, int]


def _foods(place: Place, owner: int, mix: Sequence[int]) -> list[Mark]:
    return [(place, owner, food) for food, amount in enumerate(mix) if amount]


def offered(state: State, focus: Focus) -> Iterator[Mark]:
    if focus.seat is None or focus.decision is None:
        return
    seat, cart = focus.seat, state.carts[focus.seat].kind
    for option in focus.decision.options:
        args = option.args
        match option.kind:
            case Move.BUY:
                yield from (("cart-stone", cart, stone) for stone in args)
            case Move.PAY:
                yield from _foods("own-food", seat, args)
            case Move.PLACE:
                yield "spot", seat, args[1]
            case Move.RESTOCK if args:
                yield "cart-food", cart, args[0]
            case Move.SHOP:
                yield from _foods("market-food", 0, args)
            case Move.LOAD:
                yield "cart-room", args[1], 0


def changed(focus: Focus) -> Iterator[Mark]:
    for event in focus.recent:
        match event.kind, event.seat, event.args:
            case EventKind.PLACED, int(seat), (_, spot):
                yield "spot", seat, spot
            case EventKind.LOADED | EventKind.REFILLED, _, (cart, *stones):
                yield from (("cart-stone", cart, stone) for stone in stones)
            case EventKind.RESTOCKED, int(seat), (cart, food, _):
                yield from (("cart-food", cart, food), ("own-food", seat, food))
            case EventKind.PAID, int(seat), mix:
                yield from _foods("own-food", seat, mix)
            case EventKind.SPILLED, _, mix:
                yield from _foods("market-food", 0, mix)
            case EventKind.SHOPPED, int(seat), mix:
                yield from _foods("own-food", seat, mix) + _foods("market-food", 0, mix)
            case EventKind.FOG, _, _:
                yield "mountain", 0, 0
