"""A summer turn: rules 10 to 18, and owner bonuses (21)."""

import pytest

from games.bitoku import board, previews
from games.bitoku.components import BUILDING, FORGES, GLADE, HOME, STAIRS, YOMI, Cost, Effect
from games.bitoku.state import Die
from games.bitoku.vocabulary import ANCIENT, NOTHING, Ask, Do, Told, Why
from tests.games.bitoku.positions import HOUSE, Table, vp


@pytest.fixture
def table():
    return Table.in_summer()


def test_turns_go_round_in_order_and_skip_those_who_have_passed():
    table = Table.in_summer(3)
    table.state.players[1].passed = True
    table.play(*vp(1))
    table.end_turn()
    assert list(table.match.waiting) == [2]


def test_a_card_stays_in_its_slot_unlocks_that_die_and_acts(table):
    card = table.play(*vp(4), slot=1)
    assert (table.me.slots, table.me.vp) == ([None, card, None], 4)
    assert [die.status for die in table.me.dice] == ["locked", "ready", "locked"]
    table.new_turn()
    table.press(Do.PLAY_YOKAI)
    assert table.match.decision(0).secret
    assert {slot for _, slot in table.options(Do.PLAY_CARD)} == {0, 2}


def test_a_slot_whose_die_has_gone_still_takes_a_card(table):
    gone = table.me.dice[0] = Die(3, "placed", GLADE)
    card = table.play(*vp(1))
    assert (table.me.slots[0], table.me.dice[0]) == (card, gone)


def test_a_pink_crystal_pays_before_the_action_and_only_in_its_slot(table):
    table.me.crystals[1] = table.edit("crystals", 0, colour="pink", reward=(Effect("sake"),))
    table.play(*vp(1), slot=0)
    assert table.me.resources[3] == 0
    table.play(*vp(5), slot=1, cost=Cost(sake=1))
    table.press(Do.PAY_CARD, table.me.slots[1])
    assert (table.me.resources[3], table.me.vp) == (0, 6)


def test_an_action_that_cannot_be_paid_for_is_lost_but_the_card_is_played(table):
    card = table.play(*vp(5), cost=Cost(sake=1))
    assert (table.me.slots[0], table.me.vp, table.asked()) == (card, 0, Ask.END)


def test_a_last_card_is_not_played_by_the_press_that_ends_a_rivals_turn(table):
    table.use_up(table.rival)
    table.rival.hand, table.rival.slots[0] = [table.rival.slots[0]], None
    table.play(*vp(1))
    table.end_turn()
    assert (table.asked(1), table.rival.slots[0]) == (Ask.TURN, None)


def test_a_locked_die_costs_an_awake_pilgrim(table):
    table.press(Do.TAKE_DIE, 1, 2, 0, 0, 0)
    assert (table.me.awake, table.me.departed, table.asked()) == (2, 1, Ask.PLACE)
    table.me.awake = 0
    table.new_turn()
    assert {args[0] for args in table.options(Do.TAKE_DIE)} == {1}
    assert set(table.refused(Do.TAKE_DIE).values()) == {Why.DIE_LOCKED}


def test_a_full_region_takes_no_die(table):
    table.rival.dice[:2] = [Die(1, "placed", YOMI, 0), Die(1, "placed", YOMI, 1)]
    table.press(Do.TAKE_DIE, 0, 3, 0, 0, 0)
    assert table.refused(Do.PLACE) == {(YOMI, 0): Why.NO_DIE_SPACE}


def test_amulets_raise_a_die_to_six_at_most_with_no_change(table):
    table.me.amulets, table.me.dice[0] = [1, 0, 1], Die(4, "ready")
    offered = [args[1:] for args in table.options(Do.TAKE_DIE) if args[0] == 0]
    assert offered == [(4, 0, 0, 0), (5, 1, 0, 0), (6, 0, 0, 1)]
    table.press(Do.TAKE_DIE, 0, 6, 0, 0, 1)
    assert (table.me.dice[0].value, table.me.amulets) == (6, [1, 0, 0])


def test_several_amulets_can_go_on_one_die():
    assert (6, 5, 0, 0) in previews.raises(1, [9, 9, 9])
    assert (6, 0, 3, 0) in previews.raises(1, [9, 9, 9])
    assert previews.raises(6, [9, 9, 9]) == ((6, 0, 0, 0),)


