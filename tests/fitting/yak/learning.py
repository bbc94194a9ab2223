"""Yak's network as arrays, taught with Adam.

The features are taken less their means. Without that, the first steps push most hidden units below 0 for
every position, and they never learn again.
"""

import numpy as np
from scipy import sparse

from games.yak.ai.features import FEATURES
from games.yak.ai.network import UNITS
from tests.fitting.yak.header import FEATURE_COUNT, STARTS

DECAY = 0.01
# In stones' worth. One unit begins with this, so that the others need not make up the mean.
FIRST_GUESS = 6

_ALONE = STARTS["tower_alone"]
# Every position has exactly one of these, so they carry the units' biases.
_PLAYERS = slice(STARTS["players"], STARTS["players"] + FEATURES["players"][0])


def _sharing():
    """A feature's weights are a sum of parts, which it shares with those of nearly the same amounts."""
    blocks = []
    for shape in FEATURES.values():
        indexes = np.indices(shape).reshape(len(shape), -1).T
        parts = [0.5 * np.eye(len(indexes))]
        for axis, size in enumerate(shape):
            parts.append(0.5 * (indexes[:, [axis]] >= np.arange(1, size)) - 0.25)
        if len(shape) > 1:
            same = (indexes[:, None, :-1] == indexes[None, :, :-1]).all(axis=2)
            parts.append(0.3 * same * np.sign(indexes[:, None, -1] - indexes[None, :, -1] + 0.5) / 2)
        blocks.append(np.hstack(parts))
    return sparse.block_diag([sparse.csr_matrix(block) for block in blocks], "csr").astype(np.float32)


class Learner:
    def __init__(self, seed):
        self.sharing = _sharing()
        self.gathering = self.sharing.T.tocsr()
        # The last row has the biases.
        shape = (self.sharing.shape[1] + 1, UNITS)
        self.parts = np.random.default_rng(seed).normal(0, 0.02, shape).astype(np.float32)
        self.parts[-1] = [FIRST_GUESS] + [0] * (UNITS - 1)
        self.mean, self.square = np.zeros_like(self.parts), np.zeros_like(self.parts)
        self.usual = np.zeros(FEATURE_COUNT, np.float32)
        self.steps = 0

    def weights(self):
        """For the features as they are counted, with the means and biases worked in."""
        weights = self.sharing @ self.parts[:-1]
        biases, table = self.parts[-1] - self.usual @ weights, self.usual[_ALONE:] @ weights[_ALONE:]
        weights[_PLAYERS] += biases
        weights[_ALONE] += table
        return weights

    def step(self, slope, seen, rate):
        """From sums over some positions: of the error's slope by `weights`, and of the features."""
        biases, rows = slope[_PLAYERS].sum(axis=0), seen[_PLAYERS].sum()
        centred = slope - np.outer(self.usual, biases)
        centred[_ALONE:] += np.outer(self.usual[_ALONE:], slope[_ALONE])
        by_part = np.vstack([self.gathering @ centred, biases]) / rows
        self.steps += 1
        share = max(0.002, 1 / self.steps)
        self.usual += share * (seen / rows - self.usual)
        self.mean += 0.2 * (by_part - self.mean)
        self.square += share * (by_part**2 - self.square)
        self.parts -= rate * (self.mean / (np.sqrt(self.square) + 1e-4) + DECAY * self.parts)
