"""The rules in their order, each from a position set up for it."""

from collections import Counter

import pytest
from msgspec.structs import replace

from games.core import END_TURN, Match
from games.settlement.goods import BONUS_SETTLER, NOTHING, WOOD, minus
from games.settlement.moves import Move
from games.settlement.scoring import solo_rank
from games.settlement.spaces import Occupancy
from games.settlement.state import EMPTY_GRID, Group, Menu, Site, Stage
from tests.games.settlement.positions import (
    CAVE,
    COUNTER,
    CUTTER,
    FOREST,
    GIVER,
    GNOLL_HERO,
    HALL,
    HOUSE,
    MILL,
    STEPPE,
    VAULT,
    WATER,
    Table,
    goods,
    grid,
    small_set,
)


def price(table, site):
    cheapest = Occupancy(table.game.catalogue, table.state, 0).cheapest(site)
    return cheapest and cheapest[0]


def test_everyone_starts_with_six_settlers_one_of_each_basic_and_empty_grids():
    for board in Match.start(HOUSE, 4, {}, 1)[0].state.boards:
        assert (board.settlers, board.goods) == (6, goods(wood=1, stone=1, clay=1))
        assert board.land == board.town == EMPTY_GRID


def test_tokens_never_run_out():
    table = Table(goods=(500, 0, 0, 0, 0, 0), land=grid({0: FOREST})).play(Move.REGION, 0)
    assert table.board.goods[WOOD] == 501


def test_the_market_is_dealt_from_the_full_house_set():
    state = Match.start(HOUSE, 2, {}, 1)[0].state
    assert len(state.market) == 9
    assert Counter(state.market + state.building_stack) == dict.fromkeys(range(12), 3)
    assert [len(stack) for stack in state.tile_stacks] == [12, 12, 12]
    assert (len(state.hero_row), len(state.hero_deck), len(HOUSE.components.artifacts)) == (4, 44, 14)


def test_artifacts_are_picked_clockwise_from_the_left_of_the_start_player():
    match, _ = Match.start(HOUSE, 3, {}, 2)
    start, pickers = match.state.start_seat, []
    assert len(match.state.artifacts) == 6
    while match.state.round == 0:
        pickers.append(seat := match.waiting[0])
        match.apply(seat, match.options(seat)[0])
    assert pickers == [(start + 1) % 3, (start + 2) % 3, start]
    assert (match.waiting[0], len(match.state.artifacts)) == (start, 3)
    assert {Match.start(HOUSE, 3, {}, seed)[0].state.start_seat for seed in range(20)} == {0, 1, 2}


def test_a_turn_is_one_action_then_one_hero_then_perhaps_a_pass():
    table = Table(goods=goods(stone=1, gold=4)).build()
    assert not table.offers(Move.EXPLORE, 0)
    table.play(Move.INVITE, 3)
    assert not table.offers(Move.INVITE, 3)
    assert table.offers(Move.PASS)
    assert END_TURN in table.options


def test_a_player_may_invite_without_acting_but_doing_neither_means_passing():
    table = Table(goods=goods(gold=2))
    assert END_TURN not in table.options
    table.play(Move.INVITE, 3)
    assert END_TURN in table.options
    assert not table.offers(Move.EXPLORE, 0)


def test_turns_skip_those_who_have_passed():
    table = Table(3)
    table.state.boards[1].passed = True
    assert table.build().end().state.active == 2


@pytest.mark.parametrize(
    ("given", "got"),
    [
        (goods(wood=1, stone=1), goods(clay=1)),
        (goods(clay=2), goods(diamond=1)),
        (goods(diamond=2), goods(gold=1)),
        (goods(gold=1), goods(diamond=1)),
        (goods(diamond=1), goods(stone=1)),
    ],
)
def test_exchanging_takes_no_action(given, got):
    table = Table(goods=given).play(Move.EXCHANGE, *minus(got, given))
    assert (table.board.goods, table.board.settlers, table.state.stage) == (got, 6, Stage.FRESH)


def test_goods_can_be_exchanged_between_two_buildings():
    table = Table(goods=goods(diamond=2), town=grid({0: MILL, 1: CUTTER})).play(Move.STREET, 0)
    table.play(Move.EXCHANGE, *minus(goods(gold=1), goods(diamond=2))).play(Move.WORK, 2)
    assert table.board.goods == goods(diamond=2, gold=1)


