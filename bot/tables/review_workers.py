"""Making a review, or comparing a second try, in a process of its own that takes its memory with it."""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.tables.processes import kill_pool, new_pool, run_in
from bot.tables.turns import unpack
from games.ai.review.chances import chances_to_win, turning_points
from games.ai.review.moves import Frame
from games.ai.review.results import Retry, Review, Verdict
from games.ai.review.retry import compare_retry
from games.ai.review.reviewer import Steps, review_in_steps
from games.core import Event
from games.registry import AnyGame, stored_game

# The seat of a review that is only the chart.
NO_SEAT = -1
# A worker reports this often, in seconds.
REPORT_EVERY = 2
# At the lowest priority, a busy machine may leave it waiting for long.
PATIENCE_SECONDS = 120
# Below the computer players' workers, which are already below the bot.
LOWEST_PRIORITY = 19


class StoredTurns(NamedTuple):
    game: str
    components: bytes
    # Each turn's packed state, and the events that led to it.
    turns: Sequence[tuple[bytes, Sequence[Event]]]
    seed: int

    def unpacked(self) -> tuple[AnyGame, list[Frame]]:
        game = stored_game(self.game, self.components)
        return game, [Frame(unpack(game, packed).state, events) for packed, events in self.turns]


# In a worker, the review under way.
_under_way: list[Steps[Review]] = []


def _steps(stored: StoredTurns, seat: int, skipped: Sequence[int]) -> Steps[Review]:
    game, frames = stored.unpacked()
    if seat != NO_SEAT:
        return (yield from review_in_steps(game, frames, seat, stored.seed, skipped))
    chances = chances_to_win(game, frames)
    return Review(NO_SEAT, chances, turning_points(game, frames, chances), [], None, 0, 0, 0)


def _begin(stored: StoredTurns, seat: int, skipped: Sequence[int]) -> float:
    _under_way.append(_steps(stored, seat, skipped))
    return 0.0


def _go_on(seconds: float) -> float | Review:
    until = time.monotonic() + seconds
    try:
        share = next(_under_way[0])
        while time.monotonic() < until:
            share = next(_under_way[0])
    except StopIteration as stop:
        review: Review = stop.value
        return review
    return share


async def make_review(
    stored: StoredTurns, seat: int, skipped: Sequence[int], report: Callable[[float], None]
) -> Review:
    """`report` is told the share that is done."""
    pool = new_pool(1, LOWEST_PRIORITY)
    try:
        outcome: float | Review = await run_in(pool, PATIENCE_SECONDS, _begin, stored, seat, skipped)
        while not isinstance(outcome, Review):
            report(outcome)
            outcome = await run_in(pool, PATIENCE_SECONDS, _go_on, REPORT_EVERY)
        return outcome
    finally:
        kill_pool(pool)


def _compare(stored: StoredTurns, verdict: Verdict) -> Retry | None:
    game, (before, after) = stored.unpacked()
    return compare_retry(game, verdict, before, after, stored.seed)


async def compare(stored: StoredTurns, verdict: Verdict) -> Retry | None:
    """The one turn between the two that are given, against the verdict's."""
    pool = new_pool(1, LOWEST_PRIORITY)
    try:
        return await run_in(pool, PATIENCE_SECONDS, _compare, stored, verdict)
    finally:
        kill_pool(pool)
