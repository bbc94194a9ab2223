"""When the bot was down or cut off from Discord, so that the clocks can leave that time out."""

import logging
from collections.abc import Callable

import msgspec

from bot.storage import facts, schedule
from bot.storage.errors import StorageFailed
from bot.storage.store import Store
from bot.tables.options import DAY, MINUTE
from bot.tables.spans import Span

log = logging.getLogger(__name__)

SAVE_EVERY = 20
# Discord asks for a reconnection now and then, which takes less than this.
SHORTEST_OUTAGE = 5
# After a longer one, every table message is given its new deadline. Otherwise that waits for its next edit.
SHOWN_OUTAGE = 5 * MINUTE
# So many are marked at each save, which is a few more than the timers get through until the next. Marking
# them all at once would hold up every press, and every retry would queue behind them.
TABLES_A_SAVE = 300
# No clock runs for as long without a stop.
KEPT_FOR = 90 * DAY
MAX_OUTAGES = 500


class _Record(msgspec.Struct):
    alive_at: float | None = None
    outages: list[Span] = []
    # The tables in later channels have yet to be given their new deadline.
    shown_to_channel: int | None = None


class Uptime:
    """After a kill, the outage is counted from the last `save`, so any error is in the players' favour."""

    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self._store = store
        self._clock = clock
        self._outages: list[Span] | None = None
        self._saved_at = 0.0
        self._shown_to_channel: int | None = None
        self._lost_shards: set[int] = set()
        self._lost_at = 0.0

    async def outages(self) -> list[Span]:
        """The first call ends the outage that began when the bot last ran."""
        if self._outages is None:
            stored = await self._store.read(facts.recall, "uptime")
            if self._outages is None:
                self._take_up(stored)
        assert self._outages is not None
        return [*self._outages, Span(self._lost_at, self._clock())] if self._lost_shards else self._outages

    def _take_up(self, stored: str | None) -> None:
        try:
            record = msgspec.json.decode(stored or "{}", type=_Record)
        except msgspec.DecodeError as error:
            log.warning("The record of outages is damaged, and begins afresh: %s", error)
            record = _Record()
        self._outages, self._shown_to_channel = record.outages, record.shown_to_channel
        if record.alive_at is not None:
            self._add_outage(record.alive_at)

    def _add_outage(self, start: float) -> None:
        now = self._clock()
        if self._outages is not None and now - start >= SHORTEST_OUTAGE:
            recent = [span for span in self._outages[1 - MAX_OUTAGES :] if span.end > now - KEPT_FOR]
            self._outages = [*recent, Span(start, now)]
            if now - start >= SHOWN_OUTAGE:
                self._shown_to_channel = -1

    def disconnected(self, shard: int) -> None:
        if not self._lost_shards:
            self._lost_at = self._clock()
        self._lost_shards.add(shard)

    def connected(self, shard: int) -> None:
        if self._lost_shards == {shard}:
            self._add_outage(self._lost_at)
        self._lost_shards.discard(shard)

    async def save(self, *, stopping: bool = False) -> None:
        """Record that the bot is alive. A bot that never got to work has nothing to record."""
        now = self._clock()
        if self._outages is None if stopping else now - self._saved_at < SAVE_EVERY:
            return
        try:
            await self.outages()
            if (after := self._shown_to_channel) is not None and not stopping:
                reached = await self._store.write(schedule.owe_open_tables, now, after, TABLES_A_SAVE)
                # Unless another outage has just begun the work anew.
                if self._shown_to_channel == after:
                    self._shown_to_channel = reached
            alive_at = self._lost_at if self._lost_shards else now
            record = _Record(alive_at, self._outages or [], self._shown_to_channel)
            await self._store.write(facts.remember, "uptime", msgspec.json.encode(record).decode())
            self._saved_at = now
        except StorageFailed as error:
            log.debug("The uptime could not be saved: %s", error)
