"""Crossing the river, and the hills' favours."""

import pytest

from games.bitoku import board
from games.bitoku.components import GLADE, HOME, YOMI
from games.bitoku.kinds import NOTHING, Move, RefusalReason
from games.bitoku.state import Die


@pytest.mark.parametrize(("before", "after"), [(2, 1), (5, 4), (6, 3)])
def test_crossing_lowers_the_die_and_frees_its_space(table, before, after):
    table.cross(before, GLADE)
    assert table.me.dice[0] == Die(after, "crossed", GLADE)
    assert board.free_spaces(table.c, table.state)[GLADE] == [0, 1]


def test_a_one_a_crossed_die_and_a_die_below_an_empty_hill_cannot_cross(table):
    table.me.dice = [Die(1, "placed", YOMI), Die(4, "crossed", YOMI), Die(4, "placed", GLADE)]
    area = table.state.areas[GLADE]
    area.bitoku, area.yokai, area.gifts = None, None, False
    assert list(table.refused(Move.CROSS).values()) == [
        RefusalReason.DIE_TOO_LOW,
        RefusalReason.ALREADY_CROSSED,
        RefusalReason.HILL_EMPTY,
    ]


def test_each_favour_is_taken_once_a_year(table):
    area = table.state.areas[YOMI]
    bitoku, yokai = area.bitoku, area.yokai
    table.cross()
    table.press(Move.TAKE_BITOKU, bitoku)
    table.cross()
    assert table.refused(Move.TAKE_BITOKU) == {(NOTHING,): RefusalReason.FAVOUR_TAKEN}
    table.press(Move.TAKE_YOKAI, yokai)
    assert (table.me.bitoku, yokai in table.me.hand) == ([bitoku], True)
    table.cross()
    assert table.options(Move.TAKE_GIFTS) == [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)]
    table.press(Move.TAKE_GIFTS, 2, 3)
    table.press(Move.SEAT_PILGRIM, 0)
    table.press(Move.CLIMB, HOME)
    assert (table.me.rock_pilgrims[0], table.me.kodama[HOME], board.has_favour(area)) == (True, 1, False)


def test_a_pilgrim_gift_may_use_the_rock_that_comes_with_it(table):
    table.me.rock_pilgrims[:2] = [True, True]
    table.cross()
    assert table.refused(Move.TAKE_GIFTS) == dict.fromkeys([(0, 2), (2, 3)], RefusalReason.NO_PILGRIM_SPACE)
    assert (1, 2) in table.options(Move.TAKE_GIFTS)
