"""The connections. A whole transaction runs in one hop to a thread, so no other task can cut into it."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

import filelock

from bot.storage.errors import CannotOpen, StorageFailed
from bot.storage.schema import MIGRATIONS, migrate

P = ParamSpec("P")
T = TypeVar("T")
Connection = sqlite3.Connection

BUSY_SECONDS = 1.0


def _connect(path: Path) -> Connection:
    return sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False)


def _transact(connection: Connection, begin: str, work: Callable[[], T]) -> T:
    try:
        connection.execute(begin)
        try:
            result = work()
            connection.execute("COMMIT")
        finally:
            if connection.in_transaction:
                connection.execute("ROLLBACK")
    except sqlite3.OperationalError as error:
        busy = error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
        raise StorageFailed(str(error), busy) from error
    return result


class Database:
    """One writer and one reader, so that a locked database holds up no one who is only looking."""

    def __init__(self, path: Path, migrations: Sequence[Path] = MIGRATIONS) -> None:
        self.path = path
        with ExitStack() as resources:
            try:
                self._open(resources, migrations)
            except filelock.Timeout:
                raise CannotOpen(f"Another Tableside is already using {path}. Stop that one first.") from None
            except (OSError, sqlite3.Error, UnicodeError) as error:
                cause = error.strerror if isinstance(error, OSError) else error
                raise CannotOpen(
                    f"Cannot use the database {path}: {cause}. "
                    "Set TABLESIDE_DATABASE to a file that this user can write."
                ) from None
            self._writing = resources.enter_context(ThreadPoolExecutor(1, "database-writer"))
            self._reading = resources.enter_context(ThreadPoolExecutor(1, "database-reader"))
            self._resources = resources.pop_all()

    def _open(self, resources: ExitStack, migrations: Sequence[Path]) -> None:
        path = self.path.resolve()
        path.parent.mkdir(parents=True, exist_ok=True)
        resources.enter_context(filelock.FileLock(f"{path}.lock", timeout=0, thread_local=False))
        if not path.exists():
            path.touch(mode=0o600)
        self._writer = resources.enter_context(closing(_connect(path)))
        migrate(self._writer, path, migrations)
        self._writer.executescript(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
            # Finds a read-only file now, and not at the first move.
            "BEGIN IMMEDIATE; DELETE FROM facts WHERE 0; COMMIT;"
        )
        self._reader = resources.enter_context(closing(_connect(path)))

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        job = self._reading.submit(
            _transact, self._reader, "BEGIN", lambda: query(self._reader, *args, **named)
        )
        return await asyncio.wrap_future(job)

    async def write(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        """One durable transaction."""
        job = self._writing.submit(self._write, time.monotonic(), lambda: work(self._writer, *args, **named))
        return await asyncio.wrap_future(job)

    def _write(self, asked_at: float, work: Callable[[], T]) -> T:
        """Time in the queue counts as waiting for the lock, so that forty presses do not wait forty times."""
        patience = max(0, asked_at + BUSY_SECONDS - time.monotonic())
        self._writer.execute(f"PRAGMA busy_timeout = {round(patience * 1000)}")
        return _transact(self._writer, "BEGIN IMMEDIATE", work)

    async def empty_journal(self) -> None:
        """The write-ahead log keeps old copies of deleted rows until it is emptied."""
        job = self._writing.submit(lambda: self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall())
        await asyncio.wrap_future(job)

    def close(self) -> None:
        """Waits for the transactions under way."""
        self._resources.close()
