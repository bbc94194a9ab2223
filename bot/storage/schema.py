"""Numbered migrations. The database's `user_version` is the number of the last one applied."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path

from bot.storage.backup import copy_database
from bot.storage.errors import CannotOpen

MIGRATIONS = tuple(sorted((Path(__file__).parent / "migrations").glob("*.sql")))
# "TBLS", which marks the file as ours.
APPLICATION_ID = 0x54424C53


def check_version(connection: sqlite3.Connection, path: Path, latest: int) -> int:
    """The file's format version. This only reads, so a refused file is untouched."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    (objects,) = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
    if objects and application != APPLICATION_ID:
        raise CannotOpen(f"{path} is some other program's database. Set TABLESIDE_DATABASE to another file.")
    if version > latest:
        raise CannotOpen(
            f"{path} is from a newer Tableside (format {version}; this one reads up to {latest}). "
            "Upgrade Tableside, or restore a backup."
        )
    return int(version)


def migrate(connection: sqlite3.Connection, path: Path, migrations: Sequence[Path]) -> None:
    version = check_version(connection, path, len(migrations))
    if 0 < version < len(migrations):
        copy_database(path, path.with_name(f"{path.name}.format-{version}.backup"))
    connection.execute("PRAGMA journal_mode = WAL")
    for number, script in enumerate(migrations[version:], start=version + 1):
        connection.executescript(
            f"BEGIN IMMEDIATE; {script.read_text(encoding='utf-8')}; "
            f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number}; COMMIT;"
        )
