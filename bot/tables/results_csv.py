"""Results as CSV: one row for each person in each game."""

import csv
import io
import re
from collections.abc import Iterable
from datetime import UTC, datetime

from bot.storage.outcomes import FinishedGame, Finisher
from bot.tables.records import rating_step

COLUMNS = (
    *("table", "finished", "game", "seats", "user_id", "name", "place", "score"),
    *("forfeit", "rated", "rating_before", "rating_after", "voided"),
)
# A spreadsheet may split at semicolons or tabs instead of commas, so a cell can begin in mid-name too.
_FORMULA = re.compile(r"""(^|[;,\t\r\n])(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20])""")


def as_text(name: str) -> str:
    """With an apostrophe wherever a spreadsheet could take what follows for a formula."""
    return _FORMULA.sub(r"\1'", name)


def _row(game: FinishedGame, each: Finisher) -> tuple[object, ...]:
    finished = datetime.fromtimestamp(game.finished_at, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    return (
        *(game.table_id, finished, game.game, game.seats),
        *(each.user_id, as_text(each.name), each.place + 1, each.score, each.forfeit, int(each.rated)),
        *(rating_step(game, each) or (None, None)),
        int(game.voided),
    )


def results_csv(games: Iterable[FinishedGame]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([COLUMNS, *(_row(game, each) for game in games for each in game.finishers)])
    # Without the byte order mark, Excel garbles names that are not ASCII.
    return text.getvalue().encode("utf-8-sig")
