"""Which rule makes the offers in each phase, and which carries out each move."""

from collections.abc import Callable, Iterable

from games.core import END_TURN, Decision, Event, Option, Refusal, allowed, refused
from games.yak.kinds import NO_CARD, Move
from games.yak.rules import build, market, restock, rounds
from games.yak.rules.rounds import CARD_OPTIONS
from games.yak.state import Cart, Phase, Player, State

_OFFERS: dict[Phase, Callable[[State, Player, Cart], Iterable[Option | Refusal]]] = {
    Phase.BUY: lambda state, player, cart: (*build.purchases(player, cart), END_TURN),
    Phase.PAY: lambda state, player, cart: build.payments(player.food, cart.kind, build.price(state.held)),
    Phase.SPILL: lambda state, player, cart: build.spills(cart, state.payment),
    Phase.PLACE: lambda state, player, cart: build.placings(player, state.held),
    Phase.RESTOCK: lambda state, player, cart: (*restock.restocks(player, cart), Option(Move.RESTOCK.value)),
    Phase.SHOP: lambda state, player, cart: market.baskets(player, state.market),
    Phase.LOAD: lambda state, player, cart: (*market.loadings(state), END_TURN),
    Phase.DONE: lambda state, player, cart: (END_TURN,),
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


def _offers(state: State) -> Iterable[Option | Refusal]:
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
