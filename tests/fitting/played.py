"""Games of self-play, kept in a folder so that they are played once and measured often."""

import gzip
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import msgspec
from msgspec import Struct

from games.ai.selfplay import SelfPlay
from games.core import Option

TUNING_SEEDS = range(100_000)
HELD_OUT_SEEDS = range(1_000_000, 2**63)


class PlayedGame(Struct):
    seed: int
    seats: list[str]
    settings: dict[str, str]
    # At the start of every turn, and at the end. `Game.load` reads them.
    states: list[msgspec.Raw]
    # For each turn, the seats and what they chose.
    moves: list[list[tuple[int, Option]]]

    def positions(self, game, most):
        """Up to `most` states before the end, evenly spread, from a start that differs between games."""
        turns = len(self.states) - 1
        count = min(most, turns)
        shift = self.seed * 0.618 % 1
        return [game.load(self.states[int((step + shift) * turns / count)]) for step in range(count)]

    def end(self, game):
        return game.load(self.states[-1])


def settings_for(game, seed):
    """Seeds take the table options in turn."""
    names = [option.name for option in game.table_options]
    choices = list(product(*(option.values for option in game.table_options)))
    return dict(zip(names, choices[seed % len(choices)], strict=True))


def play(game, seats, settings, seed):
    selfplay = SelfPlay(game, seats, settings, seed)
    state = selfplay.match.state
    turn, states, moves = state.turn, [game.dump(state)], [[]]
    for seat, option, _ in selfplay.moves():
        moves[-1].append((seat, option))
        if state.turn != turn or selfplay.match.over:
            turn = state.turn
            states.append(game.dump(state))
            moves.append([])
    return PlayedGame(seed, list(seats), settings, list(map(msgspec.Raw, states)), moves[:-1])


def play_missing(game, folder: Path, seats, seeds):
    folder.mkdir(parents=True, exist_ok=True)
    for seed in seeds:
        file = folder / f"{game.name}-{len(seats)}-{seed}.json.gz"
        if not file.exists():
            played = play(game, seats, settings_for(game, seed), seed)
            # An interrupted run leaves no half of a game.
            unfinished = file.with_suffix(".part")
            unfinished.write_bytes(gzip.compress(msgspec.json.encode(played), 3))
            unfinished.replace(file)


def kept_games(game, folder: Path, seeds) -> Iterator[PlayedGame]:
    for file in sorted(folder.glob(f"{game.name}-*.json.gz")):
        if int(file.name.removesuffix(".json.gz").rpartition("-")[2]) in seeds:
            yield msgspec.json.decode(gzip.decompress(file.read_bytes()), type=PlayedGame)
