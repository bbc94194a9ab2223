"""Queries on the members who are looking for a game."""

from bot.storage.transaction import Transaction


async def of_server(db: Transaction, guild_id: int, now: float) -> list[bytes]:
    query = "SELECT record FROM seeks WHERE guild_id = ? AND expires_at > ? ORDER BY expires_at"
    return [record for (record,) in await db.run(query, guild_id, now)]


async def save(db: Transaction, guild_id: int, user_id: int, expires_at: float, record: bytes) -> None:
    await db.run("INSERT OR REPLACE INTO seeks VALUES (?, ?, ?, ?)", guild_id, user_id, expires_at, record)


async def remove(db: Transaction, guild_id: int, user_id: int) -> bool:
    query = "DELETE FROM seeks WHERE guild_id = ? AND user_id = ? RETURNING 1"
    return bool(await db.run(query, guild_id, user_id))


async def any_expired(db: Transaction, now: float) -> bool:
    return bool(await db.value("SELECT 1 FROM seeks WHERE expires_at <= ? LIMIT 1", now))


async def remove_expired(db: Transaction, now: float) -> None:
    await db.run("DELETE FROM seeks WHERE expires_at <= ?", now)
