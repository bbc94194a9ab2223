"""Random four-player games and state copies, against Catanatron, in CPU time.

Catanatron is installed into a temporary folder for this run only. The engines take turns, seed by seed.
"""

import asyncio
import random
import sys
import time
from collections import defaultdict
from importlib import import_module
from statistics import mean

from games.core import Match
from games.registry import game_names, house_game
from tests.benchmarks.report import print_table, verdict

RIVAL = "catanatron==3.2.1"
COPIES = 50


def _copy_seconds(copy):
    began = time.process_time()
    for _ in range(COPIES):
        copy()
    return (time.process_time() - began) / COPIES


def _ours(name, seed):
    """(seconds for a game, seconds for a copy halfway through it, decisions)"""
    game = house_game(name)

    def play(limit):
        rng, (match, _) = random.Random(seed), Match.start(game, 4, {}, seed)
        for count in range(limit):
            if not (waiting := match.waiting):
                return match, count
            match.apply(waiting[0], rng.choice(match.options(waiting[0])))
        return match, limit

    began = time.process_time()
    finished, decisions = play(100_000)
    seconds = time.process_time() - began
    assert finished.over
    state = play(decisions // 2)[0].state
    return seconds, _copy_seconds(lambda: game.copy(state)), decisions


def _theirs(catanatron, seed):
    def start():
        return catanatron.Game([catanatron.RandomPlayer(color) for color in catanatron.Color], seed)

    began = time.process_time()
    (finished := start()).play()
    seconds, decisions = time.process_time() - began, len(finished.state.actions)
    halfway = start()
    for _ in range(decisions // 2):
        if halfway.winning_color() is None:
            halfway.play_tick()
    return seconds, _copy_seconds(halfway.state.copy), decisions


async def run(folder, quick):
    install = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--root-user-action=ignore")
    pip = await asyncio.create_subprocess_exec(sys.executable, *install, "--target", folder, RIVAL)
    if await pip.wait():
        sys.exit(f"pip could not install {RIVAL}, which this part compares with.")
    sys.path.append(str(folder))
    catanatron, samples = import_module("catanatron"), defaultdict(list)
    for seed in range(1, 12 if quick else 102):
        samples[RIVAL].append(_theirs(catanatron, seed))
        for name in game_names():
            samples[name].append(_ours(name, seed))
    sys.path.remove(str(folder))
    # The first game of each fills caches.
    means = {name: [mean(column) for column in zip(*rows[1:], strict=True)] for name, rows in samples.items()}
    rows, (their_game, their_copy, _) = [], means[RIVAL]
    for name, (game, copy, decisions) in means.items():
        target = None if name == RIVAL else import_module(f"tests.games.{name}.budgets").GAME_TIME_RATIO
        game_ratio, copy_ratio = game / their_game, copy / their_copy
        rows.append(
            (
                *(name, f"{decisions:.0f}", f"{game * 1000:.1f} ms", f"{game_ratio:.2f}"),
                f"{target}: {verdict(game_ratio <= target)}" if target else "",
                *(f"{copy * 1e6:.1f} µs", f"{copy_ratio:.2f}"),
                f"1: {verdict(copy_ratio <= 1)}" if target else "",
            )
        )
    print_table(("engine", "decisions", "a game", "ratio", "target", "a copy", "ratio", "target"), rows)
