"""The round of the year: whose turn is next, and what happens between the turns."""

from games.bitoku import board
from games.bitoku.components import HOME, Components
from games.bitoku.kinds import AutoTask, DecisionKind, EventKind
from games.bitoku.rules import drafts, tasks, tengu
from games.bitoku.rules.context import TurnContext
from games.bitoku.rules.owner_bonus import settle_if_no_choice
from games.bitoku.state import HAND_DRAWN, TENGU, YEARS, State, Task
from games.core import Event

SPRING, SUMMER, AUTUMN, WINTER = range(4)


def begin_spring(c: Components, state: State, events: list[Event]) -> None:
    state.phase = "spring"
    state.turn += 1
    events.append(Event(EventKind.SEASON, None, (state.year, SPRING)))
    for seat, player in enumerate(state.players):
        turn = TurnContext(c, state, seat, events)
        while len(player.hand) < HAND_DRAWN:
            turn.draw_yokai()
        turn.log_private(EventKind.DEALT, *player.hand)


def finish_drafts(c: Components, state: State, events: list[Event]) -> None:
    apply = drafts.apply_spring if state.phase == "spring" else drafts.apply_winter
    for seat in state.order:
        if seat != TENGU:
            apply(TurnContext(c, state, seat, events))
    if state.phase == "spring":
        state.phase = "income"
        _next_income(c, state, 0, events)
        return
    restock(state)
    tengu.rest(state)
    if state.year < YEARS:
        state.year += 1
        begin_spring(c, state, events)
    else:
        state.phase = "ascension"
        events.append(Event(EventKind.ASCENSION))
        _next_income(c, state, 0, events)


def end_turn(c: Components, state: State, events: list[Event]) -> None:
    state.new_buildings, state.rewarded_deeds = [], []
    position = state.order.index(state.active) + 1
    if state.phase == "summer":
        _next_summer_turn(c, state, position, events)
    else:
        _next_income(c, state, position, events)


def _next_income(c: Components, state: State, position: int, events: list[Event]) -> None:
    for seat in state.order[position:]:
        if seat != TENGU and (purple := board.crystals_of(c, state.players[seat], "purple")):
            state.turn += 1
            state.active = seat
            state.tasks = [Task(AutoTask.CRYSTAL, (crystal,)) for crystal in reversed(purple)]
            tasks.run_to_question(TurnContext(c, state, seat, events))
            return
    if state.phase == "ascension":
        state.phase = "over"
        state.turn += 1
        events.append(Event(EventKind.GAME_OVER))
    else:
        state.phase = "summer"
        events.append(Event(EventKind.SEASON, None, (state.year, SUMMER)))
        _next_summer_turn(c, state, 0, events)


def _next_summer_turn(c: Components, state: State, position: int, events: list[Event]) -> None:
    state.turn += 1
    while tengu.turns_left(c, state) or not all(player.passed for player in state.players):
        who = state.order[position % len(state.order)]
        position += 1
        if who == TENGU:
            if tengu.turns_left(c, state):
                tengu.take_turn(c, state, events)
        elif not state.players[who].passed:
            state.active = who
            state.tasks = [Task(DecisionKind.TURN)]
            settle_if_no_choice(TurnContext(c, state, who, events))
            if state.players[who].bonuses_owed:
                state.tasks.append(Task(DecisionKind.OWNER_BONUS))
            return
    for seat in range(len(state.players)):
        settle_if_no_choice(TurnContext(c, state, seat, events))
    state.order = next_order(c, state)
    state.phase = "winter"
    events.append(Event(EventKind.SEASON, None, (state.year, AUTUMN)))
    events.append(Event(EventKind.ORDER, None, tuple(state.order)))
    events.append(Event(EventKind.SEASON, None, (state.year, WINTER)))


def next_order(c: Components, state: State) -> list[int]:
    """The turn order that autumn would set, with the Home as it is now."""
    at_home = [placed[0] for placed in board.dice_at(c, state, HOME) if placed]
    return list(dict.fromkeys(at_home + state.order))


def restock(state: State) -> None:
    """Fill the displays and give the hills new cards."""
    for display, stack in zip(state.displays, state.stacks, strict=True):
        for index, piece in enumerate(display):
            if piece is None and stack:
                display[index] = state.chance.draw(stack)
    state.bitoku_deck[:0] = [area.bitoku for area in state.areas if area.bitoku is not None]
    state.yokai_deck[:0] = [area.yokai for area in state.areas if area.yokai is not None]
    for area in state.areas:
        area.bitoku = state.chance.draw(state.bitoku_deck) if state.bitoku_deck else None
        area.yokai = state.chance.draw(state.yokai_deck) if state.yokai_deck else None
        area.gifts = True
