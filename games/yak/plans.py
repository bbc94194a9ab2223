"""Moves that a waiting player can queue: tomorrow's card, and today's Restock or Market choice."""

from games.core import END_TURN, Cancelled, Due, Offers, Option, allowed
from games.yak.kinds import BUILD, CARDS, CART_STONE_LIMIT, FOG, MARKET, NO_CARD, RESTOCK, Move, Plan
from games.yak.rules.build import purchases
from games.yak.rules.market import baskets, loading_matters
from games.yak.rules.restock import restocks
from games.yak.rules.rounds import CARD_OPTIONS, FIRST_STEP
from games.yak.state import Phase, State


def plans(state: State, seat: int) -> list[Option]:
    player, cart = state.players[seat], state.carts[seat]
    if player.card == NO_CARD or (state.phase is not Phase.MORNING and state.active == seat):
        return []
    found = []
    if player.card == RESTOCK and not state.has_revealed(seat):
        takes = allowed(restocks(player, cart))
        found += [Option(Plan.RESTOCK.value, (state.day, *take.args)) for take in takes]
    if player.card == MARKET and not state.has_revealed(seat):
        takes = [take for take in allowed(baskets(player, state.market)) if any(take.args)]
        found += [Option(Plan.SHOP.value, (state.day, back, *take.args)) for back in (0, 1) for take in takes]
    if state.day < state.last_day:
        found += [
            Option(Plan.CARD.value, (state.day + 1, card, state.next_cart(seat).kind)) for card in CARDS
        ]
    return found


def follow(state: State, seat: int, plan: Option) -> Due | Cancelled | None:
    day, *args = plan.args
    if state.phase is Phase.OVER or state.day > day:
        return Cancelled("too-late")
    if plan.kind == Plan.CARD:
        return _follow_card(state, seat, *args) if state.day == day else None
    if state.day < day:
        return Cancelled("taken-back")
    if plan.kind == Plan.RESTOCK:
        return _follow_restock(state, seat, Option(Move.RESTOCK.value, tuple(args)))
    return _follow_shop(state, seat, bool(args[0]), Option(Move.SHOP.value, tuple(args[1:])))


def _follow_card(state: State, seat: int, card: int, expected_cart: int) -> Due | Cancelled:
    player, cart = state.players[seat], state.carts[seat]
    if player.card != NO_CARD:
        return Cancelled("too-late")
    if cart.kind != expected_cart:
        return Cancelled("other-cart")
    gains = {
        BUILD: purchases(player, cart),
        RESTOCK: restocks(player, cart),
        MARKET: baskets(player, state.market),
    }
    if not any(option.kind != Move.SHOP or any(option.args) for option in allowed(gains[card])):
        return Cancelled("nothing-to-take")
    return Due((CARD_OPTIONS[card],))


def _follow_taking(state: State, seat: int, card: int, offers: Offers, due: Due) -> Due | Cancelled | None:
    if state.players[seat].card != card:
        return Cancelled("other-card")
    if state.has_revealed(seat) and (state.active, state.phase) != (seat, FIRST_STEP[card]):
        return Cancelled("too-late")
    if due.options[0] not in allowed(offers):
        return Cancelled("food-gone")
    return due if state.has_revealed(seat) else None


def _follow_restock(state: State, seat: int, take: Option) -> Due | Cancelled | None:
    # A draw ends the turn by itself. Without one, the turn could be undone, and so waits to be ended.
    draws = state.bag and len(state.carts[seat].stones) < CART_STONE_LIMIT
    due = Due((take,) if draws else (take, END_TURN))
    return _follow_taking(state, seat, RESTOCK, restocks(state.players[seat], state.carts[seat]), due)


def _follow_shop(state: State, seat: int, put_back: bool, take: Option) -> Due | Cancelled | None:
    # After a draw that leaves nothing to decide, the turn ends by itself.
    asked = not state.bag or (loading_matters(state, seat) and any(stone != FOG for stone in state.bag))
    due = Due((take, END_TURN) if put_back and asked else (take,))
    return _follow_taking(state, seat, MARKET, baskets(state.players[seat], state.market), due)
