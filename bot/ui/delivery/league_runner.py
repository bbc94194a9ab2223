"""Keeps the leagues going. Any news only wakes it: what is to be done is always read from the database."""

import asyncio
import logging
from collections import deque
from contextlib import suppress
from functools import partial

import discord
from cachetools import LRUCache, TTLCache

from bot.leagues import results, rounds
from bot.leagues.model import League, Trouble
from bot.leagues.service import Leagues
from bot.storage import leagues as stored
from bot.storage.errors import StorageFailed
from bot.tables.loaded import LoadedTable
from bot.tables.model import Occupied, Refused, Stale
from bot.tables.options import HOUR, MINUTE
from bot.tables.service import GRACE_SECONDS
from bot.ui.delivery.destination import (
    FIRST_RETRY,
    FIRST_RETRY_AFTER_REFUSAL,
    LAST_RETRY,
    MAX_FAILURES_WHEN_CLOSED,
)
from bot.ui.delivery.league_posts import LeaguePosts, ServerUnknown
from bot.ui.delivery.sender import MessageSender
from bot.ui.delivery.sync import DRAIN_SECONDS, TableSync
from bot.ui.remedies import SEND_ERRORS, Remedy, remedy_for

log = logging.getLogger(__name__)

# For each server. With the standings, that is within a channel's five messages in five seconds.
THREADS_AT_ONCE, THREAD_SECONDS = 4, 25
# The timers' rounds are a second apart, and a league's first tables take about twenty requests.
LEAGUES_A_ROUND = 1
# A table that is discarded as damaged announces nothing.
LOOK_AGAIN = 6 * HOUR


def _set_trouble(trouble: Trouble | None, league: League) -> None:
    league.trouble = trouble if league.is_open else None


def _abandon(league: League) -> None:
    if league.is_open:
        league.stage = "ended"


