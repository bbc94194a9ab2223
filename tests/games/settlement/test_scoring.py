"""Points, places and solo ranks."""

import pytest
from msgspec.structs import replace

from games.settlement.scoring import solo_rank
from tests.games.settlement.positions import (
    COUNTER,
    HALL,
    HOUSE,
    MILL,
    VAULT,
    Position,
    goods,
    grid,
    small_set,
)


def test_heroes_bonuses_buildings_and_collections_score_but_loose_goods_do_not():
    position = Position(
        goods=goods(gold=9, diamond=9),
        heroes=(0, COUNTER),
        land=grid({0: 0, 1: 1, 2: 2, 3: 12, 4: 13}),
        town=grid({0: MILL, 1: VAULT, 2: HALL}),
        collected=(0, 3, 0, 0, 0, 0, 0, 0, 0),
    )
    lines = position.game.scores(position.state)[0].lines
    assert lines == {"heroes": 7, "hero_bonuses": 6, "buildings": 1 + 3 + 6, "collected": 15}


def test_a_tie_goes_to_gold_then_diamonds_and_is_then_shared():
    position = Position(4)
    purses = (goods(diamond=9), goods(gold=1, diamond=1), goods(gold=1), goods(gold=1, diamond=1, wood=5))
    for player, purse in zip(position.state.players, purses, strict=True):
        player.goods = purse
    assert position.game.ranking(position.state) == [3, 0, 2, 0]
    position.player.heroes = (0,)
    assert position.game.winners(position.state) == [0]


@pytest.mark.parametrize(("heroes", "rank"), [(0, 0), (1, 1), (2, 2), (4, 3)])
def test_a_solo_score_earns_one_of_four_ranks_and_the_lowest_loses(heroes, rank):
    solo = HOUSE.components.solo
    ranks = tuple(replace(each, shared=5 * n, personal=50 * n) for n, each in enumerate(solo.ranks))
    position = Position(1, parts=small_set(solo=replace(solo, ranks=ranks)), heroes=tuple(range(heroes)))
    assert solo_rank(position.game.catalogue, position.state) == rank
    assert position.game.winners(position.state) == ([0] if rank else [])
    position.state.personal_spaces = True
    assert solo_rank(position.game.catalogue, position.state) == 0
