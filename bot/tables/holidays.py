"""A holiday stops a person's clocks. It comes out of an allowance for any 365 days."""

from msgspec.structs import replace

from bot.tables.model import Refused
from bot.tables.options import DAY
from bot.tables.preferences import Preferences
from bot.tables.spans import Span

ALLOWANCE_DAYS = 28
YEAR = 365 * DAY


def days_left(preferences: Preferences, now: float) -> int:
    """A holiday that is going on counts in full, and every day that was begun counts whole."""
    recent = [span for span in preferences.holidays if span.end > now - YEAR]
    return ALLOWANCE_DAYS + sum(round(span.start - span.end) // DAY for span in recent)


def with_holiday(preferences: Preferences, days: int, now: float) -> Preferences:
    """A holiday of that many days from now, in place of any that is going on. Unused days are given back."""
    past = [Span(span.start, min(span.end, now)) for span in preferences.holidays if span.end > now - YEAR]
    # Changing a holiday goes on with it, so that its first day is not counted twice.
    start = past.pop().start if days and preferences.holiday_until(now) else now
    changed = replace(preferences, holidays=(*past, Span(start, now + days * DAY)) if days else tuple(past))
    if (left := days_left(changed, now)) < 0:
        raise Refused("holiday-too-long", days=max(0, days + left), allowance=ALLOWANCE_DAYS)
    return changed
