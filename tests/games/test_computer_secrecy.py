"""Two positions that differ only in what a computer cannot see get the same move from it."""

import random
import zlib

import pytest

from games.ai.selfplay import SelfPlay
from games.registry import house_game, strategy_class
from tests.support.playing import GAMES, forget_to_redact, open_decisions, with_other_secrets


def first_move(match, level):
    play = SelfPlay(match.game, [level] * 2, {}, 9)
    play.match = match.fork()
    seat, option, _ = next(play.moves())
    return seat, option


def moves_that_differ(name, level, positions):
    rng = random.Random(3)
    return sum(
        first_move(match, level) != first_move(with_other_secrets(match, match.waiting[0], rng), level)
        for match in rng.sample(open_decisions(house_game(name), 2, 3), positions)
    )


@pytest.mark.parametrize(("level", "positions"), [("easy", 8), ("normal", 8), ("hard", 1)])
@pytest.mark.parametrize("name", GAMES)
def test_a_computer_moves_the_same_whatever_it_cannot_see(name, level, positions):
    assert moves_that_differ(name, level, positions) == 0


@pytest.mark.parametrize("name", GAMES)
def test_a_computer_that_uses_all_it_is_given_is_caught_once_the_view_leaks(name, monkeypatch):
    def think(self, view, seat, *_):
        options = self.game.decision(view.known, seat).options
        return [options[zlib.crc32(self.game.dump(view.known)) % len(options)]]

    monkeypatch.setattr(strategy_class(name), "think", think)
    assert moves_that_differ(name, "normal", 12) == 0
    forget_to_redact(monkeypatch, name)
    assert moves_that_differ(name, "normal", 12) > 0
