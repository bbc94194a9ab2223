"""Queries on finished games: reading them in order, and rewriting their ratings."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from bot.storage.transaction import Transaction

# Above every outcome's number, and short enough for a control's id.
LATEST = 10**17


class Finisher(NamedTuple):
    """A person's result. Computers and people who have been forgotten have none."""

    user_id: int
    name: str
    # None if the first release stored the result, and its table cannot be read.
    seat: int | None
    place: int
    score: int
    rated: bool
    forfeit: str | None
    complete: bool
    margin: int | None
    mu: float | None
    sigma: float | None


class FinishedGame(NamedTuple):
    number: int
    table_id: int
    game: str
    channel_id: int
    finished_at: float
    rated: bool
    voided: bool
    seats: int
    entrants: bytes | None
    # The best placed first.
    finishers: list[Finisher]

    def of(self, user_id: int) -> Finisher | None:
        return next((each for each in self.finishers if each.user_id == user_id), None)


class Selection(NamedTuple):
    """A server's finished games, or only those of one member or one game."""

    guild_id: int
    user_id: int | None = None
    game: str | None = None


_GAME_COLUMNS = len(FinishedGame._fields) - 1
_GAMES = """WITH chosen (number) AS ({numbers})
    SELECT number, o.table_id, o.game, channel_id, finished_at, o.rated, voided, seats, entrants,
        user_id, name, seat, place, score, r.rated, forfeit, complete, margin, mu, sigma
    FROM chosen CROSS JOIN outcomes AS o USING (number)
        CROSS JOIN tables ON id = o.table_id CROSS JOIN results AS r ON r.table_id = o.table_id
    ORDER BY number {order}, place, seat"""


async def _games(db: Transaction, numbers: str, order: str, *values: object) -> list[FinishedGame]:
    rows = await db.run(_GAMES.format(numbers=numbers, order=order), *values)
    return [
        FinishedGame._make((*game, [Finisher(*row[_GAME_COLUMNS:]) for row in own]))
        for game, own in groupby(rows, lambda row: row[:_GAME_COLUMNS])
    ]


async def games_beyond(
    db: Transaction, selection: Selection, number: int, limit: int = -1, *, later: bool
) -> list[FinishedGame]:
    """The games before or after that number, the nearest first. An index leads straight to them."""
    given = {name: value for name, value in selection._asdict().items() if value is not None}
    where = " AND ".join(f"{name} = ?" for name in given)
    if selection.user_id is None:
        named = "EXISTS (SELECT 1 FROM results WHERE table_id = outcomes.table_id)"
        source = f"SELECT number FROM outcomes WHERE {where} AND {named} AND number"
    else:
        source = f"SELECT outcome FROM results WHERE {where} AND outcome"
    beyond, order = (">", "ASC") if later else ("<", "DESC")
    numbers = f"{source} {beyond} ? ORDER BY 1 {order} LIMIT ?"
    return await _games(db, numbers, order, *given.values(), number, limit)


async def game_at(db: Transaction, guild_id: int, table_id: int) -> FinishedGame | None:
    numbers = "SELECT number FROM outcomes WHERE guild_id = ? AND table_id = ?"
    return next(iter(await _games(db, numbers, "ASC", guild_id, table_id)), None)


async def channel_of_others_game(db: Transaction, guild_id: int, table_id: int, user_id: int) -> int | None:
    query = """SELECT channel_id FROM outcomes JOIN tables ON id = table_id
        WHERE outcomes.guild_id = ? AND id = ?
        AND NOT EXISTS (SELECT 1 FROM members WHERE table_id = id AND user_id = ?)"""
    found: int | None = await db.value(query, guild_id, table_id, user_id)
    return found


async def save_ratings(db: Transaction, games: Sequence[FinishedGame]) -> None:
    """The ratings before and after each of these games."""
    entrants = [(game.entrants, game.number) for game in games]
    await db.run_for_each("UPDATE outcomes SET entrants = ? WHERE number = ?", entrants)
    await db.run_for_each(
        "UPDATE results SET seat = ?, mu = ?, sigma = ? WHERE table_id = ? AND user_id = ?",
        [(f.seat, f.mu, f.sigma, game.table_id, f.user_id) for game in games for f in game.finishers],
    )


async def mark_voided(db: Transaction, table_id: int) -> None:
    await db.run("UPDATE outcomes SET voided = 1, rated = 0 WHERE table_id = ?", table_id)
    await db.run("UPDATE results SET rated = 0, mu = NULL, sigma = NULL WHERE table_id = ?", table_id)
