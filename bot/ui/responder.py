"""One person's press or command, and the ways to answer them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

import discord

from bot.tables.model import Actor
from bot.ui.markup import clean_name, escape
from bot.ui.messages.parts import Message
from bot.ui.payloads import Payload, PayloadBuilder
from bot.ui.permissions import advice_text
from bot.ui.remedies import SEND_ERRORS, Remedy, remedy_for
from bot.ui.requests import carry, only
from rendering.words import Words, language_of

log = logging.getLogger(__name__)

# An interaction lasts 15 minutes.
INTERACTION_SECONDS = 14 * 60


class Reply(NamedTuple):
    """A message that can be changed through an interaction: the pressed one, or one of its answers."""

    responder: "Responder"
    message_id: int
    is_original: bool

    async def edit(self, message: Message, pinged: Sequence[int] = ()) -> discord.Message:
        return await carry(
            self.responder.payloads, message, lambda payload: self.replace_with(payload, pinged)
        )

    async def replace_with(self, payload: Payload, pinged: Sequence[int] = ()) -> discord.Message:
        await asyncio.shield(self.responder.acknowledged)
        interaction, (view, files), mentions = self.responder.interaction, payload, only(pinged)
        if self.is_original:
            return await interaction.edit_original_response(
                content=None, view=view, attachments=files, allowed_mentions=mentions
            )
        # discord.py's types do not know that a plain message can be given a layout.
        edit: Callable[..., Awaitable[discord.Message]] = interaction.followup.edit_message
        return await edit(
            self.message_id, content=None, view=view, attachments=files, allowed_mentions=mentions
        )

    async def delete(self) -> None:
        await asyncio.shield(self.responder.acknowledged)
        if self.is_original:
            await self.responder.interaction.delete_original_response()
        else:
            await self.responder.interaction.followup.delete_message(self.message_id)


def actor_of(user: discord.User | discord.Member, interaction: discord.Interaction) -> Actor:
    return Actor(
        user.id,
        clean_name(user.display_name, user.name),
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
        if self.pressed:
            # A press is kept for a quarter of an hour, and these are most of its memory.
            self.pressed.components = []
        self.payloads = payloads
        # A command's acknowledgement is a placeholder that its first answer fills in.
        self.placeholder_open = self.pressed is None
        self._placeholder = asyncio.Lock()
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
        async with self._placeholder:
            if self.placeholder_open:
                filled = await Reply(self, 0, is_original=True).edit(message)
                self.placeholder_open = False
                return Reply(self, filled.id, is_original=True)
        return await self._follow_up(message, ephemeral=True)

    async def _follow_up(self, message: Message, *, ephemeral: bool) -> Reply:
        async def request(payload: Payload) -> discord.WebhookMessage:
            await asyncio.shield(self.acknowledged)
            return await self.interaction.followup.send(
                view=payload.view,
                files=payload.files,
                ephemeral=ephemeral,
                allowed_mentions=only(),
                wait=True,
            )

        async def mend(sent: discord.Message, payload: Payload) -> None:
            await Reply(self, sent.id, is_original=False).replace_with(payload)

        return Reply(self, (await carry(self.payloads, message, request, mend)).id, is_original=False)

    async def say(self, key: str, /, **variables: int | str) -> None:
        """One private line. Failing to say it changes nothing else."""
        await self._tell(self.words(key, **variables))

    async def advise(self, advice: str) -> None:
        await self._tell(advice_text(advice, self.words))

    async def _tell(self, line: str) -> None:
        try:
            await self.show(Message.of(escape(line)))
        except SEND_ERRORS as error:
            log.warning("An answer could not be sent: %s", error)

    async def turn_page(self, message: Message) -> Reply:
        """Answer in place of the pressed message if that is private, and otherwise with a new one."""
        if self.pressed is None or not self.pressed_in_private:
            return await self.show(message)
        pressed = Reply(self, self.pressed.id, is_original=True)
        try:
            await pressed.edit(message)
        except discord.HTTPException as error:
            if remedy_for(error) is Remedy.RETRY:
                raise
            # It may have been replaced or dismissed while the press was on its way.
            return await self.show(message)
        return pressed

    async def post(self, message: Message) -> Reply:
        """A public message in the caller's channel. Discord allows it where the bot itself may not write."""
        await self._fill_placeholder()
        return await self._follow_up(message, ephemeral=False)

    async def announce(self, line: str, ping: Sequence[int]) -> Reply:
        """The same for a plain line that pings."""
        await self._fill_placeholder()
        sent = await self.interaction.followup.send(line, allowed_mentions=only(ping), wait=True)
        return Reply(self, sent.id, is_original=False)

    async def _fill_placeholder(self) -> None:
        """A command's first follow-up would take the private placeholder's place."""
        await asyncio.shield(self.acknowledged)
        async with self._placeholder:
            is_open = self.placeholder_open
        if is_open:
            await self.say("done")
