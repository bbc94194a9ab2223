"""A hint: the best few turns from a seat's view."""

from typing import Any

from games.ai.estimates import mean_of
from games.ai.review.adviser import Adviser
from games.ai.review.contrasts import differences, play_of
from games.ai.review.lines import Options, different_moves, is_deciding, main_option, seat_of
from games.ai.review.playouts import by_move, facts_of, play_world, worth
from games.ai.review.results import Play, Suggestion
from games.core import END_TURN, Chance, Match, Option, View
from games.registry import AnyGame, adviser_for

MOST_SUGGESTIONS = 3


def plain_suggestion(game: AnyGame, view: View[Any], option: Option) -> Suggestion:
    """One option, compared with nothing."""
    return Suggestion(Play((option,), ()), adviser_for(game).strategy.motive(view, (option,)))


def suggest(game: AnyGame, view: View[Any], seed: int) -> list[Suggestion]:
    """The best first."""
    adviser, seat, chance = adviser_for(game), seat_of(view), Chance.seeded(seed)
    if not is_deciding(Match(game, view.known), seat, view.known.turn):
        return [plain_suggestion(game, view, END_TURN)]
    budget = adviser.budget
    moves = [each.options for each in different_moves(adviser, view, MOST_SUGGESTIONS + 1, chance)]
    # Each seat makes a playout longer.
    worlds = range(2 * budget.hint_worlds // max(2, len(game.turn_order(view.known))) if moves[1:] else 2)
    playouts = by_move([play_world(adviser, view, moves, chance, facts=True) for _ in worlds])
    ranked = sorted(zip(moves, playouts, strict=True), key=lambda each: -worth(adviser, each[1]))
    now, best = facts_of(adviser, game.sample(view, chance), seat), ranked[0][1]
    found = []
    for options, own in ranked[:MOST_SUGGESTIONS]:
        behind = worth(adviser, best) - worth(adviser, own)
        gap = mean_of([this.margin - that.margin for this, that in zip(best, own, strict=True)])
        noise = (gap.high - gap.value) * len(own) / (len(own) + budget.evaluation_worlds)
        if own is best:
            gains = differences(adviser, [(each.at_once, now) for each in own])
            changes = tuple(each for each in gains if each.helps and each.measure != "rivals")
        else:
            pairs = list(zip(own, best, strict=True))
            changes = differences(adviser, [(this.at_once, that.at_once) for this, that in pairs])
        close = behind < max(budget.least_points / 2, noise / 2)
        motive = adviser.strategy.motive(view, options)
        found.append(Suggestion(_outline(adviser, view, options), motive, round(behind, 2), close, changes))
    return found


def _outline(adviser: Adviser[Any], view: View[Any], options: Options) -> Play:
    start = options[: options.index(main_option(adviser, options)) + 1]
    events = play_of(adviser, view, options, whole_turn=True).events
    return Play(start, events if len(events) > len(play_of(adviser, view, start).events) else ())
