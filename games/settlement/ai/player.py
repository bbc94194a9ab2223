"""Settlement's computer player."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import ClassVar

from games.ai.merits import Merits
from games.ai.search import Line
from games.ai.strategy import Effort, Strategy
from games.core import Chance, Decision, Event, Game, Option, View
from games.settlement.ai import playouts, survey
from games.settlement.ai.boards import Boards
from games.settlement.ai.candidates import Candidate, CandidateFinder, presses_for, value_of
from games.settlement.ai.evaluation import Evaluation
from games.settlement.ai.features import worth
from games.settlement.ai.routes import ROUTES, Route
from games.settlement.ai.weights import read_weights, weights_file
from games.settlement.catalogue import Catalogue
from games.settlement.components import Components
from games.settlement.game import Settlement
from games.settlement.kinds import ROUNDS, SETTLERS, Move
from games.settlement.rules.decisions import current_decision
from games.settlement.rules.turn import TurnContext
from games.settlement.scoring import rank_thresholds
from games.settlement.state import State

# A beginner overlooks one move in this many, and counts what lies ahead at this part of its worth.
_OVERLOOKS = 3
_FORESIGHT = 0.4


@lru_cache(4)
def _boards_for(catalogue: Catalogue, route: str | None) -> Boards:
    """Shared, so that what one decision has worked out serves the next."""
    return Boards(catalogue, read_weights(weights_file(catalogue)), ROUTES[route] if route else Route())


class SettlementStrategy(Strategy[State]):
    # Every move is weighed one step ahead. `leaves` limits the outcomes that playouts weigh.
    efforts: ClassVar[dict[str, Effort]] = {
        "easy": Effort(leaves=1, noise=6.0),
        "normal": Effort(leaves=1),
        "hard": Effort(leaves=6000, candidates=6, worlds=8, value_weight=0.25),
    }
    routes = tuple(ROUTES)

    def __init__(self, game: Game[State, Components], route: str | None = None) -> None:
        super().__init__(game, route)
        assert isinstance(game, Settlement)
        self.catalogue = game.catalogue
        self.boards = _boards_for(self.catalogue, route)

    def evaluate(self, state: State, seat: int) -> float:
        evaluation = Evaluation(self.boards, state, seat)
        return evaluation.value(evaluation.standing())

    def features(self, state: State, seat: int) -> dict[str, float]:
        player = state.players[seat]
        board = self.boards.of(player, state.round)
        return {
            **super().features(state, seat),
            "yields": sum(board.plots) + sum(board.streets),
            "goods": worth(player.goods),
        }

    def progress(self, state: State) -> float:
        at_home = sum(player.settlers for player in state.players if not player.passed)
        return max(0.0, state.round - at_home / (SETTLERS * len(state.players))) / ROUNDS

    def score_to_beat(self, state: State) -> float:
        return rank_thresholds(self.catalogue, state)[1] - 1

    def shortlist(self, state: State, seat: int, decision: Decision) -> Sequence[Option]:
        ranked = CandidateFinder(self.boards, state).ranked()
        return list(dict.fromkeys(presses_for(each.options, each.menu, decision)[0] for each in ranked))

    def lines(self, view: View[State], seat: int, effort: Effort, chance: Chance) -> list[Line]:
        """Each building comes once, in its best place."""
        finder = CandidateFinder(self.boards, view.known)
        ranked = _as_a_beginner(finder, effort.noise, chance) if effort.noise else finder.ranked()
        decision = current_decision(TurnContext(self.catalogue, view.known))
        lines: dict[Option, Line] = {}
        for each in ranked:
            presses = presses_for(each.options, each.menu, decision)
            lines.setdefault(each.options[0], Line(each.value, presses, presses))
        return list(lines.values())

    def think(self, view: View[State], seat: int, effort: Effort, chance: Chance) -> Sequence[Option]:
        if not effort.candidates:
            return self.lines(view, seat, effort, chance)[0].sure
        best = playouts.best_candidate(self, self.boards, view, effort, chance)
        return presses_for(best.options, best.menu, current_decision(TurnContext(self.catalogue, view.known)))

    def play_out(self, state: State, seat: int, options: Sequence[Option], effort: Effort) -> None:
        playouts.play_out(self.game, self.boards, state, seat, options)

    def motive(self, view: View[State], line: Sequence[Option]) -> str:
        return next((step for step in line if step.kind != Move.MENU), line[0]).kind

    def route_progress(self, state: State, seat: int, route: str) -> float:
        return self.catalogue.tally(state.players[seat], ROUTES[route].tally)

    def actions(self, state: State) -> Mapping[str, Sequence[str]]:
        return survey.actions(self.catalogue, state)

    def actions_taken(self, state: State, events: Sequence[Event]) -> Iterable[tuple[str, str]]:
        return survey.actions_taken(self.catalogue, state, events)

    def merits(self) -> Mapping[str, Merits]:
        return survey.merits(self.catalogue)


def _as_a_beginner(finder: CandidateFinder, noise: float, chance: Chance) -> list[Candidate]:
    """Best first, as they seem to someone who wants points now and does not see every move."""
    ranked = finder.ranked()
    noticed = [each for each in ranked if chance.below(_OVERLOOKS)]
    # Even a beginner looks again before giving up the round.
    if all(each.menu is None for each in noticed):
        noticed = noticed if noticed and finder.state.tasks else ranked
    for each in noticed:
        points = finder.evaluation.points(each.outcomes[0])
        each.value = points + _FORESIGHT * (each.value - points) + noise * chance.below(1000) / 1000
    return sorted(noticed, key=value_of, reverse=True)