@pytest.mark.parametrize(
    ("move", "index", "settlers"),
    [
        (Move.EXPLORE, 0, 1),
        (Move.EXPLORE, 1, 2),
        (Move.EXPLORE, 2, 3),
        (Move.BUILD_OUTPOST, 0, 1),
        (Move.REGION, 0, 1),
        (Move.STREET, 0, 1),
        (Move.OUTPOST, 3, 1),
    ],
)
def test_each_action_takes_its_settlers(move, index, settlers):
    table = Table(land=grid({0: FOREST, 3: 12}), outposts=(3,), town=grid({0: MILL})).play(move, index)
    assert table.board.settlers == 6 - settlers


def test_a_full_open_site_takes_one_more_than_its_smallest_largest_group():
    table = Table()
    table.state.groups = [Group(Site.BUILD, 0, 1, 1)]
    assert price(table, Site.BUILD) == 1
    table.state.groups += [Group(Site.BUILD, 1, 1, 1), Group(Site.BUILD, 0, 1, 2)]
    table.state.boards[1].passed = True
    assert table.build().board.settlers == 4
    assert (price(table, Site.BUILD), price(table, Site.EXPLORE_1)) == (3, 1)


def test_an_occupied_closing_space_is_closed_but_only_for_its_own_row():
    table = Table(town=grid({0: MILL, 3: MILL}))
    table.state.groups = [Group(Site.STREET_1, 0, 1, 1)]
    assert table.why_not(Move.STREET, 0) == "closed"
    assert table.offers(Move.STREET, 1)


@pytest.mark.parametrize(("players", "rows"), [(1, 1), (2, 1), (3, 2), (4, 3)])
def test_the_number_of_spaces_follows_the_number_of_players(players, rows):
    table = Table(players)
    occupancy = Occupancy(table.game.catalogue, table.state, 0)
    assert [occupancy.free(site) for site in list(Site)[:12]] == [*[players] * 5, *[rows] * 6, players]


@pytest.mark.parametrize("spaces", ["shared", "personal"])
@pytest.mark.parametrize("move", [Move.REGION, Move.STREET, Move.OUTPOST])
def test_a_row_or_outpost_is_activated_once_a_round(move, spaces):
    table = Table(4, spaces, land=grid({0: FOREST, 1: STEPPE}), outposts=(0, 1), town=grid({0: MILL}))
    assert table.play(move, 0).act_again().why_not(move, 0) == "used"
    assert table.offers(Move.OUTPOST, 1)


def test_empty_and_overrun_rows_cannot_be_activated():
    table = Table(land=grid({0: FOREST}), monsters=(0,))
    assert (table.why_not(Move.REGION, 0), table.why_not(Move.STREET, 0)) == ("no-yield", "no-building")


def test_personal_spaces_never_block_or_rise():
    table = Table(spaces="personal", town=grid({0: MILL}))
    table.state.groups = [Group(Site.STREET_1, 0, 1, 1), *[Group(Site.BUILD, 0, 0, 1)] * 3]
    assert table.offers(Move.STREET, 0)
    assert price(table, Site.BUILD) == 1


def test_bonus_settlers_are_spent_last_once_only_and_keep_between_rounds():
    table = Table(settlers=1, goods=goods(settler=3), land=grid({0: STEPPE}), monsters=(0,))
    table.play(Move.FIGHT, 0)
    assert (table.board.settlers, table.board.goods[BONUS_SETTLER]) == (0, 2)
    table.leave_round().leave_round()
    assert (table.state.round, table.board.settlers, table.board.goods[BONUS_SETTLER]) == (2, 6, 2)


def test_a_building_is_paid_for_placed_anywhere_and_replaced_at_once():
    table = Table()
    top = table.state.building_stack[-1]
    table.build(0, 7)
    assert (table.board.town, table.board.goods) == (grid({7: MILL}), goods(wood=1, clay=1))
    assert (table.state.market[0], table.board.settlers) == (top, 5)


def test_a_gap_stays_when_there_is_nothing_to_draw():
    table = Table(goods=goods(stone=1, gold=1))
    table.state.building_stack, table.state.hero_deck = [], []
    table.build().play(Move.INVITE, 2)
    assert (table.state.market[0], table.state.hero_row) == (None, [None, 0, 1, 3])


def test_a_full_town_takes_no_more_buildings():
    assert Table(town=(MILL,) * 9).why_not(Move.MENU, Menu.BUILD) == "town-full"


