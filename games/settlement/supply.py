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
# A payment tries every exchange until it has met this many purses. A longer one goes on with only the
# exchanges that pay off a debt, from only a few purses, so that no set can make it slow.
_ALL_WAYS = 200
_WIDTH = 4
_MOST_EXCHANGES = 800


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
        # In what the tiers can become, and the spare basics that one particular basic takes.
        self._prices = max(reversed(self._price_lists), key=lambda prices: min(prices) > 0)
        swaps = [given / got for give, given, get, got in self._rules if give == get == 0]
        self._swap = min(swaps, default=2.0)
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
        for _ in range(_MOST_EXCHANGES):
            if not frontier:
                break
            covered = [purse for purse in frontier if min(purse) >= 0 and not purse[3]]
            if covered:
                return max(covered, key=lambda purse: (purse[1] + 2 * purse[2], purse[0]))
            following, long = [], len(seen) > _ALL_WAYS
            for purse in self._most_promising(frontier) if long else frontier:
                for give, give_count, get, get_count in self._needed_rules(purse) if long else self._rules:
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

    def _needed_rules(self, purse: _Purse) -> list[tuple[int, int, int, int]]:
        """Those that give the dearest thing owed, or what such a rule is short of."""
        tiers = [2 if purse[2] < 0 else 1 if purse[1] < 0 else 0]
        for tier in tiers:
            for give, give_count, get, _ in self._rules:
                if get == tier and purse[give] < give_count and give not in tiers:
                    tiers.append(give)
        return [rule for rule in self._rules if rule[2] in tiers]

    def _most_promising(self, purses: list[_Purse]) -> list[_Purse]:
        """Those that owe least, and those that have lost least."""
        if len(purses) <= 2 * _WIDTH:
            return purses
        ranked = sorted(
            purses, key=lambda purse: (-self._worth(purse), _owed(purse), -purse[1] - 2 * purse[2])
        )
        kept = {*ranked[:_WIDTH], *sorted(ranked, key=_owed)[:_WIDTH]}
        return [purse for purse in purses if purse in kept]

    def _worth(self, purse: _Purse) -> float:
        return (
            (purse[0] - self._swap * purse[3]) * self._prices[0]
            + purse[1] * self._prices[1]
            + purse[2] * self._prices[2]
        )

    def _could_cover(self, purse: _Purse) -> bool:
        basics, diamonds, gold, missing = purse
        values = [(basics - missing) * a + diamonds * b + gold * c for a, b, c in self._price_lists]
        return min(values) > -1e-9


def _owed(purse: _Purse) -> int:
    """About how many exchanges are still to make. Gold is usually made of two diamonds."""
    gold = max(0, -purse[2])
    return purse[3] + gold + max(0, 2 * gold - purse[1])


def _precious(goods: Amounts) -> int:
    return goods[DIAMOND] + 2 * goods[GOLD]
