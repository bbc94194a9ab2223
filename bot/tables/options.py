"""The options that every table has, beside its game's own."""

from typing import NamedTuple

from bot.tables.component_sets import ComponentSets
from bot.tables.model import Table
from games.core import TableOption
from games.registry import game_class
from rendering.words import LANGUAGES

MINUTE, HOUR, DAY = 60, 3600, 86400
HOUSE_SET = ""


class Pace(NamedTuple):
    first_reminder: float
    time_limit: float
    nudge_gap: float
    lobby_life: float


PACES = {
    "relaxed": Pace(first_reminder=12 * HOUR, time_limit=3 * DAY, nudge_gap=4 * HOUR, lobby_life=3 * DAY),
    "live": Pace(
        first_reminder=5 * MINUTE, time_limit=15 * MINUTE, nudge_gap=2 * MINUTE, lobby_life=2 * HOUR
    ),
}
TIME_LIMITS = {"hour": HOUR, "day": DAY, "week": 7 * DAY}

SHARED_OPTIONS = (
    TableOption("pace", tuple(PACES)),
    TableOption("limit", ("pace", *TIME_LIMITS)),
    TableOption("hints", ("on", "off")),
    TableOption("language", LANGUAGES),
    TableOption("display", ("pictures", "text")),
)


def lobby_options(game: str, sets: ComponentSets) -> tuple[TableOption, ...]:
    components = TableOption("components", (HOUSE_SET, *sets.names(game)))
    return (*game_class(game).table_options, *SHARED_OPTIONS, components)


def pace_of(table: Table) -> Pace:
    pace = PACES[table.options["pace"]]
    return pace._replace(time_limit=TIME_LIMITS.get(table.options["limit"], pace.time_limit))
