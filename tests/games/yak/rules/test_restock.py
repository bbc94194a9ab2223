import pytest

from games.yak.kinds import BREAD, MEAT, MILK, RESTOCK, Move
from tests.games.yak.positions import (
    BLACK,
    RED,
    morning,
    noon,
    offered,
    play,
    reasons,
)


@pytest.mark.parametrize(("meat", "taken"), [(0, 3), (6, 2)])
def test_restock_takes_all_of_one_kind_that_fits(meat, taken):
    match = morning(food=[meat, 0, 0])
    match.state.carts[0].food = [0, 0, 3]
    noon(match, RESTOCK)
    assert offered(match, Move.RESTOCK) == {(BREAD,), ()}
    assert reasons(match) == {("not-carried", (MEAT,)), ("none-on-cart", (MILK,))}
    play(match, Move.RESTOCK, BREAD)
    assert (match.state.players[0].food[BREAD], match.state.carts[0].food[BREAD]) == (taken, 3 - taken)


@pytest.mark.parametrize(("stones", "after"), [([RED], [RED, BLACK]), ([RED] * 4, [RED] * 4)])
def test_restock_draws_a_stone_unless_the_cart_is_full(stones, after):
    match = morning(stones=stones)
    noon(match, RESTOCK)
    step = play(match, Move.RESTOCK, MILK)
    assert match.state.carts[0].stones == after
    assert step.undoable == (stones == after)
