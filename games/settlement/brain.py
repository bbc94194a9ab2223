"""Settlement's computer player."""

from collections.abc import Sequence
from typing import ClassVar

from games.ai.search import Line, lead
from games.ai.strategy import Effort, Strategy
from games.core import END_TURN, Chance, Decision, Game, Option, View
from games.settlement.components import Components, Tally
from games.settlement.moves import Move
from games.settlement.offers import MENU_OPTIONS, Offers
from games.settlement.outlook import Appraiser, Bias, Outlook, Weights
from games.settlement.policy import Idea, Policy
from games.settlement.rules import Settlement
from games.settlement.state import Job, Stage, State

_BIASES = {None: Bias(), "land": Bias(tile=4.5), "town": Bias(building=2.5), "hunting": Bias(trophy=1.6)}
_ROUTE_TALLIES: dict[str, Tally] = {"land": "tiles", "town": "buildings", "hunting": "trophies"}
# Ideas this many points behind the best are not worth playing on.
_HOPELESS = 4.0


class SettlementStrategy(Strategy[State]):
    # Every option is weighed one step ahead, so `leaves` sets no limit. `horizon` counts rounds, and
    # `worlds` is shared out among the seats, as each makes a trial longer.
    efforts: ClassVar[dict[str, Effort]] = {
        "easy": Effort(leaves=1, noise=9.0),
        "normal": Effort(leaves=1),
        "hard": Effort(leaves=1, candidates=3, worlds=16, horizon=1),
    }
    routes = tuple(_ROUTE_TALLIES)

    def __init__(self, game: Game[State, Components], route: str | None = None) -> None:
        super().__init__(game, route)
        assert isinstance(game, Settlement)
        self.catalogue = game.catalogue
        self.appraiser = Appraiser(self.catalogue, Weights(), _BIASES[route])

    def evaluate(self, state: State, seat: int) -> float:
        return Outlook(self.appraiser, state, seat).value(state)

    def shortlist(self, state: State, seat: int, decision: Decision) -> Sequence[Option]:
        return list(dict.fromkeys(_presses(idea, decision)[0] for idea in self._ideas(state)))

    def lines(self, view: View[State], seat: int, effort: Effort, chance: Chance) -> list[Line]:
        decision = Offers(self.catalogue, view.known).decision()
        lines = []
        for idea in self._ideas(view.known):
            presses = _presses(idea, decision)
            lines.append(Line(idea.value + effort.noise * chance.below(1000) / 1000, presses, presses))
        return sorted(lines, key=lambda line: -line.value)

    def think(self, view: View[State], seat: int, effort: Effort, chance: Chance) -> Sequence[Option]:
        lines = self.lines(view, seat, effort, chance)
        rivals = [line for line in lines[: effort.candidates] if line.value > lines[0].value - _HOPELESS]
        tasks = view.known.tasks
        if len(rivals) < 2 or (tasks and tasks[-1].job is Job.PLACE_TILE):
            return lines[0].sure
        totals = [0.0] * len(rivals)
        for _ in range(max(1, effort.worlds // max(2, len(view.known.boards)))):
            world = self.game.sample(view, chance)
            for index, line in enumerate(rivals):
                totals[index] += self._play_on(self.game.copy(world), seat, line.sure, effort.horizon)
        return rivals[totals.index(max(totals))].sure

    def motive(self, view: View[State], line: Sequence[Option]) -> str:
        chosen = next((step for step in line if step.kind != Move.MENU), line[0])
        return "end_turn" if chosen == END_TURN else chosen.kind

    def route_progress(self, state: State, seat: int, route: str) -> float:
        return self.catalogue.tally(state.boards[seat], _ROUTE_TALLIES[route])

    def _ideas(self, state: State) -> list[Idea]:
        return Policy(self.game, self.appraiser, state).ideas()

    def _play_on(self, state: State, seat: int, options: Sequence[Option], rounds: int) -> float:
        """The seat's lead after these options, once everyone has played to the start of a later round."""
        last_round = state.round + state.boards[seat].passed + rounds - 1
        while True:
            for chosen in options:
                self.game.resolve(state, state.active, chosen, [])
            if state.stage is Stage.GAME_OVER or state.round > max(1, last_round):
                return lead(self, state, seat)
            options = self._ideas(state)[0].options


def _presses(idea: Idea, decision: Decision) -> tuple[Option, ...]:
    if idea.menu is None or idea.options[0] in decision.options:
        return idea.options
    return (MENU_OPTIONS[idea.menu], *idea.options)
