"""The moves worth comparing in a position. Each goes to the end of the turn, or to the first reveal."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from games.ai.review.adviser import Adviser
from games.core import END_TURN, Chance, Event, Match, Option, View

Options = tuple[Option, ...]

# How many further options are tried when the strategy has too few lines.
_FURTHER_OPTIONS = 12


class Pressed(NamedTuple):
    options: Options
    events: list[Event]
    revealed: bool


class Candidate(NamedTuple):
    options: Options
    # Equal for moves that come to the same.
    result: bytes
    # The evaluation where it stops, which says little if that is at a reveal.
    value: float


def seat_of(view: View[Any]) -> int:
    assert view.seat is not None
    return view.seat


def is_deciding(match: Match[Any], seat: int, turn: int) -> bool:
    """Whether the seat has more to do in that turn than to end it."""
    return match.state.turn == turn and any(option != END_TURN for option in match.options(seat))


def press(match: Match[Any], seat: int, options: Iterable[Option]) -> Pressed:
    """Apply options up to the first reveal. One that is not on offer has resolved itself, and is skipped."""
    turn, pressed, events = match.state.turn, [], []
    for option in options:
        if is_deciding(match, seat, turn) and option in match.options(seat):
            step = match.apply(seat, option, hold_turn=True)
            pressed.append(option)
            events += step.events
            if step.revealed:
                return Pressed(tuple(pressed), events, True)
    return Pressed(tuple(pressed), events, False)


def press_as_normal(adviser: Adviser[Any], match: Match[Any], seat: int, chance: Chance) -> Pressed:
    strategy = adviser.strategy
    pressed = press(match, seat, strategy.think(match.view(seat), seat, strategy.efforts["normal"], chance))
    assert pressed.options, "a computer player's first option is on offer"
    return pressed


def completed(adviser: Adviser[Any], view: View[Any], start: Sequence[Option]) -> Candidate:
    """The move that begins so, and goes on as `normal` would."""
    game, seat, chance = adviser.game, seat_of(view), Chance()
    match = Match(game, game.sample(view, chance))
    options, _, revealed = press(match, seat, start)
    while not revealed and is_deciding(match, seat, view.known.turn):
        more, _, revealed = press_as_normal(adviser, match, seat, chance)
        options += more
    return Candidate(options, game.dump(match.state), adviser.strategy.evaluate(match.state, seat))


def main_option(adviser: Adviser[Any], options: Options) -> Option:
    return next((option for option in options if option.kind not in adviser.openers), options[-1])


def different_moves(adviser: Adviser[Any], view: View[Any], count: int, chance: Chance) -> list[Candidate]:
    """Up to `count`, the likeliest first. No two have the same main option, or come to the same."""
    found: dict[Option, Candidate] = {}
    for candidate in _likely_moves(adviser, view, chance):
        if all(candidate.result != other.result for other in found.values()):
            found.setdefault(main_option(adviser, candidate.options), candidate)
        if len(found) == count:
            break
    return list(found.values())


def _likely_moves(adviser: Adviser[Any], view: View[Any], chance: Chance) -> Iterator[Candidate]:
    strategy, seat = adviser.strategy, seat_of(view)
    begun: set[Option] = set()
    for line in strategy.lines(view, seat, strategy.efforts["hard"], chance):
        main = main_option(adviser, line.sure)
        if main not in begun:
            begun |= {main, line.sure[0]}
            yield completed(adviser, view, line.sure)
    begun |= adviser.side_options
    others = [option for option in Match(adviser.game, view.known).options(seat) if option not in begun]
    further = [completed(adviser, view, (option,)) for option in others[:_FURTHER_OPTIONS]]
    yield from sorted(further, key=lambda candidate: -candidate.value)


def alternatives(adviser: Adviser[Any], view: View[Any], played: Options, chance: Chance) -> list[Options]:
    """Other moves than the one played, with a better ending of that one if there is any."""
    own = completed(adviser, view, played)
    found = different_moves(adviser, view, adviser.budget.lines, chance)
    endings = [completed(adviser, view, played[:length]) for length in range(1, len(played))]
    best = max(endings, key=lambda candidate: candidate.value, default=own)
    if best.value > own.value + adviser.budget.least_points / 2:
        found.append(best)
    distinct = {candidate.result: candidate.options for candidate in found}
    return [options for result, options in distinct.items() if result != own.result]
