"""Unlocking, raising and placing dice."""

from games.bitoku import previews
from games.bitoku.components import HOME, YOMI, Effect
from games.bitoku.kinds import DecisionKind, Move, RefusalReason
from games.bitoku.state import Die
from tests.games.bitoku.positions import vp


def test_a_reward_can_unlock_any_locked_die(table):
    table.grant(Effect("unlock"))
    table.press(Move.UNLOCK, 2)
    assert ([die.status for die in table.me.dice], table.me.awake) == (["locked", "locked", "ready"], 3)


def test_a_locked_die_costs_an_awake_pilgrim(table):
    table.press(Move.TAKE_DIE, 1, 2, 0, 0, 0)
    assert (table.me.awake, table.me.departed, table.asked()) == (2, 1, DecisionKind.PLACE)
    table.me.awake = 0
    table.new_turn()
    assert {args[0] for args in table.options(Move.TAKE_DIE)} == {1}
    assert set(table.refused(Move.TAKE_DIE).values()) == {RefusalReason.DIE_LOCKED}


def test_a_full_region_takes_no_die(table):
    table.rival.dice[:2] = [Die(1, "placed", YOMI, 0), Die(1, "placed", YOMI, 1)]
    table.press(Move.TAKE_DIE, 0, 3, 0, 0, 0)
    assert table.refused(Move.PLACE) == {(YOMI, 0): RefusalReason.NO_DIE_SPACE}


def test_amulets_raise_a_die_to_six_at_most_with_no_change(table):
    table.me.amulets, table.me.dice[0] = [1, 0, 1], Die(4, "ready")
    offered = [args[1:] for args in table.options(Move.TAKE_DIE) if args[0] == 0]
    assert offered == [(4, 0, 0, 0), (5, 1, 0, 0), (6, 0, 0, 1)]
    table.press(Move.TAKE_DIE, 0, 6, 0, 0, 1)
    assert (table.me.dice[0].value, table.me.amulets) == (6, [1, 0, 0])


def test_several_amulets_can_go_on_one_die():
    assert (6, 5, 0, 0) in previews.raises(1, [9, 9, 9])
    assert (6, 0, 3, 0) in previews.raises(1, [9, 9, 9])
    assert previews.raises(6, [9, 9, 9]) == ((6, 0, 0, 0),)


def test_any_die_takes_any_free_home_space_for_its_reward_and_cannot_cross(table):
    table.edit("home", 2, reward=vp(6))
    table.rival.dice[0] = Die(6, "placed", HOME, 0)
    table.place(2, HOME, 2)
    table.new_turn()
    assert (table.me.vp, table.refused(Move.CROSS)) == (6, {(0,): RefusalReason.DIE_AT_HOME})
