"""The three levels of play. Hard tries its best courses in sampled games, with replies, draws and fog."""

from collections.abc import Sequence
from typing import ClassVar

from games.ai.search import lead
from games.ai.strategy import Effort, Strategy
from games.core import Chance, Decision, Match, Option, View
from games.yak.brain.courses import GLANCE, Course, courses
from games.yak.brain.judge import LARGE, LARGE_GROUP, MANY, Judge, Tower, Weights
from games.yak.brain.motives import motive
from games.yak.day import FIRST_STEP
from games.yak.offers import CARD_OPTIONS
from games.yak.pieces import MARKET, Move
from games.yak.scoring import appraise
from games.yak.state import Phase, YakState

# A course is tried only if it is within this many points of the best.
_CONTENTION = 2.0
_TRIAL_DAYS = 2
# Trials are noisy, so the planner's verdict still counts for this much beside their average.
_PLANNERS_SAY = 0.5


class YakStrategy(Strategy[YakState]):
    # `worlds` is shared out among the seats, as each makes a trial longer.
    efforts: ClassVar[dict[str, Effort]] = {
        "easy": Effort(leaves=12, horizon=0, noise=3.5),
        "normal": Effort(leaves=6, horizon=1),
        "hard": Effort(leaves=16, horizon=2, candidates=6, worlds=110, reply_leaves=3),
    }
    routes = (LARGE, MANY)
    weights = Weights()

    def evaluate(self, state: YakState, seat: int) -> float:
        if state.phase is Phase.OVER:
            return self.game.scores(state)[seat].total
        builder = state.builders[seat]
        day = 0 if state.has_revealed(seat) else -1
        return self._judge(state, seat).worth(Tower.of(builder.tower), sum(builder.food), day)

    def shortlist(self, state: YakState, seat: int, decision: Decision) -> Sequence[Option]:
        return self._glance(state, seat, state.phase)[:1]

    def think(self, view: View[YakState], seat: int, effort: Effort, chance: Chance) -> Sequence[Option]:
        state = view.known
        found = courses(self._judge(state, seat), state, seat, state.phase, effort)
        if effort.candidates:
            best = self._best_in_trials(view, seat, found, effort, chance)
        else:
            best = max(found, key=lambda course: course.worth + effort.noise * chance.below(1000) / 1000)
        return self._asked(state, seat, best.steps)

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

    def _glance(self, state: YakState, seat: int, phase: Phase) -> tuple[Option, ...]:
        return courses(self._judge(state, seat), state, seat, phase, GLANCE)[0].steps

    def _asked(self, state: YakState, seat: int, steps: tuple[Option, ...]) -> tuple[Option, ...]:
        """Leaves out the steps that resolve themselves, the closing END_TURN among them."""
        if state.phase is Phase.MORNING or len(steps) == 1:
            return steps[:1]
        state, asked = state.copy(), []
        for index, step in enumerate(steps[:-1]):
            if not index or len(Match(self.game, state).options(seat)) > 1:
                asked.append(step)
            self.game.resolve(state, seat, step, [])
        return tuple(asked)

    def _best_in_trials(
        self, view: View[YakState], seat: int, found: list[Course], effort: Effort, chance: Chance
    ) -> Course:
        """All courses meet the same worlds, and the weaker half drops out after the first third of them."""
        close = [course for course in found if course.worth > found[0].worth - _CONTENTION]
        if view.known.phase is Phase.MORNING:
            # Only the card is chosen now, so one course speaks for each.
            close = list({course.steps[0]: course for course in reversed(close)}.values())
        totals = dict.fromkeys(close[: effort.candidates], 0.0)
        worlds = effort.worlds // len(view.known.builders)
        for number in range(worlds if len(totals) > 1 else 0):
            if number == worlds // 3:
                leaders = sorted(totals, key=totals.__getitem__, reverse=True)[: max(2, len(totals) // 2)]
                totals = {course: totals[course] for course in leaders}
            world = self.game.sample(view, chance)
            for course in totals:
                totals[course] += self._trial(world.copy(), seat, course.steps) + _PLANNERS_SAY * course.worth
        return max(totals, key=totals.__getitem__)

    def _trial(self, state: YakState, seat: int, course: tuple[Option, ...]) -> float:
        """The seat's lead some days on. To save work, each seat picks its card only when its turn comes."""
        last_day = state.day + _TRIAL_DAYS
        while state.phase is not Phase.OVER and state.day <= last_day:
            actor = state.actor
            if state.phase is Phase.MORNING:
                for waiting in self.game.waiting(state):
                    self.game.resolve(state, waiting, CARD_OPTIONS[0], [])
                continue
            if actor == seat and course:
                steps, course = course, ()
                if steps[0] == CARD_OPTIONS[MARKET]:
                    # A rival may have been to the market first.
                    steps = (steps[0], *self._glance(state, seat, Phase.SHOP))
            else:
                beginning = state.phase in FIRST_STEP.values()
                steps = self._glance(state, actor, Phase.MORNING if beginning else state.phase)
            for step in steps:
                if step.kind == Move.CARD:
                    state.builders[actor].card, state.phase = step.args[0], FIRST_STEP[step.args[0]]
                else:
                    self.game.resolve(state, actor, step, [])
        return lead(self, state, seat)
