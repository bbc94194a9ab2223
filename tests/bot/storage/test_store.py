import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.storage import facts
from bot.storage.errors import CannotOpen, ChangedMeanwhile
from bot.storage.inspection import MIGRATIONS
from bot.storage.store import Store
from bot.tables import lobby
from bot.tables.component_sets import ComponentSets
from bot.tables.model import Actor
from bot.tables.service import Tables


def query(path, sql):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(sql).fetchall()


@pytest.fixture
async def path(tmp_path):
    await Store(tmp_path / "bot.db").close()
    query(tmp_path / "bot.db", "INSERT INTO facts VALUES ('kept', 'yes')")
    return tmp_path / "bot.db"


@pytest.mark.parametrize(
    ("change", "cause"),
    [("PRAGMA user_version = 99", "newer Tableside"), ("PRAGMA application_id = 7", "other program")],
)
def test_a_database_that_is_not_this_versions_is_refused_untouched(path, change, cause):
    query(path, change)
    before = path.read_bytes()
    with pytest.raises(CannotOpen, match=cause):
        Store(path)
    assert path.read_bytes() == before


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("a shopping list\n" * 20)
    with pytest.raises(CannotOpen, match="not a database"):
        Store(notes)
    assert notes.read_text() == "a shopping list\n" * 20


async def test_a_second_bot_is_refused_until_the_first_has_stopped(path):
    async with Store(path):
        with pytest.raises(CannotOpen, match="already using"):
            Store(path)
    await Store(path).close()


async def test_a_migration_backs_up_first(path, tmp_path):
    script = tmp_path / "next.sql"
    script.write_text("UPDATE facts SET value = 'migrated'")
    await Store(path, (*MIGRATIONS, script)).close()
    assert query(path, "SELECT value FROM facts") == [("migrated",)]
    backup = tmp_path / f"bot.db.format-{len(MIGRATIONS)}.backup"
    assert query(backup, "SELECT value FROM facts") == [("yes",)]
    await Store(backup).close()


async def test_a_migration_that_fails_changes_nothing(path, tmp_path):
    script = tmp_path / "next.sql"
    script.write_text("UPDATE facts SET value = 'half'; DROP TABLE missing")
    with pytest.raises(CannotOpen, match="missing"):
        Store(path, (*MIGRATIONS, script))
    assert query(path, "SELECT value FROM facts") == [("yes",)]
    await Store(path).close()


async def test_a_transaction_that_fails_is_rolled_back(path):
    async def write_and_fail(db):
        await facts.remember(db, "kept", "no")
        raise KeyError

    async with Store(path) as store:
        with pytest.raises(KeyError):
            await store.write(write_and_fail)
        assert await store.read(facts.recall, "kept") == "yes"
        assert await store.write_unsynced(lambda db: db.value("PRAGMA synchronous")) == 1
        assert await store.write(lambda db: db.value("PRAGMA synchronous")) == 2


@pytest.mark.parametrize("steps", range(12))
async def test_cancelling_a_write_at_any_step_leaves_it_whole_or_undone_and_nothing_open(path, steps):
    async def write_two(db):
        await facts.remember(db, "first", "1")
        await facts.remember(db, "second", "1")

    async with Store(path) as store:
        writing = asyncio.create_task(store.write(write_two))
        for _ in range(steps):
            await store.read(facts.recall, "kept")
        while not writing.done():
            writing.cancel()
            await asyncio.sleep(0)
        await store.write(facts.remember, "after", "1")
    assert query(path, "SELECT name FROM facts WHERE value = '1' ORDER BY 1") in (
        [("after",)],
        [("after",), ("first",), ("second",)],
    )


async def test_transactions_do_not_cut_into_each_other(path):
    async def count(db):
        await facts.remember(db, "count", str(int(await facts.recall(db, "count") or 0) + 1))

    async with Store(path) as store:
        await asyncio.gather(*(store.write(count) for _ in range(20)))
        assert await store.read(facts.recall, "count") == "20"


async def test_a_second_writer_cannot_save_over_a_change_that_it_never_loaded(path):
    ada, ben, cy = (Actor(user, "Name", "en", 1, 1) for user in (1, 2, 3))
    async with Store(path) as store:
        first, second = (Tables(store, ComponentSets(None), lambda: 0) for _ in range(2))
        table_id = (await first.open(ada, lobby.Invitation("yak"))).id
        with pytest.raises(ChangedMeanwhile):
            async with first.change(table_id) as slow:
                lobby.join(slow, ben)
                async with second.change(table_id) as quick:
                    lobby.join(quick, cy)
        assert [person.user_id for person in (await first.read(table_id)).table.people] == [1, 3]


def test_a_path_that_the_system_cannot_spell_is_refused_with_the_cause(tmp_path):
    with pytest.raises(CannotOpen, match="can't encode"):
        Store(tmp_path / "\ud800.db")
