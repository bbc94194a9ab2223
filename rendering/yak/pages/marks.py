"""Which things in a picture are on offer, and which have just changed."""

from dataclasses import dataclass, field

from games.yak.kinds import FOODS, EventKind, Move
from games.yak.state import State
from rendering.presenter import Focus


@dataclass
class Marks:
    """Carts are known by their kind."""

    cart_stones: set[tuple[int, int]] = field(default_factory=set)
    cart_food: set[tuple[int, int]] = field(default_factory=set)
    carts: set[int] = field(default_factory=set)
    spots: set[tuple[int, int]] = field(default_factory=set)
    own_food: set[tuple[int, int]] = field(default_factory=set)
    market_food: set[int] = field(default_factory=set)
    mountain: bool = False


def offered(state: State, focus: Focus) -> Marks:
    marks = Marks()
    if focus.seat is None or focus.decision is None:
        return marks
    seat, cart = focus.seat, state.carts[focus.seat].kind
    for option in focus.decision.options:
        args = option.args
        match option.kind:
            case Move.BUY:
                marks.cart_stones.update((cart, stone) for stone in args)
            case Move.PAY:
                marks.own_food.update((seat, food) for food in FOODS if args[food])
            case Move.PLACE:
                marks.spots.add((seat, args[1]))
            case Move.RESTOCK:
                marks.cart_food.update((cart, food) for food in args)
            case Move.SHOP:
                marks.market_food.update(food for food in FOODS if args[food])
            case Move.LOAD:
                marks.carts.add(args[1])
    return marks


def changed(focus: Focus) -> Marks:
    marks = Marks()
    for event in focus.recent:
        seat, args = event.seat, event.args
        if seat is None:
            continue
        match event.kind:
            case EventKind.PLACED:
                marks.spots.add((seat, args[1]))
            case EventKind.LOADED | EventKind.REFILLED:
                marks.cart_stones.update((args[0], stone) for stone in args[1:])
            case EventKind.RESTOCKED:
                marks.cart_food.add((args[0], args[1]))
                marks.own_food.add((seat, args[1]))
            case EventKind.PAID | EventKind.SHOPPED | EventKind.SPILLED:
                foods = [food for food in FOODS if args[food]]
                if event.kind != EventKind.SPILLED:
                    marks.own_food.update((seat, food) for food in foods)
                if event.kind != EventKind.PAID:
                    marks.market_food.update(foods)
            case EventKind.FOG:
                marks.mountain = True
    return marks
