"""The conformance tests' secrecy check, at length."""

import itertools
import random

import pytest

from games.registry import house_game
from tests.games.test_conformance import check_secrecy
from tests.support.playing import GAMES, random_play, tables

DECISIONS = 1_000_000


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_no_view_depends_on_a_secret(name):
    game, share, decisions = house_game(name), -(-DECISIONS // len(GAMES)), 0
    for seed, (players, settings) in enumerate(itertools.cycle(tables(name)), start=10_000):
        rng = random.Random(seed)
        for match, _, option in random_play(game, players, settings, seed):
            check_secrecy(match, players, rng)
            decisions += option is not None
        if decisions >= share:
            break
    print(f"{name}: {decisions} decisions in {seed - 9_999} games")
