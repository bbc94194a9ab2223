"""Fits games/bitoku/ai/evaluation.toml, which Bitoku's players choose their turns by.

python -m tests.fitting.bitoku --rounds 6 --games 150

Each round plays with the present weights, and fits them anew to all the games in the folder.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np
import tomlkit
from scipy.linalg import cho_factor, cho_solve

from games.bitoku.ai import baseline, evaluation, player
from games.bitoku.ai.features import Position
from games.bitoku.ai.rates import ACTIONS_A_YEAR
from games.bitoku.state import YEARS
from games.registry import house_game
from tests.fitting.played import TUNING_SEEDS, kept_games, play_missing

# Each weight is fitted at so many places on every year's curve.
KNOTS = 4
# TD's lambda: how much of a turn's target is the next one's target, and not the next one's estimate.
CARRY = 0.55
# How hard weights are drawn to those that mimic the baseline, to the next knot, and to the next year.
RIDGE, WITHIN_YEARS, BETWEEN_YEARS = 0.7, 30.0, 25.0
# How much harder, when they are drawn to an earlier fit, which has games of its own behind it.
REFINING = 3.0
# Added to each feature's variance in those pulls, for the sake of the rare ones.
LEAST_VARIANCE = 0.7
# A game counts half as much as one that was played this many games later, by a better player.
HALF_LIFE = 500
# Seeds take these in turn. Games of two are the cheapest.
TABLES = (2, 2, 2, 1, 2, 2, 2, 3, 2, 2, 2, 4)
_STEPS = ACTIONS_A_YEAR + 1
_PASSES = 50


class Course(NamedTuple):
    """One seat's game, as it stood after each of its turns."""

    seed: int
    names: list[str]
    features: np.ndarray
    banked: np.ndarray
    # The year and the actions used in it, as one number.
    stages: np.ndarray
    # What the baseline's evaluation expected.
    guesses: np.ndarray
    score: int


def courses_of(strategy, played):
    game, states = strategy.game, [strategy.game.load(state) for state in played.states]
    for seat, score in enumerate(game.scores(states[-1])):
        rows, banked, stages, guesses = [], [], [], []
        for state, moves in zip(states[:-1], [None, *played.moves], strict=False):
            if moves is None or any(mover == seat for mover, _ in moves):
                judge = strategy.evaluation(state, seat)
                position, stage = Position(judge.tables, state, seat), judge.stage
                features = {name: x for group in position.groups().values() for name, x in group.items()}
                rows.append(list(features.values()))
                banked.append(position.banked())
                guesses.append(baseline.prospects(judge.rates, state, seat))
                stages.append((YEARS - 1 - stage.years) * _STEPS + ACTIONS_A_YEAR - stage.actions)
        columns = (np.array(rows, "f4"), np.array(banked, float), np.array(stages), np.array(guesses))
        yield Course(played.seed, list(features), *columns, score.total)


def _penalty(rows, stages, least):
    """In units of each feature's spread within a stage, so that the constant is free."""
    variances = np.mean([rows[stages == stage].var(axis=0) for stage in np.unique(stages)], axis=0)
    within = np.kron(np.eye(YEARS), np.diff(np.eye(KNOTS), axis=0))
    between = np.kron(np.diff(np.eye(YEARS), axis=0), np.eye(KNOTS))
    # Nearly everything loses its worth as the game ends.
    within[-2:] *= [[0.5], [0.1]]
    between[-2:] *= [[0.5], [0.0]]
    knots = WITHIN_YEARS * within.T @ within + BETWEEN_YEARS * between.T @ between
    # The constant is always 1. What else hardly varies in these games stays near the baseline's worth.
    variances += least * (variances > 0) + 1e-6
    return np.kron(knots + RIDGE * np.eye(YEARS * KNOTS), np.diag(variances))


def _targets(estimates, courses):
    lengths = np.array([len(course.stages) for course in courses])
    ends, targets = lengths.cumsum() - 1, np.empty_like(estimates)
    targets[ends] = [course.score for course in courses]
    for back in range(1, lengths.max()):
        at = ends[lengths > back] - back
        targets[at] = CARRY * targets[at + 1] + (1 - CARRY) * estimates[at + 1]
    return targets


