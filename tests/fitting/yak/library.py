"""Compiles and calls the C code in quick/, which plays some twenty times as fast as the player's."""

import ctypes
import subprocess
from ctypes import byref, c_double, c_int, c_uint64
from pathlib import Path

import numpy as np

from games.yak.ai.features import LARGEST_CLUSTER, TRAITS
from games.yak.ai.network import UNITS
from games.yak.ai.towers import TowerStudy
from games.yak.tower import SPOT_COUNT
from tests.fitting.yak.header import FEATURE_COUNT, header

COMPILER = "cc"
SOURCE = Path(__file__).with_name("quick") / "selfplay.c"


class Lesson(ctypes.Structure):
    """As selfplay.c describes it."""

    _fields_ = (
        ("temperature", c_double),
        ("carry", c_double),
        ("shared", c_double),
        ("alone", c_double),
        ("breadth", c_int),
    )


class QuickScoring(ctypes.Structure):
    _fields_ = (
        ("worths", c_double * (SPOT_COUNT + 1)),
        ("stone_worth", c_double),
        ("food_per_point", c_int),
        ("stupa", c_int),
        ("steps", c_int * (LARGEST_CLUSTER + 2)),
        ("traits", c_int * TRAITS),
    )


def quick_scoring(scoring):
    study = TowerStudy({}, scoring)
    worths, steps = tuple(study.worths), tuple(study.steps)
    return QuickScoring(worths, study.stone_worth, scoring.food_per_point, scoring.stupa, steps, study.traits)


def _aligned(count):
    """Rows that straddle the processor's cache lines are much slower to add."""
    spare = np.zeros(count + 16, np.float32)
    start = -spare.ctypes.data % 64 // spare.itemsize
    return spare[start : start + count]


class Library:
    """`weights` is what it plays with. `learn` adds to `slope` and `seen`."""

    def __init__(self, folder, flags=("-O3", "-march=native")):
        (folder / "header.h").write_text(header(), encoding="utf-8")
        built = folder / "selfplay.so"
        subprocess.run(
            [COMPILER, *flags, "-shared", "-fPIC", "-I", folder, SOURCE, "-o", built, "-lm"], check=True
        )
        self._code = ctypes.CDLL(str(built))
        self._code.learn_game.restype = self._code.prospects_in.restype = c_double
        size = FEATURE_COUNT * UNITS
        self.weights = _aligned(size).reshape(-1, UNITS)
        findings = _aligned(size + FEATURE_COUNT)
        self.slope, self.seen = findings[:size].reshape(-1, UNITS), findings[size:]
        self._weights, self._findings = (
            ctypes.c_void_p(each.ctypes.data) for each in (self.weights, findings)
        )

    def learn(self, lesson, scoring, players, bag, seed):
        """Plays one game, and returns the mean square of the errors in it."""
        table = (byref(scoring), players, bag.colours, bag.crystals, c_uint64(seed))
        return self._code.learn_game(self._weights, byref(lesson), *table, self._findings)

    def prospects(self, scoring, numbers, seat):
        return self._code.prospects_in(self._weights, byref(scoring), (c_int * len(numbers))(*numbers), seat)
