"""Compares a table with what Discord has been given, and sends the difference."""

import asyncio
import logging
from dataclasses import dataclass
from typing import Literal

import discord
import msgspec
from cachetools import LRUCache

from bot.storage.errors import StorageFailed
from bot.tables.loaded import LoadedTable
from bot.tables.locks import Locks
from bot.tables.service import GRACE_SECONDS, Tables
from bot.ui.delivery.alerts import Alerts
from bot.ui.delivery.boards import Boards
from bot.ui.delivery.panels import Panels
from bot.ui.delivery.record import read_delivery
from bot.ui.delivery.sender import MessageSender
from bot.ui.responder import SEND_ERRORS, Responder
from bot.ui.snapshot import TableSnapshot

log = logging.getLogger(__name__)

# A long run of computer turns is shown this often, in seconds.
SHOW_COMPUTERS_EVERY = 3
FIRST_RETRY_SECONDS = 2
LAST_RETRY_SECONDS = 24 * 3600
# By then a closed table's last message has been tried for about two days.
MAX_FAILURES_WHEN_CLOSED = 17


@dataclass(frozen=True)
class SyncRequest:
    """What the person who caused a delivery is owed, besides what everyone is."""

    responder: Responder | None = None
    # `if-secret` opens the panel only when they now face a decision that the table message cannot show.
    panel: Literal["no", "in-place", "new", "if-secret"] = "no"
    page: int = 0
    repost: bool = False
    # Discord may be showing something other than what was recorded.
    distrust: bool = False


@dataclass
class _Known:
    """The newest of a table that has been heard of. It is ahead of the database while requests are out."""

    latest: TableSnapshot
    shown_at: float


class TableSync:
    def __init__(self, tables: Tables, sender: MessageSender, *, direct_messages: bool) -> None:
        self._tables = tables
        self._locks = Locks()
        self._known: LRUCache[int, _Known] = LRUCache(300)
        self._tasks: set[asyncio.Task[bool]] = set()
        self.boards = Boards(sender, tables.sets)
        self.panels = Panels(sender, tables.clock, direct_messages=direct_messages)
        self._alerts = Alerts(sender, self.panels)
        tables.changed.subscribe(self._on_change)

    def _learn(self, loaded: LoadedTable) -> _Known:
        if (known := self._known.get(loaded.id)) is None:
            known = self._known[loaded.id] = _Known(TableSnapshot(loaded, read_delivery(loaded.delivery)), 0)
        elif loaded.version >= known.latest.loaded.version and loaded is not known.latest.loaded:
            known.latest = TableSnapshot(loaded, known.latest.delivery)
        return known

    def snapshot(self, loaded: LoadedTable) -> TableSnapshot:
        return self._learn(loaded).latest

    def _on_change(self, loaded: LoadedTable) -> None:
        known = self._learn(loaded)
        if loaded.actor:
            # Their handler delivers it, and answers them in the same go.
            known.shown_at = loaded.now
        elif not loaded.thinking or loaded.now - known.shown_at > SHOW_COMPUTERS_EVERY:
            known.shown_at = loaded.now
            task = asyncio.create_task(self.deliver(loaded, SyncRequest()))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def deliver(self, loaded: LoadedTable, request: SyncRequest) -> bool:
        """Always sends the latest state, so deliveries that queue up collapse into one.

        Returns False if Discord would not take it all. What is left stays owed, and is tried again.
        """
        async with self._locks[loaded.id]:
            snapshot = self.snapshot(loaded)
            try:
                await self._deliver(snapshot, request)
            except SEND_ERRORS as error:
                log.warning("Table %d could not be delivered: %s", loaded.id, error)
                snapshot.delivery.failures += 1
            except Exception:
                log.exception("Table %d could not be shown", loaded.id)
                snapshot.delivery.failures += 1
            else:
                snapshot.delivery.failures = 0
            await self._record(snapshot, self._owed_at(snapshot))
            return not snapshot.delivery.failures

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _owed_at(self, snapshot: TableSnapshot) -> float | None:
        failures, now = snapshot.delivery.failures, self._tables.clock()
        if failures and (snapshot.table.is_open or failures < MAX_FAILURES_WHEN_CLOSED):
            return now + min(LAST_RETRY_SECONDS, FIRST_RETRY_SECONDS << min(failures - 1, 20))
        return now + GRACE_SECONDS if snapshot.loaded.thinking else None

    async def _record(self, snapshot: TableSnapshot, owed_at: float | None) -> None:
        try:
            await self._tables.record_delivery(
                snapshot.loaded, msgspec.json.encode(snapshot.delivery), owed_at
            )
        except StorageFailed as error:
            log.warning("A delivery at table %d could not be recorded: %s", snapshot.loaded.id, error)

    async def _deliver(self, snapshot: TableSnapshot, request: SyncRequest) -> None:
        delivery, responder = snapshot.delivery, request.responder
        await self.boards.begin_picture(snapshot)
        if responder and request.panel in ("in-place", "new"):
            await self._answer(snapshot, responder, request)
        ping = await self._alerts.send_direct(snapshot)
        old = delivery.board
        if old and request.distrust:
            old.digest = ""
        try:
            posted = await self.boards.update(snapshot, responder, ping, repost=request.repost)
        except (discord.Forbidden, discord.NotFound):
            # With the channel shut, the game goes on by DM.
            await self._alerts.send_direct(snapshot, everyone=True)
            await self.panels.refresh(snapshot)
            raise
        delivery.alerted = [seat.wait.number for seat in snapshot.table.seats if seat.wait]
        if posted:
            await self._record(snapshot, snapshot.loaded.now + GRACE_SECONDS)
        if responder and request.panel == "if-secret" and self._faces_a_secret(snapshot, responder):
            await self._answer(snapshot, responder, request)
        if posted and old:
            await self.boards.retire(snapshot, old, responder)
        await self._alerts.send_notices(snapshot)
        await self.panels.refresh(snapshot, responder)

    async def _answer(self, snapshot: TableSnapshot, responder: Responder, request: SyncRequest) -> None:
        try:
            await self.panels.answer(
                snapshot, responder, in_place=request.panel == "in-place", page=request.page
            )
        except SEND_ERRORS as error:
            log.warning("A panel could not be shown: %s", error)

    @staticmethod
    def _faces_a_secret(snapshot: TableSnapshot, responder: Responder) -> bool:
        seat = snapshot.table.seat_of(responder.actor.user_id)
        if seat is None or seat not in snapshot.loaded.waiting:
            return False
        match = snapshot.loaded.match
        decision = match.decision(seat)
        return bool(decision and decision.secret and not match.game.common_options(match.state))
