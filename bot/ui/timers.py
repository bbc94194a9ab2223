"""Wakes when the database says that a table needs attention: a reminder, an expiry or a debt."""

import asyncio
import logging
from datetime import timedelta

from discord.ext import tasks

from bot.storage import tables as stored
from bot.storage.errors import StorageFailed
from bot.tables import waits
from bot.tables.model import Damaged
from bot.tables.service import GRACE_SECONDS
from bot.ui.desk import Desk

log = logging.getLogger(__name__)

LONGEST_SLEEP = 3600
SHORTEST_SLEEP = 1
AFTER_FAILURE = 15
AFTER_DAMAGE = 24 * 3600
BATCH = 8


class Timers:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._tables = desk.tables
        self._loop = tasks.loop(seconds=LONGEST_SLEEP)(self._tick)
        # Nobody is going to finish what the last run of the bot left owing.
        self._orphans_until = 0.0
        self._asked_for: float | None = None
        desk.tables.on_commit = self.wake_by

    def start(self) -> None:
        if not self._loop.is_running():
            self._orphans_until = self._tables.clock() + GRACE_SECONDS
            self._loop.start()

    def stop(self) -> None:
        self._loop.cancel()

    def wake_by(self, moment: float) -> None:
        self._asked_for = min(moment, self._asked_for or moment)
        planned = self._loop.next_iteration
        if planned and moment < planned.timestamp():
            self._wake_at(moment)

    def _wake_at(self, moment: float) -> None:
        planned, now = self._loop.next_iteration, self._tables.clock()
        if planned:
            # A loop counts its interval from when its last round was due.
            last_round = planned - timedelta(seconds=self._loop.seconds or 0)
            moment = min(max(moment, now + SHORTEST_SLEEP), now + LONGEST_SLEEP)
            self._loop.change_interval(seconds=max(SHORTEST_SLEEP, moment - last_round.timestamp()))

    async def _tick(self) -> None:
        database = self._tables.database
        # An exception would stop the loop for good.
        try:
            seen: set[int] = set()
            while batch := await self._next_batch(seen):
                await asyncio.gather(*map(self._attend, batch))
            self._orphans_until, self._asked_for = 0, None
            moment = await database.read(stored.next_attention) or float("inf")
        except Exception as error:
            log.warning("The timers failed, and will try again: %r", error)
            moment, self._asked_for = self._tables.clock() + AFTER_FAILURE, None
        self._wake_at(min(moment, self._asked_for or moment))

    async def _next_batch(self, seen: set[int]) -> list[int]:
        now = self._tables.clock()
        owed_by = max(now, self._orphans_until)
        found = await self._tables.database.read(
            stored.needing_attention, now, owed_by, 2 * len(seen) + 2 * BATCH
        )
        batch = [table_id for table_id in found if table_id not in seen][:BATCH]
        seen.update(batch)
        return batch

    async def _attend(self, table_id: int) -> None:
        try:
            sitting = await self._tables.read(table_id)
            if sitting.due_at is not None and sitting.due_at <= sitting.now:
                async with self._tables.change(table_id) as sitting:
                    waits.fire_timers(sitting)
            if sitting.thinking:
                self._desk.computers.wake(table_id)
            await self._desk.show(table_id)
        except StorageFailed:
            # Not this table's fault, so it is not put off: the whole round is tried again soon.
            raise
        except Damaged:
            await self._tables.database.write(stored.postpone, table_id, self._tables.clock() + AFTER_DAMAGE)
        except Exception:
            await self._tables.database.write(stored.postpone, table_id, self._tables.clock() + LONGEST_SLEEP)
            log.exception("Table %d could not be attended to", table_id)
