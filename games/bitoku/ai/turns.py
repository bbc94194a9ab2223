"""Searching one turn best first: each try changes one choice of a good line, and finishes it by guesses."""

from heapq import heappop, heappush
from itertools import count

from msgspec import Struct

from games.ai.strategy import Strategy
from games.bitoku.kinds import DecisionKind
from games.bitoku.state import State
from games.core import Match, Option

# The choices that make a turn what it is. The rest only carry it out.
MAIN_CHOICES = (DecisionKind.TURN, DecisionKind.CARD, DecisionKind.PLACE, DecisionKind.FAVOUR)
# By how many points the second option of a decision may well beat the first.
_PROMISE: dict[str, float] = {
    DecisionKind.TURN: 40.0,
    DecisionKind.CARD: 8.0,
    DecisionKind.PLACE: 6.0,
    DecisionKind.FAVOUR: 6.0,
    DecisionKind.BUY: 3.5,
    DecisionKind.MOVE: 3.5,
}
_LESSER_PROMISE = 2.0


class Turn(Struct):
    """One way to finish the turn."""

    value: float
    # The options up to and including the first that reveals something.
    sure: tuple[Option, ...]
    # Those of its options that answer one of the main choices.
    main: tuple[Option, ...]
    # With only END_TURN left, or in the next turn.
    after: Match[State]


class _Choice(Struct):
    """A decision on the way, with the options that are still to try, the likeliest last."""

    match: Match[State]
    kind: str
    untried: list[Option]
    sure: tuple[Option, ...]
    main: tuple[Option, ...]
    revealed: bool
    tries: int = 0
    best: float = float("-inf")


def best_turns(strategy: Strategy[State], match: Match[State], seat: int, leaves: int) -> list[Turn]:
    """Of up to `leaves` finished turns, the best for each set of main choices, best first.

    The match is used up.
    """
    found: dict[tuple[Option, ...], Turn] = {}
    queue: list[tuple[float, int, _Choice]] = []
    numbers, choice = count(), _choice(strategy, match, seat, (), (), False)
    for left in reversed(range(leaves)):
        turn, passed = _finish(strategy, choice, seat, branching=left > 0)
        if turn.main not in found or turn.value > found[turn.main].value:
            found[turn.main] = turn
        for each in passed:
            each.best = max(each.best, turn.value)
            promise = _PROMISE.get(each.kind, _LESSER_PROMISE) / each.tries
            heappush(queue, (-each.best - promise, next(numbers), each))
        if not queue:
            break
        choice = heappop(queue)[2]
    return sorted(found.values(), key=lambda turn: turn.value, reverse=True)


def _choice(
    strategy: Strategy[State],
    match: Match[State],
    seat: int,
    sure: tuple[Option, ...],
    main: tuple[Option, ...],
    revealed: bool,
) -> _Choice:
    decision = match.decision(seat)
    assert decision is not None
    options = list(reversed(strategy.shortlist(match.state, seat, decision)))
    return _Choice(match, decision.kind, options, sure, main, revealed)


def _finish(
    strategy: Strategy[State], choice: _Choice, seat: int, branching: bool
) -> tuple[Turn, list[_Choice]]:
    """Takes the next option and then always the likeliest. Also gives the choices that have more to try."""
    passed, number = [], choice.match.state.turn
    while True:
        option, match = choice.untried.pop(), choice.match
        choice.tries += 1
        if choice.untried and branching:
            passed.append(choice)
            match = match.fork()
        revealed = match.apply(seat, option, hold_turn=True).revealed or choice.revealed
        sure = choice.sure if choice.revealed else (*choice.sure, option)
        main = (*choice.main, option) if choice.kind in MAIN_CHOICES else choice.main
        if match.state.turn != number or not match.state.tasks:
            return Turn(strategy.evaluate(match.state, seat), sure, main, match), passed
        choice = _choice(strategy, match, seat, sure, main, revealed)
