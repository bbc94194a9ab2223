"""The one message of a practice table. Only a press or a command posts it, so it needs no open DMs."""

import discord

from bot.ui.delivery.destination import Destination
from bot.ui.delivery.outbox import Outbox
from bot.ui.delivery.record import PostedBoard
from bot.ui.messages.parts import Message
from bot.ui.messages.practice import practice_message
from bot.ui.remedies import Remedy, remedy_for
from bot.ui.responder import Reply, Responder
from bot.ui.snapshot import TableSnapshot


class PracticeMessage(Destination):
    """In a DM it stays. That of a second try is ephemeral, wherever it was asked for."""

    def __init__(self, outbox: Outbox) -> None:
        super().__init__(outbox, "practice")
        # The table's version that it shows.
        self._version = 0

    def _message(self, snapshot: TableSnapshot, page: int = 0) -> Message:
        return practice_message(snapshot, self.outbox.tools.tables.sets, page)

    async def answer(self, responder: Responder, page: int, *, in_place: bool) -> None:
        """Show the table, and remove the message that showed it before."""
        snapshot, last = self.outbox.snapshot, self.outbox.delivery.board
        message = self._message(snapshot, page)
        reply = await self._send(responder, message, in_place=in_place)
        self.outbox.sender.keep(reply)
        self._record(snapshot, reply.message_id, responder.actor.channel_id or 0, message)
        if last and last.message_id != reply.message_id and self._can_reach(snapshot, last):
            self.outbox.start(self.outbox.sender.discard(last.channel_id, last.message_id))

    async def _send(self, responder: Responder, message: Message, *, in_place: bool) -> Reply:
        last, pressed, stays = self.outbox.delivery.board, responder.pressed, self.outbox.snapshot.table.in_dm
        can_hold_it = pressed is not None and not (stays and pressed.flags.ephemeral)
        if can_hold_it and (in_place or (last and responder.is_on(last.message_id))):
            return await responder.turn_page(message)
        return await (responder.post(message) if stays else responder.show(message))

    def _record(self, snapshot: TableSnapshot, message_id: int, channel_id: int, message: Message) -> None:
        number, span = snapshot.table.board_number, snapshot.board_span()
        snapshot.delivery.board = PostedBoard(
            message_id, number, *span, message.digest(), channel_id=channel_id, seen=True
        )
        self._version = snapshot.loaded.version

    def _can_reach(self, snapshot: TableSnapshot, shown: PostedBoard) -> bool:
        """Through its last press, or in a DM by its id, unless DMs are turned off."""
        table = snapshot.table
        by_id = table.in_dm and snapshot.loaded.preferences_of(table.people[0].user_id).dms
        return not shown.deleted and (by_id or self.outbox.sender.has_interaction(shown.message_id))

    async def update(self, snapshot: TableSnapshot) -> None:
        table, shown, sender = snapshot.table, snapshot.delivery.board, self.outbox.sender
        if shown is None or not self._can_reach(snapshot, shown):
            return
        if self.in_doubt:
            self._version, shown.digest, self.in_doubt = 0, "", False
        if table.people[0].user_id is None or (table.second_try and table.status == "ended"):
            shown.deleted = True
            await sender.discard(shown.channel_id, shown.message_id)
        elif self._version != snapshot.loaded.version:
            await self._edit(snapshot, shown)

    async def _edit(self, snapshot: TableSnapshot, shown: PostedBoard) -> None:
        message = self._message(snapshot)
        try:
            if message.digest() != shown.digest:
                await self.outbox.sender.edit(shown.channel_id, shown.message_id, message)
        except discord.HTTPException as error:
            if remedy_for(error) is Remedy.RETRY:
                raise
            # If it is still there, the next press on it brings it up to date.
            shown.deleted = True
        else:
            if snapshot.delivery.board is shown:
                self._record(snapshot, shown.message_id, shown.channel_id, message)
