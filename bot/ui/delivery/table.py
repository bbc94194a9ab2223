"""All the destinations of one table, and the saving of what they have sent."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import suppress

import msgspec

from bot.storage.errors import StorageFailed
from bot.tables import clocks
from bot.tables.loaded import LoadedTable
from bot.tables.model import Refused
from bot.tables.service import GRACE_SECONDS
from bot.ui.delivery.alerts import channel_is_down, needs_new_board
from bot.ui.delivery.board import TableMessage
from bot.ui.delivery.destination import Destination
from bot.ui.delivery.direct import DirectMessages
from bot.ui.delivery.ephemeral import EphemeralPanel
from bot.ui.delivery.notices import ChannelNotices
from bot.ui.delivery.old_boards import OldBoards
from bot.ui.delivery.outbox import DeliveryTools, Outbox
from bot.ui.delivery.practice import PracticeMessage
from bot.ui.delivery.record import NEVER

log = logging.getLogger(__name__)


class TableDelivery:
    def __init__(self, tools: DeliveryTools, loaded: LoadedTable) -> None:
        self.outbox = outbox = Outbox(tools, loaded)
        self._old_boards = OldBoards(outbox)
        self.board = TableMessage(outbox, self._old_boards)
        self._notices = ChannelNotices(outbox)
        # If there is one, it is the only destination.
        self.practice = PracticeMessage(outbox) if loaded.table.is_practice else None
        # By person.
        self._direct: dict[int, DirectMessages] = {}
        self._ephemeral: dict[int, EphemeralPanel] = {}
        self.woken_at = 0.0
        # The last version that every destination has been asked to show.
        self._version = 0
        self._saving: asyncio.Task[None] | None = None
        self._unsaved = False
        outbox.routes_changed.subscribe(lambda _: self._wake_all())
        outbox.worth_saving.subscribe(lambda _: self._save_soon())
        outbox.went_idle.subscribe(lambda _: self._save_if_idle())

    def direct(self, person: int) -> DirectMessages:
        if person not in self._direct:
            self._direct[person] = DirectMessages(self.outbox, person)
        return self._direct[person]

    def ephemeral(self, person: int, user_id: int) -> EphemeralPanel:
        if person not in self._ephemeral:
            self._ephemeral[person] = EphemeralPanel(self.outbox, person, user_id)
        return self._ephemeral[person]

    def _destinations(self) -> Iterator[Destination]:
        if self.practice:
            yield self.practice
            return
        yield from (self.board, self._notices, *self._ephemeral.values(), *self._direct.values())
        yield self._old_boards

    def wake(self) -> None:
        outbox = self.outbox
        self._version, self.woken_at = outbox.snapshot.loaded.version, outbox.clock()
        for person in range(len(outbox.snapshot.table.people)):
            self.direct(person)
        names = {each.name for each in self._destinations()}
        # An ephemeral panel does not outlive the process.
        outbox.delivery.retries = {name: r for name, r in outbox.delivery.retries.items() if name in names}
        board = outbox.delivery.board
        # An alert is about to point at the board, which may have been deleted while nobody listened.
        if board and not board.seen and not needs_new_board(outbox.snapshot) and outbox.alerts("ping", "dm"):
            self.board.in_doubt = True
        self._wake_all()

    def _wake_all(self) -> None:
        for destination in self._destinations():
            destination.wake()
        self._save_if_idle()

    @property
    def _busy(self) -> bool:
        return any(destination.busy for destination in self._destinations())

    async def settled(self) -> None:
        """Until nothing is under way, and the record says so."""
        while tasks := [
            task for task in (self._saving, *(each.task for each in self._destinations())) if task
        ]:
            await asyncio.wait(tasks)

    def _save_if_idle(self) -> None:
        if not self._busy:
            self._save_soon()

    def _save_soon(self) -> None:
        self._unsaved = True
        self._saving = self._saving or self.outbox.start(self._save())

    def _owed_at(self) -> float | None:
        retries = self.outbox.delivery.retries
        moments = [retries[d.name].at for d in self._destinations() if d.name in retries and not d.busy]
        loaded = self.outbox.snapshot.loaded
        if self._busy or loaded.thinking or loaded.table.owes_comparison:
            moments.append(self.outbox.clock() + GRACE_SECONDS)
        return min((moment for moment in moments if moment != NEVER), default=None)

    async def _save(self) -> None:
        outbox, table_id = self.outbox, self.outbox.snapshot.loaded.id
        try:
            while self._unsaved:
                self._unsaved = False
                outbox.tidy_record()
                record = msgspec.json.encode(outbox.delivery)
                await outbox.tools.tables.record_delivery(table_id, self._version, record, self._owed_at())
                await self._report_reach()
        except StorageFailed as error:
            log.warning("A delivery at table %d could not be recorded: %s", table_id, error)
        finally:
            self._saving = None

    def _misjudged(self, loaded: LoadedTable) -> dict[int, bool]:
        """The seats that are waited for, and have come into reach or gone out of it."""
        by_channel = not channel_is_down(self.outbox.delivery)
        reach = {
            index: by_channel or self.outbox.dm_works(seat.person)
            for index, seat in enumerate(loaded.table.seats)
            if seat.wait and seat.person is not None
        }
        return {seat: now for seat, now in reach.items() if now == loaded.table.seats[seat].unreachable}

    async def _report_reach(self) -> None:
        """The clock of a player whom no route reaches stands still."""
        if self._misjudged(self.outbox.snapshot.loaded):
            with suppress(Refused):
                async with self.outbox.tools.tables.change(self.outbox.snapshot.loaded.id) as loaded:
                    for seat, reachable in self._misjudged(loaded).items():
                        clocks.set_reachable(loaded, seat, reachable)
