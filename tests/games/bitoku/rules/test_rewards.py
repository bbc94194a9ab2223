"""Resources, amulets, and declining a reward."""

import pytest

from games.bitoku.components import EFFECT_KINDS, RESOURCES, Effect
from games.bitoku.kinds import EventKind, Move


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
