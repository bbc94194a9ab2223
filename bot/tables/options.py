"""The options that every table has, beside its game's own."""

from typing import NamedTuple

from bot.tables.model import Table
from bot.tables.offered_sets import OfferedSets
from games.core import TableOption
from games.registry import game_class
from rendering.words import LANGUAGES

MINUTE, HOUR, DAY = 60, 3600, 86400


class Pace(NamedTuple):
    first_reminder: float
    time_limit: float
    nudge_gap: float
    lobby_life: float
    # For how long in all one player may pause a game without the others' consent.
    pause_allowance: float


class TimeLimit(NamedTuple):
    """A seat begins with `start`, and each of its turns adds `increment`, up to `cap`."""

    start: float
    increment: float
    cap: float

    @classmethod
    def each_turn(cls, seconds: float) -> "TimeLimit":
        return cls(seconds, seconds, seconds)


PACES = {
    "relaxed": Pace(
        first_reminder=12 * HOUR,
        time_limit=3 * DAY,
        nudge_gap=4 * HOUR,
        lobby_life=3 * DAY,
        pause_allowance=12 * HOUR,
    ),
    "live": Pace(
        first_reminder=5 * MINUTE,
        time_limit=15 * MINUTE,
        nudge_gap=2 * MINUTE,
        lobby_life=2 * HOUR,
        pause_allowance=10 * MINUTE,
    ),
}
TIME_LIMITS = {
    "hour": TimeLimit.each_turn(HOUR),
    "day": TimeLimit.each_turn(DAY),
    "week": TimeLimit.each_turn(7 * DAY),
    "bank-live": TimeLimit(start=20 * MINUTE, increment=2 * MINUTE, cap=30 * MINUTE),
    "bank-fast": TimeLimit(start=DAY, increment=4 * HOUR, cap=2 * DAY),
    "bank-slow": TimeLimit(start=3 * DAY, increment=DAY, cap=7 * DAY),
}

SHARED_OPTIONS = (
    TableOption("rated", ("on", "off")),
    TableOption("pace", tuple(PACES)),
    TableOption("limit", ("pace", *TIME_LIMITS)),
    TableOption("timeout", ("vote", "stand-in")),
    TableOption("hints", ("on", "off")),
    TableOption("language", LANGUAGES),
    TableOption("display", ("pictures", "text")),
)
# These change nothing for one person who is never alerted.
AMONG_PEOPLE = ("rated", "pace", "limit", "timeout")


def lobby_options(offered: OfferedSets) -> tuple[TableOption, ...]:
    return (
        *game_class(offered.game).table_options,
        *SHARED_OPTIONS,
        TableOption("components", offered.names),
    )


def pace_of(table: Table) -> Pace:
    return PACES[table.options["pace"]]


def limit_of(table: Table) -> TimeLimit:
    return TIME_LIMITS.get(table.options["limit"]) or TimeLimit.each_turn(pace_of(table).time_limit)


def is_live(table: Table) -> bool:
    """Played in one sitting."""
    return table.options["pace"] == "live" or table.options["limit"] == "bank-live"
