"""The three levels of play. Hard plays out its best lines in sampled games, with replies, draws and fog."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import ClassVar

from games.ai.search import Line
from games.ai.strategy import Effort, Strategy
from games.core import Chance, Decision, Event, Option, View
from games.yak.ai import survey
from games.yak.ai.candidates import candidates, line_of, turn_ends, turns_done
from games.yak.ai.easy import BeginnersPosition, without_idling
from games.yak.ai.evaluation import Evaluator, Position
from games.yak.ai.hints import hint_reason
from games.yak.ai.network import fitted_inputs
from games.yak.ai.playouts import Playouts
from games.yak.ai.steps import asked
from games.yak.components import Components
from games.yak.kinds import NO_CARD
from games.yak.scoring import appraise
from games.yak.state import Phase, State
from games.yak.tower import EMPTY, SPOT_COUNT

LARGE, MANY, NO_BONUS = "large", "many", "no-bonus"
_LARGE_GROUP = 4
_SIZES = range(2, SPOT_COUNT + 1)
# For a route, the points that a group of each size gets on top.
_SIZE_BIASES: dict[str | None, tuple[float, ...]] = {
    LARGE: (0, 0, *(0.45 * size + 0.4 if size >= _LARGE_GROUP else -0.4 for size in _SIZES)),
    MANY: (0, 0, *(0.6 if size == 2 else -0.35 * (size - 1) for size in _SIZES)),
}
# A line is played out only if it is within this many stones' worth of the best.
_CLOSE_ENOUGH = 1.2
# Of a hundred turns open to it, `easy` fails to notice so many.
_OVERLOOKED = 25


@lru_cache(maxsize=3)
def _evaluator(components: Components, size_bias: tuple[float, ...]) -> Evaluator:
    return Evaluator(components, fitted_inputs(), size_bias)


class YakStrategy(Strategy[State]):
    # `leaves` bounds the work of playouts, in turns, and `horizon` is in days, both of two players.
    # `reply_leaves` is how many lines may begin alike, and widens the choice of layouts and payments. With
    # `noise`, it is a beginner.
    efforts: ClassVar[dict[str, Effort]] = {
        "easy": Effort(leaves=1, noise=1.0),
        "normal": Effort(leaves=1, reply_leaves=2),
        "hard": Effort(leaves=6500, horizon=4, candidates=16, worlds=400, reply_leaves=5, value_weight=1),
    }
    routes = (LARGE, MANY, NO_BONUS)

    @cached_property
    def evaluator(self) -> Evaluator:
        return _evaluator(self.game.components, _SIZE_BIASES.get(self.route, ()))

    def evaluate(self, state: State, seat: int) -> float:
        if state.phase is Phase.OVER:
            return self.game.scores(state)[seat].total
        return self._between_turns(state).prospects(seat)

    def shortlist(self, state: State, seat: int, decision: Decision) -> Sequence[Option]:
        return self._playouts().quick_turn(state, seat, state.phase)[1][:1]

    def lines(self, view: View[State], seat: int, effort: Effort, chance: Chance) -> list[Line]:
        """Each goes up to the turn's end or its draw, with forced steps too. Its value is the seat's lead."""
        state = view.known
        kind = BeginnersPosition if effort.noise else Position
        position = kind.of(self.evaluator, state, *turn_ends(state, seat), self.route != NO_BONUS)
        turns = candidates(position, state, seat, state.phase, effort.reply_leaves, effort.reply_leaves - 1)
        found = []
        for turn in without_idling(turns) if effort.noise else turns:
            steps = line_of(turn, state, seat, state.phase)
            found.append(Line(turn.worth, steps, steps[:1]))
        return found

    def think(self, view: View[State], seat: int, effort: Effort, chance: Chance) -> Sequence[Option]:
        state, lines = view.known, self.lines(view, seat, effort, chance)
        best = lines[0]
        if effort.noise:
            noticed = [line for line in lines if chance.below(100) >= _OVERLOOKED] or lines
            best = max(noticed, key=lambda line: line.value + effort.noise * chance.below(1000) / 1000)
        elif effort.worlds:
            worlds = (self.game.sample(view, chance) for _ in range(effort.worlds))
            best = self._playouts().best(worlds, seat, self._contenders(lines, effort), effort)
        return asked(state, seat, best.sure)

    def motive(self, view: View[State], line: Sequence[Option]) -> str:
        assert view.seat is not None
        return hint_reason(self.game, view, view.seat, line)

    def route_progress(self, state: State, seat: int, route: str) -> float:
        """The stones in groups of four or more, or in pairs, or the points from bonus cards."""
        if route == NO_BONUS:
            return self.game.scores(state)[seat].lines.get("bonus", 0)
        groups = appraise(self.game.components.scoring, state.players[seat].tower).groups
        sizes = [len(group.spots) for group in groups]
        return sum(size for size in sizes if (size >= _LARGE_GROUP if route == LARGE else size == 2))

    def actions(self, state: State) -> Mapping[str, Sequence[str]]:
        return survey.ACTIONS

    def actions_taken(self, state: State, events: Sequence[Event]) -> Iterable[tuple[str, str]]:
        return survey.actions_taken(events)

    def features(self, state: State, seat: int) -> dict[str, float]:
        position = self._between_turns(state)
        points, tower = position.points(seat), position.towers[seat]
        return {
            "score": points,
            "promise": position.prospects(seat) - points,
            "bonus": position.bonus(seat, tower) if position.goals else 0,
            "gaps": tower.gaps,
            "food": sum(position.foods[seat]),
            "has_acted": position.schedules[seat].acted,
        }

    def progress(self, state: State) -> float:
        """The fullest tower takes it most of the way, and the last day's turns the rest."""
        if state.on_last_day:
            return 0.9 + 0.1 * turns_done(state) / len(state.players)
        return 0.85 * (1 - min(player.tower.count(EMPTY) for player in state.players) / SPOT_COUNT)

    def play_out(self, state: State, seat: int, options: Sequence[Option], effort: Effort) -> None:
        picked = [seat] if options or state.players[seat].card != NO_CARD else []
        for _ in self._playouts().play(state, seat, options, effort.horizon, picked):
            pass

    def _contenders(self, lines: Sequence[Line], effort: Effort) -> list[Line]:
        """The lines that are worth playing out."""
        lowest = lines[0].value - _CLOSE_ENOUGH * self.evaluator.study.stone_worth
        # By value, since lines that are worth just the same are mirror images or the like.
        close: dict[float, Line] = {}
        begun: Counter[Option] = Counter()
        for line in lines:
            if line.value > lowest and line.value not in close and begun[line.sure[0]] < effort.reply_leaves:
                close[line.value] = line
                begun[line.sure[0]] += 1
        return list(close.values())[: effort.candidates]

    def _between_turns(self, state: State) -> Position:
        position = Position.of(self.evaluator, state, state.baby_yak, turns_done(state))
        if state.phase is Phase.LOAD:
            position.loader = state.active
        return position

    def _playouts(self) -> Playouts:
        return Playouts(self.evaluator, self.route != NO_BONUS)
