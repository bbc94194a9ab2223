import asyncio
import json
import logging
import sqlite3
import time
from contextlib import closing

import msgspec
import pytest

from bot.app.health import Health, PressTimes, RecentErrors, press_times
from bot.storage.store import Store
from tests.bot.app.tools.running import tableside


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TABLESIDE_DATABASE", "games.db")
    yield (store := Store(tmp_path / "games.db"))
    asyncio.run(store.close())


def report(store, age=0, silent=0, **changes):
    now = time.time()
    health = Health("1.0", now - age, now - silent, True, 2, "", "", [], None)
    data = msgspec.json.encode(msgspec.structs.replace(health, **changes))
    store.path.with_name("games.db.status").write_bytes(data)


def problems():
    result = tableside("status", "--json")
    status = json.loads(result.stdout)
    assert (result.exit_code == 0) == status["well"] == (not status["problems"])
    assert all(problem in tableside("status").stdout for problem in status["problems"])
    return " ".join(status["problems"])


@pytest.mark.parametrize(
    ("health", "said"),
    [
        ({"connected": False}, "not connected"),
        ({"silent": 90}, "silent since"),
        ({"database_failure": "disk is full"}, "disk is full"),
        ({"backup_failure": "It failed."}, "It failed."),
        ({"age": 7200}, "no daily backup"),
    ],
)
def test_each_trouble_makes_the_bot_unwell(store, health, said):
    report(store)
    assert problems() == ""
    report(store, **health)
    assert said in problems()


def test_a_backlog_counts_only_once_the_bot_has_had_time_for_it(store):
    with closing(sqlite3.connect(store.path)) as db, db:
        db.execute(
            "INSERT INTO tables (guild_id, channel_id, game, is_open, version, owed_at, record) "
            "VALUES (1, 1, '', 1, 1, 1, '')"
        )
    report(store, age=60)
    assert (problems(), json.loads(tableside("status", "--json").stdout)["owed"]) == ("", 1)
    report(store, age=700)
    assert "overdue" in problems()


def test_a_bot_that_is_starting_or_killed_or_nowhere(store, monkeypatch):
    assert "starting" in problems()
    report(store)
    asyncio.run(store.close())
    assert problems() == "The bot is not running."
    store.path.write_text("no database " * 20)
    assert "is damaged" in problems()
    for path, said in {
        "absent.db": "no database at",
        "~games.db": "home folder",
        "x" * 300: "too long",
    }.items():
        monkeypatch.setenv("TABLESIDE_DATABASE", path)
        assert said in problems()


def test_press_times_and_errors():
    assert press_times([n / 1000 for n in range(101, 0, -1)]) == PressTimes(101, 51, 96, 101)
    logger, recent = logging.Logger("alone"), RecentErrors()
    logger.addHandler(recent)
    logger.info("Fine")
    logger.error("Table %d\nfailed", 3, exc_info=KeyError("a secret card"))
    assert [(each.level, each.text) for each in recent.errors] == [("error", "Table 3 failed: KeyError")]
