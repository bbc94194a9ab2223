"""Trying a reviewed turn again."""

from typing import Any, Literal

from games.ai.review.contrasts import contrast, play_of
from games.ai.review.lines import completed
from games.ai.review.moves import Frame, moves_played
from games.ai.review.playouts import by_move, play_world
from games.ai.review.results import Retry, Verdict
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
    worlds = range(adviser.budget.verdict_worlds)
    new, old, better = by_move([play_world(adviser, view, moves, chance, facts=True) for _ in worlds])
    # The review's own figure stands, so that the same two moves are never given two.
    over_played = verdict.contrast if repeats == "suggested" else contrast(adviser, new, old)
    return Retry(play_of(adviser, view, moves[0]), repeats, over_played, contrast(adviser, new, better))
