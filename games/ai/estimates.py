"""Shares and means, with 95% confidence intervals."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev

from msgspec import Struct

_Z = NormalDist().inv_cdf(0.975)


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float
    samples: int


def share_of(successes: float, trials: int) -> Estimate:
    """Wilson's interval, which holds up near 0% and 100%. A shared win is a fraction of a success."""
    share = min(1.0, successes / trials)
    weight = _Z**2 / trials
    centre = (share + weight / 2) / (1 + weight)
    margin = _Z * sqrt((share * (1 - share) + weight / 4) / trials) / (1 + weight)
    return Estimate(share, max(0.0, centre - margin), min(1.0, centre + margin), trials)


def mean_of(values: Sequence[float]) -> Estimate:
    """The normal approximation, which is too narrow for a handful of values."""
    mean = fmean(values)
    margin = _Z * stdev(values) / sqrt(len(values)) if len(values) > 1 else 0.0
    return Estimate(mean, mean - margin, mean + margin, len(values))
