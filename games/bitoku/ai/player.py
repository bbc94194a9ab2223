"""Bitoku's computer player: which options it tries, and how hard it thinks."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from statistics import fmean
from typing import Any, ClassVar

from games.ai.merits import Merits
from games.ai.search import Line, best_lines
from games.ai.strategy import Effort, Strategy
from games.bitoku.ai import hints, planning, survey, typical
from games.bitoku.ai.candidates import OptionRanker
from games.bitoku.ai.evaluation import Evaluation
from games.bitoku.ai.rates import Rates, TimeLeft, Weights, time_left
from games.bitoku.ai.turns import MAIN_CHOICES, best_turns
from games.bitoku.components import BUILDING
from games.bitoku.kinds import DecisionKind, Move
from games.bitoku.rules import drafts
from games.bitoku.rules.context import SKIP, TurnContext, effect_of
from games.bitoku.rules.tengu import cards_to_come
from games.bitoku.scoring import tengu_score
from games.bitoku.state import STARTING_YOKAI, YEARS, Draft, State
from games.core import END_TURN, Chance, Decision, Event, Game, Match, Option, View

_ROUTE_WEIGHTS = {
    "buildings": Weights(building_bias=4.5),
    "spirits": Weights(spirit_bias=1.2),
    "pilgrims": Weights(pilgrim_bias=1.1),
    "cards": Weights(card_bias=2.8),
    "no-buildings": Weights(builds=False),
}
# `easy` counts points to come at this share of their worth, and overlooks one option in so many.
_FORESIGHT, _OVERLOOKS = 0.4, 3
# Here declining is tried even when it does not look best.
_DOUBTFUL = (DecisionKind.VISION, DecisionKind.CHOOSE)


@lru_cache(maxsize=128)
def evaluation_for(game: Game[State, Any], weights: Weights, stage: TimeLeft, seats: int) -> Evaluation:
    """Shared, because the bot makes a new player for every decision."""
    return Evaluation(Rates(game.components, weights, stage, seats), stage, seats)


class BitokuStrategy(Strategy[State]):
    efforts: ClassVar[dict[str, Effort]] = {
        "easy": Effort(leaves=5, noise=3.0),
        "normal": Effort(leaves=17),
        "hard": Effort(leaves=140, candidates=13, horizon=9, reply_leaves=4),
    }
    routes = tuple(_ROUTE_WEIGHTS)
    # How many options of a decision are worth a closer look. Any other decision takes its best-ranked option.
    widths: ClassVar[dict[str, int]] = {
        DecisionKind.TURN: 3,
        DecisionKind.CARD: 4,
        DecisionKind.PLACE: 5,
        DecisionKind.VISIT: 3,
        DecisionKind.FAVOUR: 6,
        DecisionKind.BUY: 5,
        DecisionKind.MOVE: 5,
        DecisionKind.VISION: 2,
        DecisionKind.CHOOSE: 3,
        DecisionKind.KEEP_VISION: 2,
        DecisionKind.PAY: 2,
        DecisionKind.JOIN: 2,
    }

    def __init__(self, game: Game[State, Any], route: str | None = None) -> None:
        super().__init__(game, route)
        self.weights = _ROUTE_WEIGHTS[route] if route else Weights()
        self._evaluations: dict[tuple[TimeLeft, int], Evaluation] = {}

    def evaluation(self, state: State, seat: int) -> Evaluation:
        key = (time_left(state, state.players[seat]), len(state.players))
        if key not in self._evaluations:
            self._evaluations[key] = evaluation_for(self.game, self.weights, *key)
        return self._evaluations[key]

    def rates(self, state: State, seat: int) -> Rates:
        return self.evaluation(state, seat).rates

    def evaluate(self, state: State, seat: int) -> float:
        if state.phase == "over":
            return self.game.scores(state)[seat].total
        evaluation = self.evaluation(state, seat)
        bias = evaluation.route_bias(state.players[seat]) if self.route else 0.0
        return evaluation.points(state, seat) + bias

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
            wanted = ranker.wanted_resources(effect_of(state.tasks[-1]).amount)
            return [Option(Move.TAKE_RESOURCES, goods) for goods in wanted[: self.widths.get(kind, 1)]]
        ranked = sorted(options, key=ranker.worth, reverse=True)
        if kind == DecisionKind.TURN:
            return _turn_choices(state, seat, ranked, self.widths[kind])
        if kind == DecisionKind.CARD:
            # Each card once, in its best slot.
            ranked = [option for option in ranked if option.args[1] == ranked[0].args[1]]
        if kind == DecisionKind.CHOOSE:
            # Each way once, with its best payment.
            best = {option.args[:1]: option for option in reversed(ranked)}
            ranked = [option for option in ranked if option in best.values()]
        if kind not in _DOUBTFUL and ranked[0] != SKIP:
            ranked = [option for option in ranked if option != SKIP]
        return ranked[: self.widths.get(kind, 1)]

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
        return self.judge_draft(trial, seat, option)

    def judge_draft(self, trial: State, seat: int, option: Option) -> float:
        """The trial is a state in which this seat alone has carried out its draft."""
        if option.kind == Move.DISCARD:
            # The weights discount a card in hand, as it will miss the next draw. But so will a discarded one.
            return self.evaluate(trial, seat) - 0.4 * self.rates(trial, seat).yokai[option.args[0]]
        if trial.year < YEARS:
            trial.year, trial.phase = trial.year + 1, "spring"
        return self.evaluate(trial, seat)

    def think(self, view: View[State], seat: int, effort: Effort, chance: Chance) -> Sequence[Option]:
        match = Match(self.game, self.game.sample(view, chance))
        judge: BitokuStrategy = _Beginner(self.game, effort.noise, chance) if effort.noise else self
        if not view.known.tasks:
            decision = match.decision(seat)
            assert decision is not None
            return judge.shortlist(match.state, seat, decision)[:1]
        if effort.candidates:
            judge = _Thorough(self.game, self.route)
            typical.stack_decks(self, match.state, seat)
        turns = best_turns(judge, match, seat, effort.leaves)
        if effort.noise:
            return turns[0].sure
        if effort.candidates and view.known.phase == "summer":
            return planning.best_planned(judge, turns, seat, effort).sure
        return planning.best_against_rivals(self, turns, seat).sure

    def lines(self, view: View[State], seat: int, effort: Effort, chance: Chance) -> list[Line]:
        """For `hard`, the best line for each card, each place for each die and each favour."""
        if not effort.candidates or not view.known.tasks or view.known.tasks[-1].kind not in MAIN_CHOICES:
            return super().lines(view, seat, effort, chance)
        turns = best_turns(self, Match(self.game, self.game.sample(view, chance)), seat, effort.leaves)
        return [Line(turn.value, turn.sure, turn.sure[:1]) for turn in turns]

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

    def features(self, state: State, seat: int) -> dict[str, float]:
        """The evaluation is fitted already, and weighing its parts again predicts no better."""
        score = self.evaluate(state, seat)
        if state.tengu:
            return {"score": score, "tengu_cards": cards_to_come(self.game.components, state)}
        return {"score": score, "to_move": seat in self.game.waiting(state)}

    def progress(self, state: State) -> float:
        return 1 - fmean(self.rates(state, seat).time for seat in range(len(state.players))) / YEARS

    def score_to_beat(self, state: State) -> float:
        return tengu_score(self.game.components, state).total

    def actions(self, state: State) -> Mapping[str, Sequence[str]]:
        return survey.actions(self.game.components, state)

    def actions_taken(self, state: State, events: Sequence[Event]) -> Iterable[tuple[str, str]]:
        return survey.actions_taken(self.game.components, events)

    def merits(self) -> Mapping[str, Merits]:
        return survey.merits(self.game.components)


class _Thorough(BitokuStrategy):
    """`hard`'s judgement: it has the time to doubt more of its first guesses."""

    widths: ClassVar[dict[str, int]] = BitokuStrategy.widths | {
        DecisionKind.TURN: 4,
        DecisionKind.PLACE: 7,
        DecisionKind.VISIT: 5,
        DecisionKind.MOVE: 8,
        DecisionKind.RESOURCES: 4,
        DecisionKind.OWNER_BONUS: 2,
        DecisionKind.JOIN: 3,
        DecisionKind.PUSH: 2,
        DecisionKind.SITE: 2,
    }


