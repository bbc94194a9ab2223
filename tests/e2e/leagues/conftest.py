import pytest

from tests.e2e.long_tables.helpers import DAY


@pytest.fixture(autouse=True)
def no_hourly_round(monkeypatch):
    """Weeks pass quickly without it, and it cannot cover for a timer that was never set."""
    monkeypatch.setattr("bot.ui.timers.LONGEST_SLEEP", 1000 * DAY)
