"""Queries on people: their settings, results and ratings."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.storage import servers
from bot.storage.transaction import Transaction

# A rating is provisional until it rests on this many games. The column `ratings.band` has it too.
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
    # What they were called at the table.
    name: str
    # Their score less the best other seat's, if everyone played to the end.
    margin: int | None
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
    seats: int


class Rating(NamedTuple):
    user_id: int
    name: str
    mu: float
    sigma: float
    games: int


async def preferences(db: Transaction, user_id: int) -> bytes | None:
    query = "SELECT CAST(record AS BLOB) FROM preferences WHERE user_id = ?"
    record: bytes | None = await db.value(query, user_id)
    return record


async def save_preferences(db: Transaction, user_id: int, record: bytes) -> None:
    await db.run("INSERT OR REPLACE INTO preferences VALUES (?, ?)", user_id, record)


def _insert(table: str, columns: Sequence[str]) -> str:
    return f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"


async def add_results(db: Transaction, outcome: Outcome, results: Sequence[Result]) -> None:
    number = await db.value(f"{_insert('outcomes', Outcome._fields)} RETURNING number", *outcome)
    rows = [(*result, number) for result in results]
    await db.run_for_each(_insert("results", (*Result._fields, "outcome")), rows)


_RATINGS = "SELECT user_id, name, mu, sigma, games FROM ratings WHERE guild_id = ? AND game = ?"


async def rating(db: Transaction, guild_id: int, game: str, user_id: int) -> Rating | None:
    rows = await db.run(f"{_RATINGS} AND user_id = ?", guild_id, game, user_id)
    return Rating(*rows[0]) if rows else None


async def leaders(db: Transaction, guild_id: int, game: str, limit: int) -> list[Rating]:
    query = f"{_RATINGS} ORDER BY band, weakness, user_id LIMIT ?"
    return [Rating(*row) for row in await db.run(query, guild_id, game, limit)]


async def place_of(db: Transaction, guild_id: int, game: str, user_id: int) -> int:
    """From 1, in the order of `leaders`."""
    here = "guild_id = ?1 AND game = ?2"
    in_band = f"SELECT count(*) FROM ratings INDEXED BY ratings_in_order WHERE {here} AND band = own.band"
    query = f"""SELECT 1 + (SELECT total(size) FROM rating_bands WHERE {here} AND band < own.band)
        + ({in_band} AND weakness < own.weakness) + ({in_band} AND weakness = own.weakness AND user_id < ?3)
        FROM ratings AS own WHERE {here} AND user_id = ?3"""
    return int(await db.value(query, guild_id, game, user_id) or 0)


async def save_rating(db: Transaction, guild_id: int, game: str, rated: Rating) -> None:
    # A REPLACE would not fire the trigger that keeps the bands' sizes.
    query = """INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
        ON CONFLICT DO UPDATE SET name = ?4, mu = ?5, sigma = ?6, games = ?7"""
    await db.run(query, guild_id, game, *rated)


async def drop_rating(db: Transaction, guild_id: int, game: str, user_id: int) -> None:
    query = "DELETE FROM ratings WHERE guild_id = ? AND game = ? AND user_id = ?"
    await db.run(query, guild_id, game, user_id)


async def forget(db: Transaction, user_id: int) -> None:
    await servers.forget(db, user_id)
    for table in ("preferences", "results", "ratings", "reviews", "members"):
        await db.run(f"DELETE FROM {table} WHERE user_id = ?", user_id)
