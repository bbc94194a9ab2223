"""Looking at a database file from outside the bot, also while it runs. Nothing here changes the file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Literal

import filelock

from bot.storage.errors import CannotOpen, DamagedFile, is_damage
from bot.storage.schedule import NEXT_MOMENT

MIGRATIONS = tuple(sorted((Path(__file__).parent / "migrations").glob("*.sql")))
# "TBLS", which marks the file as ours.
APPLICATION_ID = 0x54424C53

Stored = Literal[
    "record",
    "state",
    "log",
    "turns",
    "undo",
    "component_sets",
    "preferences",
    "server_settings",
    "server_sets",
    "seeks",
    "acts",
    "leagues",
]
# The SQL table, the key, the value and which rows have one. A discarded table has an empty record.
STORED: dict[Stored, tuple[str, str, str, str]] = {
    "record": ("tables", "id", "record", "is_open OR length(record)"),
    "state": ("tables", "id", "state", "state IS NOT NULL AND length(record)"),
    "log": ("log", "table_id", "entry", "1"),
    "turns": ("turns", "table_id", "state", "1"),
    "undo": ("undo", "table_id", "state", "1"),
    "component_sets": ("component_sets", "hash", "data", "1"),
    "preferences": ("preferences", "user_id", "record", "1"),
    "server_settings": ("server_settings", "guild_id", "record", "1"),
    "server_sets": ("server_sets", "id", "components", "1"),
    "seeks": ("seeks", "guild_id", "record", "1"),
    "acts": ("acts", "guild_id", "details", "1"),
    "leagues": ("leagues", "id", "record", "1"),
}


def beside(path: Path, suffix: str) -> Path:
    """A file that belongs to the database, wherever links to that lead."""
    return Path(f"{path.resolve()}{suffix}")


def is_in_use(path: Path) -> bool:
    lock = beside(path, ".lock")
    if not lock.exists():
        return False
    try:
        with filelock.FileLock(lock, timeout=0):
            return False
    except filelock.Timeout:
        return True


def connect_to_read(path: Path) -> sqlite3.Connection:
    # A read-only connection leaves an empty journal behind, and any other would fold in one that is there.
    mode = "ro" if beside(path, "-wal").exists() else "rw"
    connection = sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", uri=True, isolation_level=None)
    connection.execute("PRAGMA query_only = ON")
    return connection


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """One consistent view. Every failure is a `CannotOpen`."""
    try:
        with closing(connect_to_read(path)) as connection:
            connection.execute("BEGIN")
            yield connection
    except (sqlite3.Error, UnicodeError) as error:
        if is_damage(error):
            raise DamagedFile(path, str(error)) from None
        refused = getattr(error, "sqlite_errorcode", 0) & 0xFF in (
            sqlite3.SQLITE_CANTOPEN,
            sqlite3.SQLITE_READONLY,
        )
        mend = " Run this as the user that the bot runs as." if refused else ""
        raise CannotOpen(f"Cannot use {path}: {error}.{mend}") from None


def check_version(connection: sqlite3.Connection, path: Path, latest: int = len(MIGRATIONS)) -> int:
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


def require_ours(connection: sqlite3.Connection, path: Path) -> int:
    """The format version of a file that should hold games already."""
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    if application != APPLICATION_ID:
        raise CannotOpen(f"{path} is not a database of Tableside's.")
    return check_version(connection, path, latest=len(MIGRATIONS))


def stored_kinds(connection: sqlite3.Connection) -> list[Stored]:
    """A file of an earlier format has fewer."""
    present = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    return [kind for kind, (table, *_) in STORED.items() if table in present]


def stored_values(connection: sqlite3.Connection, kind: Stored) -> Iterator[tuple[Any, bytes]]:
    """Each with the id of what it belongs to."""
    table, key, value, rows = STORED[kind]
    return connection.execute(f"SELECT {key}, CAST({value} AS BLOB) FROM {table} WHERE {rows}")


def check_pages(connection: sqlite3.Connection, path: Path) -> None:
    """Reads the whole file, and names the first page or index that is wrong."""
    (report,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if report != "ok":
        raise DamagedFile(path, report.splitlines()[-1])


def count_open_tables(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT count(*) FROM tables WHERE is_open").fetchone()[0])


def backlog(connection: sqlite3.Connection) -> tuple[int, float | None]:
    """How many tables owe something, and the earliest moment at which any needs the timers."""
    (owed,) = connection.execute("SELECT count(*) FROM tables WHERE owed_at IS NOT NULL").fetchone()
    return owed, connection.execute(NEXT_MOMENT).fetchone()[0]