class LeagueRunner:
    def __init__(
        self, client: discord.Client, leagues: Leagues, sender: MessageSender, sync: TableSync
    ) -> None:
        self._leagues = leagues
        self._tables = leagues.tables
        self._sync = sync
        self.posts = LeaguePosts(client, leagues, sender, self._tables.clock)
        self._tasks: dict[int, asyncio.Task[None]] = {}
        # The leagues that are to be looked at, and whether their message may have been deleted.
        self._wanted: dict[int, bool] = {}
        self._failures: LRUCache[int, int] = LRUCache(1000)
        # By server, when its last few threads were started.
        self._threads: TTLCache[int, deque[float]] = TTLCache(10_000, THREAD_SECONDS, self._tables.clock)
        # By channel, the league that waits for the table there to close.
        self._queueing: dict[int, int] = {}
        self._taken_over = self._closed = False
        self._tables.changed.subscribe(self._on_change)

    def _on_change(self, loaded: LoadedTable) -> None:
        table = loaded.table
        if table.league and results.has_result(loaded):
            self.wake(table.league)
        if not table.is_open and (waiting := self._queueing.pop(table.channel_id, None)):
            self.wake(waiting)

    def wake(self, league_id: int, *, distrust: bool = False) -> None:
        """Wakes that arrive while it is at work collapse into one more look."""
        self._wanted[league_id] = distrust or self._wanted.get(league_id, False)
        if league_id not in self._tasks and not self._closed:
            self._tasks[league_id] = asyncio.create_task(self._run(league_id))

    async def run_round(self) -> float | None:
        """For the timers. Returns when the next round is needed."""
        store, now = self._tables.store, self._tables.clock()
        if not self._taken_over:
            # A table may have finished just before the last run of the bot was killed.
            await store.write(stored.owe_all, now)
            self._taken_over = True
        moment = await store.read(stored.next_moment)
        if moment is None or moment > now:
            return moment
        for league_id in await store.write(stored.take_due, now, now + GRACE_SECONDS, LEAGUES_A_ROUND):
            self.wake(league_id)
        return await store.read(stored.next_moment)

    async def _run(self, league_id: int) -> None:
        try:
            while league_id in self._wanted and not self._closed:
                try:
                    await self._attend_to(league_id, distrust=self._wanted.pop(league_id))
                except StorageFailed as error:
                    log.warning("League %d could not be saved: %s", league_id, error)
                    self._taken_over = False
                    self._tables.scheduled.send(self._tables.clock() + GRACE_SECONDS)
                except Refused:
                    # It is damaged, or has been deleted.
                    with suppress(StorageFailed):
                        await self._tables.store.write(stored.set_due, league_id, None, None)
        finally:
            del self._tasks[league_id]

    async def _attend_to(self, league_id: int, *, distrust: bool) -> None:
        try:
            due_at = await self._advance(league_id, distrust=distrust)
            self._failures.pop(league_id, None)
        except (StorageFailed, Refused):
            raise
        except (*SEND_ERRORS, ServerUnknown) as error:
            log.warning("League %d could not be delivered: %r", league_id, error)
            due_at = await self._after_failure(league_id, remedy_for(error))
        except Exception:
            log.exception("League %d could not be moved on", league_id)
            due_at = await self._after_failure(league_id, Remedy.RETRY)
        _, version, league = await self._leagues.read(league_id)
        if league_id not in self._wanted:
            due_at = due_at or (self._tables.clock() + LOOK_AGAIN if league.stage == "running" else None)
            await self._tables.store.write(stored.set_due, league_id, version, due_at)
            if due_at:
                self._tables.scheduled.send(due_at)

    async def _after_failure(self, league_id: int, remedy: Remedy) -> float | None:
        if remedy is Remedy.GIVE_UP:
            await self._leagues.change(league_id, _abandon)
            return None
        failures = self._failures[league_id] = self._failures.get(league_id, 0) + 1
        if failures >= MAX_FAILURES_WHEN_CLOSED and not (await self._leagues.read(league_id)).league.is_open:
            return None
        if remedy is Remedy.OTHER_ROUTE:
            await self._note_trouble(league_id, "permissions")
            with suppress(*SEND_ERRORS):
                await self.posts.show_standings(league_id)
        first = FIRST_RETRY if remedy is Remedy.RETRY else FIRST_RETRY_AFTER_REFUSAL
        return self._tables.clock() + min(LAST_RETRY, first << min(failures - 1, 20))

    async def _note_trouble(self, league_id: int, trouble: Trouble | None) -> None:
        if (await self._leagues.read(league_id)).league.trouble != trouble:
            await self._leagues.change(league_id, partial(_set_trouble, trouble))

    async def _advance(self, league_id: int, *, distrust: bool) -> float | None:
        """Returns when to go on, if a table has had to wait."""
        for table_id in await results.collect(self._leagues, league_id):
            # Its final score belongs above whatever comes next.
            await self._sync.settled(table_id)
        await rounds.move_on(self._leagues, league_id)
        await self.posts.show_standings(league_id, distrust=distrust)
        due_at, trouble = await self._open_tables(league_id)
        await self._note_trouble(league_id, trouble)
        await self.posts.show_standings(league_id)
        return due_at

    async def _open_tables(self, league_id: int) -> tuple[float | None, Trouble | None]:
        while waiting := rounds.unopened(league := (await self._leagues.read(league_id)).league):
            now, table = self._tables.clock(), waiting[0]
            if league.threads and (moment := self._reserve_thread(league.guild_id)):
                return moment, None
            try:
                await self.posts.open_table(league_id, league, table)
            except Stale:
                await rounds.move_on(self._leagues, league_id)
            except Occupied as occupied:
                self._queueing[league.channel_of(league.rounds[-1][table])] = league_id
                own = any(each.table_id == occupied.table_id for each in league.rounds[-1])
                return now + HOUR, None if own else "channel-busy"
            except Refused as refusal:
                if refusal.reason != "server-limit":
                    raise RuntimeError(f"a table was refused: {refusal.reason}") from refusal
                return now + 5 * MINUTE, "server-limit"
        return None, None

    def _reserve_thread(self, guild_id: int) -> float | None:
        """None if a thread may be started now, and otherwise when."""
        started, now = self._threads.get(guild_id) or deque(maxlen=THREADS_AT_ONCE), self._tables.clock()
        if len(started) == THREADS_AT_ONCE and started[0] + THREAD_SECONDS > now:
            return started[0] + THREAD_SECONDS
        started.append(now)
        self._threads[guild_id] = started
        return None

    async def close(self) -> None:
        """What is cut off is taken up at the next start."""
        self._closed = True
        if tasks := list(self._tasks.values()):
            await asyncio.wait(tasks, timeout=DRAIN_SECONDS)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
