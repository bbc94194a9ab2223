"""Queries on what a server's managers decide: its settings, who is barred, and the record of their acts."""

import hashlib
from typing import NamedTuple

from bot.storage.transaction import Transaction


class ActRow(NamedTuple):
    guild_id: int
    done_at: float
    kind: str
    # An id is None, and a name empty, once the person has been forgotten.
    user_id: int | None
    name: str
    member_id: int | None
    member_name: str
    channel_id: int | None
    details: bytes


_ACT_COLUMNS = ", ".join(ActRow._fields)


async def settings(db: Transaction, guild_id: int) -> bytes | None:
    record: bytes | None = await db.value("SELECT record FROM server_settings WHERE guild_id = ?", guild_id)
    return record


async def save_settings(db: Transaction, guild_id: int, record: bytes) -> None:
    await db.run("INSERT OR REPLACE INTO server_settings VALUES (?, ?)", guild_id, record)


def _digest(guild_id: int, user_id: int) -> bytes:
    return hashlib.sha256(f"{guild_id}:{user_id}".encode()).digest()


async def is_barred(db: Transaction, guild_id: int, user_id: int) -> bool:
    query = "SELECT 1 FROM bars WHERE guild_id = ? AND digest = ?"
    return bool(await db.value(query, guild_id, _digest(guild_id, user_id)))


async def add_bar(db: Transaction, guild_id: int, user_id: int, name: str) -> None:
    await db.run("INSERT INTO bars VALUES (?, ?, ?, ?)", guild_id, _digest(guild_id, user_id), user_id, name)


async def remove_bar(db: Transaction, guild_id: int, user_id: int) -> None:
    await db.run("DELETE FROM bars WHERE guild_id = ? AND digest = ?", guild_id, _digest(guild_id, user_id))


async def barred_names(db: Transaction, guild_id: int) -> list[str]:
    query = "SELECT name FROM bars WHERE guild_id = ? ORDER BY name"
    return [name for (name,) in await db.run(query, guild_id)]


async def add_act(db: Transaction, act: ActRow) -> None:
    await db.run(f"INSERT INTO acts ({_ACT_COLUMNS}) VALUES ({', '.join('?' * len(act))})", *act)


async def acts(db: Transaction, guild_id: int, skip: int, limit: int) -> list[ActRow]:
    """The newest first."""
    query = f"SELECT {_ACT_COLUMNS} FROM acts WHERE guild_id = ? ORDER BY id DESC LIMIT ? OFFSET ?"
    return [ActRow(*row) for row in await db.run(query, guild_id, limit, skip)]


async def forget(db: Transaction, user_id: int) -> None:
    await db.run("UPDATE bars SET user_id = NULL, name = '' WHERE user_id = ?", user_id)
    await db.run("UPDATE acts SET user_id = NULL, name = '' WHERE user_id = ?", user_id)
    await db.run("UPDATE acts SET member_id = NULL, member_name = '' WHERE member_id = ?", user_id)
    await db.run("DELETE FROM seeks WHERE user_id = ?", user_id)
