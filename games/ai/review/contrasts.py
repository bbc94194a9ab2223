"""What sets one move apart from another: the points, and the things that make them."""

from collections.abc import Sequence
from statistics import mode
from typing import Any

from games.ai.estimates import mean_of
from games.ai.review.adviser import Adviser
from games.ai.review.lines import Options, press, seat_of
from games.ai.review.playouts import Facts, Playout, finish_turn
from games.ai.review.results import Contrast, Difference, Play
from games.core import Chance, Event, Match, View

# A mean difference below this would be told as 0, or be there in too few of the worlds.
_LEAST_AMOUNT = 0.6
# An event that comes about in this many sampled states does not hang on a draw.
_SURE_WORLDS = 12


def contrast(
    adviser: Adviser[Any], these: Sequence[Playout], those: Sequence[Playout], *, rough: bool = False
) -> Contrast:
    """From playouts in the same worlds. Its noise holds only if they had no part in picking the moves."""
    pairs = list(zip(these, those, strict=True))
    gap = mean_of([this.margin - that.margin for this, that in pairs])
    noise = gap.high - gap.value
    horizon = mode(playout.horizon for pair in pairs for playout in pair)
    at_once = differences(adviser, [(this.at_once, that.at_once) for this, that in pairs])
    later = differences(
        adviser, [(this.later, that.later) for this, that in pairs], ended=horizon is None, rough=rough
    )
    clear = is_clear(adviser, gap.value, noise)
    return Contrast(round(gap.value, 2), round(noise, 2), clear, at_once, later, horizon)


def is_clear(adviser: Adviser[Any], points: float, noise: float) -> bool:
    return abs(points) > noise and abs(points) >= adviser.budget.least_points


def differences(
    adviser: Adviser[Any], pairs: Sequence[tuple[Facts, Facts]], *, ended: bool = False, rough: bool = False
) -> tuple[Difference, ...]:
    """Those beyond the noise, or if `rough` beyond half of it. Points come first, and then the tallies."""
    found = []
    for fact in dict.fromkeys(fact for pair in pairs for facts in pair for fact in facts):
        measure, key = fact
        if measure == "tally" if ended else measure == "score" and key in adviser.leftover_lines:
            continue
        gap = mean_of([this.get(fact, 0) - that.get(fact, 0) for this, that in pairs])
        if abs(gap.value) >= max(_LEAST_AMOUNT, (gap.high - gap.value) / (2 if rough else 1)):
            unwanted = measure == "rivals" or (measure == "tally" and key in adviser.burdens)
            found.append(Difference(measure, key, round(gap.value, 1), (gap.value > 0) != unwanted))
    return tuple(sorted(found, key=lambda each: 0 if each.measure == "tally" else -abs(each.amount)))


def play_of(adviser: Adviser[Any], view: View[Any], options: Options, *, whole_turn: bool = False) -> Play:
    """With `whole_turn`, the events include what `normal` would go on to do, as far as that is sure."""
    chance = Chance()
    first, *others = [_own_events(adviser, view, options, chance, whole_turn) for _ in range(_SURE_WORLDS)]
    return Play(options, tuple(event for event in first if all(event in events for events in others)))


def _own_events(
    adviser: Adviser[Any], view: View[Any], options: Options, chance: Chance, whole_turn: bool
) -> list[Event]:
    game, seat = adviser.game, seat_of(view)
    world = game.sample(view, chance)
    if whole_turn:
        events = finish_turn(adviser, world, seat, options)[1]
    else:
        match = Match(game, world)
        events = press(match, seat, options).events
        # A draft shows only once all are in.
        while game.simultaneous(world) and world.turn == view.known.turn:
            rival = match.waiting[0]
            events += match.apply(rival, chance.pick(match.options(rival))).events
    return [event for event in events if event.seat == seat and event.kind not in adviser.table_events]
