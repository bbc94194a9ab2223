"""Reviewing one seat of a finished game.

The worst of many noisy estimates is mostly noise. So a cheap pass over every move only names the suspects,
a second picks each one's best alternative, and the verdict comes from fresh playouts of those two alone.
"""

from collections.abc import Collection, Generator, Sequence
from statistics import fmean
from typing import Any, TypeVar

from games.ai.review.adviser import Adviser
from games.ai.review.chances import chances_to_win, turning_points
from games.ai.review.contrasts import contrast, play_of
from games.ai.review.lines import alternatives, seat_of
from games.ai.review.moves import Frame, Move, moves_played
from games.ai.review.playouts import Playout, by_move, play_world, worth
from games.ai.review.results import Review, Verdict
from games.core import END_TURN, Chance
from games.registry import AnyGame, adviser_for

T = TypeVar("T")
# Work that yields the share that is done, and returns its result.
Steps = Generator[float, None, T]

MOST_MISTAKES = 3
# How many suspects get the second pass and a verdict, and how many moves vie for the best turn.
_SUSPECTS, _VERDICTS = 7, 4
_FINE_MOVES = 3
# How far behind an alternative may look and still tempt, in a game's `least_points`.
_TEMPTING = 4


class JudgedMove:
    """One move, with what has been found out about it. It is given a view, and so can use no secret."""

    def __init__(self, adviser: Adviser[Any], frame: int, move: Move, seed: int) -> None:
        self.adviser = adviser
        self.frame = frame
        self.view = move.view
        self.chance = Chance.seeded(seed)
        # The one played comes first.
        self.moves = [move.options, *alternatives(adviser, move.view, move.options, self.chance)]
        self.worlds: list[list[Playout]] = []
        # The best alternative so far, and how far ahead of the played move it seems.
        self.rival = 0
        self.gap = 0.0
        self.loss = 0.0

    def first_pass(self) -> None:
        if len(self.moves) == 1:
            return
        count = self.adviser.budget.first_worlds
        for _ in range(count):
            self.add_world()
        if self.gap > 0:
            pair = [self.moves[0], self.moves[self.rival]]
            played, other = by_move(
                [play_world(self.adviser, self.view, pair, self.chance) for _ in range(count)]
            )
            fresh = worth(self.adviser, other) - worth(self.adviser, played)
            self.loss, self.gap = max(0.0, fresh), (self.gap + fresh) / 2

    def add_world(self) -> None:
        self.worlds.append(play_world(self.adviser, self.view, self.moves, self.chance))
        worths = [worth(self.adviser, playouts) for playouts in by_move(self.worlds)]
        self.rival = max(range(1, len(worths)), key=worths.__getitem__)
        self.gap = worths[self.rival] - worths[0]

    def had_rival(self) -> bool:
        """Whether another move looked nearly as good at first sight."""
        played, *others = (fmean(each.value for each in playouts) for playouts in by_move(self.worlds))
        return max(others) >= played - _TEMPTING * self.adviser.budget.least_points

    def verdict(self, *, as_mistake: bool) -> Steps[Verdict]:
        adviser, view, pair = self.adviser, self.view, [self.moves[0], self.moves[self.rival]]
        worlds, count = [], adviser.worlds(adviser.budget.verdict_worlds, view)
        for done in range(count):
            worlds.append(play_world(adviser, view, pair, self.chance, facts=True))
            yield done / count
        played, other = by_move(worlds)
        return Verdict(
            self.frame,
            seat_of(view),
            adviser.game.dump(view.known),
            play_of(adviser, view, pair[0]),
            play_of(adviser, view, pair[1], whole_turn=True),
            contrast(adviser, other, played) if as_mistake else contrast(adviser, played, other),
        )


