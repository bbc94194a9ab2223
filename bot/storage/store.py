"""The one way to the database: a writer and a reader, each serving one transaction at a time."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

import aiosqlite

from bot.storage.errors import DamagedPage, StorageFailed, is_damage
from bot.storage.inspection import MIGRATIONS
from bot.storage.schema import claim_database
from bot.storage.transaction import Transaction

P = ParamSpec("P")
T = TypeVar("T")
Query = Callable[Concatenate[Transaction, P], Awaitable[T]]

BUSY_SECONDS = 1.0
_SETTINGS = "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"


class _LockedConnection:
    """Opens when it is first used, so a store can be made before there is an event loop."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = asyncio.Lock()
        self._connection: aiosqlite.Connection | None = None
        self._closed = False
        self.damage = ""

    @asynccontextmanager
    async def use(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._lock:
            if self._closed:
                raise StorageFailed("the database has been closed", busy=True)
            try:
                if self._connection is None:
                    self._connection = await aiosqlite.connect(
                        self._path, timeout=BUSY_SECONDS, isolation_level=None
                    )
                    await self._connection.executescript(_SETTINGS)
                try:
                    yield self._connection
                except BaseException:
                    # This is queued before it is awaited, so not even a second cancellation can stop it.
                    await self._connection.rollback()
                    raise
            except sqlite3.DatabaseError as error:
                if is_damage(error):
                    self.damage = str(failure := DamagedPage(str(error)))
                    raise failure from error
                if not isinstance(error, sqlite3.OperationalError):
                    raise
                busy = getattr(error, "sqlite_errorcode", 0) & 0xFF in (
                    sqlite3.SQLITE_BUSY,
                    sqlite3.SQLITE_LOCKED,
                )
                raise StorageFailed(str(error), busy) from error

    async def close(self) -> None:
        async with self._lock:
            self._closed = True
            if self._connection:
                await self._connection.close()


class Store:
    """Reading has its own connection, so that a locked database holds up no one who is only looking."""

    def __init__(self, path: Path, migrations: Sequence[Path] = MIGRATIONS) -> None:
        self.path = path
        # The last run may have been killed before it could erase.
        self.erasure_owed = True
        # Tables whose row is on a damaged page, so that not even their timers can be put off.
        self.stuck_tables: set[int] = set()
        self._write_failure = ""
        self._claim = claim_database(path, migrations)
        self._writer, self._reader = _LockedConnection(path), _LockedConnection(path)

    async def read(self, query: Query[P, T], *args: P.args, **named: P.kwargs) -> T:
        """Each statement sees the latest commit. What must be consistent is read by one statement."""
        async with self._reader.use() as connection:
            return await query(Transaction(connection), *args, **named)

    async def write(self, work: Query[P, T], *args: P.args, **named: P.kwargs) -> T:
        """One durable transaction."""
        return await self._write("FULL", work, *args, **named)

    async def write_unsynced(self, work: Query[P, T], *args: P.args, **named: P.kwargs) -> T:
        """It outlives a kill. A power cut may undo it, whole, until the next durable transaction."""
        return await self._write("NORMAL", work, *args, **named)

    async def _write(self, sync: str, work: Query[P, T], /, *args: P.args, **named: P.kwargs) -> T:
        # Time in the queue counts as waiting for the lock, so that forty presses do not wait forty times.
        give_up_at = time.monotonic() + BUSY_SECONDS
        try:
            async with self._writer.use() as connection:
                patience = round(1000 * max(0, give_up_at - time.monotonic()))
                await connection.executescript(
                    f"PRAGMA busy_timeout = {patience}; PRAGMA synchronous = {sync}; BEGIN IMMEDIATE"
                )
                result = await work(Transaction(connection), *args, **named)
                await connection.commit()
        except StorageFailed as error:
            if not error.busy:
                self._write_failure = str(error)
            raise
        self._write_failure = ""
        return result

    @property
    def failure(self) -> str:
        """Damage that has been met, or why the last write failed."""
        return self._reader.damage or self._writer.damage or self._write_failure

    async def erase_deleted(self) -> None:
        """The write-ahead log keeps old copies of deleted rows. Another program's reading can delay this."""
        self.erasure_owed = True
        async with self._reader.use(), self._writer.use() as connection:
            await connection.executescript("PRAGMA busy_timeout = 0")
            self.erasure_owed = bool(await Transaction(connection).value("PRAGMA wal_checkpoint(TRUNCATE)"))

    async def close(self) -> None:
        """Waits for the transactions under way."""
        await self._reader.close()
        await self._writer.close()
        self._claim.release()

    async def __aenter__(self) -> "Store":
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()
