"""Queries on people: their settings, results and ratings."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.storage.database import Connection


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


class Record(NamedTuple):
    game: str
    played: int
    won: int
    best: int
    mean: float


def preferences(db: Connection, user_ids: Iterable[int]) -> dict[int, bytes]:
    query = "SELECT user_id, record FROM preferences WHERE user_id = ?"
    return dict(row for user_id in user_ids for row in db.execute(query, (user_id,)))


def save_preferences(db: Connection, user_id: int, record: bytes) -> None:
    db.execute("INSERT OR REPLACE INTO preferences VALUES (?, ?)", (user_id, record))


def add_results(db: Connection, results: Iterable[Result]) -> None:
    db.executemany("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?)", results)


def records(db: Connection, guild_id: int, user_id: int) -> list[Record]:
    query = """SELECT game, count(*), sum(place = 0), max(score), avg(score)
        FROM results WHERE user_id = ? AND guild_id = ? GROUP BY game"""
    return [Record(*row) for row in db.execute(query, (user_id, guild_id))]


_RATINGS = "SELECT user_id, name, mu, sigma, games FROM ratings WHERE guild_id = ? AND game = ?"


def rating(db: Connection, guild_id: int, game: str, user_id: int) -> Rating | None:
    row = db.execute(f"{_RATINGS} AND user_id = ?", (guild_id, game, user_id)).fetchone()
    return Rating(*row) if row else None


def leaders(db: Connection, guild_id: int, game: str, limit: int) -> list[Rating]:
    query = f"{_RATINGS} ORDER BY mu - 3 * sigma DESC LIMIT ?"
    return [Rating(*row) for row in db.execute(query, (guild_id, game, limit))]


def save_rating(db: Connection, guild_id: int, game: str, rated: Rating) -> None:
    db.execute("INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)", (guild_id, game, *rated))


def forget(db: Connection, user_id: int) -> None:
    for table in ("preferences", "results", "ratings", "members"):
        db.execute(f"DELETE FROM {table} WHERE user_id = ?", (user_id,))
