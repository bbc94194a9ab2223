"""The bot's own backups, in a folder beside the database."""

import asyncio
import logging
import time
from concurrent.futures import BrokenExecutor
from pathlib import Path

from bot.storage.backup import copy_database
from bot.storage.errors import CannotOpen
from bot.storage.inspection import beside
from bot.tables.damage import MEND, damaged_rows
from bot.tables.options import DAY, HOUR, MINUTE
from bot.tables.processes import kill_pool, new_pool

log = logging.getLogger(__name__)

KEPT = 7
# A start is busy enough without one.
FIRST_AFTER = 5 * MINUTE
_FLAWED = "-with-damage"


def backups(database: Path) -> list[Path]:
    """The oldest first."""
    return sorted(beside(database, ".backups").glob("????-??-??T??????*.db"))


def last_backup_at(database: Path) -> float | None:
    return max((file.stat().st_mtime for file in backups(database)), default=None)


def make_backup(database: Path, now: float) -> str:
    """Returns what is wrong, if anything. Nothing old is deleted until the new copy has been checked."""
    folder, stamp = beside(database, ".backups"), time.strftime("%Y-%m-%dT%H%M%S", time.gmtime(now))
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        # What a kill has left.
        for unfinished in folder.glob(".????-??-??T*"):
            unfinished.unlink()
        copy_database(database, unchecked := folder / f".{stamp}")
        damage = damaged_rows(unchecked)
        made = unchecked.replace(folder / f"{stamp}{_FLAWED if damage else ''}.db")
        # One with a damaged row still protects every other game, but it displaces only its own kind.
        alike = [file for file in backups(database) if _FLAWED in file.name or not damage]
        for old in [file for file in alike if file != made][: 1 - KEPT]:
            old.unlink()
    except (CannotOpen, OSError) as error:
        return f"The daily backup failed: {error}"
    return damage and f"The daily backup found damage. {damage} {MEND}"


class DailyBackups:
    def __init__(self, database: Path) -> None:
        self._database = database
        # Of the last attempt.
        self.failure = ""

    async def _make(self) -> str:
        """In a process of its own, which reads the whole file without slowing a press or a stop."""
        pool = new_pool(1)
        try:
            job = await asyncio.to_thread(lambda: pool.submit(make_backup, self._database, time.time()))
            return await asyncio.wrap_future(job)
        finally:
            kill_pool(pool)

    async def make_if_due(self) -> None:
        try:
            last = last_backup_at(self._database)
            if last is not None and 0 <= time.time() - last < DAY:
                return
            said = await self._make()
            self.failure = said if last_backup_at(self._database) == last else ""
        except (OSError, BrokenExecutor) as error:
            said = self.failure = f"The daily backup failed: {error}"
        log.log(logging.WARNING if said else logging.INFO, "%s", said or "Made the daily backup")

    async def run(self) -> None:
        await asyncio.sleep(FIRST_AFTER)
        while True:
            await self.make_if_due()
            await asyncio.sleep(HOUR)
