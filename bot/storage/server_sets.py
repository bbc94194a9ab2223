"""Queries on the component sets that a server has uploaded."""

from typing import NamedTuple

from bot.storage.transaction import Transaction


class UploadedSet(NamedTuple):
    id: int
    game: str
    name: str
    components: bytes
    # What the check found, as JSON.
    report: bytes


_SETS = "SELECT id, game, name, components, report FROM server_sets WHERE guild_id = ?"


async def of_game(db: Transaction, guild_id: int, game: str) -> list[UploadedSet]:
    return [UploadedSet(*row) for row in await db.run(f"{_SETS} AND game = ? ORDER BY name", guild_id, game)]


async def by_id(db: Transaction, guild_id: int, set_id: int) -> UploadedSet | None:
    rows = await db.run(f"{_SETS} AND id = ?", guild_id, set_id)
    return UploadedSet(*rows[0]) if rows else None


async def save(db: Transaction, guild_id: int, game: str, name: str, components: bytes, report: bytes) -> int:
    query = """INSERT INTO server_sets (guild_id, game, name, components, report) VALUES (?, ?, ?, ?, ?)
        ON CONFLICT (guild_id, game, name)
        DO UPDATE SET components = excluded.components, report = excluded.report RETURNING id"""
    set_id: int = await db.value(query, guild_id, game, name, components, report)
    return set_id


async def remove(db: Transaction, guild_id: int, game: str, name: str) -> None:
    for table in ("server_sets", "default_sets"):
        await db.run(
            f"DELETE FROM {table} WHERE guild_id = ? AND game = ? AND name = ?", guild_id, game, name
        )


async def default(db: Transaction, guild_id: int, game: str) -> str:
    query = "SELECT name FROM default_sets WHERE guild_id = ? AND game = ?"
    return await db.value(query, guild_id, game) or ""


async def save_default(db: Transaction, guild_id: int, game: str, name: str) -> None:
    await db.run("INSERT OR REPLACE INTO default_sets VALUES (?, ?, ?)", guild_id, game, name)
