"""What a move does, in the words of the log or of its buttons."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from operator import eq
from typing import Any

from games.ai.review.lines import seat_of
from games.ai.review.results import (
    Play,
)
from games.core import Chance, Event, Match, Option, View
from rendering.clipping import clip
from rendering.presenter import Choice
from rendering.registry import AnyPresenter

PLAY_LENGTH = 280
# Three lines on a phone.
_BRIEF_LENGTH = 150


def told_apart(presenter: AnyPresenter, view: View[Any], first: Play, second: Play) -> list[str]:
    """As the log would tell them, or where that says nothing or the same of both, as their buttons do."""
    logs = _side_by_side(presenter, view, first.events, second.events)
    if logs[0] == logs[1] and first.options != second.options:
        logs = ["", ""]
    if max(map(len, logs)) > _BRIEF_LENGTH:
        brief = _side_by_side(presenter, view, *(_major(presenter, play.events) for play in (first, second)))
        logs = brief if all(brief) and brief[0] != brief[1] else logs
    return [
        shortened(log, PLAY_LENGTH) or labels_of(steps_of(presenter, view, play.options))
        for play, log in zip((first, second), logs, strict=True)
    ]


def _major(presenter: AnyPresenter, events: Sequence[Event]) -> list[Event]:
    return [event for event in events if event.kind not in presenter.minor_events]


def _side_by_side(
    presenter: AnyPresenter, view: View[Any], first: Sequence[Event], second: Sequence[Event]
) -> list[str]:
    logs = [log_of(presenter, view, events) for events in (first, second)]
    shared = len(list(takewhile(bool, map(eq, first, second))))
    if all(logs) and logs[0] != logs[1] and shared > 1 and (rest := log_of(presenter, view, second[shared:])):
        logs[1] = presenter.words("review-same-start", rest=rest)
    return logs


def log_of(presenter: AnyPresenter, view: View[Any], events: Sequence[Event]) -> str:
    who = presenter.who(seat_of(view))
    return " · ".join(line.removeprefix(who).lstrip(" ·:") for line in presenter.narrate(events))


def shortened(log: str, length: int) -> str:
    """Cut between two deeds."""
    if len(log) <= length:
        return log
    kept = log[: length - 2].rpartition(" · " if " · " in log[:length] else ", ")[0]
    return f"{kept} …" if kept else clip(log, length)


def steps_of(presenter: AnyPresenter, view: View[Any], options: Sequence[Option]) -> Iterator[Choice]:
    """How the options are offered, for as long as today's rules offer them."""
    seat = seat_of(view)
    match = Match(presenter.game, presenter.game.sample(view, Chance()))
    for option in options:
        decision = match.decision(seat)
        if decision is None or option not in decision.offered:
            return
        yield presenter.choices(match.view(seat), seat, decision.offered)[decision.offered.index(option)]
        match.apply(seat, option, hold_turn=True)


def labels_of(steps: Iterable[Choice]) -> str:
    return clip(" → ".join(f"{step.emoji} {step.label}".strip() for step in steps), PLAY_LENGTH)
