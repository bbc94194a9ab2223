"""Computer players' thinking, in worker processes. A worker is sent one seat's view and nothing else."""

import logging
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from bot.tables.processes import LOW_PRIORITY, core_count
from bot.tables.workers import Workers
from games.ai.players import ComputerPlayer
from games.ai.review.results import Suggestion
from games.ai.review.suggestions import plain_suggestion, suggest
from games.core import Chance, Match, Option, View
from games.registry import AnyGame, dump_components, game_names, stored_game, strategy_class

log = logging.getLogger(__name__)

MAX_DEEP_WORKERS = 3
# After so long, the next decision goes ahead in a spare worker.
QUICK_SECONDS, DEEP_SECONDS = 0.3, 4
QUICK_SPARES, DEEP_SPARES = 2, 1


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


def _prepare() -> None:
    for name in game_names():
        strategy_class(name)


class AiWorkers:
    """`hard` has workers of its own, so that quick answers never queue behind it. Nor does anything queue for
    long behind a decision that takes unusually long, as it may with an own component set.
    """

    def __init__(self) -> None:
        workers = partial(Workers, prepare=_prepare, niceness=LOW_PRIORITY)
        self._quick = workers(1, usual_seconds=QUICK_SECONDS, spare=QUICK_SPARES)
        self._deep = workers(
            max(1, min(MAX_DEEP_WORKERS, core_count() - 1)), usual_seconds=DEEP_SECONDS, spare=DEEP_SPARES
        )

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
