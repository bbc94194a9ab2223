"""Amounts of goods, as tuples that can be hashed and shared between copies of a state."""

from collections.abc import Iterator

# Wood, stone, clay, diamonds, gold and bonus settlers, in that order.
Amounts = tuple[int, ...]

WOOD, STONE, CLAY, DIAMOND, GOLD, BONUS_SETTLER = range(6)
BASICS = (WOOD, STONE, CLAY)
NOTHING: Amounts = (0, 0, 0, 0, 0, 0)


def plus(a: Amounts, b: Amounts) -> Amounts:
    return (a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3], a[4] + b[4], a[5] + b[5])


def minus(a: Amounts, b: Amounts) -> Amounts:
    return (a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3], a[4] - b[4], a[5] - b[5])


def times(a: Amounts, factor: int) -> Amounts:
    return (a[0] * factor, a[1] * factor, a[2] * factor, a[3] * factor, a[4] * factor, a[5] * factor)


def only(good: int, count: int) -> Amounts:
    return (*NOTHING[:good], count, *NOTHING[good + 1 :])


def gained(change: Amounts) -> Amounts:
    return tuple([count if count > 0 else 0 for count in change])


def spent(change: Amounts) -> Amounts:
    return tuple([-count if count < 0 else 0 for count in change])


def count_basics(goods: Amounts) -> int:
    return goods[WOOD] + goods[STONE] + goods[CLAY]


def mixes_of_basics(count: int) -> Iterator[Amounts]:
    """Every way to make up a number of basic resources."""
    for wood in range(count, -1, -1):
        for stone in range(count - wood, -1, -1):
            yield (wood, stone, count - wood - stone, 0, 0, 0)


def change_basics(goods: Amounts, change: int) -> Amounts:
    """Take basics from the biggest piles, or add them to the smallest, so that a mix remains."""
    piles = list(goods)
    for _ in range(abs(change)):
        if change < 0:
            piles[max(BASICS, key=piles.__getitem__)] -= 1
        else:
            piles[min(BASICS, key=piles.__getitem__)] += 1
    return tuple(piles)
