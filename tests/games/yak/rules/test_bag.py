import pytest

from games.core import END_TURN
from games.yak.kinds import FOG, MARKET, EventKind, Move
from games.yak.state import Phase
from tests.games.yak.positions import (
    BLUE,
    RED,
    at_market,
    idle_until_evening,
    morning,
    noon,
    play,
)


def test_fog_turns_the_carts_goes_on_the_mountain_and_is_replaced():
    for stream in range(20):
        match = morning(bag=[FOG, RED, RED, RED])
        match.state.chance.stream = stream
        noon(match, MARKET)
        play(match, Move.SHOP, 0, 0, 0)
        assert match.state.held == [RED] * 3
        if match.state.fog:
            assert not match.state.clockwise and not match.state.bag
            return
    pytest.fail("the fog was never drawn")


def test_two_fogs_in_a_day_cancel_out():
    match, _ = at_market([FOG, FOG, RED])
    idle_until_evening(match)
    assert match.state.fog == 2
    assert [cart.kind for cart in match.state.carts] == [2, 0, 1]


def test_the_first_three_fogs_return_before_the_replacement_is_drawn():
    match, events = at_market([FOG], fog=2)
    kinds = [event.kind for event in events if event.kind in (EventKind.FOG, EventKind.FOG_LIFTED)]
    assert kinds == [EventKind.FOG, EventKind.FOG_LIFTED, *[EventKind.FOG] * 3]
    assert (match.state.cloud, match.state.fog) == (False, 3)


def test_the_carts_turn_eight_times_at_most():
    match, events = at_market([FOG] * 5)
    assert sum(event.kind == EventKind.FOG for event in events) == 8
    assert (match.state.fog, match.state.bag) == (5, [])


def test_a_short_bag_gives_what_there_is():
    match, _ = at_market([RED, BLUE])
    assert (match.state.phase, match.state.held) == (Phase.LOAD, [RED, BLUE])
    match.apply(0, END_TURN)
    assert sorted(match.state.bag) == [RED, BLUE]
