import random

import pytest

from games.settlement.components import Exchange
from games.settlement.goods import NOTHING, minus, plus
from games.settlement.kinds import Move
from games.settlement.state import Phase
from games.settlement.supply import Supply
from tests.games.settlement.positions import (
    CUTTER,
    HOUSE,
    MILL,
    VAULT,
    Position,
    goods,
    grid,
)

GENEROUS = (
    Exchange("basic", 3, "basic", 2),
    Exchange("basic", 3, "diamond"),
    Exchange("diamond", 3, "gold"),
    Exchange("gold", 1, "diamond", 2),
    Exchange("diamond", 1, "basic", 2),
)


def reachable(supply, start):
    """Every purse that single exchanges lead to."""
    seen, todo = {start}, [start]
    while todo:
        purse = todo.pop()
        for after in {plus(purse, change) for change in supply.trades(purse)} - seen:
            seen.add(after)
            todo.append(after)
    return seen


@pytest.mark.parametrize("rates", [HOUSE.components.exchanges, GENEROUS, ()])
def test_a_payment_is_found_exactly_when_exchanging_by_hand_could_make_it(rates):
    supply, rng = Supply(rates), random.Random(1)
    for _ in range(40):
        purse = (*(rng.randrange(3) for _ in range(4)), rng.randrange(2), 0)
        purses = reachable(supply, purse)
        for _ in range(10):
            cost = (*(rng.choice((0, 0, 0, 1, 2)) for _ in range(5)), 0)
            ways = {minus(each, cost) for each in purses if min(minus(each, cost)) >= 0}
            left = supply.after_paying(purse, cost)
            assert left in ways if ways else left is None, (purse, cost)


def test_a_payment_gives_up_perishable_basics_before_a_diamond():
    left = HOUSE.catalogue.supply.after_paying(goods(wood=2, diamond=1), goods(stone=1))
    assert left == goods(diamond=1)


def test_what_needs_an_exchange_is_offered_with_it():
    position = Position(goods=goods(wood=2, diamond=1)).play(Move.INVITE, 3)
    assert (position.player.heroes, position.player.goods) == ((3,), NOTHING)


def test_what_no_exchange_can_pay_for_is_refused():
    assert Position().why_not(Move.BUILD, VAULT) == "cost"


@pytest.mark.parametrize(
    ("purse", "outposts", "after"),
    [
        (goods(wood=3, clay=2), (), goods(diamond=2)),
        (goods(wood=4, clay=2), (0, 1), goods(wood=1, clay=1, diamond=2)),
        (goods(wood=3), (0, 1), goods(wood=1, diamond=1)),
    ],
)
def test_one_press_saves_what_a_pass_would_lose(purse, outposts, after):
    position = Position(goods=purse, land=grid({0: 0, 1: 1}), outposts=outposts).play(Move.SAVE_AND_PASS)
    assert (position.player.goods, position.player.passed) == (after, True)


def test_no_saving_is_proposed_when_everything_can_be_stored():
    position = Position(goods=goods(wood=2), land=grid({0: 0, 1: 1}), outposts=(0, 1))
    assert not position.offers(Move.SAVE_AND_PASS)


@pytest.mark.parametrize(
    ("given", "got"),
    [
        (goods(wood=1, stone=1), goods(clay=1)),
        (goods(clay=2), goods(diamond=1)),
        (goods(diamond=2), goods(gold=1)),
        (goods(gold=1), goods(diamond=1)),
        (goods(diamond=1), goods(stone=1)),
    ],
)
def test_exchanging_takes_no_action(given, got):
    position = Position(goods=given).play(Move.EXCHANGE, *minus(got, given))
    assert (position.player.goods, position.player.settlers, position.state.phase) == (got, 6, Phase.FRESH)


def test_goods_can_be_exchanged_between_two_buildings():
    position = Position(goods=goods(diamond=2), town=grid({0: MILL, 1: CUTTER})).play(Move.STREET, 0)
    position.play(Move.EXCHANGE, *minus(goods(gold=1), goods(diamond=2))).play(Move.WORK, 2)
    assert position.player.goods == goods(diamond=2, gold=1)
