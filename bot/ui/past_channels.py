"""Which of a server's channels and threads the person behind an interaction can read, at that moment."""

import asyncio
import logging

import discord

from bot.storage import threads
from bot.storage.errors import StorageFailed
from bot.storage.store import Store
from bot.storage.threads import ThreadParent
from bot.ui.remedies import SEND_ERRORS

log = logging.getLogger(__name__)

# Discord is asked about a thread once, if it was archived while the bot was not listening.
LOOKUPS_A_REQUEST = 10
PATIENCE_SECONDS = 2


def _parent(parent_id: int, kind: discord.ChannelType) -> ThreadParent:
    return ThreadParent(parent_id, private=kind is discord.ChannelType.private_thread)


async def _keep(store: Store, channel_id: int, parent: ThreadParent) -> None:
    try:
        if await store.read(threads.has_table, channel_id):
            await store.write(threads.save_parent, channel_id, parent)
    except StorageFailed as error:
        log.warning("A thread's channel could not be saved: %s", error)


async def note_thread(store: Store, thread_id: int, parent_id: int, kind: discord.ChannelType) -> None:
    await _keep(store, thread_id, _parent(parent_id, kind))


class ChannelAccess:
    """For one request, so that no answer outlives a change of roles. When in doubt, the answer is no."""

    def __init__(self, interaction: discord.Interaction, store: Store) -> None:
        self._interaction = interaction
        self._store = store
        self._answers: dict[int, bool] = {}
        self._lookups_left = LOOKUPS_A_REQUEST
        # Some threads were taken for hidden only because Discord has not yet said where they belong.
        self.incomplete = False

    async def can_see(self, channel_id: int) -> bool:
        if channel_id not in self._answers:
            self._answers[channel_id] = await self._decide(channel_id)
        return self._answers[channel_id]

    async def _decide(self, channel_id: int) -> bool:
        interaction = self._interaction
        guild, member = interaction.guild, interaction.user
        if guild is None or not isinstance(member, discord.Member):
            return False
        if channel_id == interaction.channel_id or interaction.permissions.administrator:
            return True
        channel, private = guild.get_channel(channel_id), False
        if channel is None and (parent := await self._find_parent(guild, channel_id)):
            channel, private = guild.get_channel(parent.parent_id or 0), parent.private
        if channel is None:
            return False
        has = channel.permissions_for(member)
        # Discord does not tell who is in a private thread without a request for each.
        return has.view_channel and has.read_message_history and (has.manage_threads or not private)

    async def _find_parent(self, guild: discord.Guild, channel_id: int) -> ThreadParent | None:
        if thread := guild.get_thread(channel_id):
            return _parent(thread.parent_id, thread.type)
        if known := await self._store.read(threads.parent_of, channel_id):
            return known
        if found := await self._look_up(guild, channel_id):
            await _keep(self._store, channel_id, found)
        else:
            self.incomplete = True
        return found

    async def _look_up(self, guild: discord.Guild, channel_id: int) -> ThreadParent | None:
        if not self._lookups_left:
            return None
        self._lookups_left -= 1
        try:
            found = await asyncio.wait_for(guild.fetch_channel(channel_id), PATIENCE_SECONDS)
        except (discord.NotFound, discord.Forbidden):
            return ThreadParent(None, private=True)
        except (*SEND_ERRORS, discord.InvalidData):
            self._lookups_left = 0
            return None
        return _parent(found.parent_id, found.type) if isinstance(found, discord.Thread) else None
