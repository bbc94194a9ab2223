import sqlite3
from contextlib import closing

import pytest

from bot.storage import facts
from bot.storage.database import Database
from bot.storage.errors import CannotOpen
from bot.storage.schema import MIGRATIONS


def query(path, sql):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(sql).fetchall()


@pytest.fixture
def path(tmp_path):
    Database(tmp_path / "bot.db").close()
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
        Database(path)
    assert path.read_bytes() == before


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("a shopping list\n" * 20)
    with pytest.raises(CannotOpen, match="not a database"):
        Database(notes)
    assert notes.read_text() == "a shopping list\n" * 20


def test_a_second_bot_is_refused_until_the_first_has_stopped(path):
    with closing(Database(path)), pytest.raises(CannotOpen, match="already using"):
        Database(path)
    Database(path).close()


def test_a_migration_backs_up_first(path, tmp_path):
    script = tmp_path / "next.sql"
    script.write_text("UPDATE facts SET value = 'migrated'")
    Database(path, (*MIGRATIONS, script)).close()
    assert query(path, "SELECT value FROM facts") == [("migrated",)]
    backup = tmp_path / f"bot.db.format-{len(MIGRATIONS)}.backup"
    assert query(backup, "SELECT value FROM facts") == [("yes",)]
    Database(backup).close()


def test_a_migration_that_fails_changes_nothing(path, tmp_path):
    script = tmp_path / "next.sql"
    script.write_text("UPDATE facts SET value = 'half'; DROP TABLE missing")
    with pytest.raises(CannotOpen, match="missing"):
        Database(path, (*MIGRATIONS, script))
    assert query(path, "SELECT value FROM facts") == [("yes",)]
    Database(path).close()


async def test_a_transaction_that_fails_is_rolled_back(path):
    def write_and_fail(db):
        facts.remember(db, "kept", "no")
        raise KeyError

    with closing(Database(path)) as database:
        with pytest.raises(KeyError):
            await database.write(write_and_fail)
        assert await database.read(facts.recall, "kept") == "yes"
        assert await database.write(lambda db: db.execute("PRAGMA synchronous").fetchone()) == (2,)


def test_a_path_that_the_system_cannot_spell_is_refused_with_the_cause(tmp_path):
    with pytest.raises(CannotOpen, match="can't encode"):
        Database(tmp_path / "\ud800.db")
