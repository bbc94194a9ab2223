"""What the fault tests share."""

import pytest

from tests.loopback.seeding import Plan


def few_and_full(name, few, full):
    """Runs a test with the small count by default, and with the full one under `-m long`."""
    return pytest.mark.parametrize(name, [few, pytest.param(full, marks=pytest.mark.long)])


def one_of_each(games, seed=0, progress=0.2):
    return [Plan(game, seed, progress=progress) for game in games]
