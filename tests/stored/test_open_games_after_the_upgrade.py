"""Games from the first release, which had no clocks and did not record who had held a seat."""

import json
import sqlite3
from contextlib import closing

from bot.storage import people
from bot.storage.outcomes import Selection
from bot.storage.store import Store
from bot.tables import clocks, endings, schedule, seating
from bot.tables.careers import Career
from bot.tables.component_sets import ComponentSets
from bot.tables.model import Actor
from bot.tables.naming import names_at
from bot.tables.options import DAY
from bot.tables.records import Records, Viewer
from bot.tables.service import Tables
from rendering.words import Words
from tests.stored.test_released_formats import unpack

SAVED_AT = 1_800_000_000
UPGRADED_AT = SAVED_AT + 40 * DAY


async def test_they_keep_their_limit_and_vote_stay_rated_and_get_their_thirty_days(tmp_path):
    now = UPGRADED_AT
    async with Store(unpack(1, "tableside.db", tmp_path / "old.db")) as store:
        tables = Tables(store, ComponentSets(None), lambda: now)
        await schedule.run_round(tables)
        for table_id in (1, 2, 3):
            loaded = await tables.read(table_id)
            assert (loaded.table.status, loaded.table.options["timeout"]) == ("playing", "vote")
            assert clocks.deadline(loaded, loaded.waiting[0]) == UPGRADED_AT + 3 * DAY
        for user in (1, 2):
            async with tables.change(1) as loaded:
                seating.resign(loaded, Actor(user, "Player", "en"))
        async with tables.change(1) as loaded:
            endings.take_win(loaded, Actor(3, "Player", "en"))
        assert [each.user_id for each in await store.read(people.leaders, 1, loaded.table.game, 9)] == [
            3,
            2,
            1,
        ]
        now += 30 * DAY
        await schedule.run_round(tables)
        assert await tables.put_away_tables_of(1) == [3, 2]


async def test_their_results_stay_and_their_logs_tell_who_had_left(tmp_path):
    path = unpack(1, "tableside.db", tmp_path / "old.db")
    with closing(sqlite3.connect(path)) as db, db:
        record = json.loads(db.execute("SELECT record FROM tables WHERE id = 1").fetchone()[0])
        record["log_length"] = left_at = record["log_length"] + 1
        record["seats"][0] |= {
            "person": None,
            "computer": "normal",
            "kept_for": 0,
            "former": [0],
            "wait": None,
        }
        entry = {"number": left_at, "note": {"kind": "left", "person": 0, "seat": 0}}
        db.execute("UPDATE tables SET record = ? WHERE id = 1", [json.dumps(record).encode()])
        db.execute("INSERT INTO log VALUES (1, ?, 0, ?)", [left_at, json.dumps(entry).encode()])
        db.execute("INSERT INTO results VALUES (1, 1, 'yak', 2, 0, 31, 1)")
        db.execute("INSERT INTO ratings VALUES (1, 'yak', 1, 'Player 1', 27.5, 8.0, 1)")
    async with Store(path) as store:
        table = (await Tables(store, ComponentSets(None), lambda: UPGRADED_AT).read(1)).table
        assert [names_at(table, number, Words("en"))[0] for number in (2, left_at + 1)] == [
            "Player 1",
            "Normal bot",
        ]
        career = Career(1, await Records(store).games(Selection(1, 1), Viewer(1, can_see=None)))
        assert [(game.game, own.place) for game, own in career.results] == [("yak", 0)]
        assert [each.value for each in career.scores] == [31]
        assert await store.read(people.rating, 1, "yak", 1) == (1, "Player 1", 27.5, 8.0, 1)
