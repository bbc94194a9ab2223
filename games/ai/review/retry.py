"""Trying a reviewed turn again."""

from typing import Any, Literal

from msgspec.structs import replace

from games.ai.review.adviser import Adviser
from games.ai.review.contrasts import contrast, is_clear, play_of
from games.ai.review.lines import completed
from games.ai.review.moves import Frame, moves_played
from games.ai.review.playouts import by_move, play_world
from games.ai.review.results import Contrast, Retry, Verdict
from games.core import Chance, View
from games.registry import AnyGame, adviser_for


def view_of(game: AnyGame, verdict: Verdict) -> View[Any]:
    """The board as its player saw it."""
    return View(verdict.seat, game.load(verdict.known))


def retry_state(game: AnyGame, verdict: Verdict, seed: int) -> Any:
    """That position, with all that the player had not seen dealt anew."""
    return game.sample(view_of(game, verdict), Chance.seeded(seed))


def compare_retry(game: AnyGame, verdict: Verdict, before: Frame, after: Frame, seed: int) -> Retry | None:
    """The turn that led from a `retry_state` to the next frame, as far as its first reveal."""
    adviser, view, chance = adviser_for(game), view_of(game, verdict), Chance.seeded(seed)
    found = moves_played(adviser, verdict.seat, before, after)
    if not found:
        return None
    moves = [found[0].options, verdict.played.options, verdict.other.options]
    tried, played, suggested = (completed(adviser, view, options).result for options in moves)
    repeats: Literal["played", "suggested"] | None = (
        "played" if tried == played else "suggested" if tried == suggested else None
    )
    worlds = range(adviser.worlds(adviser.budget.verdict_worlds, view))
    new, old, better = by_move([play_world(adviser, view, moves, chance, facts=True) for _ in worlds])
    over_played, over_suggested = contrast(adviser, new, old), contrast(adviser, new, better)
    # The two must differ by the cost that the review stated. The noisier one gives way more.
    surplus = over_played.points - over_suggested.points - verdict.contrast.points
    doubts = (over_played.noise**2, over_suggested.noise**2)
    share = doubts[0] / sum(doubts) if any(doubts) else float(repeats != "played")
    return Retry(
        play_of(adviser, view, moves[0]),
        repeats,
        verdict.contrast if repeats == "suggested" else _moved(adviser, over_played, -share * surplus),
        _moved(adviser, over_suggested, (1 - share) * surplus),
    )


def _moved(adviser: Adviser[Any], found: Contrast, by: float) -> Contrast:
    points = round(found.points + by, 2)
    return replace(found, points=points, clear=is_clear(adviser, points, found.noise))
