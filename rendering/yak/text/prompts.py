"""The question that each phase asks."""

from games.core import allowed
from games.yak.kinds import CRYSTAL, NO_CARD
from games.yak.rules.build import excess, price, purchases, spendable
from games.yak.rules.food import food_room
from games.yak.state import Phase, State
from games.yak.tower import EMPTY, SPOT_COUNT
from rendering.offering import WARNING
from rendering.presenter import Prompt
from rendering.yak.text.choices import card_choice
from rendering.yak.text.names import Names

# The phases whose usual help looks to tomorrow.
_LAST_DAY = (Phase.SHOP, Phase.LOAD, Phase.DONE)


def prompt(names: Names, state: State, seat: int) -> Prompt:
    words, player, cart = names.words, state.players[seat], state.carts[seat]
    key = f"ask-{state.phase}"
    if state.phase is Phase.MORNING and player.card != NO_CARD:
        # The table's buttons are the same for everyone, and so could not warn.
        warning = card_choice(names, state, seat, player.card).warning
        advice = f"{WARNING} {warning}. " if warning else ""
        return Prompt(words("ask-change", card=names.card(player.card)), advice + words("ask-change.help"))
    facts: dict[str, int | str] = {
        "cart": names.cart(cart.kind),
        "rule": names.cart_rule(cart.kind),
        "budget": spendable(player.food, cart.kind),
        "room": food_room(player),
        "stones": names.stones(state.held),
        "cost": price(state.held),
        "excess": excess(cart, sum(state.payment)),
        "values": names.group_values(),
    }
    gaps = player.tower.count(EMPTY)
    variant = "last" if state.on_last_day and state.phase in _LAST_DAY else "help"
    if state.phase is Phase.PLACE and gaps == SPOT_COUNT:
        variant = "first"
    told = [words(f"{key}.{variant}", **facts)]
    if state.phase is Phase.BUY and CRYSTAL in cart.stones:
        told.append(words("ask-buy.crystal"))
    ends_game = state.phase is Phase.BUY and state.first_finished is None and not state.on_last_day
    if ends_game and any(len(option.args) == gaps for option in allowed(purchases(player, cart))):
        told.append(words("ask-buy.finish", n=gaps))
    return Prompt(words(key, **facts), " ".join(told))
