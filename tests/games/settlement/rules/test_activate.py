"""Activating regions, streets and outposts."""

from games.settlement.goods import NOTHING
from games.settlement.kinds import Move
from tests.games.settlement.positions import (
    CUTTER,
    FOREST,
    GNOLL_HERO,
    MILL,
    Position,
    goods,
    grid,
)


def test_a_region_pays_for_its_free_tiles_and_then_wakes_monsters_where_no_outpost_stands():
    position = Position(goods=NOTHING, land=grid({0: 0, 1: 4, 2: 8, 3: 12}), monsters=(0,), outposts=(1,))
    position.state.hero_row[3] = GNOLL_HERO
    position.play(Move.REGION, 0)
    assert (position.player.goods, position.player.monsters) == (goods(wood=2), (0, 2))


def test_a_street_works_from_left_to_right():
    fed = Position(goods=NOTHING, town=grid({0: MILL, 2: CUTTER})).play(Move.STREET, 0).play(Move.WORK, 2)
    unfed = Position(goods=NOTHING, town=grid({0: CUTTER, 2: MILL})).play(Move.STREET, 0)
    assert (fed.player.goods, unfed.player.goods) == (goods(diamond=2), goods(wood=2))


def test_an_effect_with_a_cost_can_be_skipped():
    position = Position(goods=goods(wood=1), town=grid({0: CUTTER, 1: MILL})).play(Move.STREET, 0)
    assert position.play(Move.WORK, 0).player.goods == goods(wood=3)


def test_an_outposts_tile_pays_again_with_its_region():
    position = Position(goods=NOTHING, land=grid({0: FOREST, 3: 12}), outposts=(3,)).play(Move.OUTPOST, 3)
    assert position.player.goods == goods(wood=2)
    assert position.act_again().play(Move.REGION, 1).player.goods == goods(wood=4)


def test_a_building_that_could_only_give_back_its_payment_asks_nothing():
    position = Position(town=grid({0: CUTTER, 1: MILL}), goods=goods(diamond=1)).play(Move.STREET, 0)
    assert (position.state.tasks, position.player.goods) == ([], goods(diamond=1, wood=2))
