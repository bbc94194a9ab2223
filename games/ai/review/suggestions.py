"""A hint: the best few turns from a seat's view."""

from typing import Any

from games.ai.estimates import mean_of
from games.ai.review.contrasts import differences, play_of
from games.ai.review.lines import different_moves, is_deciding, seat_of
from games.ai.review.playouts import by_move, facts_of, play_world, worth
from games.ai.review.results import Play, Suggestion
from games.core import END_TURN, Chance, Match, Option, View
from games.registry import AnyGame, adviser_for

MOST_SUGGESTIONS = 3


def plain_suggestion(game: AnyGame, view: View[Any], option: Option) -> Suggestion:
    """One option, compared with nothing."""
    return Suggestion(Play((option,), ()), adviser_for(game).strategy.motive(view, (option,)), 0.0, True, ())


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
        changes = differences(adviser, [(each.at_once, now) for each in own])
        found.append(
            Suggestion(
                play_of(adviser, view, options),
                adviser.strategy.motive(view, options),
                round(behind, 2),
                behind < max(budget.least_points / 2, noise / 2),
                tuple(each for each in changes if each.measure != "rivals"),
            )
        )
    return found
