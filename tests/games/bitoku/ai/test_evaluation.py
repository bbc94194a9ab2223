"""The fitted evaluation, its fitting, and the baseline that it is measured against."""

import numpy as np
import pytest

from games.ai.selfplay import SelfPlay
from games.bitoku.ai.evaluation import fitted_weights
from games.bitoku.ai.features import Position
from games.bitoku.ai.player import BitokuStrategy
from games.registry import house_game
from tests.fitting.bitoku import Course, fit


def test_the_baseline_plays_as_it_did():
    game = house_game("bitoku", 1)
    state = SelfPlay(game, ["baseline"] * 2, {}, 0).finish().state
    assert [score.total for score in game.scores(state)] == [142, 142]


@pytest.mark.parametrize(("players", "edition"), [(1, 2), (3, 1)])
def test_every_position_has_the_fitted_features_in_their_order(players, edition):
    game = house_game("bitoku", edition)
    strategy, play = BitokuStrategy(game), SelfPlay(game, ["random"] * players, {}, 2)
    state = play.match.state
    for _ in play.moves():
        groups = Position(strategy.evaluation(state, 0).tables, state, 0).groups()
        assert [name for group in groups.values() for name in group] == list(fitted_weights())


def test_the_fit_finds_what_a_thing_is_worth_although_the_guesses_are_wrong():
    rng, stages, courses = np.random.default_rng(1), np.arange(28), []
    for seed in range(600):
        held = rng.normal(0, 3, 28).cumsum()
        features = np.column_stack([np.ones(28), held])
        courses.append(
            Course(seed, ["constant", "held"], features, 0.0 * held, stages, held, 50 + 2 * held[-1])
        )
    assert np.array(fit(courses)["held"]) == pytest.approx(2, abs=0.3)


def test_a_refining_fit_keeps_the_earlier_worth_of_what_its_games_never_show():
    stages = np.arange(28)
    features = np.column_stack([np.ones(28), np.zeros(28)])
    courses = [
        Course(seed, ["constant", "unseen"], features, 0.0 * stages, stages, stages, 50) for seed in (0, 1)
    ]
    found = fit(courses, {"constant": [[20.0] * 4] * 4, "unseen": [[7.0] * 4] * 4})
    assert np.array(found["constant"]) == pytest.approx(50, abs=0.1)
    assert np.array(found["unseen"]) == pytest.approx(7)
