"""Databases of four-player games under way, built through bot.tables and not by pressing."""

import sqlite3
import time
from contextlib import closing
from functools import cache
from typing import NamedTuple

from bot.storage.store import Store
from bot.tables import lobby, persistence
from bot.tables.component_sets import ComponentSets
from bot.tables.loaded import LoadedTable
from bot.tables.model import Actor, Table
from bot.tables.persistence import AsLoaded
from bot.tables.service import settle
from bot.tables.turns import apply_option
from games.ai.selfplay import SelfPlay
from games.registry import house_game

NAMES = ("Ada", "Ben", "Cyril", "Dee")
TABLES_A_SERVER = 10
_BATCH = 500


class Plan(NamedTuple):
    game: str
    seed: int = 0
    # The level of each computer seat. They sit last.
    computers: tuple[str, ...] = ()
    # Who played the game so far, and how much of it.
    played_by: str = "random"
    progress: float = 0.5
    # Play goes on from there until a computer is to move.
    computer_up: bool = False


def actors(number):
    """The people of the table with this number. No two tables share a name, and so none share a picture."""
    guild_id, channel_id = 10**6 + number // TABLES_A_SERVER, 10**7 + number
    return [
        Actor(10**8 + 4 * number + seat, f"{name} {number}", "en", guild_id, channel_id)
        for seat, name in enumerate(NAMES)
    ]


@cache
def moves_of(game, level, seed):
    return [(seat, option) for seat, option, _ in SelfPlay(house_game(game), [level] * 4, {}, seed).moves()]


def seat_everyone(loaded, people, plan):
    for guest in people[1 : 4 - len(plan.computers)]:
        lobby.join(loaded, guest)
    for level in plan.computers:
        lobby.add_computer(loaded, people[0], level)
    lobby.start(loaded, people[0], ComponentSets(None), plan.seed, plan.seed)


@cache
def _template(plan):
    people, now = actors(0), time.time()
    table = Table(guild_id=0, channel_id=0, game=plan.game, options={}, changed_at=now)
    loaded = LoadedTable(0, 0, table, None, {}, now)
    lobby.prepare_lobby(loaded, people[0], lobby.Invitation(plan.game), ComponentSets(None))
    seat_everyone(loaded, people, plan)
    moves = moves_of(plan.game, plan.played_by, plan.seed) if plan.progress else []
    for count, (seat, option) in enumerate(moves):
        if count >= plan.progress * len(moves) and (loaded.thinking or not plan.computer_up):
            break
        apply_option(loaded, seat, option, by_hand=False)
    settle(loaded, AsLoaded.of(table))
    return loaded


async def _save(db, numbered_plans, owed_at):
    ids = []
    for number, plan in numbered_plans:
        loaded, people = _template(plan), actors(number)
        loaded.table.guild_id, loaded.table.channel_id = people[0].guild_id, people[0].channel_id
        for person, actor in zip(loaded.table.people, people, strict=False):
            person.user_id, person.name = actor.user_id, actor.name
        ids.append(await persistence.save(db, loaded, AsLoaded({}, "lobby", 0, 0), owed_at))
    return ids


async def seed(path, plans, *, first=0, owed=True):
    """Returns the tables' ids. The bot posts a table that is `owed` when it starts."""
    numbered, ids = list(enumerate(plans, first)), []
    async with Store(path) as store:
        for start in range(0, len(numbered), _BATCH):
            ids += await store.write(_save, numbered[start : start + _BATCH], time.time() if owed else None)
    return ids


def multiply(path, table_ids, total):
    """Copies these tables in turn, until there are `total` in all. Far quicker than `seed`.

    Each copy's rows have a channel and members of their own, but its record does not, so it cannot be played.
    """
    own = {
        "id": "new",
        "table_id": "new",
        "guild_id": f"guild_id + (1 << 40) + new / {TABLES_A_SERVER}",
        "channel_id": "(1 << 40) + new",
        "user_id": "user_id + (new << 32)",
    }
    with closing(sqlite3.connect(path)) as db:
        db.executescript("PRAGMA journal_mode = OFF; CREATE TEMP TABLE copies (new INTEGER PRIMARY KEY, old)")
        count, last = db.execute("SELECT count(*), max(id) FROM tables").fetchone()
        copies = ((last + 1 + n, table_ids[n % len(table_ids)]) for n in range(total - count))
        db.executemany("INSERT INTO copies VALUES (?, ?)", copies)
        for name in ("tables", "members", "log", "turns", "undo"):
            columns = [column for (column,) in db.execute("SELECT name FROM pragma_table_info(?)", (name,))]
            values = ", ".join(own.get(column, column) for column in columns)
            db.execute(
                f"INSERT INTO {name} SELECT {values} FROM copies CROSS JOIN {name} ON {columns[0]} = old"
            )
        db.commit()
        db.execute("PRAGMA journal_mode = WAL")
