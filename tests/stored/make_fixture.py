"""Saves what a release stores, such as games in mid-turn: `python -m tests.stored.make_fixture`.

Run it once for each new format version. A fixture that has been released is never made again.
"""

import asyncio
import gzip
import tempfile
from pathlib import Path

import msgspec

from bot.leagues import entries, organising, rounds
from bot.leagues.model import League
from bot.leagues.service import Leagues
from bot.storage.backup import copy_database
from bot.storage.inspection import MIGRATIONS
from bot.storage.store import Store
from bot.tables import lobby, play
from bot.tables.acts import Act
from bot.tables.component_sets import ComponentSets
from bot.tables.members import Members
from bot.tables.model import Actor
from bot.tables.offered_sets import save_upload
from bot.tables.preferences import Preferences
from bot.tables.service import Tables
from bot.tables.set_checker import SetReport
from games.ai.players import ComputerPlayer
from games.registry import dump_components, game_class, game_names, house_game, house_text
from games.sets import load_set
from games.sets.workbook.writing import write_workbook
from rendering.words import Words

FIXTURES = Path(__file__).parent / "fixtures"
UPLOAD = b'based_on = "house"\n[scoring]\nstupa = 9'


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


async def upload_a_set(tables):
    components, report = (
        dump_components(load_set(game_class("yak"), UPLOAD)),
        SetReport(6, 2, ["colours: all 8"]),
    )
    await tables.store.write(
        save_upload, 1, "yak", tables.sets, "mine", components, msgspec.json.encode(report)
    )


async def begin_a_league(tables):
    """The first of its two tables is open."""
    leagues, players = Leagues(tables), [Actor(user, f"Player {user}", "en", 1, 50) for user in range(20, 24)]
    league = League(
        guild_id=1,
        channel_id=50,
        game="yak",
        name="Winter",
        system="swiss",
        size=2,
        round_count=2,
        options={},
        seed=1,
        threads=True,
    )
    for player in players:
        entries.join(league, player)
    organising.start(league, threads=True)
    league_id = await leagues.create(league, players[0], Act("league-new", {"game": "yak"}, None, 50))
    await rounds.move_on(leagues, league_id)
    await rounds.open_table(leagues, league_id, (await leagues.read(league_id)).league, 0, 51)


async def make(path):
    async with Store(path) as store:
        tables = Tables(store, ComponentSets(None), lambda: 1_800_000_000)
        await fill(tables)
        await finish_a_game(tables)
        await upload_a_set(tables)
        await begin_a_league(tables)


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
        (folder / f"{game}.xlsx").write_bytes(write_workbook(house_game(game), Words("en", game)))


if __name__ == "__main__":
    main()
