"""Drawing and keeping visions."""

from games.bitoku.components import EFFECT_KINDS, Effect
from games.bitoku.kinds import EventKind, Move
from games.core import HIDDEN


def test_of_two_visions_one_is_kept_in_secret_and_the_other_goes_under_the_deck(table):
    under, kept = table.state.vision_deck[-2:]
    table.grant(Effect("vision"))
    assert not table.press(Move.DRAW_VISIONS).undoable
    assert table.match.view(1).known.drawn_visions == [HIDDEN, HIDDEN]
    table.press(Move.KEEP_VISION, kept)
    first = table.me.visions[0]
    assert (table.me.visions, table.state.vision_deck[0]) == ([first, kept], under)
    assert table.match.view(1).known.players[0].visions == [first, HIDDEN]
    table.state.phase = "over"
    assert table.match.view(1).known.players[0].visions == [first, kept]


def test_the_last_vision_is_kept_and_then_there_are_none(table):
    table.state.vision_deck = [7]
    table.grant(Effect("vision"), Effect("vision"))
    table.press(Move.DRAW_VISIONS)
    assert (table.me.visions[1:], table.logged(EventKind.FORWENT)) == ([7], [(EFFECT_KINDS.index("vision"),)])
