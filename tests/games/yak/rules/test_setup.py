from collections import Counter

import pytest

from games.core import Match
from games.yak.kinds import CRYSTAL, FOG
from tests.games.yak.positions import (
    GAME,
    tower,
)


def start(players, seed=0):
    return Match.start(GAME, players, {}, seed)[0].state


def test_players_start_with_one_of_each_food_and_anyone_may_hold_the_baby_yak():
    assert all(b.food == [1, 1, 1] and b.tower == tower("") for b in start(3).players)
    assert {start(3, seed).baby_yak for seed in range(30)} == {0, 1, 2}


@pytest.mark.parametrize(("players", "carts"), [(2, 3), (3, 3), (4, 4)])
def test_the_carts_set_off_clockwise_in_random_order(players, carts):
    states = [start(players, seed) for seed in range(30)]
    assert all(len(state.carts) == carts and state.clockwise for state in states)
    assert {state.carts[0].kind for state in states} == set(range(carts))


def test_each_cart_starts_with_three_of_every_food_that_it_carries():
    food = {cart.kind: cart.food for cart in start(4).carts}
    assert food == {0: [0, 3, 3], 1: [3, 0, 3], 2: [3, 3, 0], 3: [3, 3, 3]}


def test_the_market_starts_with_two_of_each_food():
    assert start(2).market == [2, 2, 2]


@pytest.mark.parametrize(("players", "cut"), [(2, 6), (3, 7), (4, 8)])
def test_the_bag_is_cut_to_the_player_count(players, cut):
    state = start(players)
    stones = Counter(state.bag + [stone for cart in state.carts for stone in cart.stones])
    assert stones == {**dict.fromkeys(range(cut), 8), CRYSTAL: cut, FOG: 5}


def test_the_fog_goes_in_after_the_carts_are_loaded():
    for seed in range(30):
        state = start(4, seed)
        assert [len(cart.stones) for cart in state.carts] == [3] * 4
        assert state.bag.count(FOG) == 5
