"""Resources, amulets, and declining a reward."""

import pytest

from games.bitoku.components import EFFECT_KINDS, RESOURCES, Effect
from games.bitoku.kinds import DecisionKind, EventKind, Move
from games.bitoku.state import Die


@pytest.mark.parametrize("kind", RESOURCES)
def test_a_named_resource_is_gained_without_limit(table, kind):
    table.me.resources = [50] * 4
    table.grant(Effect(kind, 2))
    assert table.me.resources == [52 if other == kind else 50 for other in RESOURCES]


def test_resources_of_choice_come_in_any_mix(table):
    table.grant(Effect("resource", 2))
    assert len(table.options(Move.TAKE_RESOURCES)) == 10
    table.press(Move.TAKE_RESOURCES, 0, 1, 0, 1)
    assert table.me.resources == [1, 1, 1, 1]


def test_an_amulet_is_one_piece_of_its_value(table):
    table.grant(Effect("amulet", 3))
    assert table.me.amulets == [1, 0, 1]


@pytest.mark.parametrize(
    "kind", ["move", "kodama", "push", "building", "rock", "rock_pilgrim", "vision", "unlock", "draw"]
)
def test_a_gain_that_asks_for_something_can_be_declined(table, kind):
    before = table.state.copy().players
    table.grant(Effect(kind))
    table.press(Move.SKIP)
    assert (table.state.players, table.logged(EventKind.FORWENT)) == (before, [(EFFECT_KINDS.index(kind),)])


def test_the_only_locked_die_is_unlocked_without_a_question(table):

    table.me.dice = [Die(3, "ready"), Die(2), Die(1, "ready")]
    table.grant(Effect("unlock"))
    assert (table.asked(), table.me.dice[1]) == (DecisionKind.END, Die(2, "ready"))


def test_no_card_is_drawn_that_could_never_be_played(table):

    table.state.year = 4
    table.use_up(table.me)
    table.grant(Effect("draw"))
    assert (table.asked(), table.me.hand) == (DecisionKind.END, [])


def test_in_the_ascension_resources_are_chosen_only_if_a_purchase_follows(table):

    table.state.phase = "ascension"
    table.grant(Effect("resource", 2), Effect("vp"))
    assert (table.asked(), sum(table.me.resources)) == (DecisionKind.END, 4)
    table.grant(Effect("resource", 2), Effect("mitama"))
    assert table.asked() == DecisionKind.RESOURCES
