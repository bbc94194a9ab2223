"""Owner bonuses: rule 21."""

import pytest

from games.bitoku.components import GLADE, Effect
from games.bitoku.kinds import DecisionKind, Move


def use_building(table, owner, bonus):
    table.forest(GLADE)
    space = table.erect(GLADE, 0, owner, die=1, action=(Effect("wood"),), owner_bonus=bonus)
    table.place(1, GLADE)
    table.press(Move.USE, GLADE, space)


@pytest.mark.parametrize(("bonus", "points", "amulets"), [("vp", 1, 1), ("both", 1, 2), ("choice", 0, 1)])
def test_a_rivals_building_pays_its_owner(table, bonus, points, amulets):
    use_building(table, 1, bonus)
    assert (table.rival.vp, table.rival.amulets[0], table.asked()) == (points, amulets, DecisionKind.END)


def test_ones_own_building_pays_no_bonus(table):
    use_building(table, 0, "both")
    assert (table.me.vp, table.me.amulets) == (1, [1, 0, 0])


def test_the_owner_chooses_at_the_start_of_their_next_turn(table):
    use_building(table, 1, "choice")
    table.end_turn()
    assert table.options(Move.TAKE_BONUS, 1) == [(0, 1), (1, 0)]
    table.press(Move.TAKE_BONUS, 1, 0, seat=1)
    assert (table.rival.amulets[0], table.rival.bonuses_owed, table.asked(1)) == (2, 0, DecisionKind.TURN)


def test_an_owner_who_has_passed_chooses_in_winter(table):
    table.state.year, table.rival.bonuses_owed = 3, 3
    table.end_summer()
    table.press(Move.TAKE_BONUS, 1, 2, seat=1)
    table.finish_drafts()
    assert (table.state.year, table.rival.vp, table.rival.amulets[0]) == (4, 2, 2)


def test_after_the_last_summer_bonuses_are_vp_without_a_question(table):
    table.state.year, table.rival.bonuses_owed = 4, 3
    table.end_summer()
    assert (table.asked(1), table.rival.vp, table.rival.bonuses_owed) == (DecisionKind.RETIRE, 3, 0)
