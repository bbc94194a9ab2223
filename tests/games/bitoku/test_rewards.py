"""What actions give, besides tiles: rules 19 and 24 to 28."""

import pytest

from games.bitoku.components import EFFECT_KINDS, GLADE, HOME, RESOURCES, Effect, PathSpace
from games.bitoku.state import Spot
from games.bitoku.vocabulary import AT_ENLIGHTENMENT, AT_GATE, NEW_PILGRIM, ON_PATH, Ask, Do, Told, Why
from games.core import HIDDEN
from tests.games.bitoku.positions import HOUSE, Table, vp


@pytest.fixture
def table():
    return Table.in_summer()


@pytest.fixture
def road(table):
    """One path: the start, an enlightenment space worth 3, a gate worth 5, an enlightenment space worth 9."""
    spaces = (PathSpace(), PathSpace(vp(3)), PathSpace(gate="a"), PathSpace(vp(9)))
    table.edit("paths", 0, spaces=spaces)
    table.state.gates[0] = [None, None, table.edit("gates", 0, reward=vp(5)), None]
    return table


def walks(table):
    return {args[1:] for args in table.options(Do.WALK) if args[0] == 0}


@pytest.mark.parametrize("kind", RESOURCES)
def test_a_named_resource_is_gained_without_limit(table, kind):
    table.me.resources = [50] * 4
    table.grant(Effect(kind, 2))
    assert table.me.resources == [52 if other == kind else 50 for other in RESOURCES]


def test_resources_of_choice_come_in_any_mix(table):
    table.grant(Effect("resource", 2))
    assert len(table.options(Do.TAKE_RESOURCES)) == 10
    table.press(Do.TAKE_RESOURCES, 0, 1, 0, 1)
    assert table.me.resources == [1, 1, 1, 1]


def test_an_amulet_is_one_piece_of_its_value(table):
    table.grant(Effect("amulet", 3))
    assert table.me.amulets == [1, 0, 1]


def test_a_reward_can_unlock_any_locked_die(table):
    table.grant(Effect("unlock"))
    table.press(Do.UNLOCK, 2)
    assert ([die.status for die in table.me.dice], table.me.awake) == (["locked", "locked", "ready"], 3)


def test_drawing_a_yokai_is_private_and_cannot_be_undone(table):
    top = table.me.deck[-1]
    table.grant(Effect("draw"))
    step = table.press(Do.DRAW_YOKAI)
    assert (top in table.me.hand, step.undoable) == (True, False)
    assert [event.audience for event in step.events if event.args == (top,)] == [0]


def test_a_rock_goes_on_the_next_space_until_the_row_is_full(table):
    for rock in table.state.garden[:3]:
        table.grant(Effect("rock"))
        table.press(Do.TAKE_ROCK, rock)
        assert (table.me.rocks[-1], rock in table.state.garden) == (rock, False)
    table.grant(Effect("rock"))
    assert table.options(Do.TAKE_ROCK) == []


def test_an_awake_pilgrim_sleeps_on_a_free_space_beside_a_rock(table):
    table.grant(Effect("rock_pilgrim"), Effect("rock_pilgrim"))
    assert table.options(Do.SEAT_PILGRIM) == [(0,), (1,)]
    table.press(Do.SEAT_PILGRIM, 1)
    assert (table.me.awake, table.options(Do.SEAT_PILGRIM)) == (2, [(0,)])
    table.me.awake = 0
    assert table.options(Do.SEAT_PILGRIM) == []


def test_entering_moving_and_turning_off_each_cost_a_step(road):
    road.grant(Effect("move", 3))
    assert walks(road) == {
        (NEW_PILGRIM, 0, ON_PATH, 1),
        (NEW_PILGRIM, 1, ON_PATH, 2),
        (NEW_PILGRIM, 2, ON_PATH, 3),
        (NEW_PILGRIM, 1, AT_ENLIGHTENMENT, 3),
    }
    road.press(Do.WALK, 0, NEW_PILGRIM, 1, AT_ENLIGHTENMENT, 3)
    assert (road.me.vp, road.me.awake, road.me.walkers, road.me.enlightened) == (3, 2, [], [Spot(0, 1)])


def test_movement_can_be_split_and_pilgrims_share_spaces_but_nothing_is_saved(road):
    road.grant(Effect("move", 3))
    road.press(Do.WALK, 0, NEW_PILGRIM, 0, ON_PATH, 1)
    road.press(Do.WALK, 0, NEW_PILGRIM, 0, ON_PATH, 1)
    road.press(Do.SKIP)
    assert (road.me.walkers, road.asked()) == ([Spot(0, 0)] * 2, Ask.END)


def test_pilgrims_move_only_forward(road):
    road.me.awake, road.me.walkers = 0, [Spot(0, 2)]
    road.grant(Effect("move", 6))
    assert walks(road) == {(2, 2, AT_GATE, 1), (2, 3, ON_PATH, 1), (2, 3, AT_ENLIGHTENMENT, 2)}


