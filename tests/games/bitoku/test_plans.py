"""Queued moves."""

import pytest

from games.bitoku.components import FORGES, GLADE, HOME
from games.bitoku.kinds import CancelReason, Move, Plan
from games.bitoku.state import Die
from games.core import Cancelled, Due, Option
from tests.games.bitoku.positions import Table

PASS = Option(Plan.PASS, (1,))
AMULETS = Option(Plan.OWNER_BONUS, (1,))


@pytest.fixture
def table():
    table = Table.in_summer()
    table.use_up(table.me)
    table.me.dice[0] = Die(3, "placed", GLADE)
    table.new_turn(1)
    return table


def plans(table, seat=0):
    return list(table.game.plans(table.match.view(seat)))


def follow(table, plan):
    return table.game.follow_plan(table.match.view(0), plan)


def test_a_pass_is_offered_to_a_waiting_seat_that_could_pass_and_comes_due_on_its_turn(table):
    assert (plans(table), plans(table, 1), follow(table, PASS)) == ([PASS], [], None)
    table.new_turn()
    assert follow(table, PASS) == Due((Option(Move.PASS),))


def test_a_queued_pass_does_not_outlive_its_summer(table):
    table.state.year = 2
    assert follow(table, PASS) == Cancelled(CancelReason.SUMMER_OVER)


def test_a_queued_pass_is_cancelled_when_a_space_comes_free(table):
    table.edit_board(die_spaces=(1,) * 4, home_spaces=(1,) * 4)
    table.rival.dice = [Die(2, "placed", region) for region in range(3)]
    table.me.dice = [Die(2, "placed", FORGES), Die(1, "placed", HOME), Die(1, "ready")]
    assert plans(table) == [PASS]
    table.press(Move.CROSS, 0, seat=1)
    assert follow(table, PASS) == Cancelled(CancelReason.DIE_CAN_BE_PLACED)


def test_the_owner_bonus_choice_answers_for_all_that_is_owed(table):
    table.erect(GLADE, 0, 0, owner_bonus="choice")
    assert (AMULETS in plans(table), follow(table, AMULETS)) == (True, None)
    table.me.bonuses_owed, table.state.tasks = 2, []
    table.end_turn(1)
    assert follow(table, AMULETS) == Due((Option(Move.TAKE_BONUS, (2, 0)),))
    assert follow(table, PASS) is None


def test_the_owner_bonus_choice_is_dropped_after_the_last_summer(table):
    table.erect(GLADE, 0, 0, owner_bonus="choice")
    table.state.year = 4
    table.end_summer()
    assert follow(table, AMULETS) == Cancelled(CancelReason.NO_MORE_BONUSES)
