"""The solo game: rule 42."""

import pytest
from msgspec.structs import replace

from games.bitoku import scoring
from games.bitoku.components import BUILDING, FORGES, GLADE, HOME, MITAMA, TENGU_LEVELS, Effect, TenguTable
from games.bitoku.game import Bitoku
from games.bitoku.kinds import EventKind, Move
from games.bitoku.rules import tengu
from games.bitoku.state import TENGU, Die, OwnedBuilding, Spot
from tests.games.bitoku.positions import HOUSE, Table, vp


@pytest.fixture
def table():
    return Table.in_summer(1)


def turn_over(table, die_bonus=0, **changes):
    plain = {"move": "place", "region": "glade", "die": 4, "favour": "bitoku", "takes": (), "kodama": 0}
    cards = [replace(card, **plain | changes) for card in table.c.tengu.cards]
    level = replace(table.c.tengu.cunning, die_bonus=die_bonus)
    table.game = Bitoku(replace(table.c, tengu=replace(table.c.tengu, cards=tuple(cards), cunning=level)))
    tengu.take_turn(table.c, table.state, table.events)
    return table.state.tengu


def test_only_a_solo_game_has_a_tengu_and_it_moves_between_the_players_turns(table):
    assert Table(2).state.tengu is None
    table.play(*vp(1))
    table.end_turn()
    assert (len(table.state.tengu.played), list(table.match.waiting)) == (1, [0])


@pytest.mark.parametrize("level", TENGU_LEVELS)
def test_it_plays_all_its_levels_cards_even_after_the_player_passes_and_rests_in_winter(level):
    table = Table.in_summer(1, level=level)
    table.end_summer()
    assert len(table.logged(EventKind.TENGU_CARD)) == HOUSE.tengu.level(level).turns
    table.finish_drafts()
    assert (table.state.tengu.played, {die.status for die in table.state.tengu.dice}) == ([], {"ready"})


@pytest.mark.parametrize(("bonus", "value"), [(1, 5), (3, 6)])
def test_its_level_raises_its_die_to_six_at_most(table, bonus, value):
    assert turn_over(table, bonus).dice[0].value == value


def test_the_cards_to_come_count_this_summers_and_the_later_ones(table):
    turn_over(table)
    assert tengu.cards_to_come(table.c, table.state) == 4 * table.c.tengu.cunning.turns - 1


def test_its_die_takes_a_space_and_contests_the_forest_action(table):
    table.forest(GLADE)
    assert turn_over(table).dice[0] == Die(4, "placed", GLADE, 0)
    table.place(3, GLADE, 1)
    assert table.me.vp == 0


def test_a_full_region_sends_it_to_the_next(table):
    table.me.dice[:2] = [Die(1, "placed", GLADE, 0), Die(1, "placed", GLADE, 1)]
    assert turn_over(table).dice[0].region == FORGES


def test_it_crosses_for_its_favourite_favour_or_another_and_places_when_it_cannot(table):
    area = table.state.areas[GLADE]
    bitoku, area.yokai = area.bitoku, None
    assert turn_over(table, move="cross").dice[0].status == "placed"
    rival = turn_over(table, move="cross", favour="yokai")
    assert (rival.dice[0], rival.bitoku, area.bitoku) == (Die(3, "crossed", GLADE), [bitoku], None)


def test_it_takes_the_leftmost_pieces_the_nearest_enlightenment_and_climbs(table):
    mitama, rock = table.state.displays[MITAMA][0], table.state.garden[0]
    table.me.enlightened = [Spot(0, 1)]
    turn_over(table, takes=("mitama", "rock"), kodama=2)
    rival = turn_over(table, takes=("enlightenment",))
    assert (rival.tiles[MITAMA], rival.rocks, rival.enlightened) == ([mitama], [rock], [Spot(1, 1)])
    assert (table.state.displays[MITAMA][0], rival.kodama[GLADE]) == (None, 2)


def test_its_buildings_can_be_used_for_one_vp(table):
    table.forest(GLADE)
    building = table.on_sale(BUILDING, die=1, action=vp(5), owner_bonus="choice")
    rival = turn_over(table, takes=("building",))
    table.place(1, GLADE, 1)
    table.press(Move.USE, GLADE, table.state.areas[GLADE].sites.index(OwnedBuilding(building, TENGU)))
    assert (table.me.vp, rival.vp) == (5, 1)


def test_it_can_be_pushed_and_can_take_the_lead_in_turn_order(table):
    rival = turn_over(table, region="home", kodama=2)
    table.grant(Effect("push"))
    table.press(Move.PUSH, TENGU, HOME)
    assert rival.kodama[HOME] == 1
    table.end_summer()
    assert (table.state.order, table.game.turn_order(table.state)) == ([TENGU, 0], [0])


def test_it_scores_by_its_table_and_must_be_outscored(table):
    level = replace(HOUSE.tengu.cunning, head_start=20)
    rates = TenguTable(1, 2, 3, 4, 5, 6, 7, 8, 9)
    table.game = Bitoku(replace(HOUSE, tengu=replace(HOUSE.tengu, cunning=level, table=rates)))
    rival = table.state.tengu
    rival.tiles, rival.rocks, rival.enlightened = [[0], [0], [0], [0]], [0], [Spot(0, 1)]
    rival.bitoku, rival.yokai, rival.gifts = [0], [9], 1
    assert scoring.tengu_score(table.c, table.state).total == 65
    table.me.vp = 65 - sum(table.lines().values())
    assert table.game.winners(table.state) == []
    table.me.vp += 1
    assert table.game.winners(table.state) == [0]


@pytest.mark.parametrize(("uses", "needed", "paid"), [(True, 4, 1), (True, 5, 0), (False, 4, 0)])
def test_where_the_set_says_so_its_die_earns_the_player_an_owner_bonus(table, uses, needed, paid):
    table.game = Bitoku(replace(table.c, tengu=replace(table.c.tengu, uses_buildings=uses)))
    table.state.areas[GLADE].sites[0] = OwnedBuilding(table.edit("buildings", 2, die=1), TENGU)
    for building in (0, 1):
        table.erect(GLADE, building, 0, die=needed, owner_bonus="both")
    assert turn_over(table).vp == 0
    assert (table.me.vp, table.me.amulets[0]) == (paid, 1 + paid)
    assert table.logged(EventKind.TENGU_USED) == [(GLADE, 0)] * paid
