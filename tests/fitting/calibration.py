"""Holds the chances that the outlook states against what happened."""

from typing import NamedTuple

import numpy as np

from games.ai.outlook import outlook, outlook_from, present_margins
from games.core import Chance


class Forecasts(NamedTuple):
    """One game's, by position and seat."""

    chances: np.ndarray
    margins: np.ndarray
    # By the score at the time.
    present: np.ndarray
    # By seat, at the end.
    wins: np.ndarray
    final: np.ndarray


class Tenth(NamedTuple):
    number: int
    games: int
    stated: float
    happened: float
    # Half the width of the 95% interval of their difference.
    doubt: float


def forecasts_of(strategy, played, positions):
    """The seats take turns to be the viewer."""
    game, chance = strategy.game, Chance.seeded(played.seed)
    views = [
        game.view(state, (number + played.seed) % len(played.seats))
        for number, state in enumerate(played.positions(game, positions))
    ]
    stated = [outlook_from(strategy, view, chance) for view in views]
    end = outlook(strategy, played.end(game))
    return Forecasts(
        np.array([each.chances for each in stated]),
        np.array([each.margins for each in stated]),
        np.array([present_margins(strategy, view.known) for view in views]),
        np.array(end.chances),
        np.array(end.margins),
    )


def tenths(games):
    """Positions of one game share its result, so the interval counts games."""
    for number in range(10):
        sums = []
        for each in games:
            inside = np.minimum(9, (each.chances * 10).astype(int)) == number
            if inside.any():
                sums.append((inside.sum(), each.chances[inside].sum(), (inside * each.wins).sum()))
        if sums:
            counts, stated, won = np.array(sums).T
            total = counts.sum()
            scatter = won - stated - counts * (won - stated).sum() / total
            doubt = 1.96 * np.sqrt((scatter**2).sum()) / total
            yield Tenth(number, len(sums), stated.sum() / total, won.sum() / total, doubt)


def named_winner(margins, wins):
    """How often the seat with the best margin went on to win. A tie is a guess among the leaders."""
    if len(wins) == 1:
        margins, wins = np.hstack([margins, 0 * margins]), np.array([wins[0], 1 - wins[0]])
    leaders = margins == margins.max(axis=1, keepdims=True)
    return float((leaders @ wins / leaders.sum(axis=1)).mean())
