"""Playing on in sampled states, with replies, draws and fog, to find the best of a few lines."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from math import exp, sqrt
from statistics import fmean

from games.ai.outlook import margins_between
from games.ai.search import Line
from games.ai.strategy import Effort
from games.core import END_TURN, Chance, Option
from games.yak.ai.candidates import candidates, line_of, play_steps, turn_ends
from games.yak.ai.evaluation import Evaluator, Position
from games.yak.ai.features import MANY_TURNS
from games.yak.ai.planner import Layouts, Turn
from games.yak.ai.steps import CARDS_BY_PHASE
from games.yak.kinds import MARKET, NO_CARD
from games.yak.rules.rounds import CARD_OPTIONS, choose_card
from games.yak.state import Phase, State

# The worlds between two looks at which lines are still worth playing.
_WORLDS_A_LOOK = 3
# A line drops out once it is so many standard errors behind.
_CLEARLY = 2.2
# A line that could be ahead by no more than this merit counts as behind.
_HARDLY = 0.006
# How much a playout's last day counts beside the one before, which has less luck in it.
_LATER = 1.3
# A turn that is already known costs about this part of the work of a new one.
_KNOWN_TURN = 0.15
# A new turn's work grows by this power of the players: more seats are weighed, and fewer towers recur.
_TABLE_POWER = 2.5
# What a lead of a stone's worth counts for beside a win, so that a game that is decided is still played well.
_LEAD = 0.02
# What such a lead adds to the merit in an even game.
_EVEN_GAME = 0.2


def merit(position: Position, seat: int) -> float:
    """About the seat's chance to win, and a little for its lead."""
    seats = range(len(position.towers))
    each, unit = [position.prospects(other) for other in seats], position.evaluator.study.stone_worth
    # In stones' worth, the lead that multiplies the odds of winning by e. At the end, even food decides.
    spread = 0.001
    if any(schedule.turns for schedule in position.schedules):
        spread = 0.5 + 0.2 * sqrt(min(tower.gaps for tower in position.towers))
    best = max(each)
    odds = [exp((points - best) / (spread * unit)) for points in each]
    return odds[seat] / sum(odds) + _LEAD * margins_between(each)[seat] / unit


class Playouts:
    """Those of one decision, which meet the same towers and positions again and again."""

    def __init__(self, evaluator: Evaluator, bonus: bool) -> None:
        self.evaluator, self.bonus = evaluator, bonus
        self._layouts: dict[object, Layouts] = {}
        self._turns: dict[object, tuple[Turn, tuple[Option, ...]]] = {}
        self._work = 0.0

    def quick_turn(self, state: State, seat: int, phase: Phase) -> tuple[Turn, tuple[Option, ...]]:
        key = (
            (seat, phase, state.day, state.clockwise, state.first_finished, *state.market, *state.held),
            *[(*player.tower, *player.food) for player in state.players],
            *[(cart.kind, *cart.food, *cart.stones) for cart in state.carts],
        )
        self._work += _KNOWN_TURN
        if (known := self._turns.get(key)) is None:
            self._work += (len(state.players) / 2) ** _TABLE_POWER - _KNOWN_TURN
            position = Position.of(self.evaluator, state, *turn_ends(state, seat), self.bonus)
            tower = (seat, position.towers[seat].masks, position.schedules[seat].turns)
            turn = candidates(position, state, seat, phase, 1, 0, self._layouts.setdefault(tower, {}))[0]
            known = self._turns[key] = turn, line_of(turn, state, seat, phase)
        return known

    def play(
        self, state: State, seat: int, options: Sequence[Option], days: int, picked: Collection[int]
    ) -> Iterator[Turn]:
        """Applies the options and plays on for `days` more, yielding each turn that it chooses for the seat.

        To save work, a seat picks its card only when its turn comes, unless it has `picked` today's.
        """
        today, luck, turn = state.day, state.chance.stream, -1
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
                free = phase in CARDS_BY_PHASE and not (active in picked and state.day == today)
                chosen, line = self.quick_turn(state, active, Phase.MORNING if free else phase)
                if active == seat:
                    yield chosen
            play_steps(state, active, line)

    def likely_cards(self, state: State, seat: int) -> dict[int, int]:
        """For the rivals that have not shown today's card, the one that looks best from their side."""
        morning = state.copy()
        morning.phase, morning.held = Phase.MORNING, []
        rivals = (other for other in range(len(state.players)) if other != seat)
        return {
            rival: self.quick_turn(morning, rival, Phase.MORNING)[0].card
            for rival in rivals
            if not state.has_revealed(rival)
        }

    def merit_after(self, state: State, seat: int, line: Line, days: int) -> float:
        """The seat's merit after each of its next turns, averaged. A game near its end is played out."""
        today, total, weights, weight = state.day, 0.0, 0.0, 1.0
        for turn in self.play(state, seat, line.sure, days + MANY_TURNS, range(len(state.players))):
            ending = turn.after.schedules[seat].turns < MANY_TURNS
            if state.day > today and state.phase is not Phase.LOAD and not ending:
                total, weights = total + weight * merit(turn.after, seat), weights + weight
                weight *= _LATER
                if state.day == today + days:
                    return total / weights
        # The game is over, and its result stands for the turns that did not come.
        rest = sum(_LATER**day for day in range(days)) - weights
        end = Position.of(self.evaluator, state, state.baby_yak, len(state.players), self.bonus)
        return (total + rest * merit(end, seat)) / (weights + rest)

    def best(self, worlds: Iterable[State], seat: int, lines: Sequence[Line], effort: Effort) -> Line:
        """All lines meet the same worlds, until one choice is left or the effort is spent."""
        merits: dict[int, list[float]] = {index: [] for index in range(len(lines))}
        # A line's own value counts as a few worlds would, in an even game.
        unit = self.evaluator.study.stone_worth
        totals = [effort.value_weight * _EVEN_GAME * line.value / unit for line in lines]
        leader = 0
        for number, world in enumerate(worlds, 1):
            # In the morning, only the card is chosen.
            choices = {lines[index].sure[0] for index in merits} if world.phase is Phase.MORNING else merits
            if len(choices) == 1 or self._work > effort.leaves:
                break
            # About as many turns ahead at any table.
            days = round(2 * effort.horizon / len(world.players))
            for rival, card in self.likely_cards(world, seat).items():
                world.players[rival].card = card
            for index, found in merits.items():
                found.append(self.merit_after(world.copy(), seat, lines[index], days))
                totals[index] += found[-1]
            leader = max(merits, key=totals.__getitem__)
            if number % _WORLDS_A_LOOK == 0:
                merits = {
                    index: found
                    for index, found in merits.items()
                    if index == leader or not _behind(found, merits[leader])
                }
        return lines[leader]


def _behind(merits: Sequence[float], best: Sequence[float]) -> bool:
    gaps = [ahead - own for ahead, own in zip(best, merits, strict=True)]
    mean = fmean(gaps)
    # A few worlds can agree by chance, so one more is taken to differ by half a stone's worth.
    variance = (sum((gap - mean) ** 2 for gap in gaps) + (_EVEN_GAME / 2) ** 2) / len(gaps)
    return mean + _HARDLY > _CLEARLY * sqrt(variance / len(gaps))
