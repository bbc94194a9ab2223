"""Fits the weights that Settlement's players choose their moves by, from self-play.

python -m tests.fitting.settlement --edition 2 --batches 20

A plain regression would credit a feature with whatever tends to come with it. Here seats choose at random
among moves that seem about as good, and a weight is judged by how the chosen move's features differed from
the others'. The result of a move is the sum of the later surprises (TD(lambda)), without the luck of tiles
and without what later random choices cost.
"""

import argparse
from collections import deque
from itertools import cycle
from math import exp
from random import Random
from statistics import fmean

import numpy as np
import tomlkit
from msgspec.structs import astuple

from games.core import Match
from games.registry import house_game
from games.settlement.ai.boards import Boards
from games.settlement.ai.candidates import CandidateFinder
from games.settlement.ai.features import GROUPS, RATES
from games.settlement.ai.playouts import forced_move
from games.settlement.ai.routes import Route
from games.settlement.ai.weights import by_round, weights_file
from games.settlement.kinds import ROUNDS, Move
from games.settlement.state import Phase

NAMES = [(group, name) for group, kind in GROUPS.items() for name in kind.__struct_fields__]
ZEROS = {group: (0.0,) * len(kind.__struct_fields__) for group, kind in GROUPS.items()}
# Players and spaces, in turn.
TABLES = [(2, "shared")] * 7 + [(4, "shared"), (3, "shared"), (1, "shared"), (2, "personal"), (1, "personal")]
HEADING = "# Written by `python -m tests.fitting.settlement`: points for each feature, in rounds 0 to 6.\n\n"
CARRY = 0.85
# How much the features' own amounts count, beside their differences between moves.
LEVELS = 0.04
# In points: a surprise's usual size, and how far a feature's usual effect may stray from the first guess
# and from the next round's.
SURPRISE, STRAY, STEP = 15.0, 6.0, 1.5


def first_guess():
    weights = np.zeros((ROUNDS + 1, len(NAMES)))
    for number, rate in enumerate(RATES):
        left = ROUNDS - number
        guesses = {
            "pieces": {"constant": 25 * left, "appeal": 0.8, "growth": 0.3 + 0.6 * left},
            "income": {
                **dict.fromkeys(("regions", "streets"), 0.45 * left),
                **dict.fromkeys(("region_surplus", "street_surplus"), 0.5 * left),
                **dict.fromkeys(("round", "build", "fight", "region", "street", "outpost"), 1.1 * left),
                **dict.fromkeys(("explore", "build_outpost", "other_powers"), 0.6 * left),
                **dict.fromkeys(("rising_tiles", "rising_streets"), 0.08 * left**2),
                "outpost_surplus": 1.2 * left,
                "open_surplus": 0.4 * left,
                "invite": 4 + left,
                "middle_reach": 2 * left,
                "far_reach": 2 * left,
            },
            "stock": {
                "basics": rate,
                "diamonds": 2 * rate,
                "gold": 4 * rate,
                "blocked": -0.7,
                "offer_now": 0.6,
                "offer_later": 0.4,
            },
            "chances": {
                **dict.fromkeys(("regions", "streets", "outposts", "fights"), 0.7 * rate),
                **dict.fromkeys(("build_power", "explore_power", "outpost_power", "invite_power"), 0.7),
                "contested": 0.5 * rate,
                "settlers": 2.5 * rate,
                "build": 2,
                "passes_first": 1,
            },
            "next_round": {
                **dict.fromkeys(("round", "build", "region", "street", "outpost", "invite"), rate),
                **dict.fromkeys(("explore", "fight_monsters", "build_outpost"), 0.6 * rate),
                "starts": 2,
                "bonus_settlers": 3 * rate,
                "no_crowding": 4,
            },
        }
        weights[number] = [guesses[group].get(name, 0.0) for group, name in NAMES]
    return weights


def table_of(weights):
    table = {group: {} for group in GROUPS}
    for (group, name), column in zip(NAMES, weights.T, strict=True):
        table[group][name] = [round(float(weight), 3) for weight in column]
    return table


def row_of(evaluation, candidate):
    """The candidate's features, and then its points."""
    rows = []
    for outcome in candidate.outcomes:
        found, row = evaluation.features(outcome), []
        for group, zeros in ZEROS.items():
            row += astuple(found[group]) if group in found else zeros
        rows.append([*row, evaluation.points(outcome)])
    return np.array(rows[0], np.float32) if len(rows) == 1 else np.array(rows, np.float32).mean(0)


