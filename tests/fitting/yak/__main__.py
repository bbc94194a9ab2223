"""`python -m tests.fitting.yak` teaches Yak's network from nothing, and writes games/yak/ai/network.json.

It needs a C compiler, as `cc`.
"""

import argparse
import json
import random
import shutil
import tempfile
from itertools import islice
from math import prod, sqrt
from pathlib import Path
from statistics import fmean

import numpy as np

from games.registry import house_game
from games.yak.ai.features import FEATURES
from games.yak.ai.network import PRECISION, WEIGHTS_FILE
from games.yak.components import Scoring
from tests.fitting.yak.learning import Learner
from tests.fitting.yak.library import COMPILER, Lesson, Library, quick_scoring

GAMES = 400_000
LESSON = Lesson(temperature=0.12, carry=0.55, shared=0.7, alone=0.3, breadth=1)
# It falls to nearly nothing over the last two thirds of the games.
RATE = 0.0006
# The players in the games of one step.
TABLES = (2,) * 11 + (3,) * 2 + (4,) * 3
# The share of games that are not scored as the house set is.
OTHER_SETS = 0.3
REPORTS = 20


def invented_scoring(rng):
    """From flat tables of group points to steep ones, and from small points to large."""
    scale, curve = 2 ** rng.uniform(-1.5, 2), rng.uniform(0.5, 2.3)
    groups = sorted(min(99, round(2 * scale * size**curve * rng.uniform(0.8, 1.25))) for size in range(1, 7))
    return Scoring(tuple(groups), rng.choice((1, 2, 2, 3, 4, 8)), rng.randint(0, min(20, round(8 * scale))))


def teach(library, components, games):
    """Returns the weights."""
    learner, rng, house = Learner(0), random.Random(0), quick_scoring(components.scoring)
    steps, errors = games // len(TABLES), []
    for step in range(steps):
        library.weights[:], library.slope[:], library.seen[:] = learner.weights(), 0, 0
        for players in TABLES:
            scoring = quick_scoring(invented_scoring(rng)) if rng.random() < OTHER_SETS else house
            bag = components.bag.for_players(players)
            errors.append(library.learn(LESSON, scoring, players, bag, rng.getrandbits(64)))
        learner.step(library.slope, library.seen, RATE * min(1, 1.5 * (1 - step / steps) + 0.01))
        if len(errors) >= games / REPORTS:
            print(f"{(step + 1) * len(TABLES)} games: error {sqrt(fmean(errors)):.3f} stones", flush=True)
            errors = []
    return np.rint(learner.weights() * PRECISION).astype(int).tolist()


def as_text(weights):
    """A line for each name in FEATURES."""
    rows = iter(weights)
    lines = (
        f'"{name}":{json.dumps(list(islice(rows, prod(shape))), separators=(",", ":"))}'
        for name, shape in FEATURES.items()
    )
    return "{\n" + ",\n".join(lines) + "\n}\n"


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fitting.yak", description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE)
    arguments = parser.parse_args()
    if arguments.games < len(TABLES):
        parser.error(f"it takes at least {len(TABLES)} games")
    if not shutil.which(COMPILER):
        parser.error(f"there is no {COMPILER} on the PATH")
    with tempfile.TemporaryDirectory() as folder:
        weights = teach(Library(Path(folder)), house_game("yak").components, arguments.games)
    arguments.output.write_text(as_text(weights), encoding="utf-8")


if __name__ == "__main__":
    main()