def fit(courses, earlier=None):
    """By feature, year and knot. It is ridge regression on TD(lambda) targets, repeated until they settle.

    Weights are drawn toward the earlier ones, or without those toward what mimics the baseline.
    """
    names = courses[0].names
    rows, banked, stages, guesses = map(np.concatenate, list(zip(*courses, strict=True))[2:6])
    seeds = np.concatenate([np.full(len(course.stages), course.seed) for course in courses])
    places = np.array([[(KNOTS - 1) * evaluation.part_done(actions)] for actions in reversed(range(_STEPS))])
    shares = np.kron(np.eye(YEARS), np.maximum(0, 1 - abs(places - np.arange(KNOTS))))
    # Targets scatter by about five points, and by less as the end nears.
    scatter = np.minimum(5.0, 1.3 + 0.8 * (YEARS * _STEPS - 1 - stages))
    trust = 0.5 ** ((seeds.max() - seeds) / HALF_LIFE) / scatter**2
    blocks = [
        (shares[stage], at, rows[at].astype(float))
        for stage in np.unique(stages)
        for at in np.nonzero(stages == stage)
    ]
    gram = sum(np.kron(np.outer(share, share), x.T @ (x * trust[at, None])) for share, at, x in blocks)

    def estimates(weights):
        found = banked.copy()
        for share, at, x in blocks:
            found[at] += x @ (share @ weights)
        return found

    def solve(factor, errors):
        pull = sum(np.outer(share, (errors * trust)[at] @ x) for share, at, x in blocks)
        return cho_solve(factor, pull.ravel(), check_finite=False).reshape(pull.shape)

    if earlier:
        prior = np.array([np.ravel(earlier.get(name, np.zeros(YEARS * KNOTS))) for name in names]).T
    else:
        # The baseline's guesses hold no luck, so they need little smoothing.
        prior = solve(cho_factor(gram + _penalty(rows, stages, 0.0) / 30), guesses - banked)
    penalty = _penalty(rows, stages, LEAST_VARIANCE) * (REFINING if earlier else 1)
    weights, factor, start = prior, cho_factor(gram + penalty), estimates(prior)
    targets = np.concatenate([np.full(len(course.stages), float(course.score)) for course in courses])
    for _ in range(_PASSES):
        weights = prior + solve(factor, targets - start)
        targets = _targets(estimates(weights), courses)
    return dict(zip(names, weights.T.reshape(-1, YEARS, KNOTS).round(3).tolist(), strict=True))


def write(weights, games):
    heading = f"# Written by `python -m tests.fitting.bitoku`, from {games} games.\n"
    heading += "# What one of each feature is worth in each year, with 6 actions left, 3.5, 1 and none.\n\n"
    evaluation.WEIGHTS_FILE.write_text(heading + tomlkit.dumps(weights), encoding="utf-8")
    evaluation.fitted_weights.cache_clear()
    player.evaluation_for.cache_clear()


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fitting.bitoku", description=__doc__)
    add = parser.add_argument
    add("--rounds", type=int, default=1)
    add("--games", type=int, default=150, help="in each round")
    add("--level", default="normal", choices=("baseline", "normal"), help="who plays the first round")
    add("--refine", action="store_true", help="start from the present weights, as after a change of the set")
    add("--folder", type=Path, default=Path(".selfplay/bitoku-evaluation"))
    arguments, game = parser.parse_args(), house_game("bitoku")
    courses, level = {}, arguments.level
    earlier = evaluation.fitted_weights() if arguments.refine else None
    first = max((played.seed + 1 for played in kept_games(game, arguments.folder, TUNING_SEEDS)), default=0)
    for _ in range(arguments.rounds):
        seeds = TUNING_SEEDS[first : first + arguments.games]
        for seed in seeds:
            play_missing(game, arguments.folder, [level] * TABLES[seed % len(TABLES)], [seed])
        for played in kept_games(game, arguments.folder, TUNING_SEEDS):
            if played.seed not in courses:
                courses[played.seed] = list(courses_of(player.BitokuStrategy(game), played))
        if not courses:
            raise SystemExit("There are no games to fit to.")
        write(fit([course for seed in sorted(courses) for course in courses[seed]], earlier), len(courses))
        if scores := [course.score for seed in seeds for course in courses[seed]]:
            print(f"{len(seeds)} games of {level}: mean score {np.mean(scores):.1f}", flush=True)
        first, level = first + len(seeds), "normal"


if __name__ == "__main__":
    main()
