"""Fighting."""

import pytest

from games.settlement.goods import NOTHING
from games.settlement.kinds import ActionSite, Move
from games.settlement.state import SettlerGroup
from tests.games.settlement.positions import (
    CAVE,
    FOREST,
    STEPPE,
    WATER,
    Position,
    goods,
    grid,
)


@pytest.mark.parametrize(
    ("tile", "strength", "reward"),
    [
        (FOREST, 1, goods(diamond=1)),
        (STEPPE, 2, goods(gold=1)),
        (WATER, 3, goods(gold=2)),
        (CAVE, 4, goods(diamond=1, gold=2)),
    ],
)
def test_a_fight_takes_the_monsters_strength_and_pays_its_reward(tile, strength, reward):
    position = Position(goods=NOTHING, land=grid({0: tile}), monsters=(0,), settlers=strength - 1)
    position.state.groups = [SettlerGroup(ActionSite.FIGHT, 0, 1, 4)] * 5
    assert position.why_not(Move.FIGHT, 0) == "settlers"
    position.player.settlers = 6
    player = position.play(Move.FIGHT, 0).player
    assert (player.settlers, player.goods, player.monsters, player.trophies[tile]) == (
        6 - strength,
        reward,
        (),
        1,
    )
