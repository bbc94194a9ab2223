"""The forest action and the buildings of a region."""

import pytest

from games.bitoku import board, previews
from games.bitoku.components import BUILDING, FORGES, GLADE, STAIRS, YOMI, Effect
from games.bitoku.kinds import ANCIENT, DecisionKind, Move, RefusalReason
from games.bitoku.state import Die
from tests.games.bitoku.positions import HOUSE, vp


@pytest.mark.parametrize(
    ("there", "points"), [(Die(3, "placed", GLADE, 1), 3), (Die(4, "placed", GLADE, 1), 0)]
)
@pytest.mark.parametrize("seat", [0, 1])
def test_the_forest_action_needs_a_die_as_high_as_any_there_ones_own_too(table, seat, there, points):
    table.forest(GLADE)
    table.state.players[seat].dice[2] = there
    assert previews.placement(table.c, table.state, GLADE, 3).forest == (vp(3) if points else ())
    table.place(3, GLADE)
    assert (table.me.vp, table.me.dice[0]) == (points, Die(3, "placed", GLADE, 0))


def test_dice_on_the_hill_do_not_count(table):
    table.forest(GLADE)
    table.rival.dice[0] = Die(5, "crossed", GLADE)
    table.place(2, GLADE)
    assert table.me.vp == 2


def test_a_lower_values_action_is_offered_when_it_has_something_that_the_higher_lacks(table):
    table.forest(GLADE, vp(1), (Effect("sake"),), vp(2), vp(3), vp(4), vp(5))
    table.place(4, GLADE)
    assert table.options(Move.FOREST) == [(GLADE, 4), (GLADE, 2)]
    table.press(Move.FOREST, GLADE, 2)
    assert (table.me.resources[3], table.me.vp) == (1, 0)


@pytest.mark.parametrize("building_first", [False, True])
def test_the_forest_and_one_building_act_in_either_order(table, building_first):
    table.forest(GLADE)
    low = table.erect(GLADE, 0, 0, die=3, action=vp(10))
    table.erect(GLADE, 1, 0, die=1, action=vp(20))
    high = table.erect(GLADE, 2, 0, die=4)
    table.place(3, GLADE)
    assert table.refused(Move.USE) == {(GLADE, high): RefusalReason.DIE_TOO_LOW}
    if not building_first:
        table.press(Move.FOREST, GLADE, 3)
    table.press(Move.USE, GLADE, low)
    assert table.scored() == ([10, 3] if building_first else [3, 10])
    assert table.asked() == DecisionKind.END


def test_a_die_too_low_for_the_forest_still_uses_a_building_and_an_ancient_one_pays_nobody(table):
    table.edit("ancient_buildings", table.state.areas[GLADE].ancient, die=2, action=vp(7))
    table.rival.dice[0] = Die(6, "placed", GLADE, 1)
    table.place(2, GLADE)
    assert table.refused(Move.FOREST) == {(GLADE, 2): RefusalReason.DIE_TOO_LOW}
    table.press(Move.USE, GLADE, ANCIENT)
    assert (table.me.vp, table.rival.vp) == (7, 0)


def test_a_building_cannot_be_used_in_the_turn_it_is_built(table):
    table.forest(FORGES, *[(Effect("building"),)] * 6)
    table.erect(FORGES, table.state.stacks[BUILDING][0], 0, die=1)
    building = table.on_sale(BUILDING, colour="farm", die=1, bonus=vp(1))
    table.place(3, FORGES)
    table.press(Move.FOREST, FORGES, 3)
    table.press(Move.BUY, BUILDING, building)
    space = board.free_site(table.c, table.state, FORGES, "farm")
    table.press(Move.BUILD, FORGES, space)
    assert table.refused(Move.USE) == {(FORGES, space): RefusalReason.JUST_BUILT}
    table.press(Move.SKIP)
    table.end_turn()
    assert table.state.new_buildings == []


@pytest.mark.parametrize(
    ("region", "question"),
    [
        (YOMI, DecisionKind.BUY),
        (STAIRS, DecisionKind.MOVE),
        (GLADE, DecisionKind.RESOURCES),
        (FORGES, DecisionKind.BUY),
    ],
)
def test_each_region_has_its_own_forest_action(table, region, question):
    table.state.areas[region].ancient = None
    table.me.resources = [5] * 4
    table.place(6, region)
    if table.asked() == DecisionKind.VISIT:
        table.press(Move.FOREST, region, 6)
    assert table.asked() == question
    assert {tile for tile, _ in table.options(Move.BUY)} == {YOMI: {2, 3}, FORGES: {0, 1}}.get(region, set())
    assert HOUSE.regions[region].forest[5] != HOUSE.regions[region].forest[4]
