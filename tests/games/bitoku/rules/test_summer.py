"""The order of summer turns, and passing."""

from games.bitoku.components import FORGES, GLADE, HOME
from games.bitoku.kinds import Move, RefusalReason
from games.bitoku.state import Die
from tests.games.bitoku.positions import Table, vp


def test_turns_go_round_in_order_and_skip_those_who_have_passed():
    table = Table.in_summer(3)
    table.state.players[1].passed = True
    table.play(*vp(1))
    table.end_turn()
    assert list(table.match.waiting) == [2]


def test_passing_needs_three_cards_and_three_dice_but_no_crossing(table):
    assert table.refused(Move.PASS) == {(): RefusalReason.CARDS_TO_PLAY}
    table.use_up(table.me)
    table.me.dice[0] = Die(3, "ready")
    assert table.refused(Move.PASS) == {(): RefusalReason.DICE_TO_PLACE}
    table.me.dice[0] = Die(3, "placed", GLADE)
    table.press(Move.PASS)
    assert (table.me.passed, list(table.match.waiting)) == (True, [1])


def test_a_die_with_nowhere_to_go_does_not_stop_a_pass(table):
    table.edit_board(die_spaces=(1,) * 4, home_spaces=(1,) * 4)
    table.use_up(table.me)
    table.rival.dice = [Die(1, "placed", region) for region in range(3)]
    table.me.dice = [Die(1, "placed", FORGES), Die(1, "placed", HOME), Die(1, "ready")]
    assert (table.options(Move.PASS), table.options(Move.TAKE_DIE)) == ([()], [])
