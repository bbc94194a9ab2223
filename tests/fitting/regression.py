"""Fits the outlook: first what each feature is worth in points, and then how points turn into chances."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from games.ai.outlook import OutlookWeights, outlook, seat_features

STAGES = 5
FOLDS = 4
# How much of a position's target is the next one's target, and not the next one's estimate. Below 1, this
# is TD(lambda), which leaves out much of the luck that comes later.
CARRY = 0.7
# How hard weights are drawn to 0, and to those of the neighbouring stage, counted in positions.
RIDGE, SMOOTHING = 3.0, 30.0
_PASSES = 8


class Sample(NamedTuple):
    """One game."""

    # By position, and then by seat.
    features: list[list[dict[str, float]]]
    # By position, how much it belongs to each stage.
    stages: np.ndarray
    # By seat: the final points above the table's mean or the score to beat, and the share of the win.
    points: np.ndarray
    wins: np.ndarray


def sample_of(strategy, played, positions):
    states = played.positions(strategy.game, positions)
    end, seats = outlook(strategy, played.end(strategy.game)), len(played.seats)
    places = np.clip([strategy.progress(state) for state in states], 0, 1) * (STAGES - 1)
    return Sample(
        [seat_features(strategy, state) for state in states],
        np.maximum(0, 1 - abs(places[:, None] - np.arange(STAGES))),
        np.array(end.margins) * (max(1, seats - 1) / seats),
        np.array(end.chances),
    )


def _design(sample, names):
    """By position, seat, and feature at a stage. With rivals, only the differences between seats count."""
    amounts = np.array(
        [[[own.get(name, 0) for name in names] for own in each] for each in sample.features], float
    )
    if len(sample.points) > 1:
        amounts -= amounts.mean(axis=1, keepdims=True)
    return (amounts[..., None] * sample.stages[:, None, None, :]).reshape(*amounts.shape[:2], -1)


def _targets(estimates, final, carry):
    targets = np.empty_like(estimates)
    targets[-1] = final
    for position in range(len(targets) - 2, -1, -1):
        targets[position] = carry * targets[position + 1] + (1 - carry) * estimates[position + 1]
    return targets


def _solve(designs, samples, names, carry, ridge):
    rows = np.concatenate([design.reshape(-1, design.shape[-1]) for design in designs])
    gram = rows.T @ rows
    sizes = np.diag(gram).reshape(-1, STAGES).sum(axis=1) / len(rows) + 1e-9
    steps = np.diff(np.eye(STAGES), axis=0)
    # A point in hand is a point until the games show otherwise.
    prior = np.repeat([{"score": 1.0, "to_beat": -1.0}.get(name, 0.0) for name in names], STAGES)
    inverse = np.linalg.inv(
        gram + np.kron(np.diag(sizes), ridge * np.eye(STAGES) + SMOOTHING * steps.T @ steps)
    )
    weights = prior
    for number in range(_PASSES):
        targets = [
            _targets(design @ weights, sample.points, carry if number else 1).ravel()
            for design, sample in zip(designs, samples, strict=True)
        ]
        weights = prior + inverse @ (rows.T @ (np.concatenate(targets) - rows @ prior))
    return weights


def fit_points(samples, carry, ridge):
    """Each feature's curve, and each game's estimates from a fit that left it out."""
    names = sorted({name for sample in samples for each in sample.features for own in each for name in own})
    designs = [_design(sample, names) for sample in samples]
    estimates = [None] * len(samples)
    for fold in range(FOLDS):
        others = [index for index in range(len(samples)) if index % FOLDS != fold]
        weights = _solve([designs[i] for i in others], [samples[i] for i in others], names, carry, ridge)
        estimates[fold::FOLDS] = [design @ weights for design in designs[fold::FOLDS]]
    curves = _solve(designs, samples, names, carry, ridge).reshape(-1, STAGES)
    return dict(zip(names, map(_rounded, curves), strict=True)), estimates


def fit_spreads(samples, estimates):
    """For games with one number of players: the curve, the mean error in points, and the log loss."""
    points, stages = np.concatenate(estimates), np.concatenate([sample.stages for sample in samples])
    wins = np.concatenate([np.tile(sample.wins, (len(sample.stages), 1)) for sample in samples])
    errors = np.concatenate([own - sample.points for own, sample in zip(estimates, samples, strict=True)])
    seats = points.shape[1]
    if seats == 1:
        points, wins = np.hstack([points, 0 * points]), np.hstack([wins, 1 - wins])
    # What normally distributed errors would give. It decides where the games say little, as when all are won.
    variances = (stages.T @ (errors**2).mean(axis=1) + 1) / (stages.sum(axis=0) + 1)
    prior = np.log(np.sqrt(variances * (2 * seats / (seats - 1) if seats > 1 else 1)) / 1.7)

    def loss(logs):
        return -(wins * log_softmax(points / (stages @ np.exp(logs))[:, None], axis=1)).sum()

    def penalised(logs):
        return loss(logs) + 20 * ((logs - prior) ** 2).sum() + 200 * (np.diff(logs - prior) ** 2).sum()

    logs = minimize(penalised, prior, method="L-BFGS-B").x
    error = np.sqrt((errors**2).mean()) * seats / max(1, seats - 1)
    return _rounded(np.exp(logs)), error, loss(logs) / len(points)


def fit(samples, carry=CARRY, ridge=RIDGE):
    """The weights, and by the number of players the games, the margin's error and the log loss."""
    curves, spreads, quality = {False: {}, True: {}}, {}, {}
    for solo in curves:
        if group := [sample for sample in samples if (len(sample.points) == 1) == solo]:
            curves[solo], estimates = fit_points(group, carry, ridge)
            for seats in sorted({len(sample.points) for sample in group}):
                own = [index for index, sample in enumerate(group) if len(sample.points) == seats]
                spreads[seats], *measures = fit_spreads([group[i] for i in own], [estimates[i] for i in own])
                quality[seats] = (len(own), *measures)
    return OutlookWeights(curves[False], curves[True], spreads), quality


def _rounded(values):
    return [float(f"{value:.4g}") if abs(value) > 1e-6 else 0.0 for value in values]