def test_the_first_tile_goes_in_region_one_and_yields_nothing_yet():
    table = Table()
    assert table.why_not(Move.EXPLORE, 1) == "out-of-reach"
    table.explore(WATER, 2)
    assert (table.board.land, table.board.goods) == (grid({2: WATER}), goods(wood=1, stone=1, clay=1))


def test_a_tile_is_seen_and_then_placed_beside_another_but_not_diagonally():
    table = Table(land=grid({0: FOREST, 1: STEPPE}))
    top = table.state.tile_stacks[1][-1]
    table.play(Move.EXPLORE, 1)
    assert table.state.tasks[-1].subject == top
    assert [offered.args for offered in table.options] == [(3,), (4,)]
    assert table.why_not(Move.PLACE_TILE, 5) == "not-adjacent"


@pytest.mark.parametrize(("tile", "monsters"), [(FOREST, (0,)), (STEPPE, ())])
def test_a_new_tile_gets_a_monster_only_if_a_hero_shows_its_colour(tile, monsters):
    table = Table()
    table.state.hero_row[0] = GNOLL_HERO
    assert table.explore(tile, 0).board.monsters == monsters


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
    table = Table(goods=NOTHING, land=grid({0: tile}), monsters=(0,), settlers=strength - 1)
    table.state.groups = [Group(Site.FIGHT, 0, 1, 4)] * 5
    assert table.why_not(Move.FIGHT, 0) == "settlers"
    table.board.settlers = 6
    board = table.play(Move.FIGHT, 0).board
    assert (board.settlers, board.goods, board.monsters, board.trophies[tile]) == (
        6 - strength,
        reward,
        (),
        1,
    )


def test_an_outpost_needs_a_tile_with_no_monster_and_no_outpost():
    table = Table(land=grid({0: FOREST, 1: STEPPE, 2: WATER}), monsters=(0,), outposts=(1,))
    assert [offered.args for offered in table.options if offered.kind == Move.BUILD_OUTPOST] == [(2,)]
    assert table.play(Move.BUILD_OUTPOST, 2).board.outposts == (1, 2)


def test_a_region_pays_for_its_free_tiles_and_then_wakes_monsters_where_no_outpost_stands():
    table = Table(goods=NOTHING, land=grid({0: 0, 1: 4, 2: 8, 3: 12}), monsters=(0,), outposts=(1,))
    table.state.hero_row[3] = GNOLL_HERO
    table.play(Move.REGION, 0)
    assert (table.board.goods, table.board.monsters) == (goods(wood=2), (0, 2))


def test_a_street_works_from_left_to_right():
    fed = Table(goods=NOTHING, town=grid({0: MILL, 2: CUTTER})).play(Move.STREET, 0).play(Move.WORK, 2)
    unfed = Table(goods=NOTHING, town=grid({0: CUTTER, 2: MILL})).play(Move.STREET, 0)
    assert (fed.board.goods, unfed.board.goods) == (goods(diamond=2), goods(wood=2))


def test_an_effect_with_a_cost_can_be_skipped():
    table = Table(goods=goods(wood=1), town=grid({0: CUTTER, 1: MILL})).play(Move.STREET, 0)
    assert table.play(Move.WORK, 0).board.goods == goods(wood=3)


def test_an_outposts_tile_pays_again_with_its_region():
    table = Table(goods=NOTHING, land=grid({0: FOREST, 3: 12}), outposts=(3,)).play(Move.OUTPOST, 3)
    assert table.board.goods == goods(wood=2)
    assert table.act_again().play(Move.REGION, 1).board.goods == goods(wood=4)


@pytest.mark.parametrize(("place", "surcharge"), list(enumerate([2, 1, 0, 0])))
def test_a_hero_costs_its_surcharge_and_the_row_slides_away_from_the_deck(place, surcharge):
    table = Table(goods=goods(diamond=2, gold=1)).play(Move.INVITE, place)
    assert (table.board.goods, table.board.heroes) == (goods(diamond=2 - surcharge), (place,))
    assert table.state.hero_row == [15, *(hero for hero in range(4) if hero != place)]


def test_discarded_heroes_become_the_new_deck():
    table = Table(goods=goods(gold=1))
    table.state.hero_deck, table.state.hero_discards = [], [8, 9]
    state = table.play(Move.INVITE, 3).state
    assert (sorted([state.hero_row[0], *state.hero_deck]), state.hero_discards) == ([8, 9], [])


