import pytest

from games.core import Cancelled
from games.settlement.goods import NOTHING
from games.settlement.moves import Move
from tests.games.settlement.positions import Table, goods


def waiting_seat(purse, round_number=1):
    """A table where seat 1 has queued a pass, for the second artifact if there is a choice."""
    table = Table(goods=goods(stone=1, gold=2))
    table.state.round, table.state.boards[1].goods = round_number, purse
    plan = table.game.plans(table.game.view(table.state, 1))[:2][-1]
    return table, lambda: table.game.follow_plan(table.game.view(table.state, 1), plan)


@pytest.mark.parametrize(("round_number", "artifact"), [(1, 5), (6, 1)])
def test_a_queued_pass_waits_then_saves_passes_and_ends_the_turn(round_number, artifact):
    table, verdict = waiting_seat(goods(wood=2), round_number)
    assert verdict() is None
    table.build().end()
    for chosen in verdict().options:
        table.apply(chosen)
    board = table.state.boards[1]
    assert (board.passed, board.goods, board.artifact) == (True, goods(diamond=1), artifact)
    assert table.state.active == 0


def test_a_queued_pass_still_picks_its_artifact_when_passing_was_forced():
    table, verdict = waiting_seat(NOTHING)
    table.state.boards[1].settlers = 0
    table.build().end()
    for chosen in verdict().options:
        table.apply(chosen)
    assert table.state.boards[1].artifact == 5


def test_it_is_cancelled_when_the_artifact_is_taken():
    table, verdict = waiting_seat(NOTHING)
    table.play(Move.PASS).play(Move.ARTIFACT, 5)
    assert verdict() == Cancelled("artifact")


def test_it_is_cancelled_when_another_hero_becomes_affordable():
    table, verdict = waiting_seat(goods(gold=1))
    table.play(Move.INVITE, 3).end()
    assert verdict() == Cancelled("hero")


def test_it_is_cancelled_when_the_player_moves_by_hand():
    table, verdict = waiting_seat(goods(stone=1))
    table.build().end().build(6)
    assert verdict() == Cancelled("moved")


def test_nothing_can_be_queued_on_ones_own_turn_or_after_passing():
    table = Table()
    assert not table.game.plans(table.game.view(table.state, 0))
    assert not table.game.plans(table.game.view(table.leave_round().state, 0))
