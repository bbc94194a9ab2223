"""Building."""

from games.settlement.kinds import Move, Submenu
from tests.games.settlement.positions import (
    MILL,
    Position,
    goods,
    grid,
)


def test_a_building_is_paid_for_placed_anywhere_and_replaced_at_once():
    position = Position()
    top = position.state.building_stack[-1]
    position.build(0, 7)
    assert (position.player.town, position.player.goods) == (grid({7: MILL}), goods(wood=1, clay=1))
    assert (position.state.market[0], position.player.settlers) == (top, 5)


def test_a_gap_stays_when_there_is_nothing_to_draw():
    position = Position(goods=goods(stone=1, gold=1))
    position.state.building_stack, position.state.hero_deck = [], []
    position.build().play(Move.INVITE, 2)
    assert (position.state.market[0], position.state.hero_row) == (None, [None, 0, 1, 3])


def test_a_full_town_takes_no_more_buildings():
    assert Position(town=(MILL,) * 9).why_not(Move.MENU, Submenu.BUILD) == "town-full"
