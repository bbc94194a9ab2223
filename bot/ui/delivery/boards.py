"""The table message: edited in place during a turn, and posted anew when the turn passes."""

import logging
from collections.abc import Sequence
from http import HTTPStatus

import discord
from cachetools import LRUCache

from bot.tables.shelf import Shelf
from bot.ui.caller import SEND_ERRORS, Caller
from bot.ui.delivery.post import PostOffice, only
from bot.ui.messages.board import picture_in_play, shrunk_message, table_message
from bot.ui.messages.parts import Message, Picture
from bot.ui.permissions import missing_for_boards
from bot.ui.scene import Post, Scene

log = logging.getLogger(__name__)

# This many chat messages push a board off a phone's screen.
OUT_OF_SIGHT = 6


class Boards:
    def __init__(self, office: PostOffice, shelf: Shelf) -> None:
        self._office = office
        self._shelf = shelf
        self._chatter: LRUCache[int, int] = LRUCache(20_000)

    def hear_chat(self, channel_id: int) -> None:
        self._chatter[channel_id] = self._chatter.get(channel_id, 0) + 1

    async def begin_picture(self, scene: Scene) -> None:
        """A picture that has changed is sure to be sent, so it need not wait for the words or a panel."""
        old, picture = scene.delivery.board, picture_in_play(scene)
        if picture and not (old and old.picture == picture.key):
            await self._office.printer.easel.begin(picture)

    async def update(self, scene: Scene, caller: Caller | None, ping: Sequence[int], *, repost: bool) -> bool:
        """Returns whether a new message was posted."""
        old, table = scene.delivery.board, scene.table
        message = table_message(scene, self._shelf)
        digest = message.digest()
        picture = next((part.key for part in message.parts if isinstance(part, Picture)), "")
        if old and old.call == table.call and not (ping or repost):
            # An unchanged board stays where it is: moving it would betray a private step.
            if old.digest == digest:
                return False
            buried = caller and self._chatter.get(table.channel_id, 0) >= OUT_OF_SIGHT
            edited = not buried and await self._edit(scene, old, message, caller)
            # A table that is over is not brought back to the foot of its channel.
            if edited or not (table.is_open or caller):
                old.digest, old.picture = digest, picture
                return False
        span = scene.board_span()
        silent = not ping and old is not None and table.is_open
        message_id = await self._post(scene, message, caller, ping, silent)
        scene.delivery.board = Post(message_id, table.call, *span, digest, picture)
        scene.delivery.posts += 1
        self._chatter.pop(table.channel_id, None)
        return True

    async def retire(self, scene: Scene, old: Post, caller: Caller | None) -> None:
        """Shrink the last turn's message to its lines, or delete a copy of this turn's. It may fail."""
        if old.call == scene.table.call:
            await self._office.discard(scene.table.channel_id, old.message_id)
            return
        try:
            await self._edit(scene, old, shrunk_message(scene, old), caller)
        except SEND_ERRORS as error:
            log.debug("An old board could not be shrunk: %s", error)

    async def _edit(self, scene: Scene, post: Post, message: Message, caller: Caller | None) -> bool:
        """False if Discord will not have it: the message is gone, too old, or in an archived thread."""
        try:
            if caller and caller.is_on(post.message_id):
                await caller.edit_pressed(message)
            else:
                await self._office.edit(scene.table.channel_id, post.message_id, message)
        except discord.HTTPException as error:
            if error.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
                raise
            return False
        return True

    async def _post(
        self, scene: Scene, message: Message, caller: Caller | None, ping: Sequence[int], silent: bool
    ) -> int:
        channel_id = scene.table.channel_id
        identity = ("board", scene.sitting.id, scene.delivery.posts, scene.table.call)
        here = caller if caller and caller.actor.channel_id == channel_id else None
        # Every refused request counts toward a ban, so one that is sure to fail is not made.
        if here and (missing := missing_for_boards(here.interaction, here.words)):
            await here.say("missing-permissions", names=missing)
            return await here.post(message, only(ping))
        try:
            return await self._office.send(channel_id, message, identity, ping=ping, silent=silent)
        except discord.Forbidden:
            if here:
                await here.say("cannot-post")
                return await here.post(message, only(ping))
            return await self._office.send(
                channel_id, message, identity, ping=ping, silent=silent, pictures=False
            )
