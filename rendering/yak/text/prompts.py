"""The question that each phase asks."""

from games.yak.kinds import NO_CARD
from games.yak.rules.build import excess, price, spendable
from games.yak.rules.food import food_room
from games.yak.state import Phase, State
from rendering.presenter import Prompt
from rendering.yak.text.names import Names


def prompt(names: Names, state: State, seat: int) -> Prompt:
    player, cart = state.players[seat], state.carts[seat]
    key = f"ask-{state.phase}"
    if state.phase is Phase.MORNING and player.card != NO_CARD:
        return Prompt(names.words("ask-change", card=names.card(player.card)), names.words("ask-change.help"))
    facts: dict[str, int | str] = {
        "cart": names.cart(cart.kind),
        "rule": names.cart_rule(cart.kind),
        "budget": spendable(player.food, cart.kind),
        "room": food_room(player),
        "stones": names.stones(state.held),
        "cost": price(state.held),
        "excess": excess(cart, sum(state.payment)),
        "payment": names.foods(state.payment),
    }
    return Prompt(names.words(key, **facts), names.words(f"{key}.help", **facts))
