"""Passing for the round."""

from games.settlement.kinds import Move
from tests.games.settlement.positions import (
    Position,
    goods,
    grid,
)


def test_passing_keeps_treasure_and_one_chosen_basic_for_each_outpost():
    position = Position(
        goods=goods(wood=2, clay=2, diamond=1, gold=1), land=grid({0: 0}), outposts=(0,), settlers=1
    )
    position.play(Move.PASS).play(Move.KEEP, *goods(clay=1))
    assert (position.player.goods, position.player.settlers) == (goods(clay=1, diamond=1, gold=1), 6)


def test_the_new_artifact_is_taken_before_the_old_one_returns():
    position = Position().play(Move.PASS)
    assert not position.offers(Move.ARTIFACT, 0)
    position.play(Move.ARTIFACT, 5)
    assert (position.player.artifact, position.state.artifacts) == (5, [4, 0, 6])


def test_the_first_to_pass_starts_the_next_round():
    position = Position(3).build().end().leave_round().leave_round().leave_round()
    assert (position.state.round, position.state.start_seat, position.state.active) == (2, 1, 1)
