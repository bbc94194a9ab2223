"""What one table's destinations share: its latest state, the record of what was sent, and the alerts."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakSet

from cachetools import LRUCache

from bot.storage import places
from bot.storage.errors import StorageFailed
from bot.tables.loaded import LoadedTable
from bot.tables.service import Tables
from bot.tables.signals import Signal
from bot.ui.delivery.alerts import Alert, Route, dm_name, is_down, open_alerts, route_of
from bot.ui.delivery.closed_dms import ClosedDms
from bot.ui.delivery.record import read_delivery
from bot.ui.delivery.sender import MessageSender
from bot.ui.snapshot import TableSnapshot


@dataclass
class DeliveryTools:
    """The same for every table."""

    tables: Tables
    sender: MessageSender
    closed_dms: ClosedDms
    # By channel, the chat messages since its last board.
    chat: LRUCache[int, int] = field(default_factory=lambda: LRUCache(20_000))
    tasks: set[asyncio.Task[None]] = field(default_factory=set)
    timers: WeakSet[asyncio.TimerHandle] = field(default_factory=WeakSet)


class Outbox:
    def __init__(self, tools: DeliveryTools, loaded: LoadedTable) -> None:
        self.tools = tools
        self.sender = tools.sender
        self.clock = tools.tables.clock
        # It is ahead of the database while requests are out.
        self.delivery = read_delivery(loaded.delivery, loaded.table.channel_id)
        self.snapshot = TableSnapshot(loaded, self.delivery)
        # A destination has failed or recovered, so alerts may have to go another way.
        self.routes_changed: Signal[None] = Signal()
        self.went_idle: Signal[None] = Signal()
        # The record has something that a restart must not lose.
        self.worth_saving: Signal[None] = Signal()
        self._on_their_way: dict[str, int] = {}

    def learn(self, loaded: LoadedTable) -> None:
        if loaded is not self.snapshot.loaded and loaded.version >= self.snapshot.loaded.version:
            if loaded.table.is_open and not self.snapshot.table.is_open:
                # It has been brought back, perhaps in another channel.
                self.delivery.retries.clear()
            self.snapshot = TableSnapshot(loaded, self.delivery)

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self.tools.tasks.add(task)
        task.add_done_callback(self.tools.tasks.discard)
        return task

    def later(self, seconds: float, work: Callable[[], None]) -> asyncio.TimerHandle:
        """For what a restart may lose."""
        timer = asyncio.get_running_loop().call_later(seconds, work)
        self.tools.timers.add(timer)
        return timer

    def record_soon(self) -> None:
        self.worth_saving.send(None)

    async def note_channel(self, *, gone: bool) -> None:
        store, channel_id = self.tools.tables.store, self.snapshot.table.channel_id
        if gone != self.delivery.channel_gone:
            self.delivery.channel_gone = gone
            with suppress(StorageFailed):
                if gone:
                    await store.write(places.note_channel_gone, channel_id, self.clock())
                else:
                    await store.write(places.note_channel_back, channel_id)

    def may_dm(self, person: int) -> bool:
        user_id = self.snapshot.table.people[person].user_id
        return user_id is not None and self.tools.closed_dms.may_try(self.snapshot.loaded, user_id)

    def dm_works(self, person: int) -> bool:
        return self.may_dm(person) and not is_down(self.delivery, dm_name(person))

    def alerts(self, *routes: Route) -> list[Alert]:
        """Those that are owed by these routes, and that no destination is sending."""
        return [
            alert
            for alert in open_alerts(self.snapshot)
            if alert.notice.number > self.delivery.told.get(alert.subject, 0)
            and alert.notice.number > self._on_their_way.get(alert.subject, 0)
            and route_of(self.snapshot, alert, self.clock(), dm_works=self.dm_works(alert.person)) in routes
        ]

    @contextmanager
    def sending(self, alerts: Sequence[Alert]) -> Iterator[None]:
        """Around the request that carries them. If it fails, they are owed again."""
        numbers = {alert.subject: alert.notice.number for alert in alerts}
        self._on_their_way |= numbers
        try:
            yield
        finally:
            self._on_their_way = dict(self._on_their_way.items() - numbers.items())
        self.mark_told(alerts)
        self.record_soon()

    def mark_told(self, alerts: Sequence[Alert]) -> None:
        told = self.delivery.told
        for alert in alerts:
            told[alert.subject] = max(alert.notice.number, told.get(alert.subject, 0))

    def tidy_record(self) -> None:
        """Drop the alerts that have passed, and the ids of people who have been forgotten."""
        notices = [notice for posted in self.delivery.notices.values() for notice in posted]
        for message in filter(None, [self.delivery.board, *notices]):
            message.pinged = [
                user for user in message.pinged if self.snapshot.table.person_of(user) is not None
            ]
        subjects = {alert.subject for alert in open_alerts(self.snapshot)}
        self.delivery.told = {key: number for key, number in self.delivery.told.items() if key in subjects}