def play(game, boards, table, seed, doubt):
    """For each seat, its score and its steps: round, luck, and the played, best and average move's rows."""
    state, random = Match.start(game, table[0], {"spaces": table[1]}, seed)[0].state, Random(seed)
    steps = [[] for _ in state.players]
    while state.phase is not Phase.GAME_OVER:
        options = (forced_move(game.catalogue, state),)
        if options[0] is None:
            finder = CandidateFinder(boards, state)
            ranked = finder.ranked()
            drawn = ranked[0].options[0].kind == Move.PLACE_TILE
            near = [
                each for each in ranked[: 1 if drawn else 5] if each.value > ranked[0].value - 3.5 * doubt
            ]
            odds = [exp((each.value - near[0].value) / doubt) for each in near]
            chosen = random.choices(range(len(near)), odds)[0]
            rows = [row_of(finder.evaluation, each) for each in near]
            average = np.dot(odds, rows) / sum(odds) if len(rows) > 1 else rows[0]
            steps[state.active].append((state.round, drawn, rows[chosen], rows[0], average))
            options = near[chosen].options
        for chosen in options:
            game.resolve(state, state.active, chosen, [])
    return [(score.total, own) for score, own in zip(game.scores(state), steps, strict=True)]


class Batch:
    """The steps of many seats, end to end."""

    def __init__(self, seats):
        columns = zip(*(step for _, steps in seats for step in steps), strict=True)
        self.rounds, self.drawn, self.played, self.best, average = map(np.array, columns)
        self.ends = np.cumsum([len(steps) for _, steps in seats]) - 1
        self.scores = np.array([score for score, _ in seats])
        amounts, differences = self.played[:, :-1], (self.played - average)[:, :-1].astype(np.float32)
        self.levers = differences + LEVELS * amounts
        self.squares, self.changes = (differences**2).sum(0), (abs(differences) > 1e-4).sum(0)
        self.in_round = [self.rounds == number for number in range(ROUNDS + 1)]
        self.products = np.array(
            [
                differences[own].T @ differences[own] + LEVELS * amounts[own].T @ amounts[own]
                for own in self.in_round
            ],
            np.float64,
        )

    def surprises(self, weights):
        own = np.c_[weights, np.ones(ROUNDS + 1)].astype(np.float32)[self.rounds]
        played, following = (
            np.einsum("ij,ij->i", own, self.played),
            np.roll(np.einsum("ij,ij->i", own, self.best), -1),
        )
        following[self.ends] = self.scores
        return np.where(np.roll(self.drawn, -1), 0.0, following - played)

    def pull(self, weights):
        errors, ends, total = self.surprises(weights).tolist(), set(self.ends.tolist()), 0.0
        for step in reversed(range(len(errors))):
            total = errors[step] = errors[step] + (0.0 if step in ends else CARRY * total)
        found = np.array(errors, np.float32)
        return np.array([found[own] @ self.levers[own] for own in self.in_round])


def improve(weights, batches):
    sizes = (1 + sum(batch.squares for batch in batches)) / (1 + sum(batch.changes for batch in batches))
    slopes = np.diff(np.eye(ROUNDS + 1), axis=0)
    # A feature that is the same for all moves only sets the level, which should be free.
    sizes = np.where(sum(batch.changes for batch in batches) > 0, sizes, 1e-3)
    prior = np.kron(np.eye(ROUNDS + 1) / STRAY**2 + slopes.T @ slopes / STEP**2, np.diag(sizes)) * SURPRISE**2
    matrix, count = prior.copy(), len(NAMES)
    for number, block in enumerate(sum(batch.products for batch in batches)):
        matrix[number * count : (number + 1) * count, number * count : (number + 1) * count] += block
    inverse, guess = np.linalg.inv(matrix), first_guess()
    for _ in range(3):
        pull = sum(batch.pull(weights) for batch in batches).ravel() - prior @ (weights - guess).ravel()
        weights = weights + 0.5 * (inverse @ pull).reshape(weights.shape)
    return weights


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("edition", 2), ("batches", 20), ("games", 120), ("kept", 8), ("seed", 0)):
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument(
        "--doubt", type=float, default=2.5, help="a move this far behind is tried e times less"
    )
    parser.add_argument(
        "--fresh", action="store_true", help="start from the first guess, and not from the file"
    )
    args = parser.parse_args()
    game = house_game("settlement", args.edition)
    file, weights = weights_file(game.catalogue), first_guess()
    if not args.fresh:
        stored = tomlkit.parse(file.read_text(encoding="utf-8")).unwrap()
        weights = np.array([stored[group].get(name, [0.0] * (ROUNDS + 1)) for group, name in NAMES]).T
    batches, tables = deque(maxlen=args.kept), cycle(TABLES)
    for first in range(args.seed, args.seed + args.batches * args.games, args.games):
        boards = Boards(game.catalogue, by_round(table_of(weights)), Route())
        seeds = range(first, first + args.games)
        seats = [seat for seed in seeds for seat in play(game, boards, next(tables), seed, args.doubt)]
        batches.append(batch := Batch(seats))
        surprises = batch.surprises(weights)
        expected = (batch.best[0, :-1] @ weights[0]) + surprises.sum() / len(seats)
        print(
            f"from seed {first}: score {fmean(batch.scores):.0f}, by best moves about {expected:.0f}, "
            f"surprise {surprises.std():.2f}",
            flush=True,
        )
        weights = improve(weights, batches)
        file.write_text(HEADING + tomlkit.dumps(table_of(weights)), encoding="utf-8")


if __name__ == "__main__":
    main()