def test_an_enlightenment_space_takes_one_pilgrim(road):
    road.rival.enlightened = [Spot(0, 1)]
    road.grant(Effect("move", 3))
    assert road.refused(Do.WALK) == {(0, NEW_PILGRIM, 1, AT_ENLIGHTENMENT, 3): Why.ENLIGHTENMENT_TAKEN}


def test_each_player_claims_a_gate_once_and_may_then_enter_there(road):
    road.rival.gates = [Spot(0, 2)]
    road.grant(Effect("move", 4), Effect("move", 3))
    road.press(Do.WALK, 0, NEW_PILGRIM, 2, AT_GATE, 4)
    assert (road.me.vp, road.me.gates) == (5, [Spot(0, 2)])
    assert road.refused(Do.WALK) == {(0, NEW_PILGRIM, 2, AT_GATE, 2): Why.GATE_CLAIMED}
    road.press(Do.WALK, 0, NEW_PILGRIM, 3, AT_ENLIGHTENMENT, 3)
    assert road.me.vp == 14


def test_the_bitoku_marker_takes_each_cards_reward_in_order(table):
    table.me.bitoku = [table.edit("bitoku_cards", card, reward=vp(card + 1)) for card in (2, 0, 1)]
    table.grant(Effect("move", 2))
    assert table.options(Do.FOLLOW_BITOKU) == [(1,), (2,)]
    table.press(Do.FOLLOW_BITOKU, 2)
    assert (table.told(Told.SCORED), table.me.bitoku_marker) == ([(3,), (1,)], 2)


def test_a_step_overtaken_by_a_cards_own_movement_is_handed_back(table):
    table.me.bitoku = [
        table.edit("bitoku_cards", 0, reward=(Effect("move"),)),
        table.edit("bitoku_cards", 1, reward=vp(2)),
    ]
    table.grant(Effect("move", 2))
    table.press(Do.FOLLOW_BITOKU, 2)
    table.press(Do.FOLLOW_BITOKU, 1)
    assert (table.me.vp, table.me.bitoku_marker, table.asked()) == (2, 2, Ask.MOVE)


def test_kodama_steps_go_on_the_named_track_or_a_chosen_one_and_stop_at_the_end(table):
    end = table.c.board.kodama_track
    table.me.kodama[GLADE] = end - 1
    table.grant(Effect("kodama", 3, track="glade"), Effect("kodama", 2))
    assert table.refused(Do.CLIMB) == {(GLADE,): Why.TRACK_END}
    table.press(Do.CLIMB, HOME)
    assert table.me.kodama == [0, 0, end, 0, 2]


def test_a_push_sets_a_rival_back_as_far_as_the_start_and_never_the_neutral_kodama(table):
    table.me.kodama[HOME], table.rival.kodama[GLADE] = 3, 1
    table.grant(Effect("push", 2))
    assert table.options(Do.PUSH) == [(1, GLADE)]
    table.press(Do.PUSH, 1, GLADE)
    assert table.rival.kodama == [0] * 5


def test_of_two_visions_one_is_kept_in_secret_and_the_other_goes_under_the_deck(table):
    under, kept = table.state.vision_deck[-2:]
    table.grant(Effect("vision"))
    assert not table.press(Do.DRAW_VISIONS).undoable
    assert table.match.view(1).known.drawn_visions == [HIDDEN, HIDDEN]
    table.press(Do.KEEP_VISION, kept)
    first = table.me.visions[0]
    assert (table.me.visions, table.state.vision_deck[0]) == ([first, kept], under)
    assert table.match.view(1).known.players[0].visions == [first, HIDDEN]
    table.state.phase = "over"
    assert table.match.view(1).known.players[0].visions == [first, kept]


def test_the_last_vision_is_kept_and_then_there_are_none(table):
    table.state.vision_deck = [7]
    table.grant(Effect("vision"), Effect("vision"))
    table.press(Do.DRAW_VISIONS)
    assert (table.me.visions[1:], table.told(Told.FORWENT)) == ([7], [(EFFECT_KINDS.index("vision"),)])


@pytest.mark.parametrize(
    "kind", ["move", "kodama", "push", "building", "rock", "rock_pilgrim", "vision", "unlock", "draw"]
)
def test_a_gain_that_asks_for_something_can_be_declined(table, kind):
    before = table.state.copy().players
    table.grant(Effect(kind))
    table.press(Do.SKIP)
    assert (table.state.players, table.told(Told.FORWENT)) == (before, [(EFFECT_KINDS.index(kind),)])


def test_enlightenment_is_worth_more_the_farther_it_lies():
    for path in HOUSE.paths:
        points = [sum(e.amount for e in space.enlightenment if e.kind == "vp") for space in path.spaces]
        assert points == sorted(points)
