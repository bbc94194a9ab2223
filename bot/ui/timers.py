"""Wakes when the database says that a table needs attention: a reminder, an expiry or a debt."""

import logging
import math
from collections.abc import Awaitable, Callable
from datetime import timedelta

from discord.ext import tasks

from bot.tables import schedule, seeks, vanished
from bot.tables.service import Tables

log = logging.getLogger(__name__)

# Each round also records that the bot is alive.
LONGEST_SLEEP = 600
SHORTEST_SLEEP = 1
AFTER_FAILURE = 15
SWEEP_EVERY = 3600


class Timers:
    def __init__(self, tables: Tables, *further_rounds: Callable[[], Awaitable[float | None]]) -> None:
        """Each further round returns when it is next needed."""
        self._further_rounds = further_rounds
        self._tables = tables
        self._loop = tasks.loop(seconds=LONGEST_SLEEP)(self._tick)
        self._taken_over = False
        self._swept_at = 0.0
        # The earliest moment that was scheduled since the last round began.
        self._asked_for = math.inf
        tables.scheduled.subscribe(self._wake_by)

    def start(self) -> None:
        if not self._loop.is_running():
            self._loop.start()

    def stop(self) -> None:
        self._loop.cancel()

    def _wake_by(self, moment: float) -> None:
        self._asked_for = min(moment, self._asked_for)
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

    async def _erase(self) -> float:
        """Finish what a reader of the database has held up. Returns when to try again."""
        store = self._tables.store
        if store.erasure_owed:
            await store.erase_deleted()
        return self._tables.clock() + AFTER_FAILURE if store.erasure_owed else math.inf

    async def _tick(self) -> None:
        self._asked_for = math.inf
        # An exception would stop the loop for good.
        try:
            if not self._taken_over:
                await schedule.take_over(self._tables)
                self._taken_over = True
            await self._tables.uptime.save()
            if self._tables.clock() >= self._swept_at + SWEEP_EVERY:
                self._swept_at = self._tables.clock()
                await vanished.sweep(self._tables)
                await seeks.sweep(self._tables.store, self._swept_at)
            moment = min(await schedule.run_round(self._tables) or math.inf, await self._erase())
            for run_round in self._further_rounds:
                moment = min(moment, await run_round() or math.inf)
        except Exception as error:
            log.warning("The timers failed, and will try again: %r", error)
            moment = self._tables.clock() + AFTER_FAILURE
        self._wake_at(min(moment, self._asked_for))
