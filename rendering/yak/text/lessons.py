"""Which lessons fit a decision."""

from games.core import View
from games.yak.kinds import CART_LOAD, CRYSTAL, FOURTH_CART
from games.yak.state import Phase, State
from games.yak.tower import EMPTY

ROAD_LESSONS = ("goal", "carts", "turn-order", "fourth-cart", "fog")
_LESSONS = {
    Phase.MORNING: ("goal", "cards", "screen"),
    Phase.BUY: ("groups", "prices"),
    Phase.PAY: ("paying",),
    Phase.SPILL: ("spill",),
    Phase.PLACE: ("groups", "group-count", "placing"),
    Phase.RESTOCK: ("restock", "ending-a-turn"),
    Phase.SHOP: ("market", "ending-a-turn"),
    Phase.LOAD: ("loading",),
    Phase.DONE: ("ending-a-turn",),
}


def lessons(view: View[State]) -> list[str]:
    """Mornings are the only decisions that every player meets, so each idea has its morning."""
    state = view.known
    seat = state.active if view.seat is None else view.seat
    cart, morning, buying = state.carts[seat], state.phase is Phase.MORNING, state.phase is Phase.BUY
    fewest_gaps = min(player.tower.count(EMPTY) for player in state.players)
    arising = {
        "crystals": (buying and CRYSTAL in cart.stones)
        or CRYSTAL in state.held
        or (morning and state.day > 5),
        "bonus": bool(state.bonus_cards) and (buying or state.day > 1),
        "fourth-cart": morning and cart.kind == FOURTH_CART,
        "carts": morning and state.day > 1,
        "groups": morning and state.day > 2,
        "group-count": morning and state.day > 2,
        "prices": morning and state.day > 3,
        "turn-order": morning and state.day > 4,
        "fog": state.fog > 0 or not state.cloud,
        "stupa": morning and fewest_gaps <= 2 * CART_LOAD,
        "food-points": morning and fewest_gaps <= CART_LOAD,
        "last-day": state.on_last_day,
    }
    return list(
        dict.fromkeys([*_LESSONS.get(state.phase, ()), *(key for key, now in arising.items() if now)])
    )
