"""Options tried out one by one, to compare what they say with what they do."""

from typing import Any, NamedTuple

from games.core import Match, Option
from rendering.presenter import Choice


class Trial(NamedTuple):
    presenter: Any
    seat: int
    option: Option
    choice: Choice
    before: Match
    after: Match
    events: list

    @property
    def game(self):
        return self.before.game


def trials(presenter, match, seat):
    """One for each option that the seat is shown."""
    decision = match.decision(seat)
    choices = presenter.choices(match.view(seat), seat, decision.offered)
    for option, choice in zip(decision.offered, choices, strict=True):
        if not choice.hidden:
            after = match.fork()
            events = after.apply(seat, option, hold_turn=True).events
            yield Trial(presenter, seat, option, choice, match, after, events)