def review_in_steps(
    game: AnyGame, frames: Sequence[Frame], seat: int, seed: int, skipped: Collection[int] = ()
) -> Steps[Review]:
    """Each step is a fraction of a second's work.

    The turns that begin in the `skipped` frames were somebody else's, such as a stand-in's.
    """
    turns, unjudged = yield from _scaled(_first_pass(game, frames, seat, seed, skipped), 0.0, 0.5)
    choices = [[move for move in turn if len(move.moves) > 1] for turn in turns]
    suspects = sorted((max(turn, key=_gap) for turn in choices if turn), key=_gap, reverse=True)
    mistakes = yield from _scaled(_verdicts(suspects[:_SUSPECTS], _VERDICTS, as_mistake=True), 0.5, 0.9)
    mistakes = [each for each in mistakes if each.contrast.clear][:MOST_MISTAKES]
    best = yield from _scaled(_best_turn(choices), 0.9, 1.0)
    chances = chances_to_win(game, frames)
    # A mistake may be followed by a lucky draw, but then it was not the turn that turned the game.
    faulted = {mistake.frame + 1 for mistake in mistakes}
    points = [
        point
        for point in turning_points(game, frames, chances)
        if not (point.frame in faulted and point.seat == seat and point.after > point.before)
    ]
    return Review(seat, chances, points, mistakes, best, _loss(turns), len(turns), unjudged)


def review(
    game: AnyGame, frames: Sequence[Frame], seat: int, seed: int, skipped: Collection[int] = ()
) -> Review:
    return _finished(review_in_steps(game, frames, seat, seed, skipped))


def mean_loss(game: AnyGame, frames: Sequence[Frame], seat: int, seed: int) -> float:
    """The review's `loss`, which needs only its first pass."""
    return _loss(_finished(_first_pass(game, frames, seat, seed, ()))[0])


def _first_pass(
    game: AnyGame, frames: Sequence[Frame], seat: int, seed: int, skipped: Collection[int]
) -> Steps[tuple[list[list[JudgedMove]], int]]:
    """The moves of each turn that can be told, and how many turns cannot."""
    adviser = adviser_for(game)
    own = [
        index
        for index, frame in enumerate(frames[:-1])
        if index not in skipped and seat in game.waiting(frame.state)
    ]
    turns = []
    for done, index in enumerate(own):
        moves = moves_played(adviser, seat, frames[index], frames[index + 1])
        if moves is None:
            continue
        turn = []
        for part, move in enumerate(moves):
            turn.append(JudgedMove(adviser, index, move, (seed * 4099 + index) * 61 + part))
            turn[-1].first_pass()
            yield done / len(own)
        turns.append(turn)
    return turns, len(own) - len(turns)


def _loss(turns: Sequence[Sequence[JudgedMove]]) -> float:
    return round(fmean(sum(move.loss for move in turn) for turn in turns), 3) if turns else 0.0


def _gap(move: JudgedMove) -> float:
    return move.gap


def _verdicts(moves: list[JudgedMove], count: int, *, as_mistake: bool) -> Steps[list[Verdict]]:
    """On the `count` likeliest of the moves. Those that bear it out are returned, the strongest first."""
    sign = 1 if as_mistake else -1
    for done, move in enumerate(moves):
        for _ in range(move.adviser.worlds(move.adviser.budget.second_worlds, move.view)):
            move.add_world()
            yield 0.4 * done / len(moves)
    likeliest = sorted((move for move in moves if sign * move.gap > 0), key=_gap, reverse=as_mistake)[:count]
    found = []
    for done, move in enumerate(likeliest):
        start, end = (0.4 + 0.6 * step / len(likeliest) for step in (done, done + 1))
        found.append((yield from _scaled(move.verdict(as_mistake=as_mistake), start, end)))
    return sorted((each for each in found if each.contrast.points > 0), key=lambda v: -v.contrast.points)


def _best_turn(turns: Sequence[Sequence[JudgedMove]]) -> Steps[Verdict | None]:
    """Best of all one that took judgement, since an obvious move can be far ahead of all others."""
    flawless = [turn for turn in turns if all(move.gap <= 0 for move in turn)]
    fine = sorted((move for turn in flawless for move in turn if move.moves[0] != (END_TURN,)), key=_gap)
    groups = [[move for move in fine if move.had_rival() == tempted] for tempted in (True, False)]
    for done, group in enumerate(groups):
        steps = _verdicts(group[:_FINE_MOVES], 1, as_mistake=False)
        if found := (yield from _scaled(steps, done / 2, (done + 1) / 2)):
            return found[0]
    return None


def _scaled(steps: Steps[T], start: float, end: float) -> Steps[T]:
    while True:
        try:
            yield start + (end - start) * next(steps)
        except StopIteration as stop:
            result: T = stop.value
            return result


def _finished(steps: Steps[T]) -> T:
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            result: T = stop.value
            return result
