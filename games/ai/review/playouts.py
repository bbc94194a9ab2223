"""Playing moves on in states sampled from a view. All meet the same states, so that luck cancels out."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any, NamedTuple

from games.ai.review.adviser import Adviser
from games.ai.review.lines import Options, is_deciding, press, press_as_normal, seat_of
from games.ai.review.results import Measure
from games.core import END_TURN, Chance, Event, Match, View

Facts = dict[tuple[Measure, str], float]


class Playout(NamedTuple):
    # The seat's evaluation at the end of its turn, and its expected margin at the horizon.
    value: float
    margin: float
    # At the same two moments, if they were asked for.
    at_once: Facts
    later: Facts
    # None if the game ended first.
    horizon: int | None


def facts_of(adviser: Adviser[Any], state: Any, seat: int) -> Facts:
    scores = adviser.game.scores(state)
    facts: Facts = {("score", str(line)): points for line, points in scores[seat].lines.items()}
    facts |= {("tally", key): count for key, count in adviser.tallies(state, seat).items()}
    if rivals := [score.total for other, score in enumerate(scores) if other != seat]:
        facts["rivals", ""] = fmean(rivals)
    return facts


def finish_turn(
    adviser: Adviser[Any], world: Any, seat: int, options: Options
) -> tuple[Match[Any], list[Event]]:
    """After a reveal the seat goes on as `normal`, from its view. A turn stops short of its END_TURN."""
    game = adviser.game
    match, chance = Match(game, game.copy(world)), Chance()
    events = press(match, seat, options).events
    while (waiting := match.waiting) and adviser.turn_goes_on(world, match.state, seat):
        if seat not in waiting:
            decision = match.decision(waiting[0])
            assert decision is not None
            option = adviser.strategy.shortlist(match.state, waiting[0], decision)[0]
            events += match.apply(waiting[0], option).events
        elif is_deciding(match, seat, match.state.turn):
            events += press_as_normal(adviser, match, seat, chance).events
        else:
            break
    return match, events


def play_world(
    adviser: Adviser[Any], view: View[Any], moves: Sequence[Options], chance: Chance, *, facts: bool = False
) -> list[Playout]:
    """A playout for each move, all from one sampled state."""
    strategy, seat = adviser.strategy, seat_of(view)
    world = adviser.game.sample(view, chance)
    matches = [finish_turn(adviser, world, seat, options)[0] for options in moves]
    horizon = max(adviser.horizon(match.state, seat) for match in matches)
    playouts = []
    for match in matches:
        state = match.state
        value, at_once = strategy.evaluate(state, seat), facts_of(adviser, state, seat) if facts else {}
        if tuple(match.options(seat)) == (END_TURN,):
            match.apply(seat, END_TURN)
        luck = adviser.play_on(state, seat, horizon)
        later = facts_of(adviser, state, seat) if facts else {}
        reached = horizon if adviser.game.waiting(state) else None
        playouts.append(
            Playout(value, strategy.lead_after_playout(state, seat) - luck, at_once, later, reached)
        )
    return playouts


def worth(adviser: Adviser[Any], playouts: Sequence[Playout]) -> float:
    """For comparing moves on a few of the same worlds, where the evaluation steadies the playouts."""
    weight = adviser.budget.evaluation_worlds
    total = weight * fmean(each.value for each in playouts) + sum(each.margin for each in playouts)
    return total / (weight + len(playouts))


def by_move(worlds: Sequence[Sequence[Playout]]) -> list[Sequence[Playout]]:
    return list(zip(*worlds, strict=True))
