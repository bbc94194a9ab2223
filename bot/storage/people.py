"""Queries on people: their settings, results and ratings."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.storage.transaction import Transaction


class Result(NamedTuple):
    user_id: int
    guild_id: int
    game: str
    table_id: int
    place: int
    score: int
    rated: bool


class Rating(NamedTuple):
    user_id: int
    name: str
    mu: float
    sigma: float
    games: int


class GameTotals(NamedTuple):
    game: str
    played: int
    won: int
    best: int
    mean: float


async def preferences(db: Transaction, user_id: int) -> bytes | None:
    record: bytes | None = await db.value("SELECT record FROM preferences WHERE user_id = ?", user_id)
    return record


async def save_preferences(db: Transaction, user_id: int, record: bytes) -> None:
    await db.run("INSERT OR REPLACE INTO preferences VALUES (?, ?)", user_id, record)


async def add_results(db: Transaction, results: Sequence[Result]) -> None:
    await db.run_for_each("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?)", results)


async def totals(db: Transaction, guild_id: int, user_id: int) -> list[GameTotals]:
    query = """SELECT game, count(*), sum(place = 0), max(score), avg(score)
        FROM results WHERE user_id = ? AND guild_id = ? GROUP BY game"""
    return [GameTotals(*row) for row in await db.run(query, user_id, guild_id)]


_RATINGS = "SELECT user_id, name, mu, sigma, games FROM ratings WHERE guild_id = ? AND game = ?"


async def rating(db: Transaction, guild_id: int, game: str, user_id: int) -> Rating | None:
    rows = await db.run(f"{_RATINGS} AND user_id = ?", guild_id, game, user_id)
    return Rating(*rows[0]) if rows else None


async def leaders(db: Transaction, guild_id: int, game: str, limit: int) -> list[Rating]:
    query = f"{_RATINGS} ORDER BY mu - 3 * sigma DESC LIMIT ?"
    return [Rating(*row) for row in await db.run(query, guild_id, game, limit)]


async def save_rating(db: Transaction, guild_id: int, game: str, rated: Rating) -> None:
    await db.run("INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)", guild_id, game, *rated)


async def forget(db: Transaction, user_id: int) -> None:
    for table in ("preferences", "results", "ratings", "members"):
        await db.run(f"DELETE FROM {table} WHERE user_id = ?", user_id)