class _Beginner(BitokuStrategy):
    """`easy`'s judgement: it overlooks options, and prefers points in hand to what pays later."""

    def __init__(self, game: Game[State, Any], noise: float, chance: Chance) -> None:
        super().__init__(game)
        self.noise = noise
        self.chance = chance

    def evaluate(self, state: State, seat: int) -> float:
        in_hand = state.players[seat].vp + state.players[seat].retired_vp
        later = super().evaluate(state, seat) - in_hand
        return in_hand + _FORESIGHT * later + self.noise * self.chance.below(1000) / 1000

    def shortlist(self, state: State, seat: int, decision: Decision) -> Sequence[Option]:
        options = super().shortlist(state, seat, decision)
        return [option for option in options if self.chance.below(_OVERLOOKS)] or options[:1]


def _turn_choices(state: State, seat: int, ranked: Sequence[Option], ready: int) -> list[Option]:
    """Playing a card, passing, each crossing, the likeliest ready dice, and the likeliest locked one."""
    dice = state.players[seat].dice
    ways = [(option, dice[option.args[0]]) for option in ranked if option.kind == Move.TAKE_DIE]
    taking = [option for option, die in ways if die.status == "ready"][:ready]
    # A pilgrim is only worth giving up for a die that can do more than the ready ones.
    highest = max([die.value for die in dice if die.status == "ready"], default=0)
    taking += [option for option, die in ways if die.value > highest][:1]
    return [option for option in ranked if option.kind != Move.TAKE_DIE or option in taking]
