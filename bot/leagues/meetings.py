"""What the rounds so far mean for the next: who has met whom, who sat at a short table, and who went first.

Players are numbers. A table lists them in turn order, and a table of one is a bye.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import permutations

Round = list[list[int]]


def table_sizes(players: int, size: int) -> list[int]:
    """As few tables as will do, as equal as they can be, the larger first."""
    tables = -(-players // size)
    return [players // tables + (index < players % tables) for index in range(tables)]


def earliness(position: int, seats: int) -> float:
    """From 1 for the start player to -1 for the last."""
    return 1 - 2 * position / (seats - 1)


class Meetings:
    def __init__(self, size: int, rounds: Iterable[Round] = ()) -> None:
        self.size = size
        self.rounds = list(rounds)
        self.met: defaultdict[int, Counter[int]] = defaultdict(Counter)
        # At tables with fewer than `size` players.
        self.short: Counter[int] = Counter()
        # The sum of each player's earliness.
        self.lead: defaultdict[int, float] = defaultdict(float)
        for table in (table for tables in self.rounds for table in tables):
            for one, other in permutations(table, 2):
                self.met[one][other] += 1
            if len(table) < size:
                self.short.update(table)
            for position, player in enumerate(table if len(table) > 1 else ()):
                self.lead[player] += earliness(position, len(table))

    def after(self, rounds: Sequence[Round]) -> "Meetings":
        return Meetings(self.size, [*self.rounds, *rounds])

    @property
    def repeats(self) -> int:
        """A second meeting counts 1, a third 2 more, and so on. At tables of two, so does a second bye."""
        pairs = sum(times * (times - 1) for met in self.met.values() for times in met.values()) // 4
        return pairs + (sum(times * (times - 1) // 2 for times in self.short.values()) * (self.size == 2))
