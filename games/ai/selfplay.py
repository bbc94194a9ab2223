"""Whole games between computer players."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from games.ai.players import ComputerPlayer
from games.core import Match, Option, Step
from games.registry import AnyGame


class SelfPlay:
    """One seeded game, to be watched move by move or run to its end."""

    def __init__(self, game: AnyGame, seats: Sequence[str], settings: Mapping[str, str], seed: int) -> None:
        self.match: Match[Any]
        self.match, self.opening = Match.start(game, len(seats), settings, seed)
        self.players = [
            ComputerPlayer(game, name, (seed + 1) * 1_000_003 + 7919 * seat)
            for seat, name in enumerate(seats)
        ]
        self.decisions = 0

    def moves(self) -> Iterator[tuple[int, Option, Step]]:
        """Yields each move just after it has been applied."""
        match = self.match
        while waiting := match.waiting:
            seat, turn = waiting[0], match.state.turn
            for index, option in enumerate(self.players[seat].choose(match.view(seat))):
                if index and (match.state.turn != turn or option not in match.options(seat)):
                    break
                self.decisions += 1
                yield seat, option, match.apply(seat, option)

    def finish(self) -> Match[Any]:
        for _ in self.moves():
            pass
        return self.match
