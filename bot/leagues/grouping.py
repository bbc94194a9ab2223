"""Rounds at tables of any size, by swapping players between tables.

With more than two at a table this is no matching, and no exact method is quick. A tabu search removes repeat
meetings, and a descent then brings players with like points together. Work is counted in swaps looked at,
so a seed always gives the same rounds.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, permutations
from math import ceil
from random import Random

from bot.leagues.meetings import Meetings, Round

_SWAPS = 120_000
_SWAPS_A_STEP = 400
_POLISHES = 3
# Outweighs any difference in points.
_REPEAT = 10**7

# A round's number, and two players in it.
_Swap = tuple[int, int, int]


class _SwapSearch:
    def __init__(self, plan: Sequence[Round], points: Mapping[int, int], past: Meetings) -> None:
        self.plan = [[list(table) for table in tables] for tables in plan]
        self._points, self._size = points, past.size
        self._table_of = [{player: table for table in tables for player in table} for tables in self.plan]
        whole = past.after(plan)
        self._met = {one: {other: whole.met[one][other] for other in points} for one in points}
        self._short = {player: whole.short[player] for player in points}
        # A second bye is as bad as a repeat. A second smaller table only settles what is otherwise equal.
        self._short_cost = _REPEAT if past.size == 2 else 1
        self._mean = sum(sum(met.values()) for met in self._met.values()) / (len(points) * (len(points) - 1))

    def _misplaced(self) -> list[tuple[int, int]]:
        """Those who meet somebody too often. Where repeats cannot be avoided, that is more than the mean."""
        fair = max(1, ceil(self._mean))
        if fair > 1 and any(self._met[one][other] < fair - 1 for one, other in combinations(self._met, 2)):
            fair -= 1
        return [
            (number, player)
            for number, table_of in enumerate(self._table_of)
            for player, table in table_of.items()
            if max(map(self._met[player].__getitem__, table)) > fair
            or (len(table) == 1 and self._short[player] > 1)
        ]

    def _swaps(self, number: int, player: int) -> Iterator[_Swap]:
        table_of = self._table_of[number]
        return ((number, player, other) for other in table_of if table_of[other] is not table_of[player])

    def _cost(self, swap: _Swap, *, by_points: bool) -> int:
        """What the swap would add."""
        number, one, other = swap
        here, there, points = self._table_of[number][one], self._table_of[number][other], self._points
        repeats = gaps = 0
        for leaving, coming, table in ((one, other, here), (other, one, there)):
            for stays in table:
                if stays != leaving:
                    repeats += self._met[coming][stays] - self._met[leaving][stays] + 1
                    if by_points:
                        gaps += (points[coming] - points[stays]) ** 2 - (points[leaving] - points[stays]) ** 2
        shift = (len(here) < self._size) - (len(there) < self._size)
        shorts = shift * (self._short[other] - self._short[one]) + abs(shift)
        return _REPEAT * repeats + gaps + self._short_cost * shorts

    def _count(self, table: list[int], times: int) -> None:
        for one, other in permutations(table, 2):
            self._met[one][other] += times
        for player in table if len(table) < self._size else ():
            self._short[player] += times

    def _make(self, swap: _Swap) -> None:
        number, one, other = swap
        table_of = self._table_of[number]
        for leaving, coming, table in ((one, other, table_of[one]), (other, one, table_of[other])):
            self._count(table, -1)
            table[table.index(leaving)], table_of[coming] = coming, table
            self._count(table, 1)

    def remove_repeats(self, rng: Random) -> None:
        barred_until: dict[_Swap, int] = {}
        since_best: list[_Swap] = []
        above_best = looked_at = step = 0
        while looked_at < _SWAPS and (misplaced := self._misplaced()):
            step += 1
            chosen = rng.sample(misplaced, min(len(misplaced), 1 + _SWAPS_A_STEP // len(self._points)))
            costs = {
                swap: self._cost(swap, by_points=False) for each in chosen for swap in self._swaps(*each)
            }
            looked_at += len(costs) + len(self.plan) * len(self._points) // 2
            allowed = [
                s for s, cost in costs.items() if barred_until.get(s, 0) < step or above_best + cost < 0
            ]
            if not allowed:
                continue
            least = min(costs[swap] // _REPEAT for swap in allowed)
            number, one, other = swap = rng.choice([s for s in allowed if costs[s] // _REPEAT == least])
            self._make(swap)
            barred_until[swap] = barred_until[number, other, one] = step + rng.randint(4, 20)
            since_best.append(swap)
            above_best += costs[swap]
            if above_best < 0:
                above_best, since_best = 0, []
        for swap in reversed(since_best):
            self._make(swap)

    def polish(self, passes: int) -> None:
        """Points are known only for the first round."""
        for _ in range(passes):
            improved = False
            for number in range(len(self.plan)):
                for player in self._points:
                    costs = ((self._cost(s, by_points=not number), s) for s in self._swaps(number, player))
                    cost, swap = min(costs, default=(0, None))
                    if swap and cost < 0:
                        self._make(swap)
                        improved = True
            if not improved:
                return


def improve(plan: Sequence[Round], points: Mapping[int, int], past: Meetings, rng: Random) -> list[Round]:
    """The plan with fewer repeats, if they can be found, and closer points in its first round."""
    search = _SwapSearch(plan, points, past)
    search.polish(1)
    search.remove_repeats(rng)
    search.polish(_POLISHES)
    return search.plan
