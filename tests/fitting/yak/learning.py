"""Yak's network as arrays, taught by TD(lambda) with Adam."""

from math import prod

import numpy as np
from scipy import sparse

from games.yak.ai.features import FEATURES
from games.yak.ai.network import PRECISION, UNITS
from tests.fitting.yak.games import FEATURE_COUNT

BATCH = 512
DECAY = 0.02
# The share of rows that are also learnt without food and carts, as `Position.tower_worth` asks.
ALONE_SHARE = 0.3

_SIGNS = np.repeat([1, -1], UNITS // 2).astype(np.float32)
_STARTS = dict(zip(FEATURES, np.cumsum([0, *map(prod, FEATURES.values())]).tolist(), strict=False))
_ALONE = _STARTS["tower_alone"]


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
        self.random = np.random.default_rng(seed)
        self.sharing = _sharing()
        self.parts = self.random.normal(0, 0.02, (self.sharing.shape[1], UNITS)).astype(np.float32)
        self.mean, self.square = np.zeros_like(self.parts), np.zeros_like(self.parts)
        self.steps = 0

    def whole_weights(self):
        return np.rint(self.sharing @ self.parts * PRECISION).astype(int)

    def outputs(self, counts):
        return np.maximum(0, counts @ (self.sharing @ self.parts)) @ _SIGNS

    def targets(self, batch, carry):
        values, targets = batch.points + self.outputs(batch.counts), batch.final.copy()
        for left in range(1, batch.left.max() + 1):
            rows = np.flatnonzero(batch.left == left)
            targets[rows] = carry * targets[rows + 1] + (1 - carry) * values[rows + 1]
        return targets - batch.points

    def learn(self, batches, rate, carry):
        """One pass over the batches. Returns the root of the mean squared error."""
        counts = sparse.vstack([batch.counts for batch in batches], "csr")
        targets = np.concatenate([self.targets(batch, carry) for batch in batches])
        chosen = np.flatnonzero(self.random.random(len(targets)) < ALONE_SHARE)
        flags = sparse.csr_matrix(
            (np.ones(len(chosen), np.float32), (range(len(chosen)), [0] * len(chosen))),
            (len(chosen), FEATURE_COUNT - _ALONE),
        )
        counts = sparse.vstack([counts, sparse.hstack([counts[chosen][:, :_ALONE], flags], "csr")], "csr")
        order = self.random.permutation(counts.shape[0])
        counts, targets = counts[order], np.concatenate([targets, targets[chosen]])[order]
        starts = range(0, len(targets) - BATCH + 1, BATCH)
        return np.sqrt(
            np.mean([self._step(counts[at : at + BATCH], targets[at : at + BATCH], rate) for at in starts])
        )

    def _step(self, counts, targets, rate):
        hidden = counts @ (self.sharing @ self.parts)
        errors = np.maximum(0, hidden) @ _SIGNS - targets
        slope = self.sharing.T @ (counts.T @ ((hidden > 0) * _SIGNS * errors[:, None])) / BATCH
        self.steps += 1
        self.mean += 0.1 * (slope - self.mean)
        self.square += max(0.002, 1 / self.steps) * (slope**2 - self.square)
        self.parts -= rate * (self.mean / (np.sqrt(self.square) + 1e-4) + DECAY * self.parts)
        return np.mean(errors**2)
