"""Open tables at a glance: a server's, those that wait for a player, and those that have stalled."""

from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from bot.storage import open_tables
from bot.storage.transaction import Transaction
from bot.tables import clocks, upgrade
from bot.tables.loaded import LoadedTable
from bot.tables.model import Table
from bot.tables.options import limit_of, pace_of
from bot.tables.unreadable import UNREADABLE


class Listed(NamedTuple):
    id: int
    channel_id: int
    table: Table


def _readable(rows: Iterable[tuple[int, int, bytes]], now: float) -> list[Listed]:
    found = []
    for table_id, channel_id, record in rows:
        try:
            table = msgspec.json.decode(record, type=Table)
        except UNREADABLE:
            continue
        upgrade.add_defaults(table, now)
        found.append(Listed(table_id, channel_id, table))
    return found


async def of_server(db: Transaction, guild_id: int, now: float) -> list[Listed]:
    return _readable(await open_tables.of_server(db, guild_id), now)


async def waiting_for(db: Transaction, user_id: int, besides: int, now: float) -> list[Listed]:
    """The one that has waited longest comes first."""
    waits = [
        (wait.since, each)
        for each in _readable(await open_tables.others_of_player(db, user_id, besides), now)
        if (seat := each.table.seat_of(user_id)) is not None and (wait := each.table.seats[seat].wait)
    ]
    return [each for _, each in sorted(waits, key=lambda pair: pair[0])]


def is_stalled(loaded: LoadedTable) -> bool:
    """A player is out of time or gone, or nobody has touched the game for longer than a turn may take."""
    table = loaded.table
    if table.status != "playing":
        return False
    untouched = loaded.now - table.changed_at > max(pace_of(table).time_limit, limit_of(table).cap)
    return untouched or bool(clocks.replaceable_seats(loaded))
