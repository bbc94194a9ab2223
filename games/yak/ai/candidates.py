"""The turns worth considering, from any step of a turn. In the morning, the card comes first."""

from collections.abc import Sequence
from operator import attrgetter

from games.core import END_TURN, Option
from games.yak.ai.evaluation import Position
from games.yak.ai.planner import NO_FOOD, Layouts, Planner, Turn
from games.yak.ai.steps import CARDS_BY_PHASE, steps_of
from games.yak.kinds import MARKET, Move
from games.yak.rules.rounds import CARD_OPTIONS, FIRST_STEP
from games.yak.rules.steps import EFFECTS
from games.yak.state import Phase, State

_WORTH = attrgetter("worth")


def turn_ends(state: State, seat: int) -> tuple[int, int]:
    """Who begins today, and how many have had their turn once the seat has.

    In the morning, a seat plans as if it began: little that the others do first can spoil its turn.
    """
    first = seat if state.phase is Phase.MORNING else state.baby_yak
    return first, (seat - first) % len(state.players) + 1


def turns_done(state: State) -> int:
    """Today. A turn that is under way counts as done."""
    if state.phase is Phase.MORNING:
        return 0
    return turn_ends(state, state.active)[1] - (state.phase in CARDS_BY_PHASE)


def candidates(
    position: Position,
    state: State,
    seat: int,
    phase: Phase,
    breadth: int,
    refined: int,
    layouts: Layouts | None = None,
) -> list[Turn]:
    """Best first. Each purchase has `breadth` layouts, and the `refined` best turns try every payment."""
    step, stops = -1 if state.clockwise else 1, len(state.carts)
    coming = state.carts[(seat + step) % stops].kind, state.carts[(seat + 2 * step) % stops].kind
    planner = Planner(position, seat, coming, breadth, {} if layouts is None else layouts)
    if phase in CARDS_BY_PHASE:
        turns = planner.turns(CARDS_BY_PHASE[phase])
    elif phase is Phase.LOAD:
        turns, refined = planner.loadings(state.held), 0
    else:
        paid = planner.payment(state.held) if phase is Phase.PAY else NO_FOOD
        turns = planner.placings(tuple(state.held), planner.cart, paid)
    turns.sort(key=_WORTH, reverse=True)
    if refined:
        turns[:refined] = [each for turn in turns[:refined] for each in _variants(planner, turn, phase)]
        turns.sort(key=_WORTH, reverse=True)
    return turns


def _variants(planner: Planner, turn: Turn, phase: Phase) -> list[Turn]:
    """A basket is only chosen at noon, and many payments would crowd out the layouts."""
    found = planner.refined(turn)
    return found if phase is Phase.SHOP else found[: 1 if turn.card == MARKET else 2]


def line_of(turn: Turn, state: State, seat: int, phase: Phase) -> tuple[Option, ...]:
    if turn.load:
        return Option(Move.LOAD.value, turn.load), END_TURN
    if phase in (Phase.LOAD, Phase.DONE):
        return (END_TURN,)
    steps = steps_of(state, seat, turn.card, turn.mix, turn.placing)
    return (CARD_OPTIONS[turn.card], *steps) if phase is Phase.MORNING else steps


def play_steps(state: State, seat: int, line: Sequence[Option]) -> None:
    """Unchecked. A card here replaces the one that the seat chose in the morning."""
    for step in line:
        if step.kind == Move.CARD:
            state.players[seat].card, state.phase = step.args[0], FIRST_STEP[step.args[0]]
        else:
            EFFECTS[step.kind](state, step.args, seat, [])
