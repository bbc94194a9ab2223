"""Playing on in sampled states, with replies, draws and fog, to find the best of a few lines."""

from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from statistics import fmean

from games.ai.search import Line
from games.ai.strategy import Effort
from games.core import END_TURN, Chance, Option
from games.yak.ai.candidates import candidates, line_of, play_steps, turn_ends
from games.yak.ai.evaluation import Evaluator, Position
from games.yak.ai.planner import Layouts, Turn
from games.yak.ai.steps import CARDS_BY_PHASE
from games.yak.kinds import MARKET, NO_CARD
from games.yak.rules.rounds import CARD_OPTIONS, choose_card
from games.yak.state import Phase, State

# The worlds between two looks at which lines are still worth playing.
_WORLDS_A_LOOK = 3
# A line drops out once it is so many standard errors behind.
_CLEARLY = 1.7
# How much a playout's last day counts beside the one before, which has less luck in it.
_LATER = 1.5


class Playouts:
    """Those of one decision, which meet the same towers and positions again and again."""

    def __init__(self, evaluator: Evaluator, bonus: bool) -> None:
        self.evaluator, self.bonus = evaluator, bonus
        self._layouts: dict[object, Layouts] = {}
        self._turns: dict[object, tuple[Turn, tuple[Option, ...]]] = {}

    def quick_turn(self, state: State, seat: int, phase: Phase) -> tuple[Turn, tuple[Option, ...]]:
        key = (
            (seat, phase, state.day, state.clockwise, state.first_finished, *state.market, *state.held),
            *[(*player.tower, *player.food) for player in state.players],
            *[(cart.kind, *cart.food, *cart.stones) for cart in state.carts],
        )
        if key not in self._turns:
            position = Position.of(self.evaluator, state, *turn_ends(state, seat), self.bonus)
            tower = (seat, position.towers[seat].masks, position.schedules[seat].turns)
            turn = candidates(position, state, seat, phase, 1, 0, self._layouts.setdefault(tower, {}))[0]
            self._turns[key] = turn, line_of(turn, state, seat, phase)
        return self._turns[key]

    def play(self, state: State, seat: int, options: Sequence[Option], days: int) -> Iterator[Turn]:
        """Applies the options and plays on for `days` more, yielding each turn that it chooses for the seat.

        To save work, a seat picks its card only when its turn comes, unless it is `seat` and has picked.
        """
        today, luck, turn = state.day, state.chance.stream, -1
        picked = bool(options) or state.players[seat].card != NO_CARD
        while state.phase is not Phase.OVER and state.day <= today + days:
            active, phase = state.active, state.phase
            if phase is Phase.MORNING:
                for player in state.players:
                    player.card = MARKET if player.card == NO_CARD else player.card
                choose_card(state, (state.players[active].card,), active, [])
                continue
            if turn != state.turn:
                # Lines that are compared draw much the same stones, whatever they drew before.
                turn, state.chance.stream = state.turn, Chance.seeded(luck + state.turn).below(1 << 64)
                state.bag.sort()
            if active == seat and options:
                # A rival may have been to the market first.
                line, options = options[:1] if options[0] == CARD_OPTIONS[MARKET] else options, ()
            elif phase is Phase.DONE:
                line = (END_TURN,)
            else:
                free = phase in CARDS_BY_PHASE and not (picked and (active, state.day) == (seat, today))
                chosen, line = self.quick_turn(state, active, Phase.MORNING if free else phase)
                if active == seat:
                    yield chosen
            play_steps(state, active, line)

    def lead_after(self, state: State, seat: int, line: Line, effort: Effort) -> float:
        """The seat's lead after each of its next turns, averaged with the line's own value."""
        today, total, weights, weight = state.day, effort.value_weight * line.value, effort.value_weight, 1.0
        for turn in self.play(state, seat, line.sure, effort.horizon):
            if state.day > today and state.phase is not Phase.LOAD:
                total, weights, weight = total + weight * turn.worth, weights + weight, weight * _LATER
                if state.day == today + effort.horizon:
                    return total / weights
        # The game is over, and its result stands for the turns that did not come.
        rest = sum(_LATER**day for day in range(effort.horizon)) + effort.value_weight - weights
        end = Position.of(self.evaluator, state, state.baby_yak, len(state.players), self.bonus)
        return (total + rest * end.lead(seat)) / (weights + rest)

    def best(self, worlds: Iterable[State], seat: int, lines: Sequence[Line], effort: Effort) -> Line:
        """All lines meet the same worlds, until one choice is left or the effort is spent."""
        leads: dict[int, list[float]] = {index: [] for index in range(len(lines))}
        leader = 0
        for number, world in enumerate(worlds, 1):
            # In the morning, only the card is chosen.
            choices = {lines[index].sure[0] for index in leads} if world.phase is Phase.MORNING else leads
            if len(choices) == 1 or len(self._turns) > effort.leaves:
                break
            for index, found in leads.items():
                found.append(self.lead_after(world.copy(), seat, lines[index], effort))
            leader = max(leads, key=lambda index: sum(leads[index]))
            if number % _WORLDS_A_LOOK == 0:
                leads = {index: found for index, found in leads.items() if not _behind(found, leads[leader])}
        return lines[leader]


def _behind(leads: Sequence[float], best: Sequence[float]) -> bool:
    gaps = [ahead - own for ahead, own in zip(best, leads, strict=True)]
    mean = fmean(gaps)
    # A few worlds can agree by chance, so one more is taken to differ by two points.
    variance = (sum((gap - mean) ** 2 for gap in gaps) + 4) / len(gaps)
    return mean > _CLEARLY * sqrt(variance / len(gaps))
