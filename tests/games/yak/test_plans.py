import pytest

from games.core import END_TURN, Cancelled, Due, Option
from games.yak.kinds import BUILD, FOG, MARKET, MILK, RESTOCK, Move, Plan
from tests.games.yak.positions import GAME, RED, idle_until_evening, morning, noon, play


def queue(match, kind, *args):
    plan = Option(kind, args)
    assert plan in GAME.plans(match.view(1))
    assert verdict(match, plan) is None
    return plan


def verdict(match, plan):
    return GAME.follow_plan(match.view(1), plan)


def test_nothing_is_queued_by_a_seat_that_is_being_waited_for():
    match = morning()
    assert not GAME.plans(match.view(0))
    noon(match)
    assert not GAME.plans(match.view(0))


def test_tomorrows_card_is_played_in_the_morning():
    match = morning()
    noon(match)
    plan = queue(match, Plan.CARD, 2, RESTOCK, 0)
    idle_until_evening(match)
    assert verdict(match, plan) == Due((Option(Move.CARD, (RESTOCK,)),))


def test_tomorrows_card_is_cancelled_when_fog_brings_another_cart():
    match = morning(bag=[FOG])
    noon(match, RESTOCK)
    plan = queue(match, Plan.CARD, 2, BUILD, 0)
    play(match, Move.RESTOCK)
    idle_until_evening(match)
    assert verdict(match, plan) == Cancelled("other-cart")


def test_tomorrows_card_is_cancelled_when_it_would_get_nothing():
    match = morning()
    noon(match)
    plan = queue(match, Plan.CARD, 2, BUILD, 0)
    match.state.players[1].food = [3, 0, 0]
    idle_until_evening(match)
    assert verdict(match, plan) == Cancelled("nothing-to-take")


def test_there_is_no_tomorrow_on_the_last_day():
    match = morning()
    match.state.last_day = 1
    noon(match)
    assert not GAME.plans(match.view(1))


def test_a_restock_choice_waits_for_the_turn():
    match = morning()
    noon(match, BUILD, RESTOCK)
    plan = queue(match, Plan.RESTOCK, 1, 0)
    match.apply(0, END_TURN)
    assert verdict(match, plan) == Due((Option(Move.RESTOCK, (0,)),))


def test_a_restock_that_draws_no_stone_also_ends_the_turn():
    match = morning()
    match.state.carts[1].stones = [RED] * 4
    noon(match, BUILD, RESTOCK)
    plan = queue(match, Plan.RESTOCK, 1, 0)
    match.apply(0, END_TURN)
    for option in verdict(match, plan).options:
        match.apply(1, option, hold_turn=True)
    assert match.state.day == 2


def test_a_choice_is_cancelled_when_the_card_is_changed():
    match = morning()
    match.apply(1, Option(Move.CARD, (RESTOCK,)))
    plan = queue(match, Plan.RESTOCK, 1, 0)
    match.apply(1, Option(Move.CARD, (MARKET,)))
    assert verdict(match, plan) == Cancelled("other-card")


def test_a_market_choice_is_cancelled_when_a_rival_takes_the_food():
    match = morning()
    noon(match, MARKET, MARKET)
    plan = queue(match, Plan.SHOP, 1, 0, 0, 2, 0)
    play(match, Move.SHOP, 0, 1, 0)
    assert verdict(match, plan) == Cancelled("food-gone")


@pytest.mark.parametrize(
    ("put_back", "bag", "day"), [(0, [RED], 1), (1, [RED], 2), (1, [FOG], 2), (1, [], 2)]
)
def test_a_market_choice_may_also_put_the_stones_back_and_end_the_turn(put_back, bag, day):
    match = morning(bag=bag)
    noon(match, BUILD, MARKET)
    plan = queue(match, Plan.SHOP, 1, put_back, 0, 2, 0)
    match.apply(0, END_TURN)
    for option in verdict(match, plan).options:
        match.apply(1, option, hold_turn=True)
    assert (match.state.players[1].food[MILK], match.state.day) == (3, day)
