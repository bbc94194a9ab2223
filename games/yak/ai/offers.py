"""What the stones on a cart would do for a tower."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from games.yak.ai.features import ARRIVALS, FITS_LATER, JOINED_SIZES, LARGEST_OFFER, WILD
from games.yak.ai.network import Inputs
from games.yak.kinds import CART_LOAD, FOOD_LIMIT, PRICES

# For each colour on a cart: its fit, and how many stones there are of it.
Lots = tuple[tuple[int, int], ...]
_MOST_KEPT = 1500


class Offer(NamedTuple):
    # By arrival, the features that hold whatever the seat's food.
    inputs: tuple[int, ...]
    # By the food that can be spent, the most steps that a purchase could make.
    steps: tuple[int, ...]
    fitting: int


class OfferStudy:
    def __init__(self, inputs: Inputs, steps: Sequence[int]) -> None:
        """`steps` is by the size of the cluster that a stone joins."""
        self.inputs, self.steps = inputs, steps
        # A cart can hold only a few hundred different lots.
        self.offer = cache(self._offer)
        self.offers = lru_cache(_MOST_KEPT)(self._offers)

    def _offers(self, fits: tuple[int, ...], most: int) -> "Offers":
        return Offers(self, fits, most)

    def _offer(self, lots: Lots, most: int) -> Offer:
        inputs, steps = self.inputs, self._best_steps(lots, most)
        by_arrival = (
            inputs["whole_offer"][arrival][steps[-1]]
            + sum(
                count * inputs["stone"][arrival][fit]
                + (count - 1) * inputs["twin"][arrival][fit > FITS_LATER]
                for fit, count in lots
            )
            for arrival in range(len(ARRIVALS))
        )
        fitting = sum(count for fit, count in lots if fit > FITS_LATER)
        return Offer(tuple(by_arrival), steps, min(CART_LOAD, fitting))

    def _best_steps(self, lots: Lots, most: int) -> tuple[int, ...]:
        best = [0] * (FOOD_LIMIT + 1)
        for counts in product(*(range(count + 1) for _, count in lots)):
            if sum(counts) > most:
                continue
            cost, gain = PRICES[sum(counts)], 0
            for (fit, _), count in zip(lots, counts, strict=True):
                if count:
                    size = JOINED_SIZES[fit]
                    gain += self.steps[size] + (count - 1) * self.steps[size + 1]
                    cost += count * (fit == WILD)
            best[cost:] = (max(known, min(LARGEST_OFFER, gain)) for known in best[cost:])
        return tuple(best)


class Offers(dict[tuple[int, ...], tuple[Offer, int]]):
    """By a cart's stones: its offer, and a bit for each of them that fits.

    Towers share one if the same stones fit them, and they have room for as many.
    """

    def __init__(self, study: OfferStudy, fits: tuple[int, ...], most: int) -> None:
        self.study, self.fits, self.most = study, fits, most

    def __missing__(self, stones: tuple[int, ...]) -> tuple[Offer, int]:
        fits, fitting = self.fits, 0
        for place, stone in enumerate(stones):
            if fits[stone] > FITS_LATER:
                fitting |= 1 << place
        lots = sorted([(fits[stone], stones.count(stone)) for stone in set(stones)])
        known = self[stones] = self.study.offer(tuple(lots), self.most), fitting
        return known
