"""What the tests that all games share need to know about Yak."""

from collections import Counter
from itertools import pairwise

from games.yak.kinds import CRYSTAL, FOG, NO_CARD
from games.yak.state import Phase
from games.yak.tower import EMPTY, rows


def check_invariants(game, state):
    players = len(state.players)
    stocks = [state.market, state.payment, *(holder.food for holder in (*state.players, *state.carts))]
    for food in range(3):
        assert sum(stock[food] for stock in stocks) == players + 2 + (9 if players == 4 else 6)
    assert all(amount >= 0 for stock in stocks for amount in stock)

    stones = Counter(state.bag + state.held + [FOG] * state.fog)
    for cart in state.carts:
        stones.update(cart.stones)
        assert len(cart.stones) <= 4 and FOG not in cart.stones
        assert sum(cart.food) <= 9
        assert cart.kind == 3 or cart.food[cart.kind] == 0
    for player in state.players:
        stones.update(stone for stone in player.tower if stone != EMPTY)
        assert sum(player.food) <= 8
        check_tower_stands(player.tower)
    cut = game.components.bag.for_players(players)
    assert stones == Counter({**dict.fromkeys(range(cut.colours), 8), CRYSTAL: cut.crystals, FOG: 5})

    assert sorted(cart.kind for cart in state.carts) == list(range(max(3, players)))
    assert state.fog <= (2 if state.cloud else 5)
    assert 1 <= state.day <= state.last_day <= 60
    assert state.stupa is None or EMPTY not in state.players[state.stupa].tower


def check_tower_stands(tower):
    levels = rows(tower)
    base = [place for place, stone in enumerate(levels[0]) if stone != EMPTY]
    assert not base or base[-1] - base[0] + 1 == len(base)
    for below, level in pairwise(levels):
        for place, stone in enumerate(level):
            assert stone == EMPTY or EMPTY not in below[place : place + 2]


def scramble(game, state, seat, rng):
    rng.shuffle(state.bag)
    order = game.turn_order(state)
    face_down = order if state.phase is Phase.MORNING else order[order.index(state.active) + 1 :]
    for other in face_down:
        if other != seat and state.players[other].card != NO_CARD:
            state.players[other].card = rng.randrange(3)
