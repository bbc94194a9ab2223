"""Each seat's chance to win through a game, and the turns that changed it most."""

from collections.abc import Sequence

from games.ai.outlook import outlook
from games.ai.review.moves import Frame
from games.ai.review.results import TurningPoint
from games.registry import AnyGame, strategy_class

MOST_TURNING_POINTS = 3
LEAST_SWING = 0.1


def chances_to_win(game: AnyGame, frames: Sequence[Frame]) -> list[list[float]]:
    """By frame and seat. They rest on every seat's secrets, and so are only for a game that is over."""
    strategy = strategy_class(game.name)(game)
    return [[round(each, 3) for each in outlook(strategy, frame.state).chances] for frame in frames]


def turning_points(
    game: AnyGame, frames: Sequence[Frame], chances: Sequence[Sequence[float]]
) -> list[TurningPoint]:
    """A swing counts only as far as it lasts until every seat has moved again."""
    seats = range(len(chances[0]) if chances else 0)
    swings = []
    for index in range(1, len(frames)):
        state, before, after = frames[index - 1].state, chances[index - 1], chances[index]
        mover = None if game.simultaneous(state) else game.waiting(state)[0]
        seat = max(seats, key=lambda each: abs(after[each] - before[each])) if mover is None else mover
        earlier = chances[max(0, index - len(seats))][seat]
        settled = chances[min(len(frames) - 1, index + len(seats) - 1)][seat]
        sign = 1 if after[seat] > before[seat] else -1
        ends = ((before[seat], after[seat]), (earlier, after[seat]), (before[seat], settled))
        swing = min(sign * (end - start) for start, end in ends)
        # The end settles every chance, which is news only if it goes against the odds.
        foreseen = not game.waiting(frames[index].state) and (before[seat] > 0.5) == (after[seat] > 0.5)
        if swing >= LEAST_SWING and not foreseen:
            swings.append((swing, TurningPoint(index, mover, seat, before[seat], after[seat])))
    largest = sorted(swings, key=lambda each: -each[0])[:MOST_TURNING_POINTS]
    return sorted((point for _, point in largest), key=lambda point: point.frame)
