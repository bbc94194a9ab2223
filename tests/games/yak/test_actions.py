import pytest

from games.core import END_TURN
from games.yak.kinds import BREAD, CRYSTAL, FOG, MARKET, MEAT, MILK, RESTOCK, EventKind, Move
from games.yak.rules.build import price
from games.yak.state import Phase
from tests.games.yak.positions import (
    BLACK,
    BLUE,
    GREEN,
    RED,
    idle_until_evening,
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


def test_the_market_gives_up_to_two_food():
    match = morning()
    match.state.market = [2, 1, 0]
    noon(match, MARKET)
    assert offered(match, Move.SHOP) == {(2, 0, 0), (1, 1, 0), (1, 0, 0), (0, 1, 0), (0, 0, 0)}
    assert reasons(match) == {("sold-out", (MILK, 1)), ("sold-out", (BREAD, 0))}
    play(match, Move.SHOP, 1, 1, 0)
    assert (match.state.market, match.state.players[0].food) == ([1, 0, 0], [2, 2, 1])


def test_the_market_keeps_to_the_limit_of_eight():
    match = morning(food=[7, 0, 0])
    noon(match, MARKET)
    assert max(map(sum, offered(match, Move.SHOP))) == 1
    assert reasons(match) == {("hands-full", (1,))}


def at_market(bag, players=2, **fields):
    match = morning(players, bag=bag)
    for name, value in fields.items():
        setattr(match.state, name, value)
    noon(match, MARKET)
    return match, play(match, Move.SHOP, 0, 0, 0).events


def test_one_of_three_shown_stones_may_go_on_any_cart_with_room():
    match = morning(stones=[RED] * 4, bag=[RED, GREEN, BLUE])
    noon(match, MARKET)
    play(match, Move.SHOP, 0, 0, 0)
    assert match.view(None).known.held == [RED, GREEN, BLUE]
    assert offered(match, Move.LOAD) == {(stone, cart) for stone in (RED, GREEN, BLUE) for cart in (1, 2)}
    assert reasons(match) == {("cart-full", ())}
    match.state.carts[2].stones = []
    play(match, Move.LOAD, GREEN, 2)
    assert (match.state.carts[2].stones, sorted(match.state.bag)) == ([GREEN], [RED, BLUE])


def test_the_market_draws_even_when_every_cart_is_full():
    match = morning(bag=[RED, FOG])
    for cart in match.state.carts:
        cart.stones = [BLUE] * 4
    noon(match, MARKET)
    play(match, Move.SHOP, 0, 0, 0)
    assert (match.state.fog, match.state.bag, match.state.active) == (1, [RED], 1)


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
