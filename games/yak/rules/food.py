"""Counting and moving food."""

from collections.abc import Sequence
from functools import lru_cache

from games.yak.kinds import FOOD_LIMIT, FOODS
from games.yak.state import Player


def food_room(player: Player) -> int:
    return FOOD_LIMIT - sum(player.food)


@lru_cache(maxsize=4096)
def mixes(total: int, meat: int, milk: int, bread: int) -> tuple[tuple[int, int, int], ...]:
    """Every way to take `total` food from a stock."""
    return tuple(
        (first, second, total - first - second)
        for first in range(min(total, meat), -1, -1)
        for second in range(min(total - first, milk), -1, -1)
        if total - first - second <= bread
    )


def hand_over(amounts: Sequence[int], source: list[int], target: list[int]) -> None:
    for food in FOODS:
        amount = amounts[food]
        source[food] -= amount
        target[food] += amount
