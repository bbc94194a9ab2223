"""Queries on people: their settings, results and ratings."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.storage import servers
from bot.storage.transaction import Transaction

# A rating is provisional until it rests on this many games.
PROVISIONAL_GAMES = 5


class Result(NamedTuple):
    user_id: int
    guild_id: int
    game: str
    table_id: int
    place: int
    score: int
    rated: bool
    seat: int
    # Why they were placed last, if they were.
    forfeit: str | None
    # They played the game to its end, so the score is worth comparing.
    complete: bool
    # Their rating after this game.
    mu: float | None = None
    sigma: float | None = None


class Outcome(NamedTuple):
    table_id: int
    guild_id: int
    game: str
    finished_at: float
    rated: bool
    entrants: bytes | None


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
    # Of the games that they played to the end.
    best: int | None
    mean: float | None


async def preferences(db: Transaction, user_id: int) -> bytes | None:
    record: bytes | None = await db.value("SELECT record FROM preferences WHERE user_id = ?", user_id)
    return record


async def save_preferences(db: Transaction, user_id: int, record: bytes) -> None:
    await db.run("INSERT OR REPLACE INTO preferences VALUES (?, ?)", user_id, record)


def _insert(table: str, columns: Sequence[str]) -> str:
    return f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"


async def add_results(db: Transaction, outcome: Outcome, results: Sequence[Result]) -> None:
    await db.run(_insert("outcomes", Outcome._fields), *outcome)
    await db.run_for_each(_insert("results", Result._fields), results)


async def totals(db: Transaction, guild_id: int, user_id: int) -> list[GameTotals]:
    query = """SELECT game, count(*), sum(place = 0),
        max(score) FILTER (WHERE complete), avg(score) FILTER (WHERE complete)
        FROM results WHERE user_id = ? AND guild_id = ? GROUP BY game"""
    return [GameTotals(*row) for row in await db.run(query, user_id, guild_id)]


_RATINGS = "SELECT user_id, name, mu, sigma, games FROM ratings WHERE guild_id = ? AND game = ?"


async def rating(db: Transaction, guild_id: int, game: str, user_id: int) -> Rating | None:
    rows = await db.run(f"{_RATINGS} AND user_id = ?", guild_id, game, user_id)
    return Rating(*rows[0]) if rows else None


async def leaders(db: Transaction, guild_id: int, game: str, limit: int) -> list[Rating]:
    query = f"{_RATINGS} ORDER BY games < {PROVISIONAL_GAMES}, mu - 3 * sigma DESC LIMIT ?"
    return [Rating(*row) for row in await db.run(query, guild_id, game, limit)]


async def save_rating(db: Transaction, guild_id: int, game: str, rated: Rating) -> None:
    await db.run("INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)", guild_id, game, *rated)


async def forget(db: Transaction, user_id: int) -> None:
    await servers.forget(db, user_id)
    for table in ("preferences", "results", "ratings", "members"):
        await db.run(f"DELETE FROM {table} WHERE user_id = ?", user_id)
