"""The set-up and the course of a day: morning, the turns at noon, and evening."""

from games.core import Chance, Event
from games.yak.bag import refill
from games.yak.components import Components
from games.yak.pieces import (
    BONUS_CARDS_IN_PLAY,
    BUILD,
    CART_LOAD,
    CART_START_FOOD,
    CRYSTAL,
    FOG,
    FOG_STONES,
    FOODS,
    MARKET,
    MARKET_START,
    NO_CARD,
    RESTOCK,
    STONES_PER_COLOUR,
    Happened,
)
from games.yak.state import Builder, Cart, Phase, YakState
from games.yak.tower import EMPTY, SPOT_COUNT

FIRST_STEP = {BUILD: Phase.BUY, RESTOCK: Phase.RESTOCK, MARKET: Phase.SHOP}


def set_up(
    components: Components, players: int, with_bonus: bool, chance: Chance, events: list[Event]
) -> YakState:
    cut = components.bag.for_players(players)
    bag = list(range(cut.colours)) * STONES_PER_COLOUR + [CRYSTAL] * cut.crystals
    carts = [
        Cart(
            kind,
            [0 if food == kind else CART_START_FOOD for food in FOODS],
            sorted(chance.draw_blind(bag) for _ in range(CART_LOAD)),
        )
        for kind in range(max(players, len(FOODS)))
    ]
    chance.shuffle(carts)
    start = chance.below(players)
    deck = components.playable_bonus_cards(players) if with_bonus else []
    chance.shuffle(deck)
    state = YakState(
        chance=chance,
        builders=[Builder([1] * len(FOODS), [EMPTY] * SPOT_COUNT, NO_CARD) for _ in range(players)],
        carts=carts,
        market=[MARKET_START] * len(FOODS),
        bag=bag + [FOG] * FOG_STONES,
        bonus_cards=sorted(deck[:BONUS_CARDS_IN_PLAY]),
        baby_yak=start,
        actor=start,
        held=[],
        payment=[0] * len(FOODS),
    )
    events.append(_dawn(state))
    return state


def choose_card(state: YakState, args: tuple[int, ...], seat: int, events: list[Event]) -> None:
    state.builders[seat].card = args[0]
    events.append(Event(Happened.CHOSE.value, seat, args, audience=seat))
    if all(builder.card != NO_CARD for builder in state.builders):
        _begin_turn(state, state.baby_yak, events)


def end_turn(state: YakState, args: tuple[int, ...], seat: int, events: list[Event]) -> None:
    if state.phase is Phase.BUY:
        events.append(Event(Happened.DECLINED.value, seat, (BUILD,)))
    state.bag += state.held
    state.held = []
    # An emptied cart is refilled only now, so that the last stone placed can still be undone.
    if state.builders[seat].card == BUILD and not state.carts[seat].stones:
        refill(state, state.carts[seat], CART_LOAD, events)
    following = (seat + 1) % len(state.builders)
    if following == state.baby_yak:
        _evening(state, events)
    else:
        _begin_turn(state, following, events)


def _begin_turn(state: YakState, seat: int, events: list[Event]) -> None:
    card = state.chance.reveal(state.builders[seat].card)
    state.turn += 1
    state.actor, state.phase = seat, FIRST_STEP[card]
    events.append(Event(Happened.REVEALED.value, seat, (card,)))


def _evening(state: YakState, events: list[Event]) -> None:
    state.turn += 1
    for builder in state.builders:
        builder.card = NO_CARD
    if state.day == state.last_day:
        state.phase = Phase.OVER
        events.append(Event(Happened.ENDED.value, None, (state.day,)))
        return
    if state.first_finished is not None:
        state.stupa, state.last_day = state.first_finished, state.day + 1
        events.append(Event(Happened.STUPA.value, state.stupa))
    state.carts = [state.next_cart(stop) for stop in range(len(state.carts))]
    state.actor = state.baby_yak = (state.baby_yak + 1) % len(state.builders)
    state.day += 1
    state.phase = Phase.MORNING
    events += (Event(Happened.MOVED.value, None, (int(state.clockwise),)), _dawn(state))


def _dawn(state: YakState) -> Event:
    return Event(Happened.DAWN.value, state.baby_yak, (state.day, int(state.day == state.last_day)))
