"""Which rule makes the offers in each phase, and which carries out each move."""

from collections.abc import Callable

from games.core import END_TURN, Decision, Event, Offers, Refusal, allowed, refused
from games.yak.kinds import NO_CARD, Move
from games.yak.rules import build, market, restock, rounds
from games.yak.rules.rounds import CARD_OPTIONS
from games.yak.state import Cart, Phase, Player, State

_OFFERS: dict[Phase, Callable[[State, Player, Cart], Offers]] = {
    Phase.BUY: build.offer_buy,
    Phase.PAY: build.offer_pay,
    Phase.SPILL: build.offer_spill,
    Phase.PLACE: build.offer_place,
    Phase.RESTOCK: restock.offer_restock,
    Phase.SHOP: market.offer_shop,
    Phase.LOAD: market.offer_load,
    Phase.DONE: rounds.offer_end,
}
EFFECTS: dict[str, Callable[[State, tuple[int, ...], int, list[Event]], None]] = {
    Move.CARD: rounds.choose_card,
    Move.BUY: build.buy,
    Move.PAY: build.pay,
    Move.SPILL: build.spill,
    Move.PLACE: build.place,
    Move.RESTOCK: restock.restock,
    Move.SHOP: market.shop,
    Move.LOAD: market.load,
    END_TURN.kind: rounds.end_turn,
}


def _offers(state: State) -> Offers:
    return _OFFERS[state.phase](state, state.players[state.active], state.carts[state.active])


def decision(state: State, seat: int) -> Decision | None:
    if state.phase is Phase.MORNING:
        card = state.players[seat].card
        if card == NO_CARD:
            return Decision(state.phase.value, CARD_OPTIONS, secret=True)
        others = [option for option in CARD_OPTIONS if option.args != (card,)]
        return Decision(state.phase.value, (), secret=True, revisions=others)
    if state.phase is Phase.OVER or seat != state.active:
        return None
    return Decision(state.phase.value, allowed(_offers(state)))


def refusals(state: State, seat: int | None) -> list[Refusal]:
    """One example of each different cause, so that the list stays short."""
    if state.phase not in _OFFERS or seat != state.active:
        return []
    examples: dict[tuple[object, ...], Refusal] = {}
    for refusal in refused(_offers(state)):
        cart = refusal.option.args[1] if state.phase is Phase.LOAD else None
        examples.setdefault((refusal.reason, refusal.args, cart), refusal)
    return list(examples.values())
