"""Rocks, and the pilgrims beside them."""

from games.bitoku.components import Effect
from games.bitoku.kinds import Move


def test_a_rock_goes_on_the_next_space_until_the_row_is_full(table):
    for rock in table.state.garden[:3]:
        table.grant(Effect("rock"))
        table.press(Move.TAKE_ROCK, rock)
        assert (table.me.rocks[-1], rock in table.state.garden) == (rock, False)
    table.grant(Effect("rock"))
    assert table.options(Move.TAKE_ROCK) == []


def test_an_awake_pilgrim_sleeps_on_a_free_space_beside_a_rock(table):
    table.grant(Effect("rock_pilgrim"), Effect("rock_pilgrim"))
    assert table.options(Move.SEAT_PILGRIM) == [(0,), (1,)]
    table.press(Move.SEAT_PILGRIM, 1)
    assert (table.me.awake, table.options(Move.SEAT_PILGRIM)) == (2, [(0,)])
    table.me.awake = 0
    assert table.options(Move.SEAT_PILGRIM) == []
