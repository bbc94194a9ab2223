"""A small neural network in plain integers: one hidden layer, over features that are counted.

A feature's weights lie side by side in one long integer, so a single addition feeds it to every hidden unit.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from games.yak.ai.features import FEATURES

WEIGHTS_FILE = Path(__file__).with_name("network.json")
# The first half of the units count for the seat, and the second half against it.
UNITS = 64
# Weights are whole numbers, in this part of a stone's worth.
PRECISION = 1024

_BITS = 20
_ONES = sum(1 << _BITS * unit for unit in range(UNITS))
_SIGNS = _ONES << _BITS - 1
_HALF = _BITS * UNITS // 2
_FIRST_HALF = (1 << _HALF) - 1
# The remainder by this adds the units up, as the remainder by 9 adds up a number's digits.
_LARGEST = (1 << _BITS) - 1

# For each name in FEATURES, nested tuples of the shape given there.
Inputs = Mapping[str, Any]


def pack(weights: Sequence[int]) -> int:
    return sum(weight << _BITS * unit for unit, weight in enumerate(weights))


def output(total: int) -> float:
    """For a sum of packed weights: the units above 0 of the first half, less those of the second."""
    total += _SIGNS
    positive = total & _SIGNS
    total &= positive - (positive >> _BITS - 1)
    return ((total & _FIRST_HALF) % _LARGEST - (total >> _HALF) % _LARGEST) / PRECISION


def arrange(packed: Iterator[int]) -> Inputs:
    """From one number for each feature, in the order of FEATURES."""

    def nested(shape: Sequence[int]) -> Any:
        return tuple(nested(shape[1:]) for _ in range(shape[0])) if shape else next(packed)

    return {name: nested(shape) for name, shape in FEATURES.items()}


@cache
def fitted_inputs() -> Inputs:
    weights = msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=dict[str, list[list[int]]])
    return arrange(pack(row) for name in FEATURES for row in weights[name])
