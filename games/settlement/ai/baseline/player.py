"""The first release's `normal`: one step ahead, by an evaluation whose few weights were tuned one by one."""

from collections.abc import Sequence

from games.ai.strategy import Effort
from games.core import Chance, Game, Option, View
from games.settlement.ai.baseline.candidates import CandidateFinder
from games.settlement.ai.baseline.evaluation import PieceValues
from games.settlement.ai.baseline.weights import weights_for
from games.settlement.ai.candidates import presses_for
from games.settlement.ai.player import SettlementStrategy
from games.settlement.components import Components
from games.settlement.rules.decisions import current_decision
from games.settlement.rules.turn import TurnContext
from games.settlement.state import State


class SettlementBaseline(SettlementStrategy):
    def __init__(self, game: Game[State, Components], route: str | None = None) -> None:
        super().__init__(game, route)
        self.values = PieceValues(self.catalogue, weights_for(self.catalogue))

    def think(self, view: View[State], seat: int, effort: Effort, chance: Chance) -> Sequence[Option]:
        best = CandidateFinder(self.game, self.values, view.known).ranked()[0]
        return presses_for(best.options, best.menu, current_decision(TurnContext(self.catalogue, view.known)))
