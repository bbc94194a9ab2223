"""Queries on a table's past: its log, its undo stack and its turns."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from bot.storage.transaction import Transaction

Stack = Literal["undo", "turns"]


class SavedState(NamedTuple):
    number: int
    # The last log entry that had been written.
    log_number: int
    state: bytes


async def append_log(db: Transaction, table_id: int, entries: Iterable[tuple[int, bool, bytes]]) -> None:
    await db.run_for_each("INSERT INTO log VALUES (?, ?, ?, ?)", [(table_id, *entry) for entry in entries])


async def read_log(db: Transaction, table_id: int) -> list[bytes]:
    query = "SELECT CAST(entry AS BLOB) FROM log WHERE table_id = ? ORDER BY number"
    return [entry for (entry,) in await db.run(query, table_id)]


async def erase_moves(db: Transaction, table_id: int, after: int) -> None:
    await db.run("DELETE FROM log WHERE table_id = ? AND number > ? AND is_move", table_id, after)


async def push(db: Transaction, stack: Stack, table_id: int, states: Iterable[SavedState]) -> None:
    rows = [(table_id, *state) for state in states]
    await db.run_for_each(f"INSERT OR REPLACE INTO {stack} VALUES (?, ?, ?, ?)", rows)


async def cut(db: Transaction, stack: Stack, table_id: int, keep: int) -> None:
    await db.run(f"DELETE FROM {stack} WHERE table_id = ? AND number >= ?", table_id, keep)


async def saved_states(
    db: Transaction, stack: Stack, table_id: int, first: int = 0, count: int = -1
) -> list[SavedState]:
    query = (
        f"SELECT number, log_number, CAST(state AS BLOB) FROM {stack} "
        "WHERE table_id = ? AND number >= ? ORDER BY 1 LIMIT ?"
    )
    return [SavedState(*row) for row in await db.run(query, table_id, first, count)]
