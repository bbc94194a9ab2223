"""The baseline as a strategy. Only its choice of turns is its own."""

from collections.abc import Sequence
from typing import ClassVar

from games.ai.strategy import Effort
from games.core import Chance, Option, View
from games.yak.ai.baseline.candidates import candidates
from games.yak.ai.baseline.evaluation import Evaluator, Weights
from games.yak.ai.player import YakStrategy
from games.yak.ai.steps import asked
from games.yak.state import State


class BaselineStrategy(YakStrategy):
    efforts: ClassVar[dict[str, Effort]] = {"normal": Effort(leaves=6, horizon=1)}

    def think(self, view: View[State], seat: int, effort: Effort, chance: Chance) -> Sequence[Option]:
        state = view.known
        evaluator = Evaluator(self.game.components, Weights(), state, seat)
        return asked(state, seat, candidates(evaluator, state, seat, state.phase, effort)[0].sure)
