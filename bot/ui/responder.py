"""One person's press or command, and the ways to answer them."""

import asyncio
import logging
from typing import NamedTuple

import aiohttp
import discord

from bot.tables.model import Actor
from bot.ui.markup import clean_name, escape
from bot.ui.messages.parts import Message
from bot.ui.payloads import PayloadBuilder
from rendering.words import Words, language_of

log = logging.getLogger(__name__)

# Discord refused a request, or could not be reached.
SEND_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)


class Reply(NamedTuple):
    """A private message, which can be changed for the 15 minutes that its interaction lasts."""

    interaction: discord.Interaction
    message_id: int
    is_original: bool

    async def edit(self, payloads: PayloadBuilder, message: Message) -> None:
        view, files = await payloads.build(message)
        if self.is_original:
            await self.interaction.edit_original_response(view=view, attachments=files)
        else:
            await self.interaction.followup.edit_message(self.message_id, view=view, attachments=files)

    async def delete(self) -> None:
        if self.is_original:
            await self.interaction.delete_original_response()
        else:
            await self.interaction.followup.delete_message(self.message_id)


def actor_of(user: discord.User | discord.Member, interaction: discord.Interaction) -> Actor:
    return Actor(
        user.id,
        clean_name(user.display_name),
        language_of(interaction.locale.value),
        interaction.guild_id,
        interaction.channel_id,
        manager=user == interaction.user
        and bool(interaction.guild_id)
        and interaction.permissions.manage_channels,
    )


class Responder:
    """Acknowledges at once, while the work goes on beside it."""

    def __init__(self, interaction: discord.Interaction, payloads: PayloadBuilder) -> None:
        self.interaction = interaction
        self.actor = actor_of(interaction.user, interaction)
        self.words = Words(self.actor.language)
        self.pressed = interaction.message
        self._payloads = payloads
        # A command's acknowledgement is a placeholder that its first answer fills in.
        self.placeholder_open = self.pressed is None
        self.acknowledged = asyncio.create_task(self._acknowledge())

    @property
    def pressed_in_private(self) -> bool:
        return self.pressed is not None and (self.pressed.flags.ephemeral or self.actor.guild_id is None)

    def is_on(self, message_id: int) -> bool:
        return self.pressed is not None and self.pressed.id == message_id

    async def _acknowledge(self) -> None:
        try:
            if self.pressed is None:
                await self.interaction.response.defer(ephemeral=True, thinking=True)
            else:
                await self.interaction.response.defer()
        except SEND_ERRORS as error:
            log.warning("An interaction could not be acknowledged: %s", error)

    async def show(self, message: Message) -> Reply:
        """Answer with a new private message."""
        view, files = await self._payloads.build(message)
        await self.acknowledged
        if self.placeholder_open:
            self.placeholder_open = False
            filled = await self.interaction.edit_original_response(view=view, attachments=files)
            return Reply(self.interaction, filled.id, is_original=True)
        sent = await self.interaction.followup.send(view=view, files=files, ephemeral=True, wait=True)
        return Reply(self.interaction, sent.id, is_original=False)

    async def say(self, key: str, /, **variables: int | str) -> None:
        """One private line. Failing to say it changes nothing else."""
        try:
            await self.show(Message.of(escape(self.words(key, **variables))))
        except SEND_ERRORS as error:
            log.warning("An answer could not be sent: %s", error)

    async def turn_page(self, message: Message) -> Reply:
        """Answer in place of the pressed message if that is private, and otherwise with a new one."""
        if self.pressed is None or not self.pressed_in_private:
            return await self.show(message)
        try:
            await self.edit_pressed(message)
        except discord.NotFound:
            # It was replaced or dismissed while the press was on its way.
            return await self.show(message)
        return Reply(self.interaction, self.pressed.id, is_original=True)

    async def edit_pressed(self, message: Message) -> None:
        view, files = await self._payloads.build(message)
        await self.acknowledged
        await self.interaction.edit_original_response(view=view, attachments=files)

    async def post(self, message: Message, mentions: discord.AllowedMentions) -> int:
        """A public message in the caller's channel. Discord allows it where the bot itself may not write."""
        view, files = await self._payloads.build(message)
        await self.acknowledged
        sent = await self.interaction.followup.send(
            view=view, files=files, allowed_mentions=mentions, wait=True
        )
        return sent.id
