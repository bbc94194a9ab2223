"""What sets Settlement's players apart."""

from statistics import fmean

import pytest

from games.ai.players import ComputerPlayer
from games.ai.selfplay import SelfPlay
from games.core import Chance
from games.registry import house_game
from games.settlement.ai.player import SettlementStrategy
from games.settlement.ai.playouts import play_out
from games.settlement.kinds import ROUNDS, Move, option
from tests.games.settlement.positions import HOUSE, MILL, Position, goods, grid


def scores(game, seats, seed):
    return [score.total for score in game.scores(SelfPlay(game, seats, {}, seed).finish().state)]


def choices(position, level, seeds):
    view = position.game.view(position.state, position.state.active)
    return {tuple(ComputerPlayer(position.game, level, seed).choose(view)) for seed in seeds}


def test_the_baseline_plays_as_it_always_has():
    assert scores(house_game("settlement", 1), ["baseline"] * 2, 1) == [177, 143]


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_nobody_ends_the_game_with_a_hero_that_they_could_invite(level):
    position = Position(goods=goods(gold=1), settlers=0)
    position.state.round = ROUNDS
    assert {line[-1].kind for line in choices(position, level, range(5))} == {Move.INVITE}


def test_easy_overlooks_moves_but_does_not_pass_for_that():
    position = Position(goods=goods(wood=2, stone=1), town=grid({0: MILL}))
    assert len(choices(position, "normal", range(20))) == 1
    tried = choices(position, "easy", range(20))
    assert len(tried) > 1
    assert not {line[-1].kind for line in tried} & {Move.PASS, Move.SAVE_AND_PASS}


def test_a_playout_counts_a_tile_as_luck_by_how_far_it_is_from_the_usual_one():
    start = SelfPlay(HOUSE, ["normal"], {}, 2)
    state = start.match.state
    next(move for move in start.moves() if state.round)
    player, boards = state.players[0], SettlementStrategy(HOUSE).boards
    player.land, player.settlers, player.goods = grid({1: 0, 4: 12}), 3, goods()
    lucks = []
    for tile in state.tile_stacks[2]:
        world = HOUSE.sample(HOUSE.view(state, 0), Chance.seeded(1))
        world.tile_stacks[2].sort(key=tile.__eq__)
        lucks.append(play_out(HOUSE, boards, world, 0, [option(Move.EXPLORE, 2)]).luck)
    assert min(lucks) < -5 < 5 < max(lucks)
    assert fmean(lucks) == pytest.approx(0, abs=0.5)


@pytest.mark.long
@pytest.mark.parametrize("edition", [1, 2])
def test_normal_outscores_the_baseline(edition):
    played = [scores(house_game("settlement", edition), ["normal", "baseline"], seed) for seed in range(30)]
    assert sum(own > other for own, other in played) >= 18
