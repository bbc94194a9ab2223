"""The fitting plays in C, which must see a position just as the player does."""

import shutil

import msgspec
import numpy as np
import pytest
from msgspec.structs import replace

from games.ai.selfplay import SelfPlay
from games.yak.ai.candidates import candidates, turn_ends
from games.yak.ai.evaluation import Position
from games.yak.ai.features import FEATURES
from games.yak.ai.network import PRECISION, WEIGHTS_FILE
from games.yak.ai.player import YakStrategy
from games.yak.ai.steps import CARDS_BY_PHASE
from games.yak.components import Scoring
from games.yak.game import Yak
from tests.fitting.yak.__main__ import LESSON, teach
from tests.fitting.yak.library import COMPILER, Library, quick_scoring
from tests.games.yak.positions import GAME

pytestmark = pytest.mark.skipif(not shutil.which(COMPILER), reason="needs a C compiler")


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return Library(tmp_path_factory.mktemp("quick"), ("-O0", "-w"))


def numbers_of(state, seat, after):
    days = state.last_day - state.day
    if days and after.stupa is not None:
        days = 1
    seats = (-1 if each is None else each for each in (after.stupa, after.loader))
    numbers = [len(state.players), *turn_ends(state, seat), state.clockwise, days, *seats, *after.market]
    for food, tower in zip(after.foods, after.towers, strict=True):
        numbers += (*food, *tower.masks)
    for cart in after.carts:
        numbers += (cart.kind, cart.undrawn, *cart.food, len(cart.stones), *cart.stones)
    return numbers


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("scoring", [GAME.components.scoring, Scoring((1, 6, 14, 25, 40, 60), 1, 9)])
def test_the_fitting_gives_each_turn_the_prospects_that_the_player_does(library, players, scoring):
    weights = msgspec.json.decode(WEIGHTS_FILE.read_bytes())
    library.weights[:] = np.vstack([weights[name] for name in FEATURES]) / PRECISION
    game, quick = Yak(replace(GAME.components, scoring=scoring)), quick_scoring(scoring)
    play, evaluator = SelfPlay(game, ["normal"] * players, {}, players), YakStrategy(game).evaluator
    state, own, theirs = play.match.state, [], []
    for _ in play.moves():
        if state.phase in CARDS_BY_PHASE:
            mover = state.active
            position = Position.of(evaluator, state, *turn_ends(state, mover))
            for turn in candidates(position, state, mover, state.phase, 1, 0):
                numbers = numbers_of(state, mover, turn.after)
                own += [turn.after.prospects(seat) for seat in range(players)]
                theirs += [library.prospects(quick, numbers, seat) for seat in range(players)]
    assert len(own) > 200
    assert theirs == pytest.approx(own, abs=1e-3)


def test_a_few_games_teach_the_network_something(library):
    def error_after(games):
        library.weights[:] = np.array(teach(library, GAME.components, games)) / PRECISION
        scoring, bag = quick_scoring(GAME.components.scoring), GAME.components.bag.two_players
        return sum(library.learn(LESSON, scoring, 2, bag, seed) for seed in range(10))

    assert error_after(48) < error_after(16)
