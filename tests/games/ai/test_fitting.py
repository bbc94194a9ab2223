import numpy as np
import pytest

from games.registry import house_game
from tests.fitting import calibration, regression
from tests.fitting.played import HELD_OUT_SEEDS, TUNING_SEEDS, kept_games, play_missing


def invented_game(rng):
    """A tile is worth 3 points, and luck adds the rest."""
    tiles = rng.integers(0, 6, 2)
    points = 3 * tiles + rng.normal(0, 2, 2)
    features = [[{"tiles": own, "noise": rng.normal()} for own in tiles] for _ in range(regression.STAGES)]
    return regression.Sample(
        features, np.eye(regression.STAGES), points - points.mean(), points == points.max()
    )


def test_a_fit_finds_the_worths_and_the_spread_that_made_the_games():
    rng = np.random.default_rng(1)
    weights, _ = regression.fit([invented_game(rng) for _ in range(400)], ridge=1)
    assert weights.rivals["tiles"] == pytest.approx([3] * 5, abs=0.25)
    assert weights.rivals["noise"] == pytest.approx([0] * 5, abs=0.25)
    # The logistic curve nearest to a normal one whose deviation is 2 * sqrt(2).
    assert weights.spreads[2] == pytest.approx([1.66] * 5, abs=0.3)


def test_the_check_shows_an_overconfident_forecast():
    chances, margins = np.array([[0.95, 0.05]]), np.array([[1.0, -1.0]])
    results = [np.array(wins) for wins in [(1, 0)] * 7 + [(0, 1)] * 3]
    low, high = calibration.tenths(
        [calibration.Forecasts(chances, margins, margins, wins, wins) for wins in results]
    )
    assert (high.number, high.stated, high.happened) == (9, pytest.approx(0.95), 0.7)
    assert (low.number, low.happened) == (0, 0.3)
    assert high.doubt == pytest.approx(0.284, abs=0.001)


def test_kept_games_are_whole_and_held_out_ones_stay_apart(tmp_path):
    game = house_game("yak")
    play_missing(game, tmp_path, ["random"] * 2, (5, HELD_OUT_SEEDS[0]))
    (played,) = kept_games(game, tmp_path, TUNING_SEEDS)
    assert played.seed == 5
    assert not game.waiting(played.end(game))
    assert len(played.moves) == len(played.states) - 1
    assert len({state.turn for state in played.positions(game, 10)}) == 10
