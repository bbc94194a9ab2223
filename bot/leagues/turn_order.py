"""Who goes first: the order at each table that leaves its players' starting positions most even."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import permutations

from bot.leagues.meetings import Meetings, Round, earliness

_PASSES = 4


class _Positions:
    def __init__(self) -> None:
        self._taken: Counter[tuple[int, int]] = Counter()
        self._lead: defaultdict[int, float] = defaultdict(float)

    def count(self, table: Sequence[int], times: int = 1) -> None:
        for position, player in enumerate(table if len(table) > 1 else ()):
            self._taken[player, position] += times
            self._lead[player] += times * earliness(position, len(table))

    def cost(self, table: Sequence[int]) -> float:
        """A position had before costs, and so does being early, or late, on the whole."""
        return sum(
            2 * self._taken[player, position] + (self._lead[player] + earliness(position, len(table))) ** 2
            for position, player in enumerate(table)
        )


def in_turn_order(plan: Sequence[Round], past: Meetings) -> list[Round]:
    """Each table is ordered in view of all the others, a few times over."""
    positions, ordered = _Positions(), [[list(table) for table in tables] for tables in plan]
    for table in (table for tables in past.rounds for table in tables):
        positions.count(table)
    for again in range(_PASSES if len(plan) > 1 else 1):
        for table in (table for tables in ordered for table in tables if len(table) > 1):
            if again:
                positions.count(table, -1)
            table[:] = min(permutations(table), key=positions.cost)
            positions.count(table)
    return ordered
