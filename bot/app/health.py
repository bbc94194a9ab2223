"""What only the running bot knows of itself, kept in a file for `tableside status`.

It is not in the database, because it must also tell that the database fails.
"""

import asyncio
import logging
import os
import statistics
import time
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from bot.app.daily_backups import DailyBackups
from bot.storage.inspection import beside

if TYPE_CHECKING:
    from bot.app.client import Tableside

log = logging.getLogger(__name__)

WRITE_EVERY = 5
KEPT_ERRORS = 10
ERRORS_KEPT_FOR = 3600


class LoggedError(msgspec.Struct):
    at: float
    level: str
    text: str


class PressTimes(msgspec.Struct):
    count: int
    median_ms: int
    p95_ms: int
    slowest_ms: int


class Health(msgspec.Struct):
    version: str
    started_at: float
    written_at: float
    connected: bool
    servers: int
    database_failure: str
    backup_failure: str
    errors: list[LoggedError]
    presses: PressTimes | None


def read_health(database: Path) -> Health | None:
    try:
        return msgspec.json.decode(beside(database, ".status").read_bytes(), type=Health)
    except (FileNotFoundError, msgspec.DecodeError, UnicodeError):
        return None


def press_times(seconds: Sequence[float]) -> PressTimes | None:
    if not seconds:
        return None
    times = sorted(1000 * each for each in seconds)
    p95 = times[len(times) * 95 // 100]
    return PressTimes(len(times), round(statistics.median(times)), round(p95), round(times[-1]))


class RecentErrors(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.errors: deque[LoggedError] = deque(maxlen=KEPT_ERRORS)

    def emit(self, record: logging.LogRecord) -> None:
        # Only its kind, since an exception's own words might quote a hand.
        kind = f": {record.exc_info[0].__name__}" if record.exc_info and record.exc_info[0] else ""
        text = " ".join(record.getMessage().split())[:300].encode(errors="backslashreplace").decode()
        self.errors.append(LoggedError(record.created, record.levelname.lower(), text + kind))


class HealthFile:
    def __init__(self, bot: "Tableside", backups: DailyBackups, recent: RecentErrors) -> None:
        self._bot, self._backups, self._recent = bot, backups, recent
        self._path, self._partial = (beside(bot.store.path, each) for each in (".status", ".status.new"))
        self._version, self._started_at = version("tableside"), time.time()

    def _health(self) -> Health:
        bot, now = self._bot, time.time()
        return Health(
            self._version,
            self._started_at,
            now,
            bot.is_connected,
            len(bot.guilds),
            bot.store.failure,
            self._backups.failure,
            [each for each in list(self._recent.errors) if each.at > now - ERRORS_KEPT_FOR],
            press_times(bot.press_seconds),
        )

    def _write(self, data: bytes) -> None:
        try:
            with open(self._partial, "wb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
                file.write(data)
            self._partial.replace(self._path)
        except OSError as error:
            # The file grows stale, and that is how `status` learns of it.
            log.debug("The status could not be written: %s", error)
            with suppress(OSError):
                self._partial.unlink()

    async def keep_current(self) -> None:
        try:
            while True:
                await asyncio.to_thread(self._write, msgspec.json.encode(self._health()))
                await asyncio.sleep(WRITE_EVERY)
        finally:
            with suppress(OSError):
                self._path.unlink()
