"""Which lessons fit a decision."""

from games.core import View
from games.yak.kinds import CRYSTAL, FOURTH_CART
from games.yak.state import Phase, State
from games.yak.tower import EMPTY, SPOT_COUNT

_LESSONS = {
    Phase.MORNING: ("goal", "cards"),
    Phase.BUY: ("prices", "groups"),
    Phase.PAY: ("paying",),
    Phase.SPILL: ("spill",),
    Phase.PLACE: ("placing", "groups"),
    Phase.RESTOCK: ("restock",),
    Phase.SHOP: ("market",),
    Phase.LOAD: ("loading",),
    Phase.DONE: ("ending-a-turn",),
}


def lessons(view: View[State]) -> list[str]:
    state = view.known
    seat = state.active if view.seat is None else view.seat
    cart, morning = state.carts[seat], state.phase is Phase.MORNING
    stones = [SPOT_COUNT - player.tower.count(EMPTY) for player in state.players]
    arising = {
        "carts": morning and state.day > 1,
        "crystals": state.phase is Phase.BUY and CRYSTAL in cart.stones,
        "fourth-cart": morning and cart.kind == FOURTH_CART,
        "fog": state.fog > 0 or not state.cloud,
        "bonus": bool(state.bonus_cards) and state.day > 2,
        "group-count": morning and stones[seat] >= 4,
        "stupa": morning and max(stones) >= 10,
        "last-day": state.day == state.last_day,
    }
    return [*_LESSONS.get(state.phase, ()), *(key for key, now in arising.items() if now)]
