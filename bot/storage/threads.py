"""Queries on the threads that tables were played in."""

from typing import NamedTuple

from bot.storage.transaction import Transaction


class ThreadParent(NamedTuple):
    parent_id: int | None
    private: bool


async def parent_of(db: Transaction, channel_id: int) -> ThreadParent | None:
    rows = await db.run("SELECT parent_id, private FROM thread_parents WHERE channel_id = ?", channel_id)
    return ThreadParent(*rows[0]) if rows else None


async def has_table(db: Transaction, channel_id: int) -> bool:
    return bool(await db.value("SELECT 1 FROM tables WHERE channel_id = ? LIMIT 1", channel_id))


async def save_parent(db: Transaction, channel_id: int, parent: ThreadParent) -> None:
    query = "SELECT channel_id, guild_id, ?, ? FROM tables WHERE channel_id = ? LIMIT 1"
    await db.run(f"INSERT OR REPLACE INTO thread_parents {query}", *parent, channel_id)
