"""The three levels of play. Hard plays out its best lines in sampled games, with replies, draws and fog."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from games.ai.strategy import Effort, Strategy
from games.core import Chance, Decision, Event, Match, Option, View
from games.yak.ai import survey
from games.yak.ai.candidates import TODAY_ONLY, candidates
from games.yak.ai.evaluation import LARGE, LARGE_GROUP, MANY, NO_BONUS, Evaluator, Tower, Weights
from games.yak.ai.hints import hint_reason
from games.yak.kinds import MARKET, Move
from games.yak.rules.rounds import CARD_OPTIONS, FIRST_STEP
from games.yak.scoring import appraise
from games.yak.state import Phase, State

# A line is played out only if it is within this many points of the best.
_CLOSE_ENOUGH = 2.0


class YakStrategy(Strategy[State]):
    efforts: ClassVar[dict[str, Effort]] = {
        "easy": Effort(leaves=12, noise=3.5),
        "normal": Effort(leaves=6, horizon=1),
        "hard": Effort(
            leaves=16, horizon=2, candidates=6, worlds=110, reply_leaves=3, halving=True, value_weight=0.5
        ),
    }
    routes = (LARGE, MANY, NO_BONUS)
    weights = Weights()

    def evaluate(self, state: State, seat: int) -> float:
        if state.phase is Phase.OVER:
            return self.game.scores(state)[seat].total
        player = state.players[seat]
        day = 0 if state.has_revealed(seat) else -1
        return self._evaluator(state, seat).worth(Tower.of(player.tower), sum(player.food), day)

    def shortlist(self, state: State, seat: int, decision: Decision) -> Sequence[Option]:
        return self._quick_steps(state, seat, state.phase)[:1]

    def think(self, view: View[State], seat: int, effort: Effort, chance: Chance) -> Sequence[Option]:
        state = view.known
        found = candidates(self._evaluator(state, seat), state, seat, state.phase, effort)
        if effort.candidates:
            close = [line for line in found if line.value > found[0].value - _CLOSE_ENOUGH]
            if state.phase is Phase.MORNING:
                # Only the card is chosen now, so one line speaks for each.
                close = list({line.sure[0]: line for line in reversed(close)}.values())
            best = self.best_in_playouts(view, seat, close, effort, chance)
        else:
            best = max(found, key=lambda line: line.value + effort.noise * chance.below(1000) / 1000)
        return self._asked(state, seat, best.sure)

    def motive(self, view: View[State], line: Sequence[Option]) -> str:
        assert view.seat is not None
        return hint_reason(self.game, view, view.seat, line)

    def route_progress(self, state: State, seat: int, route: str) -> float:
        """The stones in groups of four or more, or in pairs, or the points from bonus cards."""
        if route == NO_BONUS:
            return self.game.scores(state)[seat].lines.get("bonus", 0)
        groups = appraise(self.game.components.scoring, state.players[seat].tower).groups
        sizes = [len(group.spots) for group in groups]
        return sum(size for size in sizes if (size >= LARGE_GROUP if route == LARGE else size == 2))

    def actions(self, state: State) -> Mapping[str, Sequence[str]]:
        return survey.ACTIONS

    def actions_taken(self, state: State, events: Sequence[Event]) -> Iterable[tuple[str, str]]:
        return survey.actions_taken(events)

    def _evaluator(self, state: State, seat: int) -> Evaluator:
        return Evaluator(self.game.components, self.weights, state, seat, self.route)

    def _quick_steps(self, state: State, seat: int, phase: Phase) -> tuple[Option, ...]:
        return candidates(self._evaluator(state, seat), state, seat, phase, TODAY_ONLY)[0].sure

    def _asked(self, state: State, seat: int, steps: tuple[Option, ...]) -> tuple[Option, ...]:
        """Leaves out the steps that resolve themselves, the closing END_TURN among them."""
        if state.phase is Phase.MORNING or len(steps) == 1:
            return steps[:1]
        state, asked = state.copy(), []
        for index, step in enumerate(steps[:-1]):
            if not index or len(Match(self.game, state).options(seat)) > 1:
                asked.append(step)
            self.game.resolve(state, seat, step, [])
        return tuple(asked)

    def play_out(self, state: State, seat: int, options: Sequence[Option], effort: Effort) -> None:
        """To save work, each seat picks its card only when its turn comes."""
        last_day = state.day + effort.horizon
        while state.phase is not Phase.OVER and state.day <= last_day:
            active = state.active
            if state.phase is Phase.MORNING:
                for waiting in self.game.waiting(state):
                    self.game.resolve(state, waiting, CARD_OPTIONS[0], [])
                continue
            if active == seat and options:
                steps, options = options, ()
                if steps[0] == CARD_OPTIONS[MARKET]:
                    # A rival may have been to the market first.
                    steps = (steps[0], *self._quick_steps(state, seat, Phase.SHOP))
            else:
                beginning = state.phase in FIRST_STEP.values()
                steps = self._quick_steps(state, active, Phase.MORNING if beginning else state.phase)
            for step in steps:
                if step.kind == Move.CARD:
                    state.players[active].card, state.phase = step.args[0], FIRST_STEP[step.args[0]]
                else:
                    self.game.resolve(state, active, step, [])
