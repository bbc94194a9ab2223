"""The paths of wisdom and the bitoku path."""

import pytest

from games.bitoku.components import Effect, PathSpace
from games.bitoku.kinds import (
    AT_ENLIGHTENMENT,
    AT_GATE,
    NEW_PILGRIM,
    ON_PATH,
    DecisionKind,
    Move,
    RefusalReason,
)
from games.bitoku.state import Spot
from tests.games.bitoku.positions import HOUSE, vp


@pytest.fixture
def road(table):
    """One path: the start, an enlightenment space worth 3, a gate worth 5, an enlightenment space worth 9."""
    spaces = (PathSpace(), PathSpace(vp(3)), PathSpace(gate="a"), PathSpace(vp(9)))
    table.edit("paths", 0, spaces=spaces)
    table.state.gates[0] = [None, None, table.edit("gates", 0, reward=vp(5)), None]
    return table


def walks(table):
    return {args[1:] for args in table.options(Move.WALK) if args[0] == 0}


def test_entering_moving_and_turning_off_each_cost_a_step(road):
    road.grant(Effect("move", 3))
    assert walks(road) == {
        (NEW_PILGRIM, 0, ON_PATH, 1),
        (NEW_PILGRIM, 1, ON_PATH, 2),
        (NEW_PILGRIM, 2, ON_PATH, 3),
        (NEW_PILGRIM, 1, AT_ENLIGHTENMENT, 3),
    }
    road.press(Move.WALK, 0, NEW_PILGRIM, 1, AT_ENLIGHTENMENT, 3)
    assert (road.me.vp, road.me.awake, road.me.walkers, road.me.enlightened) == (3, 2, [], [Spot(0, 1)])


def test_movement_can_be_split_and_pilgrims_share_spaces_but_nothing_is_saved(road):
    road.grant(Effect("move", 3))
    road.press(Move.WALK, 0, NEW_PILGRIM, 0, ON_PATH, 1)
    road.press(Move.WALK, 0, NEW_PILGRIM, 0, ON_PATH, 1)
    road.press(Move.SKIP)
    assert (road.me.walkers, road.asked()) == ([Spot(0, 0)] * 2, DecisionKind.END)


def test_pilgrims_move_only_forward(road):
    road.me.awake, road.me.walkers = 0, [Spot(0, 2)]
    road.grant(Effect("move", 6))
    assert walks(road) == {(2, 2, AT_GATE, 1), (2, 3, ON_PATH, 1), (2, 3, AT_ENLIGHTENMENT, 2)}


def test_an_enlightenment_space_takes_one_pilgrim(road):
    road.rival.enlightened = [Spot(0, 1)]
    road.grant(Effect("move", 3))
    assert road.refused(Move.WALK) == {
        (0, NEW_PILGRIM, 1, AT_ENLIGHTENMENT, 3): RefusalReason.ENLIGHTENMENT_TAKEN
    }


def test_each_player_claims_a_gate_once_and_may_then_enter_there(road):
    road.rival.gates = [Spot(0, 2)]
    road.grant(Effect("move", 4), Effect("move", 3))
    road.press(Move.WALK, 0, NEW_PILGRIM, 2, AT_GATE, 4)
    assert (road.me.vp, road.me.gates) == (5, [Spot(0, 2)])
    assert road.refused(Move.WALK) == {(0, NEW_PILGRIM, 2, AT_GATE, 2): RefusalReason.GATE_CLAIMED}
    road.press(Move.WALK, 0, NEW_PILGRIM, 3, AT_ENLIGHTENMENT, 3)
    assert road.me.vp == 14


def test_the_bitoku_marker_takes_each_cards_reward_in_order(table):
    table.me.bitoku = [table.edit("bitoku_cards", card, reward=vp(card + 1)) for card in (2, 0, 1)]
    table.grant(Effect("move", 2))
    assert table.options(Move.FOLLOW_BITOKU) == [(1,), (2,)]
    table.press(Move.FOLLOW_BITOKU, 2)
    assert (table.scored(), table.me.bitoku_marker) == ([3, 1], 2)


def test_a_step_overtaken_by_a_cards_own_movement_is_handed_back(table):
    table.me.bitoku = [
        table.edit("bitoku_cards", 0, reward=(Effect("move"),)),
        table.edit("bitoku_cards", 1, reward=vp(2)),
    ]
    table.grant(Effect("move", 2))
    table.press(Move.FOLLOW_BITOKU, 2)
    table.press(Move.FOLLOW_BITOKU, 1)
    assert (table.me.vp, table.me.bitoku_marker, table.asked()) == (2, 2, DecisionKind.MOVE)


def test_enlightenment_is_worth_more_the_farther_it_lies():
    for path in HOUSE.paths:
        points = [sum(e.amount for e in space.enlightenment if e.kind == "vp") for space in path.spaces]
        assert points == sorted(points)
