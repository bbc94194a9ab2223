"""Turns the planner's judgement into options, at each level of play."""

from collections.abc import Sequence
from typing import ClassVar

from games.ai.brain import Brain, Effort
from games.ai.search import Line, lead
from games.core import END_TURN, Chance, Decision, Event, Match, Option, View
from games.yak.brain.judge import LARGE, LARGE_GROUP, MANY, Judge, Tower, Weights
from games.yak.brain.motives import motive
from games.yak.brain.planner import Planner, Turn, best_payment
from games.yak.day import FIRST_STEP
from games.yak.offers import CARD_OPTIONS, TAKE_NOTHING, excess, mixes, price
from games.yak.pieces import BUILD, CARDS, CART_STONE_LIMIT, FOODS, MARKET, RESTOCK, Move
from games.yak.scoring import appraise
from games.yak.state import Cart, Phase, YakState

_QUICK = Effort(leaves=1, horizon=0)
_CARDS_BY_PHASE = {Phase.MORNING: CARDS, **{phase: (card,) for card, phase in FIRST_STEP.items()}}


def _spill(cart: Cart, payment: Sequence[int]) -> Option:
    """Leaves the smallest pile for the next player to restock from."""
    choices = mixes(excess(cart, sum(payment)), *payment)
    mix = min(choices, key=lambda mix: max(cart.food[food] + payment[food] - mix[food] for food in FOODS))
    return Option(Move.SPILL.value, mix)


def _steps(state: YakState, seat: int, turn: Turn) -> tuple[Option, ...]:
    """The options that carry out what is left of the turn, those that resolve themselves included."""
    cart, phase = state.carts[seat], state.phase
    if turn.card == MARKET:
        return (Option(Move.SHOP.value, turn.mix),)
    if turn.card == RESTOCK:
        taken = tuple(food for food in FOODS if turn.mix[food])
        return (Option(Move.RESTOCK.value, taken) if taken else TAKE_NOTHING,)
    steps = []
    if turn.placing and not state.held:
        steps.append(Option(Move.BUY.value, tuple(sorted(stone for stone, _ in turn.placing))))
    if any(turn.mix):
        steps.append(Option(Move.PAY.value, turn.mix))
    payment = state.payment if phase is Phase.SPILL else turn.mix
    if excess(cart, sum(payment)):
        steps.append(_spill(cart, payment))
    return (*steps, *(Option(Move.PLACE.value, placed) for placed in turn.placing), END_TURN)


