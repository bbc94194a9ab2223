"""Posts for the checks, and removes all that they have left."""

import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import discord

from bot.app.client import Tableside
from bot.app.doctor.report import Failed, Findings
from bot.app.doctor.samples import LINE
from bot.ui.messages.parts import Message
from bot.ui.payloads import Payload
from bot.ui.remedies import SEND_ERRORS
from bot.ui.requests import only

THREAD_NAME = "tableside doctor"
Post = Callable[[], Awaitable[int]]


class Traces:
    """Unlike the bot's own sender, this never falls back on text, which would hide the fault."""

    def __init__(self, bot: Tableside) -> None:
        self._bot = bot
        # The channel of each message.
        self._messages: dict[int, int] = {}
        # Posts that got no answer, and may have arrived all the same.
        self._unanswered: list[tuple[int, Post]] = []
        self._thread: discord.Thread | None = None

    async def _noted(self, channel_id: int, post: Post) -> int:
        self._unanswered.append((channel_id, post))
        try:
            message_id = await post()
        except (discord.HTTPException, discord.RateLimited, Failed) as error:
            if not isinstance(error, discord.DiscordServerError):
                self._unanswered.pop()
            raise
        self._unanswered.pop()
        self._messages[message_id] = channel_id
        return message_id

    async def _payload(self, message: Message) -> Payload:
        payload = await self._bot.services.payloads.build(message)
        if message.has_picture and not payload.files:
            raise Failed("This machine cannot draw pictures.", "Install again, with `-c constraints.txt`.")
        return payload

    async def line(self, channel_id: int, identity: str = "") -> int:
        """A plain line, as every alert begins."""
        announce = self._bot.services.sender.announce
        post = partial(announce, channel_id, LINE, (identity or secrets.token_hex(),), silent=True)
        return await self._noted(channel_id, post)

    async def post(self, channel_id: int, message: Message) -> discord.Message:
        channel, nonce, sent = self._bot.get_partial_messageable(channel_id), secrets.token_hex(12), []

        async def post() -> int:
            view, files = await self._payload(message)
            sent.append(await channel.send(view=view, files=files, silent=True, nonce=nonce))
            return sent[-1].id

        await self._noted(channel_id, post)
        return sent[-1]

    async def edit(self, message_id: int, message: Message) -> discord.Message:
        view, files = await self._payload(message)
        channel = self._bot.get_partial_messageable(self._messages[message_id])
        return await channel.get_partial_message(message_id).edit(
            content=None, view=view, attachments=files, allowed_mentions=only()
        )

    async def open_thread(self, channel: discord.TextChannel) -> int:
        kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
        self._thread = await channel.create_thread(name=THREAD_NAME, type=kind, auto_archive_duration=60)
        # Discord's own line about a new thread has the thread's id.
        self._messages[self._thread.id] = channel.id
        return self._thread.id

    async def remove(self, report: Findings) -> None:
        left = []
        for channel_id, post in self._unanswered:
            try:
                # The nonce brings back the earlier message, if there is one.
                self._messages[await post()] = channel_id
            except SEND_ERRORS:
                left.append(f"perhaps a message in channel {channel_id}")
        for message_id, channel_id in self._messages.items():
            try:
                with suppress(discord.NotFound):
                    await self._bot.http.delete_message(channel_id, message_id)
            except SEND_ERRORS:
                if not (self._thread and message_id == self._thread.id):
                    left.append(f"message {message_id} in channel {channel_id}")
        if left:
            report.fail("cleaning up", f"Left behind: {', '.join(left)}.", "Delete that by hand.")
        elif self._messages:
            report.ok("cleaning up", "the test messages are deleted")
        if self._thread:
            await self._remove_thread(report, self._thread)

    async def _remove_thread(self, report: Findings, thread: discord.Thread) -> None:
        try:
            await thread.delete()
        except SEND_ERRORS:
            state = "still open"
            with suppress(*SEND_ERRORS):
                await thread.edit(archived=True)
                state = "closed, but still listed"
            mend = "Delete it by hand if you like. That takes Manage Threads, which the bot does not ask for."
            report.note("cleaning up", f'The thread "{THREAD_NAME}" is {state}.', mend)
