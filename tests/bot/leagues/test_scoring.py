import pytest

from bot.leagues.scoring import Played, points_for, standings


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ([0, 1, 2, 3], [12, 8, 4, 0]),
        ([2, 0, 1], [0, 12, 6]),
        ([0, 0], [6, 6]),
        ([0, 0, 2], [9, 9, 0]),
        ([0, 1, 1, 3], [12, 6, 6, 0]),
        ([0, None, 1, None], [12, 0, 8, 0]),
        ([None, None], [0, 0]),
        ([0], [12]),
    ],
)
def test_points_go_by_place(places, points):
    assert points_for(places) == points


def beat(winner, loser):
    return Played([winner, loser], [0, 1])


def ranks(count, games):
    return [(each.player, each.rank) for each in standings(range(count), games)]


def test_stronger_opponents_break_a_tie():
    assert ranks(5, [beat(0, 2), beat(1, 3), beat(3, 4)])[:3] == [(1, 1), (3, 2), (0, 3)]


def test_then_outright_wins():
    drawn = [Played([0, 2], [0, 0]), Played([0, 2], [0, 0])]
    assert ranks(4, [*drawn, beat(1, 3), beat(3, 1)]) == [(1, 1), (3, 1), (0, 3), (2, 3)]


def test_then_the_games_among_those_still_level():
    everyone = [beat(1, 0), beat(0, 2), beat(0, 3), beat(1, 2), beat(3, 1), beat(2, 3)]
    assert ranks(4, everyone) == [(1, 1), (0, 2), (2, 3), (3, 4)]


def test_a_bye_is_points_but_no_win_and_no_opponent():
    (alone,) = standings([0], [Played([0], [0])])
    assert (alone.points, alone.wins, alone.opponents) == (12, 0, 0)
