"""Exchanging with the supply: single trades, the trades that a payment needs, and saving before a pass."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product

from games.settlement.components import TIERS, Exchange
from games.settlement.goods import (
    BONUS_SETTLER,
    DIAMOND,
    GOLD,
    Amounts,
    change_basics,
    count_basics,
    gained,
    minus,
    mixes_of_basics,
    only,
    plus,
    spent,
)

# Spare basics, diamonds and gold, and then how many particular basics are still missing.
_Purse = tuple[int, int, int, int]
_CACHED = 8192


def best_rates(exchanges: Sequence[Exchange]) -> list[list[Fraction]]:
    """How much of one tier a single piece of another can become. Above 1 on the diagonal, a chain gains."""
    rates = [[Fraction(give == get) for get in TIERS] for give in TIERS]
    for rule in exchanges:
        give, get = TIERS.index(rule.give), TIERS.index(rule.get)
        rates[give][get] = max(rates[give][get], Fraction(rule.get_count, rule.give_count))
    for via, give, get in product(range(len(TIERS)), repeat=3):
        rates[give][get] = max(rates[give][get], rates[give][via] * rates[via][get])
    return rates


def _bundles(tier: str, count: int) -> Iterator[Amounts]:
    if tier == "basic":
        yield from mixes_of_basics(count)
    else:
        yield only(DIAMOND if tier == "diamond" else GOLD, count)


class Supply:
    """One set's exchange rates."""

    def __init__(self, exchanges: Sequence[Exchange]) -> None:
        self._rules = [
            (TIERS.index(rule.give), rule.give_count, TIERS.index(rule.get), rule.get_count)
            for rule in exchanges
        ]
        rates = best_rates(exchanges)
        # No exchange raises a purse's value by any of these price lists.
        self._price_lists = [[float(row[tier]) for row in rates] for tier in range(len(TIERS))]
        trades = {
            (given, minus(got, given)): None
            for rule in exchanges
            for given in _bundles(rule.give, rule.give_count)
            for got in _bundles(rule.get, rule.get_count)
        }
        self._trades = [(given, change) for given, change in trades if max(change) > 0]
        self._most_given = max((rule.give_count for rule in exchanges), default=0)
        self._trades_from = lru_cache(_CACHED)(self._find_trades)
        self._cover = lru_cache(_CACHED)(self._find_cover)
        self.after_paying = lru_cache(_CACHED)(self._after_paying)

    def trades(self, goods: Amounts) -> tuple[Amounts, ...]:
        """The change that each possible single exchange makes."""
        most = self._most_given
        return self._trades_from(tuple([count if count < most else most for count in goods[:BONUS_SETTLER]]))

    def saving(self, goods: Amounts, storage: int) -> Amounts | None:
        """The goods after exchanging the basics that would not fit in storage, if any can be exchanged."""
        basics = count_basics(goods)
        best = None
        for give, give_count, get, get_count in self._rules:
            repeats = min(basics // give_count, -((storage - basics) // give_count))
            if give == 0 and get != 0 and repeats > 0:
                got = only(DIAMOND if get == 1 else GOLD, repeats * get_count)
                saved = plus(change_basics(goods, -repeats * give_count), got)
                if best is None or _precious(saved) > _precious(best):
                    best = saved
        return best

    def _find_trades(self, goods: Amounts) -> tuple[Amounts, ...]:
        wood, stone, clay, diamonds, gold = goods
        return tuple(
            {
                change: None
                for (w, s, c, d, g, _), change in self._trades
                if w <= wood and s <= stone and c <= clay and d <= diamonds and g <= gold
            }
        )

    def _after_paying(self, goods: Amounts, cost: Amounts) -> Amounts | None:
        """What is left after paying with the fewest exchanges, or None if no exchanges are enough."""
        left = minus(goods, cost)
        if min(left) >= 0:
            return left
        spare = gained(left)
        basics = count_basics(spare)
        start = (basics, left[DIAMOND], left[GOLD], count_basics(spent(left)))
        end = self._cover(start, (count_basics(cost), cost[DIAMOND], cost[GOLD]))
        if end is None:
            return None
        return (*change_basics(spare, end[0] - basics)[:DIAMOND], end[1], end[2], goods[BONUS_SETTLER])

    def _find_cover(self, start: _Purse, reserved: Amounts) -> _Purse | None:
        """Breadth-first search for a purse that owes nothing. The price is already taken off `start`."""
        seen = {start}
        frontier = [start] if self._could_cover(start) else []
        while frontier:
            covered = [purse for purse in frontier if min(purse) >= 0 and not purse[3]]
            if covered:
                return max(covered, key=lambda purse: (purse[1] + 2 * purse[2], purse[0]))
            following = []
            for purse in frontier:
                for give, give_count, get, get_count in self._rules:
                    piles = list(purse)
                    piles[give] -= give_count
                    # Goods set aside for the price may be given too, and are then owed.
                    missing = purse[3] + max(0, -piles[0])
                    if missing > reserved[0] or piles[give] < -reserved[give]:
                        continue
                    piles[0] = max(0, piles[0])
                    wanted = min(get_count, missing) if get == 0 else 0
                    piles[get] += get_count - wanted
                    after = (piles[0], piles[1], piles[2], missing - wanted)
                    if after not in seen and self._could_cover(after):
                        seen.add(after)
                        following.append(after)
            frontier = following
        return None

    def _could_cover(self, purse: _Purse) -> bool:
        basics, diamonds, gold, missing = purse
        values = [(basics - missing) * a + diamonds * b + gold * c for a, b, c in self._price_lists]
        return min(values) > -1e-9


def _precious(goods: Amounts) -> int:
    return goods[DIAMOND] + 2 * goods[GOLD]
