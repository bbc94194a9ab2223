"""Computer players' thinking, in worker processes. A worker is sent one seat's view and nothing else."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any, NamedTuple, TypeVar

from bot.tables.processes import core_count, kill_pool, new_pool
from games.ai.players import ComputerPlayer
from games.ai.review.results import Suggestion
from games.ai.review.suggestions import plain_suggestion, suggest
from games.core import Chance, Match, Option, View
from games.registry import AnyGame, dump_components, stored_game, strategy_class

log = logging.getLogger(__name__)

T = TypeVar("T")

PATIENCE_SECONDS = 20
MAX_DEEP_WORKERS = 3


class MoveRequest(NamedTuple):
    game: str
    components: bytes
    known: bytes
    seat: int
    level: str
    seed: int


def answer(request: MoveRequest) -> Sequence[Option]:
    game = stored_game(request.game, request.components)
    return ComputerPlayer(game, request.level, request.seed).choose(
        View(request.seat, game.load(request.known))
    )


def advice(name: str, components: bytes, known: bytes, seat: int, seed: int) -> list[Suggestion]:
    game = stored_game(name, components)
    return suggest(game, View(seat, game.load(known)), seed)


def fallback(game: AnyGame, view: View[Any], seat: int) -> Option:
    """A sensible option that takes no search."""
    match = Match(game, game.sample(view, Chance()))
    decision = match.decision(seat)
    assert decision is not None
    try:
        return strategy_class(game.name)(game).shortlist(match.state, seat, decision)[0]
    except Exception:
        log.exception("The %s computer player has no shortlist for %s", game.name, decision.kind)
        return decision.options[0]


class _Workers:
    """A pool that starts when it is first needed, and again after a failure."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._pool: ProcessPoolExecutor | None = None
        # Requests queue here, so that the time limit runs only while a worker has one.
        self._free = asyncio.Semaphore(count)

    async def ask(self, function: Callable[..., T], *arguments: object) -> T:
        async with self._free:
            pool = self._pool = self._pool or new_pool(self._count)
            try:
                # Submitting may start a process, which takes too long for the event loop.
                job = await asyncio.to_thread(pool.submit, function, *arguments)
                outcome = asyncio.wrap_future(job)
                # If nobody waits for it any more, its failure is of no interest.
                outcome.add_done_callback(lambda done: done.cancelled() or done.exception())
                async with asyncio.timeout(PATIENCE_SECONDS):
                    # Python 3.11 trips over a cancelled job when its pool is killed.
                    return await asyncio.shield(outcome)
            except Exception:
                if pool is self._pool:
                    self.close()
                raise

    def close(self) -> None:
        if self._pool:
            kill_pool(self._pool)
            self._pool = None


class AiWorkers:
    """`hard` has workers of its own, so that quick answers never queue behind it."""

    def __init__(self) -> None:
        self._quick = _Workers(1)
        self._deep = _Workers(max(1, min(MAX_DEEP_WORKERS, core_count() - 1)))

    async def think(self, game: AnyGame, view: View[Any], level: str, seed: int) -> Sequence[Option]:
        """Always at least one legal option: a worker that fails costs a fallback move."""
        seat = view.seat
        assert seat is not None
        options = Match(game, view.known).options(seat)
        if level == "random" or len(options) == 1:
            return ComputerPlayer(game, "random", seed).choose(view)
        request = MoveRequest(game.name, dump_components(game), game.dump(view.known), seat, level, seed)
        try:
            line = await (self._deep if level == "hard" else self._quick).ask(answer, request)
        except Exception as error:
            log.warning("A computer player's worker failed (%r), so it makes a simple move", error)
            line = ()
        return line if line and line[0] in options else (fallback(game, view, seat),)

    async def advise(self, game: AnyGame, view: View[Any], seed: int) -> list[Suggestion]:
        """A hint, which takes about as long as a turn of `hard`. It always has at least one suggestion."""
        seat = view.seat
        assert seat is not None
        try:
            return await self._deep.ask(
                advice, game.name, dump_components(game), game.dump(view.known), seat, seed
            )
        except Exception as error:
            log.warning("A hint's worker failed (%r), so it suggests a simple move", error)
            return [plain_suggestion(game, view, fallback(game, view, seat))]

    def close(self) -> None:
        self._quick.close()
        self._deep.close()
