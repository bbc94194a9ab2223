"""Quick games for Yak's network to learn from. A seat picks its card only when its turn comes."""

import itertools
from math import log, prod
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from scipy import sparse

from games.core import END_TURN, Chance, Match
from games.yak.ai.candidates import candidates, line_of, play_steps, turn_ends
from games.yak.ai.evaluation import Evaluator, Position
from games.yak.ai.features import FEATURES
from games.yak.ai.network import arrange
from games.yak.ai.steps import CARDS_BY_PHASE
from games.yak.rules.rounds import CARD_OPTIONS
from games.yak.state import Phase

FEATURE_COUNT = sum(map(prod, FEATURES.values()))


class Batch(NamedTuple):
    """A row for each seat after each turn, for as long as that seat has a turn left."""

    counts: sparse.csr_matrix
    # In stones' worth: the points that the network adds to, and the seat's final score.
    points: np.ndarray
    final: np.ndarray
    # How many more rows the seat has in this game. They follow this one.
    left: np.ndarray


def counting_evaluator(game):
    """Its sum of inputs has a byte for each feature, which counts it."""
    return Evaluator(game.components, arrange(1 << 8 * feature for feature in itertools.count()))


def _positions(game, state, evaluator, chance, temperature):
    """Plays the game, with a softmax choice of turns, and yields the position that each leaves."""
    while state.phase is not Phase.OVER:
        if state.phase is Phase.MORNING:
            for seat in game.waiting(state):
                game.resolve(state, seat, CARD_OPTIONS[0], [])
        seat, phase = state.active, Phase.MORNING if state.phase in CARDS_BY_PHASE else state.phase
        if phase is Phase.DONE:
            game.resolve(state, seat, END_TURN, [])
            continue
        position = Position.of(evaluator, state, *turn_ends(state, seat))
        turn = max(
            candidates(position, state, seat, phase, 1, 1),
            key=lambda turn: turn.worth - temperature * log(-log((chance.below(9999) + 1) / 10001)),
        )
        yield turn.after
        play_steps(state, seat, line_of(turn, state, seat, phase))


def play_batch(game, evaluator, counter, tables, temperature):
    """`tables` has the number of players and the seed of each game."""
    rows, points, final, left = [], [], [], []
    for players, seed in tables:
        state = Match.start(game, players, {}, seed)[0].state
        by_seat = [[] for _ in range(players)]
        for position in _positions(game, state, evaluator, Chance.seeded(~seed), temperature):
            towers = [counter.study.tower(tower.masks) for tower in position.towers]
            counted = replace(position, evaluator=counter, towers=towers)
            for seat, own in enumerate(by_seat):
                if position.schedules[seat].turns:
                    own.append((counted.inputs(seat).to_bytes(FEATURE_COUNT, "little"), counted.points(seat)))
        for own, score in zip(by_seat, game.scores(state), strict=True):
            rows += [row for row, _ in own]
            points += [worth for _, worth in own]
            final += [score.total] * len(own)
            left += reversed(range(len(own)))
    counts = np.frombuffer(b"".join(rows), np.uint8).reshape(-1, FEATURE_COUNT)
    unit = counter.study.stone_worth
    return Batch(
        sparse.csr_matrix(counts).astype(np.float32),
        np.array(points, np.float32) / unit,
        np.array(final, np.float32) / unit,
        np.array(left),
    )
