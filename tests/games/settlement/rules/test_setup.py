"""Dealing a new game."""

from collections import Counter

from games.core import Match
from games.settlement.goods import WOOD
from games.settlement.kinds import EMPTY_GRID, Move
from tests.games.settlement.positions import (
    FOREST,
    HOUSE,
    Position,
    goods,
    grid,
)


def test_everyone_starts_with_six_settlers_one_of_each_basic_and_empty_grids():
    for player in Match.start(HOUSE, 4, {}, 1)[0].state.players:
        assert (player.settlers, player.goods) == (6, goods(wood=1, stone=1, clay=1))
        assert player.land == player.town == EMPTY_GRID


def test_tokens_never_run_out():
    position = Position(goods=(500, 0, 0, 0, 0, 0), land=grid({0: FOREST})).play(Move.REGION, 0)
    assert position.player.goods[WOOD] == 501


def test_the_market_is_dealt_from_the_full_house_set():
    state = Match.start(HOUSE, 2, {}, 1)[0].state
    assert len(state.market) == 9
    assert Counter(state.market + state.building_stack) == dict.fromkeys(range(12), 3)
    assert [len(stack) for stack in state.tile_stacks] == [12, 12, 12]
    assert (len(state.hero_row), len(state.hero_deck), len(HOUSE.components.artifacts)) == (4, 44, 14)


def test_artifacts_are_picked_clockwise_from_the_left_of_the_start_player():
    match, _ = Match.start(HOUSE, 3, {}, 2)
    start, pickers = match.state.start_seat, []
    assert len(match.state.artifacts) == 6
    while match.state.round == 0:
        pickers.append(seat := match.waiting[0])
        match.apply(seat, match.options(seat)[0])
    assert pickers == [(start + 1) % 3, (start + 2) % 3, start]
    assert (match.waiting[0], len(match.state.artifacts)) == (start, 3)
    assert {Match.start(HOUSE, 3, {}, seed)[0].state.start_seat for seed in range(20)} == {0, 1, 2}
