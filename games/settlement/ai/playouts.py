"""Playing on quickly from sampled states, with every seat as `normal`."""

from collections.abc import Sequence
from math import sqrt

from msgspec import Struct

from games.ai.search import lead
from games.ai.strategy import Effort, Strategy
from games.core import END_TURN, Chance, Game, Option, View
from games.settlement.ai.boards import Boards
from games.settlement.ai.candidates import Candidate, CandidateFinder
from games.settlement.catalogue import Catalogue
from games.settlement.components import Components
from games.settlement.kinds import ROUNDS, Move
from games.settlement.state import Phase, State

# A round of the house set is shorter, even with four players.
MOST_DECISIONS = 120
# Setting a decision up is as much work as weighing this many outcomes.
_DECISION_WORK = 4
_WHOLE_STACK = 12
# By round, in points: how far behind a candidate may be, at first sight or after one playout. Early
# moves are harder to judge, and have more time to grow.
_DOUBTS = (14.0, 16.0, 15.0, 12.0, 10.0, 8.0, 8.0)


class Playout(Struct):
    # Counted in outcomes weighed.
    work: int = 0
    # How much better the seat's tiles were than expected, less the same for its average rival.
    luck: float = 0.0


def forced_move(catalogue: Catalogue, state: State) -> Option | None:
    """The move that needs no thought, if there is one."""
    player = state.players[state.active]
    if state.tasks or state.phase is Phase.FRESH:
        return None
    if state.phase is Phase.CLOSING:
        return END_TURN
    if not player.settlers and state.round < ROUNDS:
        return None
    for place, hero in enumerate(state.hero_row if state.phase is Phase.ACTED else ()):
        if hero is not None and catalogue.supply.after_paying(
            player.goods, catalogue.hero_cost(player, hero, place)
        ):
            return None
    return END_TURN


def play_out(
    game: Game[State, Components], boards: Boards, state: State, seat: int, options: Sequence[Option]
) -> Playout:
    """Seats take different numbers of turns, so they are compared when the seat's round has ended."""
    last_round, playout = max(1, state.round + state.players[seat].passed), Playout()
    for _ in range(MOST_DECISIONS):
        usual = None
        if options and options[-1].kind == Move.EXPLORE:
            usual = CandidateFinder(boards, state).exploration(options[-1].args[0], _WHOLE_STACK)
            playout.work += _DECISION_WORK + len(usual.outcomes)
        for chosen in options:
            game.resolve(state, state.active, chosen, [])
        while state.phase is not Phase.GAME_OVER and (forced := forced_move(boards.catalogue, state)):
            game.resolve(state, state.active, forced, [])
        if state.phase is Phase.GAME_OVER or state.round > last_round:
            break
        ranked = CandidateFinder(boards, state).ranked()
        playout.work += _DECISION_WORK + sum([len(each.outcomes) for each in ranked])
        if usual:
            share = 1 if state.active == seat else -1 / (len(state.players) - 1)
            playout.luck += share * (ranked[0].value - usual.value)
        options = ranked[0].options
    return playout


def best_candidate(
    strategy: Strategy[State], boards: Boards, view: View[State], effort: Effort, chance: Chance
) -> Candidate:
    """The candidates meet the same worlds, and each drops out once it is clearly behind."""
    game, seat = strategy.game, view.known.active
    ranked = CandidateFinder(boards, view.known).ranked()
    doubt = _DOUBTS[view.known.round]
    field = [each for each in ranked[: effort.candidates] if each.value > ranked[0].value - doubt]
    if field[0].options[0].kind in (Move.PLACE_TILE, Move.KEEP):
        return field[0]
    totals, work = dict.fromkeys(range(len(field)), 0.0), 0
    for worlds in range(1, effort.worlds + 1):
        if len(totals) < 2 or work >= effort.leaves:
            break
        world = game.sample(view, chance)
        for index in totals:
            state, candidate = game.copy(world), field[index]
            playout = play_out(game, boards, state, seat, candidate.options)
            work += playout.work + _DECISION_WORK
            result = lead(strategy, state, seat) - playout.luck
            totals[index] += result + effort.value_weight * (candidate.value - result)
        least = max(totals.values()) - doubt * sqrt(worlds)
        totals = {index: total for index, total in totals.items() if total > least}
    return field[max(totals, key=totals.__getitem__)]
