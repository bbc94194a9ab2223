"""Settlement's computer player."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from games.ai.merits import Merits
from games.ai.search import Line
from games.ai.strategy import Effort, Strategy
from games.core import Chance, Decision, Event, Game, Option, View
from games.settlement.ai import survey
from games.settlement.ai.candidates import Candidate, CandidateFinder
from games.settlement.ai.evaluation import Evaluation, PieceValues, RouteBias
from games.settlement.ai.weights import weights_for
from games.settlement.components import Components, Tally
from games.settlement.game import Settlement
from games.settlement.kinds import MENU_OPTIONS, ActionSite, Move, TaskKind
from games.settlement.rules.decisions import current_decision
from games.settlement.rules.turn import TurnContext
from games.settlement.state import Phase, State

_BIASES = {
    None: RouteBias(),
    "land": RouteBias(tile=6.5),
    "town": RouteBias(building=3.0),
    "hunting": RouteBias(trophy=3.2),
    "no-town": RouteBias(refused=ActionSite.BUILD),
    "no-far-land": RouteBias(refused=ActionSite.EXPLORE_3),
}
_ROUTE_TALLIES: dict[str, Tally] = {
    "land": "tiles",
    "town": "buildings",
    "hunting": "trophies",
    "no-town": "buildings",
    "no-far-land": "farthest_tiles",
}
# Candidates this many points behind the best are not worth playing on.
_HOPELESS = 4.0


class SettlementStrategy(Strategy[State]):
    # Every option is weighed one step ahead, so `leaves` sets no limit.
    efforts: ClassVar[dict[str, Effort]] = {
        "easy": Effort(leaves=1, noise=24.0),
        "normal": Effort(leaves=1),
        "hard": Effort(leaves=1, candidates=3, worlds=16),
    }
    routes = tuple(filter(None, _BIASES))

    def __init__(self, game: Game[State, Components], route: str | None = None) -> None:
        super().__init__(game, route)
        assert isinstance(game, Settlement)
        self.catalogue = game.catalogue
        self.values = PieceValues(self.catalogue, weights_for(self.catalogue), _BIASES[route])

    def evaluate(self, state: State, seat: int) -> float:
        return Evaluation(self.values, state, seat).value(state)

    def shortlist(self, state: State, seat: int, decision: Decision) -> Sequence[Option]:
        return list(dict.fromkeys(_presses(candidate, decision)[0] for candidate in self._candidates(state)))

    def lines(self, view: View[State], seat: int, effort: Effort, chance: Chance) -> list[Line]:
        decision = current_decision(TurnContext(self.catalogue, view.known))
        lines = []
        for candidate in self._candidates(view.known):
            presses = _presses(candidate, decision)
            lines.append(Line(candidate.value + effort.noise * chance.below(1000) / 1000, presses, presses))
        return sorted(lines, key=lambda line: -line.value)

    def think(self, view: View[State], seat: int, effort: Effort, chance: Chance) -> Sequence[Option]:
        lines = self.lines(view, seat, effort, chance)
        tasks = view.known.tasks
        if tasks and tasks[-1].kind is TaskKind.PLACE_TILE:
            return lines[0].sure
        contenders = [line for line in lines if line.value > lines[0].value - _HOPELESS]
        return self.best_in_playouts(view, seat, contenders, effort, chance).sure

    def play_out(self, state: State, seat: int, options: Sequence[Option], effort: Effort) -> None:
        """Seats take different numbers of turns, so they are compared when the seat's round has ended."""
        last_round = max(1, state.round + state.players[seat].passed)
        while True:
            for chosen in options:
                self.game.resolve(state, state.active, chosen, [])
            if state.phase is Phase.GAME_OVER or state.round > last_round:
                return
            options = self._candidates(state)[0].options

    def motive(self, view: View[State], line: Sequence[Option]) -> str:
        return next((step for step in line if step.kind != Move.MENU), line[0]).kind

    def route_progress(self, state: State, seat: int, route: str) -> float:
        return self.catalogue.tally(state.players[seat], _ROUTE_TALLIES[route])

    def actions(self, state: State) -> Mapping[str, Sequence[str]]:
        return survey.actions(self.catalogue, state)

    def actions_taken(self, state: State, events: Sequence[Event]) -> Iterable[tuple[str, str]]:
        return survey.actions_taken(self.catalogue, state, events)

    def merits(self) -> Mapping[str, Merits]:
        return survey.merits(self.catalogue)

    def _candidates(self, state: State) -> list[Candidate]:
        return CandidateFinder(self.game, self.values, state).ranked()


def _presses(candidate: Candidate, decision: Decision) -> tuple[Option, ...]:
    if candidate.menu is None or candidate.options[0] in decision.options:
        return candidate.options
    return (MENU_OPTIONS[candidate.menu], *candidate.options)
