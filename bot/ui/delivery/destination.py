"""One place that shows a table. It is brought up to date on its own, and backs off on its own."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from bot.storage.errors import StorageFailed
from bot.tables.options import HOUR, MINUTE
from bot.ui.delivery.outbox import Outbox
from bot.ui.delivery.record import NEVER, Retry
from bot.ui.remedies import SEND_ERRORS, Remedy, remedy_for
from bot.ui.snapshot import TableSnapshot

log = logging.getLogger(__name__)

FIRST_RETRY = 2
# A refusal counts toward a ban of the bot's address, and somebody must first mend its cause.
FIRST_RETRY_AFTER_REFUSAL = MINUTE
LAST_RETRY = HOUR
# By then a closed table's last message has been tried for about two days.
MAX_FAILURES_WHEN_CLOSED = 55


class Destination(ABC):
    def __init__(self, outbox: Outbox, name: str) -> None:
        self.outbox = outbox
        self.name = name
        self.task: asyncio.Task[None] | None = None
        # Discord may be showing something other than what was recorded.
        self.in_doubt = False
        self._updating = False
        self._wanted = False
        self._insisted = False
        self._holders = 0
        self._answering = asyncio.Lock()

    @abstractmethod
    async def update(self, snapshot: TableSnapshot) -> None:
        """Send whatever differs between the table and the record."""

    async def failed(self, remedy: Remedy) -> None:  # noqa: B027
        """Called once the retry has been planned."""

    @property
    def busy(self) -> bool:
        return bool(self.task or self._holders)

    def wake(self, *, insist: bool = False) -> None:
        """Changes that arrive during an update collapse into one more. `insist` cuts a back-off short."""
        self._wanted, self._insisted = True, self._insisted or insist
        if not self.task and self._is_due():
            self.task = self.outbox.start(self._run())

    def _is_due(self) -> bool:
        retry = self.outbox.delivery.retries.get(self.name)
        rested = self._insisted or retry is None or retry.at <= self.outbox.clock()
        return self._wanted and rested and not self._holders

    @asynccontextmanager
    async def held(self, wake_others: Callable[[], None]) -> AsyncIterator[None]:
        """While a press on this place is answered. The answer waits for no request that is under way."""
        self._holders += 1
        try:
            wake_others()
            async with self._answering:
                overlaps = self._updating
                yield
                self.in_doubt |= overlaps
        finally:
            self._holders -= 1
            self.wake()
            self.outbox.went_idle.send(None)

    async def _run(self) -> None:
        try:
            while self._is_due():
                self._wanted = self._insisted = False
                await self._attempt()
        finally:
            self.task = None
        self.outbox.went_idle.send(None)

    async def _attempt(self) -> None:
        outbox, table_id = self.outbox, self.outbox.snapshot.loaded.id
        self._updating = True
        try:
            await self.update(outbox.snapshot)
        except (*SEND_ERRORS, StorageFailed) as error:
            log.warning("The %s of table %d could not be delivered: %s", self.name, table_id, error)
            remedy = remedy_for(error)
        except Exception:
            log.exception("The %s of table %d could not be shown", self.name, table_id)
            remedy = Remedy.RETRY
        else:
            if outbox.delivery.retries.pop(self.name, None):
                outbox.routes_changed.send(None)
            return
        finally:
            self._updating = False
        self._back_off(remedy)
        await self.failed(remedy)
        outbox.routes_changed.send(None)
        outbox.record_soon()

    def _back_off(self, remedy: Remedy) -> None:
        retries, refused = self.outbox.delivery.retries, remedy is not Remedy.RETRY
        failures = retries[self.name].failures + 1 if self.name in retries else 1
        first = FIRST_RETRY_AFTER_REFUSAL if refused else FIRST_RETRY
        at = self.outbox.clock() + min(LAST_RETRY, first << min(failures - 1, 20))
        hopeless = remedy is Remedy.GIVE_UP or failures >= MAX_FAILURES_WHEN_CLOSED
        if hopeless and not self.outbox.snapshot.table.is_open:
            at = NEVER
        retries[self.name] = Retry(failures, at, refused)