def test_a_heros_bonus_comes_at_once():
    table = Table(goods=goods(gold=1))
    table.state.hero_row[3] = GIVER
    assert table.play(Move.INVITE, 3).board.goods == goods(clay=2, settler=1)


def test_passing_keeps_treasure_and_one_chosen_basic_for_each_outpost():
    table = Table(
        goods=goods(wood=2, clay=2, diamond=1, gold=1), land=grid({0: 0}), outposts=(0,), settlers=1
    )
    table.play(Move.PASS).play(Move.KEEP, *goods(clay=1))
    assert (table.board.goods, table.board.settlers) == (goods(clay=1, diamond=1, gold=1), 6)


def test_the_new_artifact_is_taken_before_the_old_one_returns():
    table = Table().play(Move.PASS)
    assert not table.offers(Move.ARTIFACT, 0)
    table.play(Move.ARTIFACT, 5)
    assert (table.board.artifact, table.state.artifacts) == (5, [4, 0, 6])


def test_the_first_to_pass_starts_the_next_round():
    table = Table(3).build().end().leave_round().leave_round().leave_round()
    assert (table.state.round, table.state.start_seat, table.state.active) == (2, 1, 1)


def test_a_new_round_clears_the_spaces_and_the_farthest_hero_but_not_the_buildings():
    table = Table().build().end()
    market = list(table.state.market)
    state = table.leave_round().leave_round().state
    assert (state.groups, state.market) == ([], market)
    assert (state.hero_row, state.hero_discards) == ([15, 0, 1, 2], [3])


def test_the_game_ends_after_round_six_with_no_swap_of_artifacts():
    table = Table()
    table.state.round = 6
    table.leave_round().leave_round()
    assert (table.game.waiting(table.state), table.board.artifact) == ((), 0)


def test_heroes_bonuses_buildings_and_collections_score_but_loose_goods_do_not():
    table = Table(
        goods=goods(gold=9, diamond=9),
        heroes=(0, COUNTER),
        land=grid({0: 0, 1: 1, 2: 2, 3: 12, 4: 13}),
        town=grid({0: MILL, 1: VAULT, 2: HALL}),
        collected=(0, 3, 0, 0, 0, 0, 0, 0, 0),
    )
    lines = table.game.scores(table.state)[0].lines
    assert lines == {"heroes": 7, "hero_bonuses": 6, "buildings": 1 + 3 + 6, "collected": 15}


def test_a_tie_goes_to_gold_then_diamonds_and_is_then_shared():
    table = Table(4)
    purses = (goods(diamond=9), goods(gold=1, diamond=1), goods(gold=1), goods(gold=1, diamond=1, wood=5))
    for board, purse in zip(table.state.boards, purses, strict=True):
        board.goods = purse
    assert table.game.ranking(table.state) == [3, 0, 2, 0]
    table.board.heroes = (0,)
    assert table.game.winners(table.state) == [0]


@pytest.mark.parametrize(("spaces", "blocked"), [("shared", True), ("personal", False)])
def test_the_rival_follows_its_next_order_after_each_turn(spaces, blocked):
    orders = HOUSE.components.solo.orders
    parade = next(n for n, order in enumerate(orders) if order.space == "street_3" and order.takes_hero)
    table = Table(1, spaces, town=grid({6: MILL}))
    table.state.rival_orders = [parade, 0]
    table.build().end()
    assert (table.state.rival_orders, table.state.hero_row) == ([0], [15, 0, 1, 2])
    assert table.offers(Move.STREET, 2) != blocked


def test_the_rival_is_dealt_new_orders_each_round_and_only_in_a_solo_game():
    dealt = HOUSE.components.solo.orders_per_round
    assert len(set(Table(1).leave_round().state.rival_orders)) == dealt
    assert Table(2).leave_round().leave_round().state.rival_orders == []


@pytest.mark.parametrize(("heroes", "rank"), [(0, 0), (1, 1), (2, 2), (4, 3)])
def test_a_solo_score_earns_one_of_four_ranks_and_the_lowest_loses(heroes, rank):
    solo = HOUSE.components.solo
    ranks = tuple(replace(each, shared=5 * n, personal=50 * n) for n, each in enumerate(solo.ranks))
    table = Table(1, parts=small_set(solo=replace(solo, ranks=ranks)), heroes=tuple(range(heroes)))
    assert solo_rank(table.game.catalogue, table.state) == rank
    assert table.game.winners(table.state) == ([0] if rank else [])
    table.state.personal_spaces = True
    assert solo_rank(table.game.catalogue, table.state) == 0
