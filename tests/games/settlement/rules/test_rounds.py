"""The change of round, and the solo rival."""

import pytest

from games.settlement.kinds import Move
from tests.games.settlement.positions import (
    HOUSE,
    MILL,
    Position,
    grid,
)


def test_a_new_round_clears_the_spaces_and_the_farthest_hero_but_not_the_buildings():
    position = Position().build().end()
    market = list(position.state.market)
    state = position.leave_round().leave_round().state
    assert (state.groups, state.market) == ([], market)
    assert (state.hero_row, state.hero_discards) == ([15, 0, 1, 2], [3])


def test_the_game_ends_after_round_six_with_no_swap_of_artifacts():
    position = Position()
    position.state.round = 6
    position.leave_round().leave_round()
    assert (position.game.waiting(position.state), position.player.artifact) == ((), 0)


@pytest.mark.parametrize(("spaces", "blocked"), [("shared", True), ("personal", False)])
def test_the_rival_follows_its_next_order_after_each_turn(spaces, blocked):
    orders = HOUSE.components.solo.orders
    parade = next(n for n, order in enumerate(orders) if order.space == "street_3" and order.takes_hero)
    position = Position(1, spaces, town=grid({6: MILL}))
    position.state.rival_orders = [parade, 0]
    position.build().end()
    assert (position.state.rival_orders, position.state.hero_row) == ([0], [15, 0, 1, 2])
    assert position.offers(Move.STREET, 2) != blocked


def test_the_rival_is_dealt_new_orders_each_round_and_only_in_a_solo_game():
    dealt = HOUSE.components.solo.orders_per_round
    assert len(set(Position(1).leave_round().state.rival_orders)) == dealt
    assert Position(2).leave_round().leave_round().state.rival_orders == []
