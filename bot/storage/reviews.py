"""Queries on reviews: those that are kept, and those that have been asked for."""

from bot.storage.transaction import Transaction

# In place of a user, for everyone who did not play.
ONLOOKERS = 0
_ONE = "table_id = ?1 AND user_id = ?2"


async def find(db: Transaction, table_id: int, user_id: int) -> bytes | None:
    query = f"SELECT CAST(record AS BLOB) FROM reviews WHERE {_ONE}"
    record: bytes | None = await db.value(query, table_id, user_id)
    return record


async def ask(db: Transaction, table_id: int, user_id: int) -> None:
    """Not for somebody who has just been forgotten."""
    known = f"?2 = {ONLOOKERS} OR EXISTS (SELECT 1 FROM members WHERE {_ONE})"
    await db.run(f"INSERT OR REPLACE INTO reviews SELECT ?1, ?2, NULL WHERE {known}", table_id, user_id)


async def owed(db: Transaction) -> list[tuple[int, int]]:
    return await db.run("SELECT table_id, user_id FROM reviews INDEXED BY reviews_owed WHERE record IS NULL")


async def keep(db: Transaction, table_id: int, user_id: int, record: bytes) -> None:
    """Unless the request has been deleted meanwhile."""
    await db.run(f"UPDATE reviews SET record = ?3 WHERE {_ONE}", table_id, user_id, record)


async def drop(db: Transaction, table_id: int, user_id: int) -> None:
    await db.run(f"DELETE FROM reviews WHERE {_ONE}", table_id, user_id)
