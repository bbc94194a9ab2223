"""Table messages that a newer one has replaced. Failing to tidy one harms nothing, so it is tried once."""

import logging

from bot.ui.delivery.destination import Destination
from bot.ui.delivery.outbox import Outbox
from bot.ui.delivery.record import PostedBoard
from bot.ui.messages.board import shrunk_message
from bot.ui.remedies import SEND_ERRORS
from bot.ui.snapshot import TableSnapshot

log = logging.getLogger(__name__)

# More turns than a take-back can undo.
KEPT = 12


class OldBoards(Destination):
    def __init__(self, outbox: Outbox) -> None:
        super().__init__(outbox, "old boards")
        self._copies: list[PostedBoard] = []
        self._to_shrink: list[PostedBoard] = []

    def add(self, old: PostedBoard, *, is_copy: bool) -> None:
        """The last turn's message shrinks to its lines, and a copy of this turn's is deleted."""
        (self._copies if is_copy else self._to_shrink).append(old)
        self.wake()

    async def update(self, snapshot: TableSnapshot) -> None:
        sender, delivery = self.outbox.sender, snapshot.delivery
        for after, through in snapshot.table.taken_back:
            if through > delivery.taken_back_to:
                self._to_shrink += [old for old in delivery.shrunk if old.log_to > after]
                delivery.taken_back_to = through
        while self._copies:
            copy = self._copies.pop(0)
            await sender.discard(copy.channel_id, copy.message_id)
        while self._to_shrink:
            old = self._to_shrink.pop(0)
            lines = PostedBoard(old.message_id, 0, old.log_from, old.log_to, "", channel_id=old.channel_id)
            if lines not in delivery.shrunk:
                delivery.shrunk = [*delivery.shrunk[1 - KEPT :], lines]
            try:
                await sender.edit(old.channel_id, old.message_id, shrunk_message(self.outbox.snapshot, old))
            except SEND_ERRORS as error:
                log.debug("An old board could not be shrunk: %s", error)
            sender.let_go(old.message_id)
