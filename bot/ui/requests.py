"""One request that carries a message, with the text view in place of a picture that Discord will not show."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

import discord

from bot.ui.messages.parts import Message
from bot.ui.payloads import Payload, PayloadBuilder
from bot.ui.remedies import may_be_the_picture

log = logging.getLogger(__name__)

Sent = TypeVar("Sent", bound=discord.Message)


def only(user_ids: Sequence[int] = (), role_id: int | None = None) -> discord.AllowedMentions:
    users = [discord.Object(user_id) for user_id in user_ids]
    roles = [discord.Object(role_id)] if role_id else False
    return discord.AllowedMentions(everyone=False, users=users, roles=roles, replied_user=False)


def _has_media(components: Sequence[object]) -> bool:
    for component in components:
        if isinstance(component, discord.MediaGalleryComponent):
            return any(item.media.url.startswith("http") for item in component.items)
        if isinstance(component, discord.Container) and _has_media(component.children):
            return True
    return False


async def carry(
    payloads: PayloadBuilder,
    message: Message,
    request: Callable[[Payload], Awaitable[Sent]],
    mend: Callable[[Sent, Payload], Awaitable[object]] | None = None,
) -> Sent:
    """`mend` edits what a post has made. An edit is mended by making it again."""
    payload = await payloads.build(message)
    if not message.has_picture:
        return await request(payload)
    try:
        sent = await request(payload)
    except discord.HTTPException as error:
        if not (payload.files and may_be_the_picture(error)):
            raise
        log.debug("A picture may have been refused: %s", error)
        return await request(await payloads.build(message, pictures=False))
    if payload.files and not sent.attachments and not _has_media(sent.components):
        log.warning("Discord dropped a picture, so its text is shown")
        as_text = await payloads.build(message, pictures=False)
        await (mend(sent, as_text) if mend else request(as_text))
    return sent
