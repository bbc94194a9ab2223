"""Choosing among the best turns: by what they cost the rivals, and by planning the rest of the summer."""

from collections.abc import Sequence

from msgspec import Struct

from games.ai.search import play_line
from games.ai.strategy import Effort, Strategy
from games.bitoku.ai.turns import Turn, best_turns
from games.bitoku.state import State
from games.core import END_TURN, Match

# How many of a position's turns are looked at again, and how far behind the best they may be.
_CLOSEST, _REACH = 3, 3.0
# Turns to weigh for each of the seat's own later moves.
_LATER_LEAVES = 16
# A hasty reply with a guessed hand is partly luck, which a plan must not count on.
_EXCUSED = 0.5


class _Plan(Struct):
    """A run of the seat's turns, with the rivals' replies between them."""

    first: Turn
    last: Turn
    # The rivals' mean prospects after the last turn, and how much of that the plan does not answer for.
    rivals: float
    excused: float = 0.0


def _worth(plan: _Plan) -> float:
    return plan.last.value - plan.rivals + plan.excused


def _rivals(strategy: Strategy[State], state: State, seat: int) -> float:
    values = [strategy.evaluate(state, other) for other in range(len(state.players)) if other != seat]
    return sum(values) / len(values) if values else 0.0


def best_against_rivals(strategy: Strategy[State], turns: Sequence[Turn], seat: int) -> Turn:
    close = [turn for turn in turns[:_CLOSEST] if turn.value > turns[0].value - _REACH]
    if len(close) == 1:
        return close[0]
    return max(close, key=lambda turn: turn.value - _rivals(strategy, turn.after.state, seat))


def best_planned(strategy: Strategy[State], turns: Sequence[Turn], seat: int, effort: Effort) -> Turn:
    """The turn that begins the best plan. It is a beam search, in the one state that the turns were found in.

    One state will do, since little is drawn in a summer, and the plan is made anew every turn.
    """
    width = effort.candidates * 3 // (1 + max(2, len(turns[0].after.state.players)))
    plans = [_Plan(turn, turn, _rivals(strategy, turn.after.state, seat)) for turn in turns[:width]]
    for _ in range(effort.horizon):
        if all(plan.first is plans[0].first for plan in plans):
            break
        longer = [each for plan in plans for each in _continued(strategy, plan, seat, effort)]
        # Turns in another order often come to the same, and such plans would crowd out the rest.
        distinct = {round(plan.last.value, 6): plan for plan in sorted(longer, key=_worth)}
        plans = sorted(distinct.values(), key=_worth, reverse=True)[:width]
    return max(plans, key=_worth).first


def _continued(strategy: Strategy[State], plan: _Plan, seat: int, effort: Effort) -> list[_Plan]:
    match = plan.last.after
    if match.state.players[seat].passed:
        return [plan]
    match = _after_replies(strategy, match, seat, effort.reply_leaves)
    if match.state.phase != "summer" or match.state.players[seat].passed:
        # The seat had nothing left to do but pass.
        return [plan]
    excused = plan.excused + _EXCUSED * (_rivals(strategy, match.state, seat) - plan.rivals)
    return [
        _Plan(plan.first, turn, _rivals(strategy, turn.after.state, seat), excused)
        for turn in best_turns(strategy, match, seat, _LATER_LEAVES)[:_CLOSEST]
    ]


def _after_replies(strategy: Strategy[State], match: Match[State], seat: int, leaves: int) -> Match[State]:
    """Where the seat next has a choice, or has passed."""
    match = match.fork()
    while match.state.phase == "summer" and not match.state.players[seat].passed:
        mover = match.state.active
        if not match.state.tasks:
            play_line(match, mover, [END_TURN])
        elif mover == seat:
            break
        else:
            match = best_turns(strategy, match, mover, leaves)[0].after
    return match
