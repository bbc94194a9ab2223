from games.yak.kinds import BREAD, FOG, MARKET, MILK, Move
from tests.games.yak.positions import (
    BLUE,
    GREEN,
    RED,
    morning,
    noon,
    offered,
    play,
    reasons,
)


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
