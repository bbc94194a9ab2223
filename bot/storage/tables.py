"""Queries on tables, their members and their component sets."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.storage.database import Connection


class TableRow(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    game: str
    is_open: bool
    version: int
    due_at: float | None
    owed_at: float | None
    record: bytes
    state: bytes | None


_COLUMNS = ", ".join(TableRow._fields)


def _rows(db: Connection, clause: str, *values: int) -> list[TableRow]:
    return [TableRow(*row) for row in db.execute(f"SELECT {_COLUMNS} FROM tables {clause}", values)]


def by_id(db: Connection, table_id: int) -> TableRow | None:
    return next(iter(_rows(db, "WHERE id = ?", table_id)), None)


def latest_in_channel(db: Connection, channel_id: int) -> TableRow | None:
    """The open table, if there is one: no other can be opened until it closes."""
    return next(iter(_rows(db, "WHERE channel_id = ? ORDER BY id DESC LIMIT 1", channel_id)), None)


def last_played(db: Connection, channel_id: int) -> int | None:
    clause = "WHERE channel_id = ? AND NOT is_open AND state IS NOT NULL AND length(record) ORDER BY id DESC"
    row = db.execute(f"SELECT id FROM tables {clause} LIMIT 1", (channel_id,)).fetchone()
    return row[0] if row else None


def of_member(db: Connection, user_id: int, *, only_open: bool) -> list[TableRow]:
    clause = "JOIN members ON table_id = id WHERE user_id = ? AND is_open >= ? ORDER BY id"
    return _rows(db, clause, user_id, only_open)


def count_seats(db: Connection, user_id: int) -> int:
    query = (
        "SELECT count(*) FROM members JOIN tables ON table_id = id WHERE user_id = ? AND seated AND is_open"
    )
    return int(db.execute(query, (user_id,)).fetchone()[0])


def count_open(db: Connection, guild_id: int) -> int:
    return int(
        db.execute("SELECT count(*) FROM tables WHERE guild_id = ? AND is_open", (guild_id,)).fetchone()[0]
    )


def is_seated(db: Connection, table_id: int, user_id: int) -> bool:
    query = "SELECT 1 FROM members WHERE table_id = ? AND user_id = ? AND seated"
    return db.execute(query, (table_id, user_id)).fetchone() is not None


def save(db: Connection, row: TableRow) -> int:
    """Insert the row if its id is 0, and otherwise update it. Returns the id."""
    if row.id:
        changing = "is_open = ?, version = ?, due_at = ?, owed_at = ?, record = ?, state = ?"
        db.execute(f"UPDATE tables SET {changing} WHERE id = ?", (*row[4:], row.id))
        return row.id
    cursor = db.execute(f"INSERT INTO tables ({_COLUMNS}) VALUES (NULL{', ?' * len(row[1:])})", row[1:])
    assert cursor.lastrowid
    return cursor.lastrowid


def set_members(db: Connection, table_id: int, seated_by_user: Mapping[int, bool]) -> None:
    db.execute("DELETE FROM members WHERE table_id = ?", (table_id,))
    rows = [(table_id, user_id, seated) for user_id, seated in seated_by_user.items()]
    db.executemany("INSERT INTO members VALUES (?, ?, ?)", rows)


def discard(db: Connection, table_id: int) -> None:
    """Close a table that cannot be read, and drop the record that names its players."""
    query = "UPDATE tables SET is_open = 0, due_at = NULL, owed_at = NULL, record = x'' WHERE id = ?"
    db.execute(query, (table_id,))
    db.execute("DELETE FROM deliveries WHERE table_id = ?", (table_id,))
    set_members(db, table_id, {})


def needing_attention(db: Connection, due_by: float, owed_by: float, limit: int) -> list[int]:
    query = (
        "SELECT id FROM tables WHERE due_at <= ? UNION ALL SELECT id FROM tables WHERE owed_at <= ? LIMIT ?"
    )
    return list(dict.fromkeys(table_id for (table_id,) in db.execute(query, (due_by, owed_by, limit))))


def next_attention(db: Connection) -> float | None:
    query = """SELECT min(at) FROM (
        SELECT min(due_at) AS at FROM tables WHERE due_at IS NOT NULL
        UNION ALL SELECT min(owed_at) FROM tables WHERE owed_at IS NOT NULL)"""
    moment: float | None = db.execute(query).fetchone()[0]
    return moment


def postpone(db: Connection, table_id: int, until: float) -> None:
    # max() with a NULL is NULL, so nothing becomes due that was not.
    query = "UPDATE tables SET due_at = max(due_at, :until), owed_at = max(owed_at, :until) WHERE id = :id"
    db.execute(query, {"until": until, "id": table_id})


def delivery(db: Connection, table_id: int) -> bytes | None:
    row = db.execute("SELECT record FROM deliveries WHERE table_id = ?", (table_id,)).fetchone()
    return row[0] if row else None


def save_delivery(db: Connection, table_id: int, version: int, record: bytes, owed_at: float | None) -> None:
    """If the table has moved on since `version`, a delivery stays owed."""
    db.execute("INSERT OR REPLACE INTO deliveries VALUES (?, ?)", (table_id, record))
    db.execute("UPDATE tables SET owed_at = ? WHERE id = ? AND version = ?", (owed_at, table_id, version))


def component_set(db: Connection, digest: str) -> bytes:
    row = db.execute("SELECT data FROM component_sets WHERE hash = ?", (digest,)).fetchone()
    return row[0] if row else b""


def keep_component_set(db: Connection, digest: str, data: bytes) -> None:
    db.execute("INSERT OR IGNORE INTO component_sets VALUES (?, ?)", (digest, data))
