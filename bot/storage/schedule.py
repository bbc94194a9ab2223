"""Queries on when tables need attention: `due_at` for their own timers, and `owed_at` for Discord."""

from bot.storage.transaction import Transaction

NEXT_MOMENT = """SELECT min(at) FROM (
    SELECT min(due_at) AS at FROM tables WHERE due_at IS NOT NULL
    UNION ALL SELECT min(owed_at) FROM tables WHERE owed_at IS NOT NULL)"""


async def due(db: Transaction, now: float, limit: int) -> list[int]:
    """Tables whose time has come."""
    query = """SELECT id FROM tables WHERE due_at <= ?1
        UNION ALL SELECT id FROM tables WHERE owed_at <= ?1 LIMIT ?2"""
    return list(dict.fromkeys(table_id for (table_id,) in await db.run(query, now, limit)))


async def put_off_debts(db: Transaction, found: list[int], owed_again_at: float) -> None:
    """So that what they owe is not taken up twice at once."""
    put_off = [(owed_again_at, table_id) for table_id in found]
    await db.run_for_each("UPDATE tables SET owed_at = max(owed_at, ?) WHERE id = ?", put_off)


async def next_moment(db: Transaction) -> float | None:
    moment: float | None = await db.value(NEXT_MOMENT)
    return moment


async def bring_forward(db: Transaction, owed_by: float, now: float) -> None:
    await db.run("UPDATE tables SET owed_at = ?2 WHERE owed_at > ?2 AND owed_at <= ?1", owed_by, now)


async def owe_open_tables(db: Transaction, now: float, after_channel: int, limit: int) -> int | None:
    """The next few, in the order of their channels. Returns the last one's channel, if there may be more."""
    query = "SELECT id, channel_id FROM tables WHERE is_open AND channel_id > ? ORDER BY channel_id LIMIT ?"
    found = await db.run(query, after_channel, limit)
    owed = [(now, table_id) for table_id, _ in found]
    await db.run_for_each("UPDATE tables SET owed_at = ? WHERE id = ? AND owed_at IS NULL", owed)
    return found[-1][1] if len(found) == limit else None


async def postpone(db: Transaction, table_id: int, until: float) -> None:
    # max() with a NULL is NULL, so nothing becomes due that was not.
    query = "UPDATE tables SET due_at = max(due_at, ?1), owed_at = max(owed_at, ?1) WHERE id = ?2"
    await db.run(query, until, table_id)


async def save_delivery(
    db: Transaction, table_id: int, version: int, record: bytes, owed_at: float | None
) -> None:
    """If the table has moved on since `version`, a delivery stays owed."""
    query = "INSERT OR REPLACE INTO deliveries SELECT id, ? FROM tables WHERE id = ? AND length(record)"
    await db.run(query, record, table_id)
    await db.run("UPDATE tables SET owed_at = ? WHERE id = ? AND version = ?", owed_at, table_id, version)
