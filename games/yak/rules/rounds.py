"""The course of a day: morning, the turns at noon, and evening."""

from games.core import Event, Option
from games.yak.kinds import BUILD, CARDS, CART_LOAD, MARKET, NO_CARD, RESTOCK, EventKind, Move
from games.yak.rules.bag import refill
from games.yak.state import Phase, State

CARD_OPTIONS = tuple(Option(Move.CARD.value, (card,)) for card in CARDS)
FIRST_STEP = {BUILD: Phase.BUY, RESTOCK: Phase.RESTOCK, MARKET: Phase.SHOP}


def choose_card(state: State, args: tuple[int, ...], seat: int, events: list[Event]) -> None:
    state.players[seat].card = args[0]
    events.append(Event(EventKind.CHOSE.value, seat, args, audience=seat))
    if all(player.card != NO_CARD for player in state.players):
        _begin_turn(state, state.baby_yak, events)


def end_turn(state: State, args: tuple[int, ...], seat: int, events: list[Event]) -> None:
    if state.phase is Phase.BUY:
        events.append(Event(EventKind.DECLINED.value, seat, (BUILD,)))
    state.bag += state.held
    state.held = []
    # An emptied cart is refilled only now, so that the last stone placed can still be undone.
    if state.players[seat].card == BUILD and not state.carts[seat].stones:
        refill(state, state.carts[seat], CART_LOAD, events)
    following = (seat + 1) % len(state.players)
    if following == state.baby_yak:
        _evening(state, events)
    else:
        _begin_turn(state, following, events)


def _begin_turn(state: State, seat: int, events: list[Event]) -> None:
    card = state.chance.reveal(state.players[seat].card)
    state.turn += 1
    state.active, state.phase = seat, FIRST_STEP[card]
    events.append(Event(EventKind.REVEALED.value, seat, (card,)))


def _evening(state: State, events: list[Event]) -> None:
    state.turn += 1
    for player in state.players:
        player.card = NO_CARD
    if state.on_last_day:
        state.phase = Phase.OVER
        events.append(Event(EventKind.ENDED.value, None, (state.day,)))
        return
    if state.first_finished is not None:
        state.stupa, state.last_day = state.first_finished, state.day + 1
        events.append(Event(EventKind.STUPA.value, state.stupa))
    state.carts = [state.next_cart(stop) for stop in range(len(state.carts))]
    state.active = state.baby_yak = (state.baby_yak + 1) % len(state.players)
    state.day += 1
    state.phase = Phase.MORNING
    events += (Event(EventKind.MOVED.value, None, (int(state.clockwise),)), dawn(state))


def dawn(state: State) -> Event:
    return Event(EventKind.DAWN.value, state.baby_yak, (state.day, int(state.on_last_day)))
