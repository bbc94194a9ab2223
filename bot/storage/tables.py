"""Queries on tables, their members and their component sets."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.storage.errors import ChangedMeanwhile
from bot.storage.transaction import Transaction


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


class WholeTable(NamedTuple):
    """All that a press needs of a table."""

    row: TableRow
    delivery: bytes
    # A JSON object of the members' preferences, by user id.
    preferences: bytes
    # The end of the log, in no set order.
    recent: list[bytes]


# Leaves out practice: a table in a DM has no server, and a second try has no channel.
IN_A_CHANNEL = "(guild_id AND channel_id > 0)"
_COLUMNS = ", ".join(TableRow._fields)
_PUT_AWAY = """(CASE WHEN json_valid(CAST(record AS TEXT))
    THEN json_extract(CAST(record AS TEXT), '$.status') END IS 'put-away')"""
# Records are JSON, which has no raw line breaks.
_WHOLE_TABLE = f"""SELECT {", ".join(TableRow._fields[:-2])}, CAST(record AS BLOB), CAST(state AS BLOB),
    (SELECT CAST(record AS BLOB) FROM deliveries WHERE table_id = ?1),
    (SELECT CAST(json_group_object(user_id, json(CAST(preferences.record AS TEXT))) AS BLOB)
        FROM members JOIN preferences USING (user_id)
        WHERE table_id = ?1 AND json_valid(CAST(preferences.record AS TEXT))),
    (SELECT CAST(group_concat(entry, char(10)) AS BLOB)
        FROM (SELECT entry FROM log WHERE table_id = ?1 ORDER BY number DESC LIMIT ?2))
    FROM tables WHERE id = ?1 AND (is_open OR length(record))"""


async def whole_table(db: Transaction, table_id: int, log_entries: int) -> WholeTable | None:
    for *row, delivery, preferences, recent in await db.run(_WHOLE_TABLE, table_id, log_entries):
        return WholeTable(TableRow(*row), delivery or b"{}", preferences, (recent or b"").splitlines())
    return None


async def _table_id(db: Transaction, clause: str, *values: int) -> int | None:
    found: int | None = await db.value(f"SELECT id FROM tables WHERE {clause} ORDER BY id DESC", *values)
    return found


async def open_in_channel(db: Transaction, channel_id: int) -> int | None:
    return await _table_id(db, "channel_id = ? AND is_open", channel_id)


async def latest_in_channel(db: Transaction, channel_id: int) -> int | None:
    """The open table, or else the last one, unless that was discarded."""
    clause = """id = (SELECT id FROM tables WHERE channel_id = ? ORDER BY is_open DESC, id DESC LIMIT 1)
        AND (is_open OR length(record))"""
    return await _table_id(db, clause, channel_id)


async def last_played(db: Transaction, channel_id: int) -> int | None:
    clause = f"""id = (SELECT max(id) FROM tables
        WHERE channel_id = ? AND NOT is_open AND state IS NOT NULL AND length(record) AND NOT {_PUT_AWAY})"""
    return await _table_id(db, clause, channel_id)


async def of_member(db: Transaction, user_id: int, *, only_open: bool) -> list[int]:
    query = (
        "SELECT id FROM tables JOIN members ON table_id = id WHERE user_id = ? AND is_open >= ? ORDER BY id"
    )
    return [table_id for (table_id,) in await db.run(query, user_id, only_open)]


async def put_away_of_member(db: Transaction, user_id: int) -> list[int]:
    query = f"""SELECT id FROM tables JOIN members ON table_id = id
        WHERE user_id = ? AND NOT is_open AND {_PUT_AWAY} ORDER BY id DESC"""
    return [table_id for (table_id,) in await db.run(query, user_id)]


async def count_seats(db: Transaction, user_id: int) -> int:
    query = f"""SELECT count(*) FROM members JOIN tables ON table_id = id
        WHERE user_id = ? AND seated AND is_open AND {IN_A_CHANNEL}"""
    return int(await db.value(query, user_id))


async def count_open(db: Transaction, guild_id: int) -> int:
    query = f"SELECT count(*) FROM tables WHERE guild_id = ? AND is_open AND {IN_A_CHANNEL}"
    return int(await db.value(query, guild_id))


async def count_all_open(db: Transaction) -> int:
    return int(await db.value("SELECT count(*) FROM tables WHERE is_open"))


async def is_seated(db: Transaction, table_id: int, user_id: int) -> bool:
    query = "SELECT seated FROM members WHERE table_id = ? AND user_id = ?"
    return bool(await db.value(query, table_id, user_id))


async def save(db: Transaction, row: TableRow) -> int:
    """Insert the row if its id is 0, and otherwise put it in place of the version before. Returns the id."""
    if not row.id:
        insert = f"INSERT INTO tables ({_COLUMNS}) VALUES (NULL{', ?' * len(row[1:])}) RETURNING id"
        return int(await db.value(insert, *row[1:]))
    changing = "channel_id = ?, is_open = ?, version = ?, due_at = ?, owed_at = ?, record = ?, state = ?"
    update = f"UPDATE tables SET {changing} WHERE id = ? AND version = ? RETURNING id"
    if not await db.run(update, row.channel_id, *row[4:], row.id, row.version - 1):
        raise ChangedMeanwhile(row.id)
    return row.id


async def set_members(db: Transaction, table_id: int, seated_by_user: Mapping[int, bool]) -> None:
    await db.run("DELETE FROM members WHERE table_id = ?", table_id)
    rows = [(table_id, user_id, seated) for user_id, seated in seated_by_user.items()]
    await db.run_for_each("INSERT INTO members VALUES (?, ?, ?)", rows)


async def discard(db: Transaction, table_id: int) -> None:
    """Close a table that cannot be read, and drop the record that names its players."""
    closed = "is_open = 0, version = version + 1, due_at = NULL, owed_at = NULL, record = x''"
    # The place of a practice table tells whose it was.
    place = f"channel_id = iif({IN_A_CHANNEL}, channel_id, -1)"
    await db.run(f"UPDATE tables SET {closed}, {place} WHERE id = ?", table_id)
    await db.run("DELETE FROM deliveries WHERE table_id = ?", table_id)
    await db.run("DELETE FROM reviews WHERE table_id = ?", table_id)
    await set_members(db, table_id, {})


async def component_set(db: Transaction, digest: str) -> bytes:
    return await db.value("SELECT CAST(data AS BLOB) FROM component_sets WHERE hash = ?", digest) or b""


async def keep_component_set(db: Transaction, digest: str, data: bytes) -> None:
    """This also mends a damaged copy."""
    query = "INSERT INTO component_sets VALUES (?1, ?2) ON CONFLICT DO UPDATE SET data = ?2 WHERE data != ?2"
    await db.run(query, digest, data)
