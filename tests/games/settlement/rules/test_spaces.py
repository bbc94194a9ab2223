"""The action spaces, and the settlers that they take."""

import pytest
from msgspec.structs import replace

from games.settlement.goods import BONUS_SETTLER
from games.settlement.kinds import ActionSite, Move
from games.settlement.rules.spaces import Occupancy
from games.settlement.state import SettlerGroup
from tests.games.settlement.positions import (
    FOREST,
    MILL,
    SPACES,
    STEPPE,
    Position,
    goods,
    grid,
    price,
    small_set,
)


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
    position = Position(land=grid({0: FOREST, 3: 12}), outposts=(3,), town=grid({0: MILL})).play(move, index)
    assert position.player.settlers == 6 - settlers


def test_a_full_open_site_takes_one_more_than_its_smallest_largest_group():
    position = Position()
    position.state.groups = [SettlerGroup(ActionSite.BUILD, 0, 1, 1)]
    assert price(position, ActionSite.BUILD) == 1
    position.state.groups += [
        SettlerGroup(ActionSite.BUILD, 1, 1, 1),
        SettlerGroup(ActionSite.BUILD, 0, 1, 2),
    ]
    position.state.players[1].passed = True
    assert position.build().player.settlers == 4
    assert (price(position, ActionSite.BUILD), price(position, ActionSite.EXPLORE_1)) == (3, 1)


def test_an_occupied_closing_space_is_closed_but_only_for_its_own_row():
    position = Position(town=grid({0: MILL, 3: MILL}))
    position.state.groups = [SettlerGroup(ActionSite.STREET_1, 0, 1, 1)]
    assert position.why_not(Move.STREET, 0) == "closed"
    assert position.offers(Move.STREET, 1)


@pytest.mark.parametrize(("players", "rows"), [(1, 1), (2, 1), (3, 2), (4, 3)])
def test_the_number_of_spaces_follows_the_number_of_players(players, rows):
    position = Position(players)
    occupancy = Occupancy(position.game.catalogue, position.state, 0)
    assert [occupancy.free(site) for site in list(ActionSite)[:12]] == [*[players] * 5, *[rows] * 6, players]


@pytest.mark.parametrize("spaces", ["shared", "personal"])
@pytest.mark.parametrize("move", [Move.REGION, Move.STREET, Move.OUTPOST])
def test_a_row_or_outpost_is_activated_once_a_round(move, spaces):
    position = Position(4, spaces, land=grid({0: FOREST, 1: STEPPE}), outposts=(0, 1), town=grid({0: MILL}))
    assert position.play(move, 0).act_again().why_not(move, 0) == "used"
    assert position.offers(Move.OUTPOST, 1)


def test_empty_and_overrun_rows_cannot_be_activated():
    position = Position(land=grid({0: FOREST}), monsters=(0,))
    assert (position.why_not(Move.REGION, 0), position.why_not(Move.STREET, 0)) == ("no-yield", "no-building")


def test_personal_spaces_never_block_or_rise():
    position = Position(spaces="personal", town=grid({0: MILL}))
    position.state.groups = [
        SettlerGroup(ActionSite.STREET_1, 0, 1, 1),
        *[SettlerGroup(ActionSite.BUILD, 0, 0, 1)] * 3,
    ]
    assert position.offers(Move.STREET, 0)
    assert price(position, ActionSite.BUILD) == 1


def test_bonus_settlers_are_spent_last_once_only_and_keep_between_rounds():
    position = Position(settlers=1, goods=goods(settler=3), land=grid({0: STEPPE}), monsters=(0,))
    position.play(Move.FIGHT, 0)
    assert (position.player.settlers, position.player.goods[BONUS_SETTLER]) == (0, 2)
    position.leave_round().leave_round()
    assert (position.state.round, position.player.settlers, position.player.goods[BONUS_SETTLER]) == (2, 6, 2)


def test_exploring_region_one_can_have_fewer_spaces_than_the_others():
    position = Position(parts=small_set(spaces=replace(SPACES, explore_near=(1, 1, 1, 1))))
    position.state.groups = [
        SettlerGroup(site, 0, 1, 2) for site in (ActionSite.EXPLORE_1, ActionSite.EXPLORE_2)
    ]
    assert (price(position, ActionSite.EXPLORE_1), price(position, ActionSite.EXPLORE_2)) == (3, 2)
