"""The lines worth considering, from any step of a turn.

Each goes up to the turn's end or its draw, with forced steps too. In the morning, the card comes first.
"""

from collections.abc import Sequence
from operator import attrgetter

from games.ai.search import Line
from games.ai.strategy import Effort
from games.core import END_TURN, Option
from games.yak.ai.baseline.evaluation import Evaluator
from games.yak.ai.baseline.planner import Planner
from games.yak.ai.food import best_payment
from games.yak.ai.steps import CARDS_BY_PHASE, steps_of
from games.yak.kinds import BUILD, CART_STONE_LIMIT, Move
from games.yak.rules.build import price
from games.yak.rules.rounds import CARD_OPTIONS
from games.yak.state import Phase, State


def _line(value: float, steps: tuple[Option, ...]) -> Line:
    return Line(value, steps, steps[:1])


def candidates(evaluator: Evaluator, state: State, seat: int, phase: Phase, effort: Effort) -> list[Line]:
    """Best first. The effort's `leaves` best turns are planned on for `horizon` days, and `reply_leaves`
    is how many layouts of a purchase, and how many turns of a later day, are followed up."""
    if phase is Phase.DONE:
        return [_line(0.0, (END_TURN,))]
    planner = Planner(evaluator, state, seat, effort.reply_leaves + (effort.leaves > 1))
    if phase is Phase.LOAD:
        return sorted(_loadings(planner, state.held, effort), key=attrgetter("value"), reverse=True)
    if phase in CARDS_BY_PHASE:
        turns = planner.turns(planner.start, 0, CARDS_BY_PHASE[phase], effort.reply_leaves)
    else:
        paid: tuple[int, ...] = (0, 0, 0)
        if phase is Phase.PAY:
            paid = best_payment(
                planner.start.food, state.carts[seat].kind, price(state.held), planner.coming(0)
            )
        turns = planner.placings(planner.start, tuple(state.held), paid, 0, planner.breadth)
    found = []
    for rank, turn in enumerate(turns):
        # A day of gathering looks poor until the next is planned, so it is always followed up.
        if rank < effort.leaves or (effort.horizon and turn.card != BUILD):
            card = (CARD_OPTIONS[turn.card],) if phase is Phase.MORNING else ()
            worth = planner.worth_ahead(turn, 0, effort.horizon, effort.reply_leaves)
            found.append(_line(worth, card + steps_of(state, seat, turn.card, turn.mix, turn.placing)))
    return sorted(found, key=attrgetter("value"), reverse=True)


def _loadings(planner: Planner, drawn: Sequence[int], effort: Effort) -> list[Line]:
    """Only the carts within the horizon are worth a stone. Putting all back comes first, to win ties."""
    start = planner.start
    start = start._replace(worth=planner.evaluator.worth(start.tower, sum(start.food), 0))
    days, width = max(1, effort.horizon), effort.reply_leaves
    found = [_line(planner.worth_ahead(start, 0, days, width), (END_TURN,))]
    for day in range(1, days + 1):
        before = planner.stones[day]
        for stone in dict.fromkeys(drawn) if len(before) < CART_STONE_LIMIT else ():
            planner.stones[day] = tuple(sorted((*before, stone)))
            load = Option(Move.LOAD.value, (stone, planner.carts[day].kind))
            found.append(_line(planner.worth_ahead(start, 0, days, width), (load, END_TURN)))
        planner.stones[day] = before
    return found
