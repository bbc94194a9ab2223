"""How many points a seat can expect: what it has banked, and its features at their fitted weights."""

from functools import cache
from operator import mul
from pathlib import Path

import msgspec

from games.ai.outlook import Curve, value_at
from games.bitoku.ai.features import Features, Position
from games.bitoku.ai.rates import ACTIONS_A_YEAR, Rates, TimeLeft
from games.bitoku.ai.tables import Tables
from games.bitoku.state import STARTING_YOKAI, YEARS, Player, State

WEIGHTS_FILE = Path(__file__).with_name("evaluation.toml")

# By feature and year, a curve over the seat's actions in it.
FittedWeights = dict[str, list[Curve]]


@cache
def fitted_weights() -> FittedWeights:
    return msgspec.toml.decode(WEIGHTS_FILE.read_bytes(), type=FittedWeights)


def part_done(actions: int) -> float:
    """The place on a year's curve. The last action changes most, so it has a third of the curve to itself."""
    return 2 / 3 * (ACTIONS_A_YEAR - actions) / (ACTIONS_A_YEAR - 1) if actions else 1.0


class Evaluation:
    """For one stage of the game."""

    def __init__(self, rates: Rates, stage: TimeLeft, seats: int) -> None:
        self.rates = rates
        self.stage = stage
        self.tables = Tables(rates, seats)
        self._weights: dict[str, list[float]] = {}

    def points(self, state: State, seat: int) -> float:
        position = Position(self.tables, state, seat)
        total = position.banked()
        for group, features in position.groups().items():
            weights = self._weights.get(group) or self._look_up(group, features)
            total += sum(map(mul, weights, features.values()))
        return total

    def _look_up(self, group: str, features: Features) -> list[float]:
        curves, stage = fitted_weights(), self.stage
        year, done = YEARS - 1 - stage.years, part_done(stage.actions)
        # A feature that is not fitted yet counts for nothing, so that the games for its fit can be played.
        self._weights[group] = [
            value_at(curves[name][year], done) if name in curves else 0.0 for name in features
        ]
        return self._weights[group]

    def route_bias(self, player: Player) -> float:
        w = self.rates.w
        cards = len(player.yokai) + len(player.retired) + len(player.bitoku) - STARTING_YOKAI
        arrived = len(player.gates) + len(player.enlightened)
        return (
            w.building_bias * len(player.buildings)
            + w.spirit_bias * (len(player.mitama) + len(player.dragonflies))
            + w.pilgrim_bias * (3 * arrived + len(player.walkers))
            + w.card_bias * cards
        )
