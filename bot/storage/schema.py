"""Making the file ready. The database's `user_version` is the number of the last migration applied."""

import sqlite3
from collections.abc import Sequence
from contextlib import AbstractContextManager, ExitStack, closing
from pathlib import Path

import filelock

from bot.storage.backup import copy_database
from bot.storage.errors import CannotOpen, DamagedFile, is_damage
from bot.storage.inspection import APPLICATION_ID, beside, check_version

# `is_in_use` holds the lock for an instant.
LOCK_SECONDS = 0.3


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


def lock_database(path: Path) -> AbstractContextManager[filelock.BaseFileLock]:
    """Takes the lock that keeps a second bot away from the file."""
    path.resolve().parent.mkdir(parents=True, exist_ok=True)
    try:
        return filelock.FileLock(beside(path, ".lock"), timeout=LOCK_SECONDS, thread_local=False).acquire()
    except filelock.Timeout:
        raise CannotOpen(f"Another Tableside is already using {path}. Stop that one first.") from None


def claim_database(path: Path, migrations: Sequence[Path]) -> filelock.BaseFileLock:
    """Create or upgrade the file, and return its lock."""
    try:
        file = path.resolve()
        with ExitStack() as on_failure:
            lock = on_failure.enter_context(lock_database(path))
            if not file.exists():
                file.touch(mode=0o600)
            with closing(sqlite3.connect(file, timeout=1, isolation_level=None)) as connection:
                migrate(connection, file, migrations)
                # Finds a read-only file now, and not at the first move.
                connection.executescript("BEGIN IMMEDIATE; DELETE FROM facts WHERE 0; COMMIT")
            on_failure.pop_all()
    except (OSError, sqlite3.Error, UnicodeError, RuntimeError) as error:
        if is_damage(error):
            raise DamagedFile(path, str(error)) from None
        cause = getattr(error, "strerror", None) or error
        raise CannotOpen(
            f"Cannot use the database {path}: {cause}. "
            "Set TABLESIDE_DATABASE to a file that this user can write, on a disk with room."
        ) from None
    return lock
