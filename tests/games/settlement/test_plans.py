import pytest

from games.core import Cancelled
from games.settlement.goods import NOTHING
from games.settlement.kinds import Move
from tests.games.settlement.positions import Position, goods


def waiting_seat(purse, round_number=1):
    """A table where seat 1 has queued a pass, for the second artifact if there is a choice."""
    position = Position(goods=goods(stone=1, gold=2))
    position.state.round, position.state.players[1].goods = round_number, purse
    plan = position.game.plans(position.game.view(position.state, 1))[:2][-1]
    return position, lambda: position.game.follow_plan(position.game.view(position.state, 1), plan)


@pytest.mark.parametrize(("round_number", "artifact"), [(1, 5), (6, 1)])
def test_a_queued_pass_waits_then_saves_passes_and_ends_the_turn(round_number, artifact):
    position, verdict = waiting_seat(goods(wood=2), round_number)
    assert verdict() is None
    position.build().end()
    for chosen in verdict().options:
        position.apply(chosen)
    player = position.state.players[1]
    assert (player.passed, player.goods, player.artifact) == (True, goods(diamond=1), artifact)
    assert position.state.active == 0


def test_a_queued_pass_still_picks_its_artifact_when_passing_was_forced():
    position, verdict = waiting_seat(NOTHING)
    position.state.players[1].settlers = 0
    position.build().end()
    for chosen in verdict().options:
        position.apply(chosen)
    assert position.state.players[1].artifact == 5


def test_it_is_cancelled_when_the_artifact_is_taken():
    position, verdict = waiting_seat(NOTHING)
    position.play(Move.PASS).play(Move.ARTIFACT, 5)
    assert verdict() == Cancelled("artifact")


def test_it_is_cancelled_when_another_hero_becomes_affordable():
    position, verdict = waiting_seat(goods(gold=1))
    position.play(Move.INVITE, 3).end()
    assert verdict() == Cancelled("hero")


def test_it_is_cancelled_when_the_player_moves_by_hand():
    position, verdict = waiting_seat(goods(stone=1))
    position.build().end().build(6)
    assert verdict() == Cancelled("moved")


def test_nothing_can_be_queued_on_ones_own_turn_or_after_passing():
    position = Position()
    assert not position.game.plans(position.game.view(position.state, 0))
    assert not position.game.plans(position.game.view(position.leave_round().state, 0))
