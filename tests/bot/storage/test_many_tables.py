"""What runs at every start and in the timers does not grow with the tables that are stored."""

import sqlite3
from contextlib import closing

import pytest

from bot.storage import places, schedule
from bot.storage.store import Store
from bot.tables import uptime
from bot.tables.options import HOUR
from bot.tables.uptime import Uptime
from tests.loopback.seeding import Plan, multiply, seed

TABLES = 700


@pytest.fixture
async def path(tmp_path):
    path = tmp_path / "many.db"
    multiply(path, await seed(path, [Plan("yak", progress=0)], owed=False), TABLES)
    return path


@pytest.mark.parametrize(
    ("query", "arguments"),
    [
        (places.tables_without_a_place, (0,)),
        (places.servers_left, (0,)),
        (schedule.next_moment, ()),
        (schedule.due, (0, 12)),
        (schedule.bring_forward, (30, 0)),
    ],
)
async def test_a_round_takes_fewer_steps_than_there_are_tables(path, query, arguments):
    steps = []

    async def counted(db):
        await query(db, *arguments)
        await db._connection.set_progress_handler(lambda: steps.append(1), 1)
        await query(db, *arguments)

    async with Store(path) as store:
        await store.write(counted)
    assert 0 < len(steps) < TABLES


async def test_after_an_outage_every_table_is_shown_again_a_few_at_a_time_and_across_restarts(path):
    now, owed = 1000.0, []
    for pause in (HOUR, 1, 1, 1, 1):
        async with Store(path) as store:
            await Uptime(store, lambda now=now: now).save()
        with closing(sqlite3.connect(path)) as db:
            owed += db.execute("SELECT count(owed_at) FROM tables").fetchone()
        now += pause
    assert owed == [0, uptime.TABLES_A_SAVE, 2 * uptime.TABLES_A_SAVE, TABLES, TABLES]
