"""Moves that a waiting player can queue: tomorrow's card, and today's Restock or Market choice."""

from enum import StrEnum

from games.core import END_TURN, Cancelled, Due, Option
from games.yak.offers import CARD_OPTIONS, baskets, legal, purchases, restocks
from games.yak.pieces import BUILD, CARDS, CART_STONE_LIMIT, FOG, MARKET, NO_CARD, RESTOCK, Move
from games.yak.state import Phase, YakState


class Plan(StrEnum):
    CARD = "plan_card"  # day, card, the cart that is expected
    RESTOCK = "plan_restock"  # day, food
    SHOP = "plan_shop"  # day, whether to put all drawn stones back, meat, milk, bread


def plans(state: YakState, seat: int) -> list[Option]:
    builder, cart = state.builders[seat], state.carts[seat]
    if builder.card == NO_CARD or (state.phase is not Phase.MORNING and state.actor == seat):
        return []
    found = []
    if builder.card == RESTOCK and not state.has_revealed(seat):
        takes = legal(restocks(builder, cart))
        found += [Option(Plan.RESTOCK.value, (state.day, *take.args)) for take in takes]
    if builder.card == MARKET and not state.has_revealed(seat):
        takes = [take for take in legal(baskets(builder, state.market)) if any(take.args)]
        found += [Option(Plan.SHOP.value, (state.day, back, *take.args)) for back in (0, 1) for take in takes]
    if state.day < state.last_day:
        found += [
            Option(Plan.CARD.value, (state.day + 1, card, state.next_cart(seat).kind)) for card in CARDS
        ]
    return found


def follow(state: YakState, seat: int, plan: Option) -> Due | Cancelled | None:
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


def _follow_card(state: YakState, seat: int, card: int, expected_cart: int) -> Due | Cancelled:
    builder, cart = state.builders[seat], state.carts[seat]
    if builder.card != NO_CARD:
        return Cancelled("too-late")
    if cart.kind != expected_cart:
        return Cancelled("other-cart")
    gains = {
        BUILD: purchases(builder, cart),
        RESTOCK: restocks(builder, cart),
        MARKET: baskets(builder, state.market),
    }
    if not any(option.kind != Move.SHOP or any(option.args) for option in legal(gains[card])):
        return Cancelled("nothing-to-take")
    return Due((CARD_OPTIONS[card],))


def _follow_restock(state: YakState, seat: int, take: Option) -> Due | Cancelled | None:
    builder = state.builders[seat]
    if builder.card != RESTOCK:
        return Cancelled("other-card")
    if state.has_revealed(seat) and (state.actor, state.phase) != (seat, Phase.RESTOCK):
        return Cancelled("too-late")
    if take not in legal(restocks(builder, state.carts[seat])):
        return Cancelled("food-gone")
    if not state.has_revealed(seat):
        return None
    # A draw ends the turn by itself. Without one, the turn could be undone, and so waits to be ended.
    draws = state.bag and len(state.carts[seat].stones) < CART_STONE_LIMIT
    return Due((take,) if draws else (take, END_TURN))


def _follow_shop(state: YakState, seat: int, put_back: bool, take: Option) -> Due | Cancelled | None:
    builder = state.builders[seat]
    if builder.card != MARKET:
        return Cancelled("other-card")
    if state.has_revealed(seat) and (state.actor, state.phase) != (seat, Phase.SHOP):
        return Cancelled("too-late")
    if take not in legal(baskets(builder, state.market)):
        return Cancelled("food-gone")
    if not state.has_revealed(seat):
        return None
    # After a draw that leaves nothing to decide, the turn ends by itself.
    room = any(len(cart.stones) < CART_STONE_LIMIT for cart in state.carts)
    asked = not state.bag or (room and any(stone != FOG for stone in state.bag))
    return Due((take, END_TURN) if put_back and asked else (take,))
