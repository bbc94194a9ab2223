"""Looking ahead through one turn, and playing the best turns on in sampled states."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Generic

from msgspec import Struct

from games.core import END_TURN, Chance, Match, Option
from games.core.game import S

if TYPE_CHECKING:
    from games.ai.strategy import Effort, Strategy


class Line(Struct):
    """One way to finish a turn."""

    value: float
    # The options up to and including the first that reveals something.
    sure: tuple[Option, ...]
    # The leading part of those that more thought would not change, because nothing below was left untried.
    settled: tuple[Option, ...]


class _TurnSearch(Generic[S]):
    """Depth-first search that shares its budget of leaves among the options at each decision."""

    def __init__(self, strategy: Strategy[S], seat: int, turn: int) -> None:
        self.strategy = strategy
        self.seat = seat
        self.turn = turn
        self.leaves = 0
        self.cuts = 0

    def branches(self, match: Match[S], budget: int) -> list[Line]:
        """A line for each option tried. The match is used up."""
        decision = match.decision(self.seat)
        assert decision is not None
        options = self.strategy.shortlist(match.state, self.seat, decision)
        if len(options) > budget:
            self.cuts += 1
            options = options[:budget]
        lines = []
        stop = self.leaves + budget
        for left, option in zip(range(len(options), 0, -1), options, strict=True):
            share = max(1, (stop - self.leaves) // left)
            lines.append(self.follow(match.fork() if left > 1 else match, option, share))
        return lines

    def follow(self, match: Match[S], option: Option, budget: int) -> Line:
        step = match.apply(self.seat, option, hold_turn=True)
        state = match.state
        head = (option,)
        if state.turn != self.turn or self.seat not in match.waiting or _only_ending(match, self.seat):
            self.leaves += 1
            return Line(self.strategy.evaluate(state, self.seat), head, head)
        cuts = self.cuts
        best = max(self.branches(match, budget), key=_value)
        if step.revealed:
            return Line(best.value, head, head)
        return Line(best.value, head + best.sure, head + best.sure if cuts == self.cuts else head)


def _value(line: Line) -> float:
    return line.value


def _only_ending(match: Match[S], seat: int) -> bool:
    options = match.options(seat)
    return len(options) == 1 and options[0] == END_TURN


def best_lines(
    strategy: Strategy[S], match: Match[S], seat: int, effort: Effort, chance: Chance
) -> list[Line]:
    """The best line that begins with each shortlisted option, best first. The match is used up."""
    lines = _TurnSearch(strategy, seat, match.state.turn).branches(match, effort.leaves)
    if effort.noise:
        for line in lines:
            line.value += effort.noise * chance.below(1000) / 1000
    return sorted(lines, key=_value, reverse=True)


def play_line(match: Match[S], seat: int, options: Sequence[Option]) -> None:
    """Apply options for as long as they are on offer in the same turn."""
    turn = match.state.turn
    for option in options:
        if match.state.turn != turn or option not in match.options(seat):
            return
        match.apply(seat, option)


def play_on(strategy: Strategy[S], match: Match[S], seat: int, turns: int, leaves: int) -> None:
    """Let every seat play quickly, until this turn and `turns` more of the seat's own are over."""
    own_turns = {match.state.turn} if seat in match.waiting else set()
    turns += len(own_turns)
    while waiting := match.waiting:
        state = match.state
        if len(own_turns) >= turns and state.turn not in own_turns:
            return
        mover = waiting[0]
        if mover == seat and not match.game.simultaneous(state):
            own_turns.add(state.turn)
        decision = match.decision(mover)
        assert decision is not None
        if leaves == 1:
            match.apply(mover, strategy.shortlist(state, mover, decision)[0])
        else:
            lines = _TurnSearch(strategy, mover, state.turn).branches(match.fork(), leaves)
            play_line(match, mover, max(lines, key=_value).sure)


def lead(strategy: Strategy[S], state: S, seat: int) -> float:
    """The seat's prospects, less its rivals' average."""
    rivals = [strategy.evaluate(state, other) for other in strategy.game.turn_order(state) if other != seat]
    return strategy.evaluate(state, seat) - (sum(rivals) / len(rivals) if rivals else 0.0)
