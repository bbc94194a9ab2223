"""Rules of thumb for which food to pay, take and spill."""

from collections.abc import Sequence
from functools import cache, lru_cache

from games.core import allowed
from games.yak.kinds import CART_FOOD_LIMIT, FOOD_LIMIT, FOURTH_CART, MARKET_TAKE, PRICES
from games.yak.rules.build import payments, spendable
from games.yak.rules.food import mixes

Food = tuple[int, ...]


def plus(food: Food, mix: Food) -> Food:
    return (food[0] + mix[0], food[1] + mix[1], food[2] + mix[2])


def minus(food: Food, mix: Food) -> Food:
    return (food[0] - mix[0], food[1] - mix[1], food[2] - mix[2])


@cache
def affordable(food: Food) -> tuple[int, ...]:
    """By the kind of cart, how many plain stones the food pays for."""
    budgets = (spendable(food, kind) for kind in range(FOURTH_CART + 1))
    return tuple(sum(cost <= budget for cost in PRICES[1:]) for budget in budgets)


def _readiness(food: Food, coming: tuple[int, ...]) -> tuple[int, ...]:
    """How much of the food each of the coming carts accepts. Then, the more even the stock the better."""
    return (*(spendable(food, kind) for kind in coming), -max(food))


@lru_cache(maxsize=8192)
def best_payment(food: Food, cart_kind: int, cost: int, coming: tuple[int, ...]) -> Food:
    options = allowed(payments(food, cart_kind, cost))
    return max((option.args for option in options), key=lambda mix: _readiness(minus(food, mix), coming))


def baskets(food: Food, market: Food) -> Sequence[Food]:
    """The fullest that can be had."""
    return mixes(min(MARKET_TAKE, FOOD_LIMIT - sum(food), sum(market)), *market)


@lru_cache(maxsize=8192)
def best_basket(food: Food, market: Food, coming: tuple[int, ...]) -> Food:
    return max(baskets(food, market), key=lambda mix: _readiness(plus(food, mix), coming))


@lru_cache(maxsize=8192)
def best_spill(piles: Food, payment: Food) -> Food:
    """Leaves the smallest pile for the next player to restock from."""
    heaped = plus(piles, payment)
    return min(mixes(sum(heaped) - CART_FOOD_LIMIT, *payment), key=lambda mix: max(minus(heaped, mix)))
