"""Finding what a seat pressed, which is not stored, from the states and events that are."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from games.ai.review.adviser import Adviser
from games.ai.review.lines import Options, is_deciding, press
from games.core import Event, Match, Step, View

# A turn that takes more tries than this to find is left unjudged.
MOST_TRIES = 20_000


class Frame(NamedTuple):
    """The whole state at the start of a turn, and the events since the frame before, private ones too."""

    state: Any
    events: Sequence[Event]


class Move(NamedTuple):
    """A part of a turn in which the seat learnt nothing, with what it knew."""

    view: View[Any]
    options: Options


def frames_of(match: Match[Any], steps: Iterable[Step]) -> list[Frame]:
    """What a table would store, while the steps are taken in the match."""
    frames, events = [Frame(match.game.copy(match.state), [])], list[Event]()
    for step in steps:
        events += step.events
        if match.state.turn != frames[-1].state.turn or match.over:
            frames.append(Frame(match.game.copy(match.state), events))
            events = []
    return frames


def moves_played(adviser: Adviser[Any], seat: int, before: Frame, after: Frame) -> list[Move] | None:
    """The seat's turn, cut after each reveal. None if it cannot be told for sure."""
    game = adviser.game
    match = Match(game, game.copy(before.state))
    if game.simultaneous(before.state):
        view = match.view(seat)
        draft = press(match, seat, adviser.draft_made(before.state, seat, after.events)).options
        return None if is_deciding(match, seat, before.state.turn) else [Move(view, draft)]
    left = _turn_played(match.fork(), seat, after)
    if left is None:
        return None
    moves = []
    while left and is_deciding(match, seat, before.state.turn):
        view = match.view(seat)
        pressed = press(match, seat, left).options
        moves.append(Move(view, pressed))
        left = left[len(pressed) :]
    return moves


def _turn_played(match: Match[Any], seat: int, after: Frame) -> Options | None:
    """An earlier release may have stored other states, and taken other steps by itself."""
    game, logged = match.game, list(after.events)
    fits: dict[tuple[bool, bool], dict[bytes, Options]] = {}
    for tries, (options, events, state) in enumerate(_ways(match, seat, _own(logged, seat), (), [])):
        if tries > MOST_TRIES:
            return None
        if state is not None:
            fit = (state == after.state, _agree(events, logged))
            fits.setdefault(fit, {}).setdefault(game.dump(state), options)
    closest = list(fits[max(fits)].values()) if fits else []
    return closest[0] if len(closest) == 1 else None


def _own(events: Sequence[Event], seat: int) -> list[Event]:
    return [event for event in events if event.seat == seat]


def _agree(told: Sequence[Event], logged: Sequence[Event]) -> bool:
    """An earlier release may have logged an event without its last arguments."""
    return len(told) == len(logged) and all(
        (new.kind, new.seat, new.audience, new.args[: len(old.args)])
        == (old.kind, old.seat, old.audience, old.args)
        for new, old in zip(told, logged, strict=True)
    )


def _ways(
    match: Match[Any], seat: int, wanted: list[Event], options: Options, events: list[Event]
) -> Iterator[tuple[Options, list[Event], Any]]:
    """Every try. Those that end the turn with just the wanted events of the seat come with their state."""
    for option in match.options(seat):
        trial = match.fork()
        line, told = (*options, option), events + trial.apply(seat, option).events
        own = _own(told, seat)
        ended = trial.state.turn != match.state.turn or trial.over
        yield line, told, trial.state if ended and _agree(own, wanted) else None
        if not ended and _agree(own, wanted[: len(own)]):
            yield from _ways(trial, seat, wanted, line, told)
