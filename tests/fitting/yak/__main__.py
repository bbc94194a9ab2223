"""`python -m tests.fitting.yak` teaches Yak's network from nothing, and writes games/yak/ai/network.json."""

import argparse
import json
from itertools import cycle, islice
from math import prod
from pathlib import Path
from typing import NamedTuple

from games.registry import house_game
from games.yak.ai.evaluation import Evaluator
from games.yak.ai.features import FEATURES
from games.yak.ai.network import WEIGHTS_FILE, arrange, pack
from tests.fitting.yak.games import counting_evaluator, play_batch
from tests.fitting.yak.learning import Learner


class Stage(NamedTuple):
    batches: int
    # In each batch.
    games: int
    # A turn this many points behind is tried e times less.
    temperature: float
    # After each batch, so many passes over so many of the latest.
    passes: int
    kept: int
    rate: float
    # TD's lambda.
    carry: float


STAGES = (
    Stage(11, 40, 0.3, 3, 4, 0.003, 0.7),
    Stage(1, 40, 0.3, 1, 4, 0.003, 0.7),
    Stage(16, 60, 0.25, 2, 10, 0.002, 0.7),
    Stage(14, 160, 0.2, 2, 32, 0.001, 0.55),
    Stage(1, 160, 0.2, 2, 32, 0.0003, 0.55),
    Stage(7, 400, 0.2, 2, 22, 0.0007, 0.55),
    Stage(1, 400, 0.2, 2, 23, 0.00015, 0.55),
)
PLAYERS = (2, 2, 3, 2, 2, 4, 2, 2)
SEEDS_A_BATCH = 400


def teach(game, stages):
    """Yields the weights after each batch, and their error in points."""
    learner, counter, batches = Learner(0), counting_evaluator(game), []
    for stage in stages:
        for _ in range(stage.batches):
            evaluator = Evaluator(game.components, arrange(map(pack, learner.whole_weights().tolist())))
            first = len(batches) * SEEDS_A_BATCH
            tables = zip(cycle(PLAYERS), range(first, first + stage.games))
            batches.append(play_batch(game, evaluator, counter, tables, stage.temperature))
            for _ in range(stage.passes):
                error = learner.learn(batches[-stage.kept :], stage.rate, stage.carry)
            yield learner.whole_weights().tolist(), error * counter.study.stone_worth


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
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE)
    output, total = parser.parse_args().output, sum(stage.batches for stage in STAGES)
    for number, (weights, error) in enumerate(teach(house_game("yak"), STAGES), 1):
        print(f"batch {number} of {total}: error {error:.2f}", flush=True)
        if number == total:
            output.write_text(as_text(weights), encoding="utf-8")


if __name__ == "__main__":
    main()
