"""What a table from the first release lacks. It is filled in on loading, and stored with the next change."""

from collections.abc import Iterable

from bot.tables.model import Clock, Entry, Holder, Table
from bot.tables.options import limit_of

_SEAT_CHANGES = ("left", "returned", "handed-over", "replaced")


def add_defaults(table: Table, now: float) -> None:
    """The game stays as rated as it was, and keeps its vote and the time that has run."""
    if not table.is_open or "timeout" in table.options:
        return
    table.options |= {"rated": "on" if table.rated else "off", "timeout": "vote"}
    if table.status == "playing":
        # Its players were never told that it could be put away, so the days are counted from the upgrade.
        table.changed_at = now
    limit = limit_of(table).start
    for seat in table.seats:
        if seat.wait:
            seat.clock = Clock(limit, limit, seat.wait.since, used=True)


def lacks_holders(table: Table) -> bool:
    return any(seat.former and not seat.earlier_holders for seat in table.seats)


def find_holders(table: Table, log: Iterable[Entry]) -> None:
    for entry in log:
        if (note := entry.note) and note.kind in _SEAT_CHANGES and note.seat is not None:
            table.seats[note.seat].earlier_holders.append(Holder(note.person, entry.number))
