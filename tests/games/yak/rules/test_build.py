import pytest

from games.core import END_TURN
from games.yak.kinds import CRYSTAL, MEAT, MILK, Move
from games.yak.rules.build import price
from tests.games.yak.positions import (
    BLACK,
    BLUE,
    GREEN,
    RED,
    morning,
    noon,
    offered,
    play,
    reasons,
)


def building(**position):
    match = morning(**position)
    noon(match)
    return match


@pytest.mark.parametrize(
    ("stones", "cost"),
    [
        ([RED], 1),
        ([RED, BLUE], 3),
        ([RED, RED, BLUE], 5),
        ([CRYSTAL], 2),
        ([RED, CRYSTAL], 4),
        ([CRYSTAL] * 2, 5),
        ([CRYSTAL] * 3, 8),
    ],
)
def test_stones_cost_one_three_or_five_and_crystals_one_more(stones, cost):
    match = building(stones=stones, food=[0, 8, 0])
    play(match, Move.BUY, *stones)
    assert price(stones) == cost == 8 - match.state.players[0].food[MILK]


def test_at_most_three_stones_are_bought():
    match = building(stones=[RED] * 4, food=[0, 8, 0])
    assert offered(match, Move.BUY) == {(RED,), (RED, RED), (RED, RED, RED)}


def test_refused_food_buys_nothing_and_why_not_says_so():
    match = building(stones=[RED, GREEN, BLUE], food=[3, 1, 0])
    assert offered(match, Move.BUY) == {(RED,), (GREEN,), (BLUE,)}
    assert reasons(match) == {("too-dear-without", (3, 1, MEAT)), ("too-dear", (5, 4))}


def test_any_accepted_mix_pays_and_goes_into_the_cart():
    match = building(stones=[RED, BLUE], food=[2, 3, 2])
    play(match, Move.BUY, RED, BLUE)
    assert offered(match, Move.PAY) == {(0, 3, 0), (0, 2, 1), (0, 1, 2)}
    assert reasons(match) == {("food-refused", (MEAT,))}
    play(match, Move.PAY, 0, 1, 2)
    assert (match.state.carts[0].food, match.state.players[0].food) == ([0, 4, 5], [2, 2, 0])


def test_the_fourth_cart_takes_any_two_kinds():
    match = morning(4, food=[2, 2, 1])
    match.state.carts.reverse()
    match.state.carts[0].stones = [RED] * 3
    noon(match)
    assert reasons(match) == {("too-dear-in-two-kinds", (5, 4))}
    play(match, Move.BUY, RED, RED)
    assert offered(match, Move.PAY) == {(2, 1, 0), (2, 0, 1), (1, 2, 0), (0, 2, 1)}
    assert reasons(match) == {("three-kinds", ())}


def test_the_payer_picks_the_excess_out_of_the_payment():
    match = building(stones=[RED] * 3, food=[0, 4, 1])
    play(match, Move.BUY, RED, RED, RED)
    assert offered(match, Move.SPILL) == {(0, 2, 0), (0, 1, 1)}
    play(match, Move.SPILL, 0, 1, 1)
    assert (match.state.carts[0].food, match.state.market) == ([0, 6, 3], [2, 3, 3])


@pytest.mark.parametrize(
    ("built", "spots"),
    [
        ("", {0, 1, 2, 3, 4}),
        ("..r..", {1, 3}),
        (".rr..", {0, 3, 6}),
        ("rrr.. rr..", {3, 9}),
        ("rrrrr rrrr rrr", {12, 13}),
    ],
)
def test_a_stone_goes_beside_one_in_the_base_or_on_top_of_two(built, spots):
    match = building(stones=[BLUE], food=[0, 1, 0], built=built)
    play(match, Move.BUY, BLUE)
    assert offered(match, Move.PLACE) == {(BLUE, spot) for spot in spots}


def test_stones_are_placed_in_any_order_and_may_rest_on_each_other():
    match = building(stones=[RED, BLUE], food=[0, 3, 0], built="g....")
    play(match, Move.BUY, RED, BLUE)
    assert offered(match, Move.PLACE) == {(RED, 1), (BLUE, 1)}
    assert reasons(match) == {("apart", ()), ("unsupported", ())}
    play(match, Move.PLACE, BLUE, 1)
    assert offered(match, Move.PLACE) == {(RED, 2), (RED, 5)}


def test_no_more_stones_are_bought_than_fit():
    match = building(stones=[RED] * 3, food=[0, 8, 0], built="ggggg gggg yyy y.")
    assert offered(match, Move.BUY) == {(RED,)}
    assert reasons(match) == {("tower-full", (1,))}


@pytest.mark.parametrize(("stones", "after"), [([RED], [BLACK] * 3), ([RED, BLUE], [BLUE])])
def test_only_an_emptied_cart_gets_three_stones_and_placing_can_be_undone_until_then(stones, after):
    match = building(stones=stones, food=[0, 1, 0])
    play(match, Move.BUY, RED)
    assert play(match, Move.PLACE, RED, 2).undoable
    match.apply(0, END_TURN)
    assert match.state.carts[0].stones == after
