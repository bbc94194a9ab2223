import pytest

from games.ai.outlook import fitted_weights, margins_between, outlook, outlook_from, seat_features, value_at
from games.ai.selfplay import SelfPlay
from games.core import Chance
from games.registry import game_names, house_game, strategy_class

TABLES = [(name, players) for name in game_names() for players in house_game(name).player_counts]


def test_a_curve_runs_straight_between_its_stages_and_stops_at_its_ends():
    assert [value_at([0, 10, 4], progress) for progress in (-1, 0.25, 0.5, 0.75, 1, 2)] == [0, 5, 10, 7, 4, 4]


def test_a_margin_is_over_the_rivals_average():
    assert margins_between([30, 20, 10]) == [15, 0, -15]


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_every_turn_of_a_game_has_an_outlook_and_the_last_is_the_result(name, players):
    game = house_game(name)
    strategy, play = strategy_class(name)(game), SelfPlay(game, ["random"] * players, {}, 3)
    weights, state, turn = fitted_weights(name), play.match.state, -1
    for _ in play.moves():
        if state.turn < turn + 7 or play.match.over:
            continue
        turn = state.turn
        assert set(seat_features(strategy, state)[0]) <= set(weights.rivals if players > 1 else weights.solo)
        seen = outlook_from(strategy, game.view(state, 0), Chance(), 1)
        assert len(seen.chances) == len(seen.margins) == players
        assert all(0 <= chance <= 1 for chance in seen.chances)
        if players > 1:
            assert sum(seen.chances) == pytest.approx(1)
            assert seen.chances[seen.margins.index(max(seen.margins))] == max(seen.chances)
    assert [seat for seat, chance in enumerate(outlook(strategy, state).chances) if chance] == game.winners(
        state
    )
