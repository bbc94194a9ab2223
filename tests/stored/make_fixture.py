"""Saves a database with a game of each kind in mid-turn: `python -m tests.stored.make_fixture`.

Run it once for each new format version. A fixture that has been released is never made again.
"""

import asyncio
import gzip
import tempfile
from pathlib import Path

from bot.storage.backup import copy_database
from bot.storage.inspection import MIGRATIONS
from bot.storage.store import Store
from bot.tables import lobby, play
from bot.tables.component_sets import ComponentSets
from bot.tables.members import Members
from bot.tables.model import Actor
from bot.tables.preferences import Preferences
from bot.tables.service import Tables
from games.ai.players import ComputerPlayer
from games.registry import game_names, house_text

FIXTURES = Path(__file__).parent / "fixtures"


async def press(tables, table_id, level="random"):
    """One move by whoever is up, through the same door as a press in Discord."""
    async with tables.change(table_id) as loaded:
        seat, match = loaded.waiting[0], loaded.match
        token = loaded.table.seats[seat].token
        option = ComputerPlayer(match.game, level, token).choose(match.view(seat))[0]
        actor = Actor(loaded.table.user_at(seat), f"Player {seat + 1}", "en")
        play.move(loaded, actor, token, match.decision(seat).offered.index(option))
    return loaded


async def fill(tables):
    await Members(tables).set_preferences(1, Preferences("dm", 60, "Europe/Berlin", 22, 7))
    for channel, game in enumerate(game_names(), start=1):
        host, *guests = [Actor(user, f"Player {user}", "en", 1, channel) for user in (1, 2, 3)]
        table_id = (await tables.open(host, lobby.Invitation(game))).id
        async with tables.change(table_id) as loaded:
            for guest in guests:
                lobby.join(loaded, guest)
            tables.start(loaded, host)
        while loaded.table.turns < 35 or loaded.table.undo_depth < 2:
            loaded = await press(tables, table_id, "easy")
        async with tables.change(table_id) as loaded:
            for seat in range(3):
                for plan in loaded.match.game.plans(loaded.match.view(seat))[:1]:
                    if seat not in loaded.waiting:
                        play.queue(loaded, seat, plan)


async def finish_a_game(tables):
    """Between other people, so that the results and ratings have rows."""
    host, guest = (Actor(user, f"Player {user}", "en", 1, 99) for user in (8, 9))
    table_id = (await tables.open(host, lobby.Invitation(game_names()[0]))).id
    async with tables.change(table_id) as loaded:
        lobby.join(loaded, guest)
        tables.start(loaded, host)
    while loaded.table.is_open:
        loaded = await press(tables, table_id)


async def make(path):
    async with Store(path) as store:
        tables = Tables(store, ComponentSets(None), lambda: 1_800_000_000)
        await fill(tables)
        await finish_a_game(tables)


def main():
    folder = FIXTURES / f"format-{len(MIGRATIONS)}"
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        live, copy = Path(scratch, "live.db"), Path(scratch, "copy.db")
        asyncio.run(make(live))
        copy_database(live, copy)
        (folder / "tableside.db.gz").write_bytes(gzip.compress(copy.read_bytes(), mtime=0))
    for game in game_names():
        (folder / f"{game}.toml.gz").write_bytes(gzip.compress(house_text(game).encode(), mtime=0))


if __name__ == "__main__":
    main()