@pytest.mark.parametrize(
    ("there", "points"), [(Die(3, "placed", GLADE, 1), 3), (Die(4, "placed", GLADE, 1), 0)]
)
@pytest.mark.parametrize("seat", [0, 1])
def test_the_forest_action_needs_a_die_as_high_as_any_there_ones_own_too(table, seat, there, points):
    table.forest(GLADE)
    table.state.players[seat].dice[2] = there
    assert previews.outlook(table.c, table.state, GLADE, 3).forest == (vp(3) if points else ())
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
    assert table.options(Do.FOREST) == [(GLADE, 4), (GLADE, 2)]
    table.press(Do.FOREST, GLADE, 2)
    assert (table.me.resources[3], table.me.vp) == (1, 0)


@pytest.mark.parametrize("building_first", [False, True])
def test_the_forest_and_one_building_act_in_either_order(table, building_first):
    table.forest(GLADE)
    low = table.erect(GLADE, 0, 0, die=3, action=vp(10))
    table.erect(GLADE, 1, 0, die=1, action=vp(20))
    high = table.erect(GLADE, 2, 0, die=4)
    table.place(3, GLADE)
    assert table.refused(Do.USE) == {(GLADE, high): Why.DIE_TOO_LOW}
    if not building_first:
        table.press(Do.FOREST, GLADE, 3)
    table.press(Do.USE, GLADE, low)
    assert table.told(Told.SCORED) == ([(10,), (3,)] if building_first else [(3,), (10,)])
    assert table.asked() == Ask.END


def test_a_die_too_low_for_the_forest_still_uses_a_building_and_an_ancient_one_pays_nobody(table):
    table.edit("ancient_buildings", table.state.areas[GLADE].ancient, die=2, action=vp(7))
    table.rival.dice[0] = Die(6, "placed", GLADE, 1)
    table.place(2, GLADE)
    assert table.refused(Do.FOREST) == {(GLADE, 2): Why.DIE_TOO_LOW}
    table.press(Do.USE, GLADE, ANCIENT)
    assert (table.me.vp, table.rival.vp) == (7, 0)


def test_a_building_cannot_be_used_in_the_turn_it_is_built(table):
    table.forest(FORGES, *[(Effect("building"),)] * 6)
    table.erect(FORGES, table.state.stacks[BUILDING][0], 0, die=1)
    building = table.on_sale(BUILDING, colour="farm", die=1, bonus=vp(1))
    table.place(3, FORGES)
    table.press(Do.FOREST, FORGES, 3)
    table.press(Do.BUY, BUILDING, building)
    space = board.free_site(table.c, table.state, FORGES, "farm")
    table.press(Do.BUILD, FORGES, space)
    assert table.refused(Do.USE) == {(FORGES, space): Why.JUST_BUILT}
    table.press(Do.SKIP)
    table.end_turn()
    assert table.state.new_buildings == []


@pytest.mark.parametrize(
    ("region", "question"), [(YOMI, Ask.BUY), (STAIRS, Ask.MOVE), (GLADE, Ask.RESOURCES), (FORGES, Ask.BUY)]
)
def test_each_region_has_its_own_forest_action(table, region, question):
    table.state.areas[region].ancient = None
    table.me.resources = [5] * 4
    table.place(6, region)
    if table.asked() == Ask.VISIT:
        table.press(Do.FOREST, region, 6)
    assert table.asked() == question
    assert {tile for tile, _ in table.options(Do.BUY)} == {YOMI: {2, 3}, FORGES: {0, 1}}.get(region, set())
    assert HOUSE.regions[region].forest[5] != HOUSE.regions[region].forest[4]


def test_any_die_takes_any_free_home_space_for_its_reward_and_cannot_cross(table):
    table.edit("home", 2, reward=vp(6))
    table.rival.dice[0] = Die(6, "placed", HOME, 0)
    table.place(2, HOME, 2)
    table.new_turn()
    assert (table.me.vp, table.refused(Do.CROSS)) == (6, {(0,): Why.DIE_AT_HOME})


@pytest.mark.parametrize(("before", "after"), [(2, 1), (5, 4), (6, 3)])
def test_crossing_lowers_the_die_and_frees_its_space(table, before, after):
    table.cross(before, GLADE)
    assert table.me.dice[0] == Die(after, "crossed", GLADE)
    assert board.free_spaces(table.c, table.state)[GLADE] == [0, 1]


