"""Sending, editing and deleting by id, which also reaches archived threads."""

import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import discord

from bot.ui.messages.parts import Message, fingerprint
from bot.ui.payloads import PayloadBuilder
from bot.ui.responder import SEND_ERRORS

log = logging.getLogger(__name__)


def only(user_ids: Sequence[int]) -> discord.AllowedMentions:
    users = [discord.Object(user_id) for user_id in user_ids]
    return discord.AllowedMentions(everyone=False, users=users, roles=False, replied_user=False)


def _wording(components: Iterable[Mapping[str, Any]]) -> Iterator[str]:
    """A message's words and controls, without what Discord adds to it or trims."""
    for component in components:
        yield from component.get("content", "").split()
        yield component.get("custom_id", "")
        yield from _wording(component.get("components", ()))


class MessageSender:
    def __init__(self, client: discord.Client, payloads: PayloadBuilder) -> None:
        self.client = client
        self.payloads = payloads

    async def send(
        self,
        channel_id: int,
        message: Message,
        identity: tuple[int | str, ...],
        *,
        ping: Sequence[int] = (),
        silent: bool = False,
        pictures: bool = True,
    ) -> int:
        """Sending the same `identity` again after a crash gives the earlier message, and no second one."""
        view, files = await self.payloads.build(message, pictures=pictures)
        sent = await self.client.get_partial_messageable(channel_id).send(
            view=view,
            files=files,
            allowed_mentions=only(ping),
            silent=silent,
            nonce=fingerprint(repr((channel_id, *identity)).encode()),
        )
        returned = [component.to_dict() for component in sent.components]
        meant = [item.to_component_dict() for item in view.children]
        if list(_wording(returned)) != list(_wording(meant)):
            # This is that earlier message, and the table has changed since.
            await self.edit(channel_id, sent.id, message, pictures=pictures)
        return sent.id

    async def edit(
        self, channel_id: int, message_id: int, message: Message, *, pictures: bool = True
    ) -> None:
        view, files = await self.payloads.build(message, pictures=pictures)
        await self._partial(channel_id, message_id).edit(view=view, attachments=files)

    async def discard(self, channel_id: int, message_id: int) -> None:
        try:
            await self._partial(channel_id, message_id).delete()
        except SEND_ERRORS as error:
            log.debug("An old message could not be deleted: %s", error)

    def _partial(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self.client.get_partial_messageable(channel_id).get_partial_message(message_id)
