"""Queries on a table's past: its log, its undo stack and its turns."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from bot.storage.database import Connection

Stack = Literal["undo", "turns"]


class Snapshot(NamedTuple):
    number: int
    # The last log entry that had been written.
    log_number: int
    state: bytes


def append_log(db: Connection, table_id: int, entries: Iterable[tuple[int, bool, bytes]]) -> None:
    db.executemany("INSERT INTO log VALUES (?, ?, ?, ?)", [(table_id, *entry) for entry in entries])


def read_log(db: Connection, table_id: int, after: int = 0, last: int = -1) -> list[bytes]:
    query = "SELECT entry FROM log WHERE table_id = ? AND number > ? ORDER BY number DESC LIMIT ?"
    return [entry for (entry,) in db.execute(query, (table_id, after, last))][::-1]


def erase_moves(db: Connection, table_id: int, after: int) -> None:
    db.execute("DELETE FROM log WHERE table_id = ? AND number > ? AND is_move", (table_id, after))


def push(db: Connection, stack: Stack, table_id: int, snapshots: Iterable[Snapshot]) -> None:
    db.executemany(f"INSERT OR REPLACE INTO {stack} VALUES (?, ?, ?, ?)", [(table_id, *s) for s in snapshots])


def cut(db: Connection, stack: Stack, table_id: int, keep: int) -> None:
    db.execute(f"DELETE FROM {stack} WHERE table_id = ? AND number >= ?", (table_id, keep))


def snapshots(db: Connection, stack: Stack, table_id: int, first: int = 0, count: int = -1) -> list[Snapshot]:
    query = (
        f"SELECT number, log_number, state FROM {stack} WHERE table_id = ? AND number >= ? ORDER BY 1 LIMIT ?"
    )
    return [Snapshot(*row) for row in db.execute(query, (table_id, first, count))]
