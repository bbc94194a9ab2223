"""The kodama tracks."""

from games.bitoku.components import GLADE, HOME, Effect
from games.bitoku.kinds import Move, RefusalReason


def test_kodama_steps_go_on_the_named_track_or_a_chosen_one_and_stop_at_the_end(table):
    end = table.c.board.kodama_track
    table.me.kodama[GLADE] = end - 1
    table.grant(Effect("kodama", 3, track="glade"), Effect("kodama", 2))
    assert table.refused(Move.CLIMB) == {(GLADE,): RefusalReason.TRACK_END}
    table.press(Move.CLIMB, HOME)
    assert table.me.kodama == [0, 0, end, 0, 2]


def test_a_push_sets_a_rival_back_as_far_as_the_start_and_never_the_neutral_kodama(table):
    table.me.kodama[HOME], table.rival.kodama[GLADE] = 3, 1
    table.grant(Effect("push", 2))
    assert table.options(Move.PUSH) == [(1, GLADE)]
    table.press(Move.PUSH, 1, GLADE)
    assert table.rival.kodama == [0] * 5
