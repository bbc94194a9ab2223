"""The order of a turn."""

from games.core import END_TURN
from games.settlement.kinds import Move
from tests.games.settlement.positions import (
    Position,
    goods,
)


def test_a_turn_is_one_action_then_one_hero_then_perhaps_a_pass():
    position = Position(goods=goods(stone=1, gold=4)).build()
    assert not position.offers(Move.EXPLORE, 0)
    position.play(Move.INVITE, 3)
    assert not position.offers(Move.INVITE, 3)
    assert position.offers(Move.PASS)
    assert END_TURN in position.options


def test_a_player_may_invite_without_acting_but_doing_neither_means_passing():
    position = Position(goods=goods(gold=2))
    assert END_TURN not in position.options
    position.play(Move.INVITE, 3)
    assert END_TURN in position.options
    assert not position.offers(Move.EXPLORE, 0)


def test_turns_skip_those_who_have_passed():
    position = Position(3)
    position.state.players[1].passed = True
    assert position.build().end().state.active == 2
