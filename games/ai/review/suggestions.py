"""A hint: the best few turns from a seat's view."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from games.ai.review.adviser import Adviser
from games.ai.review.contrasts import contrast, differences, play_of
from games.ai.review.lines import Options, different_moves, is_deciding, main_option, seat_of
from games.ai.review.playouts import Playout, by_move, facts_of, play_world, worth
from games.ai.review.results import Contrast, Play, Suggestion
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
    moves = [each.options for each in different_moves(adviser, view, MOST_SUGGESTIONS + 1, chance)]
    worlds = range(adviser.worlds(adviser.budget.hint_worlds, view) if moves[1:] else 2)
    playouts = by_move([play_world(adviser, view, moves, chance, facts=True) for _ in worlds])
    ranked = sorted(zip(moves, playouts, strict=True), key=lambda each: -worth(adviser, each[1]))
    now, best = facts_of(adviser, game.sample(view, chance), seat), ranked[0][1]
    found = []
    for options, own in ranked[:MOST_SUGGESTIONS]:
        changes = differences(adviser, [(each.at_once, now) for each in own])
        found.append(
            Suggestion(
                _outline(adviser, view, options),
                adviser.strategy.motive(view, options),
                tuple(each for each in changes if each.helps and each.measure != "rivals"),
                None if own is best else _rough_contrast(adviser, own, best),
            )
        )
    return found


def _rough_contrast(adviser: Adviser[Any], these: Sequence[Playout], those: Sequence[Playout]) -> Contrast:
    """The playouts are few, so the evaluation has a say, and half the interval is enough to be told."""
    budget, played = adviser.budget, contrast(adviser, these, those, rough=True)
    points = worth(adviser, these) - worth(adviser, those)
    noise = played.noise * len(these) / (len(these) + budget.evaluation_worlds)
    clear = abs(points) >= max(budget.least_points, noise) / 2
    return replace(played, points=round(points, 2), noise=round(noise, 2), clear=clear)


def _outline(adviser: Adviser[Any], view: View[Any], options: Options) -> Play:
    start = options[: options.index(main_option(adviser, options)) + 1]
    events = play_of(adviser, view, options, whole_turn=True).events
    return Play(start, events if len(events) > len(play_of(adviser, view, start).events) else ())