class YakBrain(Brain[YakState]):
    """Here an effort's `leaves` are today's turns that are planned on from, for `horizon` days."""

    efforts: ClassVar[dict[str, Effort]] = {
        "easy": Effort(leaves=12, horizon=0, noise=3.5),
        "normal": Effort(leaves=6, horizon=1),
        "hard": Effort(leaves=16, horizon=2, candidates=5, worlds=16, reply_leaves=3),
    }
    routes = (LARGE, MANY)
    weights = Weights()
    trial_days = 2

    def evaluate(self, state: YakState, seat: int) -> float:
        if state.phase is Phase.OVER:
            return self.game.scores(state)[seat].total
        builder = state.builders[seat]
        day = 0 if state.has_revealed(seat) else -1
        return self._judge(state, seat).worth(Tower.of(builder.tower), sum(builder.food), day)

    def shortlist(self, state: YakState, seat: int, decision: Decision) -> Sequence[Option]:
        return self._asked(state, seat, self._ranked(state, seat, _QUICK)[0][1])[:1]

    def lines(self, view: View[YakState], seat: int, effort: Effort, chance: Chance) -> list[Line]:
        """Whole turns, with the steps that resolve themselves. In the morning, the card comes first."""
        lines = [Line(worth, steps, steps) for worth, steps in self._ranked(view.known, seat, effort)]
        if effort.noise:
            for line in lines:
                line.value += effort.noise * chance.below(1000) / 1000
        return sorted(lines, key=lambda line: -line.value)

    def think(self, view: View[YakState], seat: int, effort: Effort, chance: Chance) -> Sequence[Option]:
        lines = self.lines(view, seat, effort, chance)
        best = self._best_in_trials(view, seat, lines, effort, chance) if effort.candidates else lines[0]
        return self._asked(view.known, seat, best.sure)

    def motive(self, view: View[YakState], line: Sequence[Option]) -> str:
        assert view.seat is not None
        return motive(self.game.components, view.known, view.seat, line)

    def route_progress(self, state: YakState, seat: int, route: str) -> float:
        """The stones in groups of four or more, or in pairs."""
        groups = appraise(self.game.components.scoring, state.builders[seat].tower).groups
        sizes = [len(group.spots) for group in groups]
        return sum(size for size in sizes if (size >= LARGE_GROUP if route == LARGE else size == 2))

    def _judge(self, state: YakState, seat: int) -> Judge:
        return Judge(self.game.components, self.weights, state, seat, self.route)

    def _asked(self, state: YakState, seat: int, steps: Sequence[Option]) -> Sequence[Option]:
        """The steps that the seat is in fact asked for."""
        if state.phase is Phase.MORNING or len(steps) == 1:
            return steps[:1]
        state, asked = state.copy(), []
        for index, step in enumerate(steps[:-1]):
            if not index or len(Match(self.game, state).options(seat)) > 1:
                asked.append(step)
            self.game.resolve(state, seat, step, [])
        return tuple(asked)

    def _ranked(
        self, state: YakState, seat: int, effort: Effort, phase: Phase | None = None
    ) -> list[tuple[float, tuple[Option, ...]]]:
        phase = phase or state.phase
        if phase is Phase.DONE:
            return [(0.0, (END_TURN,))]
        variants = effort.reply_leaves
        planner = Planner(self._judge(state, seat), state, seat, variants + (effort.leaves > 1))
        if phase is Phase.LOAD:
            return self._loadings(planner, state, effort)
        if phase in _CARDS_BY_PHASE:
            turns = planner.turns(planner.start, 0, _CARDS_BY_PHASE[phase], variants)
        else:
            paid: tuple[int, ...] = (0, 0, 0)
            if phase is Phase.PAY:
                kind = state.carts[seat].kind
                paid = best_payment(planner.start.food, kind, price(state.held), planner.coming(0))
            turns = planner.placings(planner.start, tuple(state.held), paid, 0, planner.breadth)
        # A day of gathering looks poor until the next is planned, so it is always kept.
        kept = [t for n, t in enumerate(turns) if n < effort.leaves or (effort.horizon and t.card != BUILD)]
        ranked = []
        for turn in kept:
            card = (CARD_OPTIONS[turn.card],) if phase is Phase.MORNING else ()
            worth = planner.outlook(turn, 0, effort.horizon, effort.reply_leaves)
            ranked.append((worth, card + _steps(state, seat, turn)))
        return sorted(ranked, key=lambda each: -each[0])

    def _loadings(
        self, planner: Planner, state: YakState, effort: Effort
    ) -> list[tuple[float, tuple[Option, ...]]]:
        """A stone is put only on the next two carts to come, and only if it adds something."""
        start = planner.start
        start = start._replace(worth=planner.judge.worth(start.tower, sum(start.food), 0))
        days, width = max(1, effort.horizon), effort.reply_leaves
        ranked: list[tuple[float, tuple[Option, ...]]] = [
            (planner.outlook(start, 0, days, width), (END_TURN,))
        ]
        for day in range(1, days + 1):
            cart, before = planner.carts[day], planner.stones[day]
            for stone in dict.fromkeys(state.held) if len(before) < CART_STONE_LIMIT else ():
                planner.stones[day] = tuple(sorted((*before, stone)))
                load = Option(Move.LOAD.value, (stone, cart.kind))
                ranked.append((planner.outlook(start, 0, days, width), (load, END_TURN)))
            planner.stones[day] = before
        return sorted(ranked, key=lambda each: -each[0])

    def _best_in_trials(
        self, view: View[YakState], seat: int, lines: list[Line], effort: Effort, chance: Chance
    ) -> Line:
        """Plays the best lines on in the same sampled games, with the rivals' replies, draws and fog."""
        rivals = [line for line in lines if line.value > lines[0].value - 2.0][: effort.candidates]
        if (
            len(
                {line.sure[0] for line in rivals}
                if view.known.phase is Phase.MORNING
                else rivals_steps(rivals)
            )
            == 1
        ):
            return lines[0]
        totals = [line.value * effort.worlds * self.prior for line in rivals]
        for _ in range(effort.worlds):
            world = self.game.sample(view, chance)
            for index, line in enumerate(rivals):
                totals[index] += self._trial(world.copy(), seat, line.sure)
        return rivals[totals.index(max(totals))]

    prior = 0.5

    def _trial(self, state: YakState, seat: int, steps: Sequence[Option]) -> float:
        game, today = self.game, state.day
        events: list[Event] = []
        while state.phase is not Phase.OVER and state.day <= today + self.trial_days:
            if state.phase is Phase.MORNING:
                for waiting in game.waiting(state):
                    game.resolve(state, waiting, CARD_OPTIONS[0], events)
                continue
            actor = state.actor
            if actor == seat and steps:
                todo, steps = steps, ()
                if todo[0].kind == Move.CARD and todo[0].args == (MARKET,):
                    todo = (todo[0], *self._ranked(state, actor, _QUICK, Phase.SHOP)[0][1])
            else:
                fresh = state.phase in FIRST_STEP.values()
                todo = self._ranked(state, actor, _QUICK, Phase.MORNING if fresh else None)[0][1]
            for step in todo:
                if step.kind == Move.CARD:
                    state.builders[actor].card, state.phase = step.args[0], FIRST_STEP[step.args[0]]
                else:
                    game.resolve(state, actor, step, events)
        return lead(self, state, seat)


def rivals_steps(lines: list[Line]) -> set[tuple[Option, ...]]:
    return {line.sure for line in lines}
