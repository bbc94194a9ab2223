"""Brings Discord up to date with the tables, and answers the person who pressed."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.storage.errors import StorageFailed
from bot.tables.loaded import LoadedTable
from bot.tables.model import Refused
from bot.ui.delivery.alerts import needs_new_board
from bot.ui.delivery.head_start import draw_ahead, faces_a_secret
from bot.ui.delivery.outbox import DeliveryTools
from bot.ui.delivery.practice import PracticeMessage
from bot.ui.delivery.table import TableDelivery
from bot.ui.remedies import SEND_ERRORS
from bot.ui.responder import Responder
from bot.ui.snapshot import TableSnapshot

log = logging.getLogger(__name__)

# In seconds. A long run of computer turns is shown this often.
SHOW_COMPUTERS_EVERY = 3
# A new panel lets a new board go first for this long, so that it is not pushed up by it.
BOARD_FIRST = 0.5
# A press counts as under way until its board is shown, or for this long. That is what sheds an overload.
BOARD_PATIENCE = 2
DRAIN_SECONDS = 3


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


class TableSync:
    def __init__(self, tools: DeliveryTools) -> None:
        self._tools = tools
        # A table stays known while anything is under way for it, and while it is one of the latest.
        self._known: WeakValueDictionary[int, TableDelivery] = WeakValueDictionary()
        self._latest: LRUCache[int, TableDelivery] = LRUCache(300)
        self._closed = False
        tools.tables.committing.subscribe(self._on_committing)
        tools.tables.changed.subscribe(self._on_change)

    def _learn(self, loaded: LoadedTable) -> TableDelivery:
        known = self._known.get(loaded.id) or TableDelivery(self._tools, loaded)
        self._known[loaded.id] = self._latest[loaded.id] = known
        known.outbox.learn(loaded)
        return known

    def snapshot(self, loaded: LoadedTable, responder: Responder | None = None) -> TableSnapshot:
        known = self._learn(loaded)
        if responder:
            self._use_press(known, responder)
        return known.outbox.snapshot

    def _use_press(self, known: TableDelivery, responder: Responder) -> None:
        self._tools.sender.offer(responder)
        if (board := known.outbox.delivery.board) and responder.is_on(board.message_id):
            board.seen = True

    def _on_committing(self, expected: LoadedTable) -> None:
        if (known := self._known.get(expected.id)) and not self._closed:
            draw_ahead(known, expected)

    def _on_change(self, loaded: LoadedTable) -> None:
        known = self._learn(loaded)
        if loaded.actor:
            # Their handler delivers it, and answers them in the same go.
            known.woken_at = loaded.now
        elif not self._closed and (not loaded.thinking or loaded.now - known.woken_at > SHOW_COMPUTERS_EVERY):
            known.wake()

    async def deliver(self, loaded: LoadedTable, request: SyncRequest, *, saved: bool = False) -> None:
        """Returns once the presser has been answered. What Discord would not take stays owed."""
        known, responder = self._learn(loaded), request.responder
        if known.practice and responder:
            await self._answer_practice(known, known.practice, responder, request)
            return
        board = known.board
        board.repost |= request.repost
        board.in_doubt |= request.distrust
        if not board.busy and needs_new_board(known.outbox.snapshot):
            board.in_place.clear()
        if responder:
            self._use_press(known, responder)
            board.wake_for(responder, saved=saved)
            try:
                await self._answer(known, responder, request)
            except (*SEND_ERRORS, StorageFailed) as error:
                log.warning("A panel could not be shown: %s", error)
        else:
            known.wake()
        if board.task:
            await asyncio.wait([board.task], timeout=BOARD_PATIENCE)

    @staticmethod
    async def _answer_practice(
        known: TableDelivery, practice: PracticeMessage, responder: Responder, request: SyncRequest
    ) -> None:
        try:
            async with practice.held(known.wake):
                await practice.answer(responder, request.page, in_place=request.panel == "in-place")
        except SEND_ERRORS as error:
            log.warning("A practice game could not be shown: %s", error)
            await responder.say("practice-not-shown")

    async def _answer(self, known: TableDelivery, responder: Responder, request: SyncRequest) -> None:
        snapshot, user_id, in_place = (
            known.outbox.snapshot,
            responder.actor.user_id,
            request.panel == "in-place",
        )
        person = snapshot.table.person_of(user_id)
        wanted = faces_a_secret(snapshot, user_id) if request.panel == "if-secret" else request.panel != "no"
        if not wanted or person is None:
            known.wake()
            if wanted:
                await responder.say("panel-blank")
            await self._tools.closed_dms.tell_once(snapshot.loaded, responder)
        elif in_place and (direct := known.direct(person)).is_pressed(responder):
            async with direct.held(known.wake):
                await direct.answer(responder, request.page)
        else:
            panel = known.ephemeral(person, user_id)
            async with panel.held(known.wake):
                if not (in_place and responder.pressed_in_private):
                    await self._tools.closed_dms.tell_once(snapshot.loaded, responder)
                    await self._let_board_go_first(known)
                await panel.answer(responder, request.page, in_place=in_place)

    @staticmethod
    async def _let_board_go_first(known: TableDelivery) -> None:
        if known.board.task:
            with suppress(TimeoutError):
                await asyncio.wait_for(known.board.in_place.wait(), BOARD_FIRST)

    async def settled(self, table_id: int) -> None:
        if known := self._known.get(table_id):
            known.wake()
            await known.settled()

    def hear_chat(self, channel_id: int) -> None:
        self._tools.chat[channel_id] = self._tools.chat.get(channel_id, 0) + 1

    async def hear_deletion(self, channel_id: int, message_ids: set[int] | None) -> None:
        """A deleted board or lobby is posted again. None stands for all of a channel's messages."""
        tables = self._tools.tables
        with suppress(Refused, StorageFailed):
            loaded = await tables.read(await tables.in_channel(channel_id))
            known = self._known.get(loaded.id) or TableDelivery(self._tools, loaded)
            if (board := known.outbox.delivery.board) and (
                not message_ids or board.message_id in message_ids
            ):
                board.deleted = True
                self._known[loaded.id] = known
                self._learn(loaded).wake()

    def doubt_everything(self) -> None:
        """After a gap in the gateway's events, any board may have been deleted."""
        for known in list(self._known.values()):
            if known.outbox.delivery.board:
                known.outbox.delivery.board.seen = False

    async def close(self) -> None:
        """What is cut off is delivered at the next start."""
        self._closed, tasks = True, self._tools.tasks
        with suppress(TimeoutError):
            async with asyncio.timeout(DRAIN_SECONDS):
                while tasks:
                    await asyncio.wait(tasks)
        while tasks:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
        for timer in self._tools.timers:
            timer.cancel()
