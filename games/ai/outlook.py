"""Who is winning: each seat's expected final margin and chance to win, from weights fitted to self-play."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from math import exp
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING

import msgspec
from msgspec import Struct

from games.core import Chance, View
from games.core.game import S

if TYPE_CHECKING:
    from games.ai.strategy import Strategy

# Values at evenly spaced stages, from the start of a game to its end.
Curve = list[float]

# How many states are sampled from a view, to average over what the viewer cannot see.
SAMPLES = 4


class Outlook(Struct, frozen=True):
    """By seat."""

    # Final points above the rivals' average, or in a solo game above `Strategy.score_to_beat`.
    margins: list[float]
    # They add up to 1, except in a solo game.
    chances: list[float]


class OutlookWeights(Struct, frozen=True):
    # The points that one of each feature is worth.
    rivals: dict[str, Curve]
    solo: dict[str, Curve]
    # By the number of players: the points that multiply the odds of winning by e.
    spreads: dict[int, Curve]


def weights_file(game: str) -> Path:
    return Path(__file__).parents[1] / game / "ai" / "outlook.toml"


@cache
def fitted_weights(game: str) -> OutlookWeights:
    return msgspec.toml.decode(weights_file(game).read_bytes(), type=OutlookWeights)


def value_at(curve: Curve, progress: float) -> float:
    place = min(1.0, max(0.0, progress)) * (len(curve) - 1)
    stage = min(int(place), len(curve) - 2)
    return curve[stage] + (place - stage) * (curve[stage + 1] - curve[stage])


def seat_features(strategy: Strategy[S], state: S) -> list[dict[str, float]]:
    seats = len(strategy.game.turn_order(state))
    if seats == 1:
        return [{**strategy.features(state, 0), "to_beat": strategy.score_to_beat(state), "constant": 1.0}]
    return [strategy.features(state, seat) for seat in range(seats)]


def margins_between(points: Sequence[float]) -> list[float]:
    """A lone value is a margin already."""
    total, rivals = sum(points), len(points) - 1
    return [own - (total - own) / rivals for own in points] if rivals else list(points)


def present_margins(strategy: Strategy[S], state: S) -> list[float]:
    """If the game ended now."""
    totals = [score.total for score in strategy.game.scores(state)]
    return margins_between(totals) if len(totals) > 1 else [totals[0] - strategy.score_to_beat(state)]


def outlook(strategy: Strategy[S], state: S) -> Outlook:
    """Between turns, in a whole state: a true one, or one sampled from a view. A finished game's is exact."""
    game = strategy.game
    if not game.waiting(state):
        margins, winners = present_margins(strategy, state), game.winners(state)
        return Outlook(
            margins, [1 / len(winners) if seat in winners else 0.0 for seat in range(len(margins))]
        )
    weights, progress = fitted_weights(game.name), strategy.progress(state)
    features = seat_features(strategy, state)
    curves = weights.rivals if len(features) > 1 else weights.solo
    worths = {name: value_at(curve, progress) for name, curve in curves.items()}
    points = [sum(worths.get(name, 0.0) * amount for name, amount in own.items()) for own in features]
    spread = value_at(weights.spreads[len(points)], progress)
    # A solo player's rival is the score to beat, which is at a margin of 0.
    field = points if len(points) > 1 else [*points, 0.0]
    odds = [exp((own - max(field)) / spread) for own in field]
    return Outlook(margins_between(points), [own / sum(odds) for own in odds[: len(points)]])


def outlook_from(strategy: Strategy[S], view: View[S], chance: Chance, samples: int = SAMPLES) -> Outlook:
    """As far as the viewer can tell."""
    found = [outlook(strategy, strategy.game.sample(view, chance)) for _ in range(samples)]
    return Outlook(
        [fmean(seat) for seat in zip(*(each.margins for each in found), strict=True)],
        [fmean(seat) for seat in zip(*(each.chances for each in found), strict=True)],
    )
