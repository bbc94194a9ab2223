"""What one person's finished games add up to. Games come in the order in which they ended."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from bot.storage.outcomes import FinishedGame, Finisher
from bot.tables.records import rating_step


class Best(NamedTuple):
    value: int
    # Where it was first reached.
    game: FinishedGame


class HeadToHead(NamedTuple):
    """How often the person was placed above, level with and below this opponent."""

    user_id: int
    name: str
    ahead: int
    level: int
    behind: int


def opponents(game: FinishedGame, own: Finisher) -> list[Finisher]:
    """Somebody who played on in the same seat is none."""
    return [each for each in game.finishers if each != own and (own.seat is None or each.seat != own.seat)]


class Career:
    """Voided games count for nothing."""

    def __init__(self, user_id: int, games: Sequence[FinishedGame]) -> None:
        self.results = [(game, own) for game in games if not game.voided and (own := game.of(user_id))]
        self.won = sum(own.place == 0 for _, own in self.results)
        # Only a game that they played to the end has a score worth comparing.
        self.scores = [Best(own.score, game) for game, own in self.results if own.complete]

    def _rating_steps(self) -> list[tuple[FinishedGame, tuple[int, int]]]:
        return [(game, step) for game, own in self.results if (step := rating_step(game, own))]

    def ratings(self) -> list[int]:
        """Before the first rated game, and after each."""
        steps = [step for _, step in self._rating_steps()]
        return [steps[0][0], *(after for _, after in steps)] if steps else []

    def _streaks(self) -> list[Best]:
        runs = (list(run) for won, run in groupby(self.results, lambda each: each[1].place == 0) if won)
        return [Best(len(run), run[-1][0]) for run in runs]

    def bests(self) -> dict[str, Best]:
        candidates = {
            "score": self.scores,
            "margin": [Best(own.margin, game) for game, own in self.results if own.place == 0 and own.margin],
            "streak": [each for each in self._streaks() if each.value > 1],
            "rating": [Best(after, game) for game, (_, after) in self._rating_steps()],
        }
        return {kind: max(some, key=lambda each: each.value) for kind, some in candidates.items() if some}

    def head_to_head(self) -> list[HeadToHead]:
        """The most frequent opponent first."""
        names: dict[int, str] = {}
        signs: defaultdict[int, Counter[int]] = defaultdict(Counter)
        for game, own in self.results:
            for other in opponents(game, own):
                names[other.user_id] = other.name
                signs[other.user_id][(own.place < other.place) - (own.place > other.place)] += 1
        order = sorted(signs, key=lambda user: (-signs[user].total(), names[user]))
        return [HeadToHead(user, names[user], *(signs[user][sign] for sign in (1, 0, -1))) for user in order]
