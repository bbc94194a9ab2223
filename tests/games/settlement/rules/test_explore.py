"""Exploring."""

import pytest

from games.settlement.kinds import Move
from tests.games.settlement.positions import (
    FOREST,
    GNOLL_HERO,
    STEPPE,
    WATER,
    Position,
    goods,
    grid,
)


def test_the_first_tile_goes_in_region_one_and_yields_nothing_yet():
    position = Position()
    assert position.why_not(Move.EXPLORE, 1) == "out-of-reach"
    position.explore(WATER, 2)
    assert (position.player.land, position.player.goods) == (grid({2: WATER}), goods(wood=1, stone=1, clay=1))


def test_a_tile_is_seen_and_then_placed_beside_another_but_not_diagonally():
    position = Position(land=grid({0: FOREST, 1: STEPPE}))
    top = position.state.tile_stacks[1][-1]
    position.play(Move.EXPLORE, 1)
    assert position.state.tasks[-1].subject == top
    assert [offered.args for offered in position.options] == [(3,), (4,)]
    assert position.why_not(Move.PLACE_TILE, 5) == "not-adjacent"


@pytest.mark.parametrize(("tile", "monsters"), [(FOREST, (0,)), (STEPPE, ())])
def test_a_new_tile_gets_a_monster_only_if_a_hero_shows_its_colour(tile, monsters):
    position = Position()
    position.state.hero_row[0] = GNOLL_HERO
    assert position.explore(tile, 0).player.monsters == monsters
