"""The table message: edited in place during a turn, and posted anew when the turn passes."""

import logging
from collections.abc import Sequence
from http import HTTPStatus

import discord
from cachetools import LRUCache

from bot.tables.component_sets import ComponentSets
from bot.ui.delivery.record import PostedBoard
from bot.ui.delivery.sender import MessageSender, only
from bot.ui.messages.board import picture_in_play, shrunk_message, table_message
from bot.ui.messages.parts import Message, Picture
from bot.ui.permissions import missing_for_boards
from bot.ui.responder import SEND_ERRORS, Responder
from bot.ui.snapshot import TableSnapshot

log = logging.getLogger(__name__)

# This many chat messages push a board off a phone's screen.
OUT_OF_SIGHT = 6


class Boards:
    def __init__(self, sender: MessageSender, sets: ComponentSets) -> None:
        self._sender = sender
        self._sets = sets
        self._chatter: LRUCache[int, int] = LRUCache(20_000)

    def hear_chat(self, channel_id: int) -> None:
        self._chatter[channel_id] = self._chatter.get(channel_id, 0) + 1

    async def begin_picture(self, snapshot: TableSnapshot) -> None:
        """A picture that has changed is sure to be sent, so it need not wait for the words or a panel."""
        old, picture = snapshot.delivery.board, picture_in_play(snapshot)
        if picture and not (old and old.picture == picture.key):
            await self._sender.payloads.images.begin(picture)

    async def update(
        self, snapshot: TableSnapshot, responder: Responder | None, ping: Sequence[int], *, repost: bool
    ) -> bool:
        """Returns whether a new message was posted."""
        old, table = snapshot.delivery.board, snapshot.table
        message = table_message(snapshot, self._sets)
        digest = message.digest()
        picture = next((part.key for part in message.parts if isinstance(part, Picture)), "")
        if old and old.board_number == table.board_number and not (ping or repost):
            # An unchanged board stays where it is: moving it would betray a private step.
            if old.digest == digest:
                return False
            buried = responder and self._chatter.get(table.channel_id, 0) >= OUT_OF_SIGHT
            edited = not buried and await self._edit(snapshot, old, message, responder)
            # A table that is over is not brought back to the foot of its channel.
            if edited or not (table.is_open or responder):
                old.digest, old.picture = digest, picture
                return False
        span = snapshot.board_span()
        silent = not ping and old is not None and table.is_open
        message_id = await self._post(snapshot, message, responder, ping, silent)
        snapshot.delivery.board = PostedBoard(message_id, table.board_number, *span, digest, picture)
        snapshot.delivery.posts += 1
        self._chatter.pop(table.channel_id, None)
        return True

    async def retire(self, snapshot: TableSnapshot, old: PostedBoard, responder: Responder | None) -> None:
        """Shrink the last turn's message to its lines, or delete a copy of this turn's. It may fail."""
        if old.board_number == snapshot.table.board_number:
            await self._sender.discard(snapshot.table.channel_id, old.message_id)
            return
        try:
            await self._edit(snapshot, old, shrunk_message(snapshot, old), responder)
        except SEND_ERRORS as error:
            log.debug("An old board could not be shrunk: %s", error)

    async def _edit(
        self, snapshot: TableSnapshot, post: PostedBoard, message: Message, responder: Responder | None
    ) -> bool:
        """False if Discord will not have it: the message is gone, too old, or in an archived thread."""
        try:
            if responder and responder.is_on(post.message_id):
                await responder.edit_pressed(message)
            else:
                await self._sender.edit(snapshot.table.channel_id, post.message_id, message)
        except discord.HTTPException as error:
            if error.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
                raise
            return False
        return True

    async def _post(
        self,
        snapshot: TableSnapshot,
        message: Message,
        responder: Responder | None,
        ping: Sequence[int],
        silent: bool,
    ) -> int:
        channel_id = snapshot.table.channel_id
        identity = ("board", snapshot.loaded.id, snapshot.delivery.posts, snapshot.table.board_number)
        here = responder if responder and responder.actor.channel_id == channel_id else None
        # Every refused request counts toward a ban, so one that is sure to fail is not made.
        if here and (missing := missing_for_boards(here.interaction, here.words)):
            await here.say("missing-permissions", names=missing)
            return await here.post(message, only(ping))
        try:
            return await self._sender.send(channel_id, message, identity, ping=ping, silent=silent)
        except discord.Forbidden:
            if here:
                await here.say("cannot-post")
                return await here.post(message, only(ping))
            return await self._sender.send(
                channel_id, message, identity, ping=ping, silent=silent, pictures=False
            )
