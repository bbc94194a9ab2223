"""Yak's computer player."""

from collections.abc import Sequence
from typing import ClassVar

from games.ai.brain import Brain, Effort
from games.ai.search import Line, best_lines
from games.core import Chance, Decision, Match, Option, View
from games.yak.offers import CARD_OPTIONS
from games.yak.scoring import appraise
from games.yak.state import Phase, YakState
from games.yak.tower import EMPTY, SPOT_COUNT


class YakBrain(Brain[YakState]):
    efforts: ClassVar[dict[str, Effort]] = {
        "easy": Effort(8, noise=3.0),
        "normal": Effort(60),
        "hard": Effort(400),
    }
    routes = ("large", "many")

    def evaluate(self, state: YakState, seat: int) -> float:
        builder = state.builders[seat]
        points = appraise(self.game.components.scoring, builder.tower).points
        return float(points + 1.8 * (SPOT_COUNT - builder.tower.count(EMPTY)) + 0.7 * sum(builder.food))

    def shortlist(self, state: YakState, seat: int, decision: Decision) -> Sequence[Option]:
        return decision.options[:1] if state.phase in (Phase.PAY, Phase.SPILL) else decision.options

    def lines(self, view: View[YakState], seat: int, effort: Effort, chance: Chance) -> list[Line]:
        if view.known.phase is not Phase.MORNING:
            return super().lines(view, seat, effort, chance)
        lines = []
        for option in CARD_OPTIONS:
            state = self.game.sample(view, chance)
            state.actor, state.phase = seat, (Phase.BUY, Phase.RESTOCK, Phase.SHOP)[option.args[0]]
            for builder in state.builders:
                builder.card = option.args[0]
            value = best_lines(self, Match(self.game, state), seat, effort, chance)[0].value
            lines.append(Line(value, (option,), (option,)))
        return sorted(lines, key=lambda line: -line.value)

    def motive(self, view: View[YakState], line: Sequence[Option]) -> str:
        return "best"

    def route_progress(self, state: YakState, seat: int, route: str) -> float:
        appraisal = appraise(self.game.components.scoring, state.builders[seat].tower)
        return appraisal.count_points if route == "many" else appraisal.group_points
