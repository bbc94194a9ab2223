"""A run of seeded games, and the work done on each. Worker processes import this, so it stays light."""

import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from games.ai.records import GameRecord, SelfPlayResult, outcome_of, play_and_record
from games.ai.review.moves import frames_of
from games.ai.review.reviewer import mean_loss
from games.ai.selfplay import SelfPlay
from games.core import Step
from games.registry import AnyGame, dump_components, stored_game


class Series(Struct, frozen=True):
    """All that a worker needs to play any one of the games."""

    name: str
    components: bytes
    seats: tuple[str, ...]
    settings: dict[str, str]
    seeds: range
    rotate: bool

    @classmethod
    def of(
        cls,
        game: AnyGame,
        seats: Sequence[str],
        settings: Mapping[str, str],
        seed: int,
        games: int,
        *,
        rotate: bool = False,
    ) -> "Series":
        components = dump_components(game)
        return cls(game.name, components, tuple(seats), dict(settings), range(seed, seed + games), rotate)

    @property
    def game(self) -> AnyGame:
        return stored_game(self.name, self.components)

    def seating(self, seed: int) -> tuple[str, ...]:
        shift = (seed - self.seeds.start) % len(self.seats) if self.rotate else 0
        return self.seats[-shift:] + self.seats[:-shift]

    def begin(self, seed: int) -> SelfPlay:
        return SelfPlay(self.game, self.seating(seed), self.settings, seed)

    def headline(self) -> str:
        first, last = self.seeds[0], self.seeds[-1]
        games = f"{len(self.seeds)} games, seeds {first}-{last}" if last > first else f"1 game, seed {first}"
        options = "".join(f", {name}={value}" for name, value in self.settings.items())
        return f"{self.name}: {games}{options}{', seats rotated' if self.rotate else ''}"


class SimulatedGame(NamedTuple):
    outcome: SelfPlayResult
    # For each seat, the CPU seconds of each of its turns.
    seconds: list[list[float]]
    # For each seat, the mean points that it gave away in a turn. Empty without a review.
    losses: list[float]


def play_timed(series: Series, seed: int, *, review: bool = False) -> SimulatedGame:
    play = series.begin(seed)
    state = play.match.state
    seconds: list[defaultdict[int, float]] = [defaultdict(float) for _ in series.seats]

    def timed_steps() -> Iterator[Step]:
        turn, since = state.turn, time.process_time()
        for seat, _, step in play.moves():
            seconds[seat][turn] += time.process_time() - since
            yield step
            turn, since = state.turn, time.process_time()

    frames = frames_of(play.match, timed_steps())
    seats = range(len(series.seats) if review else 0)
    return SimulatedGame(
        outcome_of(play, series.seating(seed), seed),
        [list(own.values()) for own in seconds],
        [mean_loss(series.game, frames, seat, seed) for seat in seats],
    )


def play_surveyed(route: str | None, series: Series, seed: int) -> GameRecord:
    return play_and_record(series.begin(seed), series.seating(seed), seed, route)
