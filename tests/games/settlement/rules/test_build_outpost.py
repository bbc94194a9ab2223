"""Building an outpost."""

from games.settlement.kinds import Move
from tests.games.settlement.positions import (
    FOREST,
    STEPPE,
    WATER,
    Position,
    grid,
)


def test_an_outpost_needs_a_tile_with_no_monster_and_no_outpost():
    position = Position(land=grid({0: FOREST, 1: STEPPE, 2: WATER}), monsters=(0,), outposts=(1,))
    assert [offered.args for offered in position.options if offered.kind == Move.BUILD_OUTPOST] == [(2,)]
    assert position.play(Move.BUILD_OUTPOST, 2).player.outposts == (1, 2)