def test_a_one_a_crossed_die_and_a_die_below_an_empty_hill_cannot_cross(table):
    table.me.dice = [Die(1, "placed", YOMI), Die(4, "crossed", YOMI), Die(4, "placed", GLADE)]
    area = table.state.areas[GLADE]
    area.bitoku, area.yokai, area.gifts = None, None, False
    assert list(table.refused(Do.CROSS).values()) == [Why.DIE_TOO_LOW, Why.ALREADY_CROSSED, Why.HILL_EMPTY]


def test_each_favour_is_taken_once_a_year(table):
    area = table.state.areas[YOMI]
    bitoku, yokai = area.bitoku, area.yokai
    table.cross()
    table.press(Do.TAKE_BITOKU, bitoku)
    table.cross()
    assert table.refused(Do.TAKE_BITOKU) == {(NOTHING,): Why.FAVOUR_TAKEN}
    table.press(Do.TAKE_YOKAI, yokai)
    assert (table.me.bitoku, yokai in table.me.hand) == ([bitoku], True)
    table.cross()
    assert table.options(Do.TAKE_GIFTS) == [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)]
    table.press(Do.TAKE_GIFTS, 2, 3)
    table.press(Do.SEAT_PILGRIM, 0)
    table.press(Do.CLIMB, HOME)
    assert (table.me.rock_pilgrims[0], table.me.kodama[HOME], board.has_favour(area)) == (True, 1, False)


def test_a_pilgrim_gift_may_use_the_rock_that_comes_with_it(table):
    table.me.rock_pilgrims[:2] = [True, True]
    table.cross()
    assert table.refused(Do.TAKE_GIFTS) == dict.fromkeys([(0, 2), (2, 3)], Why.NO_PILGRIM_SPACE)
    assert (1, 2) in table.options(Do.TAKE_GIFTS)


def test_passing_needs_three_cards_and_three_dice_but_no_crossing(table):
    assert table.refused(Do.PASS) == {(): Why.CARDS_TO_PLAY}
    table.use_up(table.me)
    table.me.dice[0] = Die(3, "ready")
    assert table.refused(Do.PASS) == {(): Why.DICE_TO_PLACE}
    table.me.dice[0] = Die(3, "placed", GLADE)
    table.press(Do.PASS)
    assert (table.me.passed, list(table.match.waiting)) == (True, [1])


def test_a_die_with_nowhere_to_go_does_not_stop_a_pass(table):
    table.edit_board(die_spaces=(1,) * 4, home_spaces=(1,) * 4)
    table.use_up(table.me)
    table.rival.dice = [Die(1, "placed", region) for region in range(3)]
    table.me.dice = [Die(1, "placed", FORGES), Die(1, "placed", HOME), Die(1, "ready")]
    assert (table.options(Do.PASS), table.options(Do.TAKE_DIE)) == ([()], [])


def use_building(table, owner, bonus):
    table.forest(GLADE)
    space = table.erect(GLADE, 0, owner, die=1, action=(Effect("wood"),), owner_bonus=bonus)
    table.place(1, GLADE)
    table.press(Do.USE, GLADE, space)


@pytest.mark.parametrize(("bonus", "points", "amulets"), [("vp", 1, 1), ("both", 1, 2), ("choice", 0, 1)])
def test_a_rivals_building_pays_its_owner(table, bonus, points, amulets):
    use_building(table, 1, bonus)
    assert (table.rival.vp, table.rival.amulets[0], table.asked()) == (points, amulets, Ask.END)


def test_ones_own_building_pays_no_bonus(table):
    use_building(table, 0, "both")
    assert (table.me.vp, table.me.amulets) == (1, [1, 0, 0])


def test_the_owner_chooses_at_the_start_of_their_next_turn(table):
    use_building(table, 1, "choice")
    table.end_turn()
    assert table.options(Do.TAKE_BONUS, 1) == [(0, 1), (1, 0)]
    table.press(Do.TAKE_BONUS, 1, 0, seat=1)
    assert (table.rival.amulets[0], table.rival.bonuses_owed, table.asked(1)) == (2, 0, Ask.TURN)


def test_an_owner_who_has_passed_chooses_in_winter_before_the_final_scoring(table):
    table.state.year, table.rival.bonuses_owed = 4, 3
    table.end_summer()
    table.press(Do.TAKE_BONUS, 1, 2, seat=1)
    table.finish_drafts()
    assert (table.match.over, table.rival.vp, table.rival.amulets[0]) == (True, 2, 2)
