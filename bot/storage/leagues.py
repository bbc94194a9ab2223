"""Queries on leagues."""

import json
from collections.abc import Iterable

from bot.storage.transaction import Transaction


async def by_id(db: Transaction, league_id: int) -> tuple[int, bytes] | None:
    """Its version and its record."""
    rows = await db.run("SELECT version, record FROM leagues WHERE id = ?", league_id)
    return (rows[0][0], rows[0][1]) if rows else None


async def latest_in_channel(db: Transaction, channel_id: int) -> int | None:
    found: int | None = await db.value("SELECT max(id) FROM leagues WHERE channel_id = ?", channel_id)
    return found


async def open_in_server(db: Transaction, guild_id: int) -> list[int]:
    """The channels that have an open league."""
    rows = await db.run("SELECT channel_id FROM leagues WHERE is_open AND guild_id = ?", guild_id)
    return [channel_id for (channel_id,) in rows]


async def of_member(db: Transaction, user_id: int) -> list[int]:
    rows = await db.run("SELECT league_id FROM league_members WHERE user_id = ?", user_id)
    return [league_id for (league_id,) in rows]


async def voided(db: Transaction, table_ids: list[int]) -> list[int]:
    query = "SELECT table_id FROM outcomes WHERE voided AND table_id IN (SELECT value FROM json_each(?))"
    return [table_id for (table_id,) in await db.run(query, json.dumps(table_ids))]


async def add(db: Transaction, guild_id: int, channel_id: int, due_at: float, record: bytes) -> int:
    query = "INSERT INTO leagues VALUES (NULL, ?, ?, 1, 1, ?, ?) RETURNING id"
    return int(await db.value(query, guild_id, channel_id, due_at, record))


async def save(db: Transaction, league_id: int, is_open: bool, due_at: float, record: bytes) -> None:
    query = "UPDATE leagues SET is_open = ?, version = version + 1, due_at = ?, record = ? WHERE id = ?"
    await db.run(query, is_open, due_at, record, league_id)


async def discard(db: Transaction, league_id: int) -> None:
    await db.run("DELETE FROM leagues WHERE id = ?", league_id)


async def change_members(db: Transaction, league_id: int, come: Iterable[int], gone: Iterable[int]) -> None:
    await db.run_for_each("INSERT INTO league_members VALUES (?, ?)", [(league_id, user) for user in come])
    query = "DELETE FROM league_members WHERE league_id = ? AND user_id = ?"
    await db.run_for_each(query, [(league_id, user) for user in gone])


async def set_due(db: Transaction, league_id: int, version: int | None, due_at: float | None) -> None:
    """Unless it has changed since that version, and so is owed something new."""
    query = "UPDATE leagues SET due_at = ? WHERE id = ? AND version = coalesce(?, version)"
    await db.run(query, due_at, league_id, version)


async def owe_all(db: Transaction, now: float) -> None:
    await db.run("UPDATE leagues SET due_at = ? WHERE is_open OR due_at IS NOT NULL", now)


async def next_moment(db: Transaction) -> float | None:
    moment: float | None = await db.value("SELECT min(due_at) FROM leagues WHERE due_at IS NOT NULL")
    return moment


async def take_due(db: Transaction, now: float, again_at: float, limit: int) -> list[int]:
    due = "SELECT id FROM leagues WHERE due_at <= ? ORDER BY due_at LIMIT ?"
    rows = await db.run(
        f"UPDATE leagues SET due_at = ? WHERE id IN ({due}) RETURNING id", again_at, now, limit
    )
    return [league_id for (league_id,) in rows]
