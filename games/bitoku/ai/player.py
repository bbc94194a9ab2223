"""Bitoku's computer player: which options it tries, and how hard it thinks."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from msgspec.structs import replace

from games.ai.merits import Merits
from games.ai.search import Line, best_lines
from games.ai.strategy import Effort, Strategy
from games.bitoku.ai import evaluation, hints, survey
from games.bitoku.ai.candidates import OptionRanker
from games.bitoku.ai.rates import Rates, TimeLeft, Weights, time_left
from games.bitoku.components import BUILDING
from games.bitoku.kinds import DecisionKind, Move
from games.bitoku.rules import drafts
from games.bitoku.rules.context import SKIP, TurnContext, effect_of
from games.bitoku.state import STARTING_YOKAI, Draft, State
from games.core import END_TURN, Chance, Decision, Event, Game, Match, Option, View

_ROUTE_WEIGHTS = {
    "buildings": Weights(building_bias=4.5),
    "spirits": Weights(spirit_bias=1.3),
    "pilgrims": Weights(pilgrim_bias=0.95, pilgrim=2.8, under_way=0.6),
    "cards": Weights(card_bias=3.8),
    "no-buildings": Weights(builds=False),
}
# How many options of a decision are worth a closer look. Any other decision takes its best-ranked option.
_WIDTH: dict[str, int] = {
    DecisionKind.CARD: 4,
    DecisionKind.PLACE: 4,
    DecisionKind.VISIT: 3,
    DecisionKind.FAVOUR: 5,
    DecisionKind.BUY: 4,
    DecisionKind.MOVE: 4,
    DecisionKind.VISION: 2,
    DecisionKind.CHOOSE: 3,
}
# Here declining is tried even when it does not look best.
_DOUBTFUL = (DecisionKind.VISION, DecisionKind.CHOOSE)
# Playouts compare the lines below these steps too, since they only open the real choice.
_OPENERS = (Move.PLAY_YOKAI, Move.TAKE_DIE, Move.CROSS)


class BitokuStrategy(Strategy[State]):
    efforts: ClassVar[dict[str, Effort]] = {
        "easy": Effort(leaves=3, noise=12.0),
        "normal": Effort(leaves=12),
        "hard": Effort(leaves=150, candidates=5, worlds=16, horizon=3, reply_leaves=6),
    }
    routes = tuple(_ROUTE_WEIGHTS)

    def __init__(self, game: Game[State, Any], route: str | None = None) -> None:
        super().__init__(game, route)
        self.weights = _ROUTE_WEIGHTS[route] if route else Weights()
        self._rates: dict[tuple[TimeLeft, int], Rates] = {}

    def rates(self, state: State, seat: int) -> Rates:
        key = (time_left(state, state.players[seat]), len(state.players))
        if key not in self._rates:
            self._rates[key] = Rates(self.game.components, self.weights, *key)
        return self._rates[key]

    def evaluate(self, state: State, seat: int) -> float:
        if state.phase == "over":
            return self.game.scores(state)[seat].total
        return evaluation.prospects(self.rates(state, seat), state, seat)

    def shortlist(self, state: State, seat: int, decision: Decision) -> Sequence[Option]:
        options, kind = decision.options, decision.kind
        if kind == DecisionKind.BUY and not self.weights.builds:
            options = [option for option in options if option == SKIP or option.args[0] != BUILDING]
        if len(options) == 1:
            return options
        if kind in (DecisionKind.DISCARD, DecisionKind.RETIRE):
            return [max(options, key=lambda option: self._after_draft(state, seat, option))]
        ranker = OptionRanker(self.rates(state, seat), state, seat)
        if kind == DecisionKind.RESOURCES:
            return [Option(Move.TAKE_RESOURCES, ranker.wanted_resources(effect_of(state.tasks[-1]).amount))]
        ranked = sorted(options, key=ranker.worth, reverse=True)
        if kind == DecisionKind.TURN:
            return _turn_choices(state, seat, ranked)
        if kind == DecisionKind.CARD:
            # Each card once, in its best slot.
            ranked = [option for option in ranked if option.args[1] == ranked[0].args[1]]
        if kind == DecisionKind.CHOOSE:
            # Each way once, with its best payment.
            best = {option.args[:1]: option for option in reversed(ranked)}
            ranked = [option for option in ranked if option in best.values()]
        if kind not in _DOUBTFUL and ranked[0] != SKIP:
            ranked = [option for option in ranked if option != SKIP]
        return ranked[: _WIDTH.get(kind, 1)]

    def _after_draft(self, state: State, seat: int, option: Option) -> float:
        trial = state.copy()
        turn = TurnContext(self.game.components, trial, seat, [])
        if option.kind == Move.DISCARD:
            turn.player.draft = Draft(turn.player.draft.discards + option.args)
            drafts.apply_spring(turn)
        else:
            turn.player.draft = Draft(
                retirement=option.args[0], dice=tuple(d.value for d in turn.player.dice)
            )
            drafts.apply_winter(turn)
        return self.evaluate(trial, seat)

    def think(self, view: View[State], seat: int, effort: Effort, chance: Chance) -> Sequence[Option]:
        if not effort.candidates or view.known.phase != "summer":
            return self.lines(view, seat, effort, chance)[0].settled
        lines = self._candidate_lines(view, seat, effort, chance)
        if view.known.tasks[-1].kind not in (
            DecisionKind.TURN,
            DecisionKind.CARD,
            DecisionKind.PLACE,
            DecisionKind.FAVOUR,
        ):
            return lines[0].sure
        return self.best_in_playouts(view, seat, lines, effort, chance).sure

    def _candidate_lines(self, view: View[State], seat: int, effort: Effort, chance: Chance) -> list[Line]:
        """The best line for each card, each place for each die and each favour, best first."""
        match = Match(self.game, self.game.sample(view, chance))
        lines = best_lines(self, match.fork(), seat, effort, chance)
        for line in lines[:]:
            opener = line.sure[0]
            if opener.kind not in _OPENERS or len(line.sure) == 1:
                continue
            opened = match.fork()
            opened.apply(seat, opener, hold_turn=True)
            lines.remove(line)
            for below in best_lines(self, opened, seat, replace(effort, leaves=effort.leaves // 3), chance):
                lines.append(Line(below.value, (opener, *below.sure), (opener,)))
        return sorted(lines, key=lambda line: line.value, reverse=True)

    def motive(self, view: View[State], line: Sequence[Option]) -> str:
        assert view.seat is not None
        match = Match(self.game, self.game.sample(view, Chance()))
        events: list[Event] = []
        # A line may stop at picking up a die, and its point shows only once the turn is played out.
        ahead = list(line)
        while match.state.turn == view.known.turn and (options := match.options(view.seat)):
            if not ahead or ahead[0] not in options:
                if END_TURN in options:
                    break
                ahead = list(
                    best_lines(self, match.fork(), view.seat, self.efforts["normal"], Chance())[0].sure
                )
            step = match.apply(view.seat, ahead.pop(0), hold_turn=True)
            events += [event for event in step.events if event.seat == view.seat]
        return hints.motive(line[0], events)

    def route_progress(self, state: State, seat: int, route: str) -> float:
        """The VP under used markers, mitama and dragonflies, pilgrims at their goal, or cards from hills."""
        player = state.players[seat]
        progress: dict[str, int] = {
            "buildings": sum(self.game.components.board.marker_vp[: len(player.buildings)]),
            "no-buildings": len(player.buildings),
            "spirits": len(player.mitama) + len(player.dragonflies),
            "pilgrims": len(player.gates) + len(player.enlightened),
            "cards": len(player.bitoku) + len(player.yokai) + len(player.retired) - STARTING_YOKAI,
        }
        return progress[route]

    def actions(self, state: State) -> Mapping[str, Sequence[str]]:
        return survey.actions(self.game.components, state)

    def actions_taken(self, state: State, events: Sequence[Event]) -> Iterable[tuple[str, str]]:
        return survey.actions_taken(self.game.components, events)

    def merits(self) -> Mapping[str, Merits]:
        return survey.merits(self.game.components)


def _turn_choices(state: State, seat: int, ranked: Sequence[Option]) -> list[Option]:
    """Playing a card, passing, each crossing, the two likeliest ready dice, and the likeliest locked one."""
    dice = state.players[seat].dice
    ways = [(option, dice[option.args[0]]) for option in ranked if option.kind == Move.TAKE_DIE]
    taking = [option for option, die in ways if die.status == "ready"][:2]
    # A pilgrim is only worth giving up for a die that can do more than the ready ones.
    highest = max([die.value for die in dice if die.status == "ready"], default=0)
    taking += [option for option, die in ways if die.value > highest][:1]
    return [option for option in ranked if option.kind != Move.TAKE_DIE or option in taking]
