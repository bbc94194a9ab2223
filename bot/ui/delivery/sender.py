"""Posting, editing and deleting by id, which also reaches archived threads."""

import logging
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

import discord
from cachetools import TTLCache

from bot.ui.messages.parts import Message, fingerprint
from bot.ui.payloads import Payload, PayloadBuilder
from bot.ui.remedies import SEND_ERRORS, UNKNOWN_MESSAGE, Remedy, code_of, remedy_for
from bot.ui.requests import carry, only
from bot.ui.responder import INTERACTION_SECONDS, Reply, Responder

log = logging.getLogger(__name__)

# Posting the same again within a few minutes gives the earlier message, and no second one.
Identity = tuple[object, ...]


def _nonce(channel_id: int, identity: Identity) -> str:
    return fingerprint(repr((channel_id, *identity)).encode())


def _wording(components: Iterable[Mapping[str, Any]]) -> Iterator[str]:
    """A message's words and controls, without what Discord adds to it or trims."""
    for component in components:
        yield from component.get("content", "").split()
        yield component.get("custom_id", "")
        yield from _wording(component.get("components", ()))


class MessageSender:
    def __init__(self, client: discord.Client, payloads: PayloadBuilder, clock: Callable[[], float]) -> None:
        self._client = client
        self.payloads = payloads
        # By message. An edit through an interaction does not count against the overall rate limit.
        self._interactions: TTLCache[int, Reply] = TTLCache(1500, INTERACTION_SECONDS, clock)

    def offer(self, responder: Responder) -> None:
        """From now on, the pressed message is edited through this press."""
        if responder.pressed and not responder.pressed.flags.ephemeral:
            self.keep(Reply(responder, responder.pressed.id, is_original=True))

    def keep(self, reply: Reply) -> None:
        self._interactions[reply.message_id] = reply

    def has_interaction(self, message_id: int) -> bool:
        return message_id in self._interactions

    async def open_dm(self, user_id: int) -> int:
        return (await self._client.create_dm(discord.Object(user_id))).id

    async def announce(
        self,
        channel_id: int,
        line: str,
        identity: Identity,
        *,
        ping: Sequence[int] = (),
        role: int | None = None,
        silent: bool = False,
    ) -> int:
        """Post the plain line that a locked phone shows. An edit then makes it the whole message."""
        sent = await self._client.get_partial_messageable(channel_id).send(
            line, allowed_mentions=only(ping, role), silent=silent, nonce=_nonce(channel_id, identity)
        )
        return sent.id

    async def post(self, channel_id: int, message: Message, identity: Identity, *, silent: bool) -> int:
        """A whole message that pings nobody."""

        async def request(payload: Payload) -> discord.Message:
            sent = await self._client.get_partial_messageable(channel_id).send(
                view=payload.view,
                files=payload.files,
                allowed_mentions=only(),
                silent=silent,
                nonce=_nonce(channel_id, identity),
            )
            returned = [component.to_dict() for component in sent.components]
            meant = [item.to_component_dict() for item in payload.view.children]
            if list(_wording(returned)) == list(_wording(meant)):
                return sent
            # This is the earlier message with that identity, and the table has changed since.
            return await self._edit(channel_id, sent.id, await self.payloads.build(message))

        async def mend(sent: discord.Message, payload: Payload) -> None:
            await self._edit(channel_id, sent.id, payload)

        return (await carry(self.payloads, message, request, mend)).id

    async def edit(
        self, channel_id: int, message_id: int, message: Message, *, pinged: Sequence[int] = ()
    ) -> None:
        """An edit alerts nobody. `pinged` only keeps the mentions that the post had."""
        if reply := self._interactions.get(message_id):
            try:
                await reply.edit(message, pinged)
                return
            except discord.HTTPException as error:
                if remedy_for(error) is Remedy.RETRY or code_of(error) == UNKNOWN_MESSAGE:
                    raise
                self._interactions.pop(message_id, None)
        await carry(
            self.payloads, message, lambda payload: self._edit(channel_id, message_id, payload, pinged)
        )

    async def _edit(
        self, channel_id: int, message_id: int, payload: Payload, pinged: Sequence[int] = ()
    ) -> discord.Message:
        return await self._partial(channel_id, message_id).edit(
            content=None, view=payload.view, attachments=payload.files, allowed_mentions=only(pinged)
        )

    async def discard(self, channel_id: int, message_id: int) -> None:
        """It may fail: the controls of a message that is left behind still answer."""
        if reply := self._interactions.pop(message_id, None):
            with suppress(*SEND_ERRORS):
                return await reply.delete()
        try:
            await self._partial(channel_id, message_id).delete()
        except SEND_ERRORS as error:
            log.debug("An old message could not be deleted: %s", error)
        return None

    def let_go(self, message_id: int) -> None:
        self._interactions.pop(message_id, None)

    def _partial(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
