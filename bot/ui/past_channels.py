"""Whether the caller can see where past games were played.

A history can span hundreds of archived threads, so each one's channel is stored rather than asked for.
"""

import asyncio
import logging

import discord

from bot.storage import threads
from bot.storage.errors import StorageFailed
from bot.storage.store import Store
from bot.storage.threads import ThreadParent
from bot.ui.remedies import SEND_ERRORS
from bot.ui.visibility import can_see

log = logging.getLogger(__name__)

# For threads that were archived while the bot was not listening, and for who is in a private one.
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
        if guild.get_channel(channel_id):
            return await can_see(member, channel_id)
        parent = await self._find_parent(guild, channel_id)
        home = guild.get_channel(parent.parent_id or 0) if parent else None
        if parent is None or home is None or not await self.can_see(home.id):
            return False
        if not parent.private or home.permissions_for(member).manage_threads:
            return True
        return self._may_look_up() and await can_see(member, channel_id)

    def _may_look_up(self) -> bool:
        self._lookups_left -= 1
        return self._lookups_left >= 0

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
        if not self._may_look_up():
            return None
        try:
            found = await asyncio.wait_for(guild.fetch_channel(channel_id), PATIENCE_SECONDS)
        except (discord.NotFound, discord.Forbidden):
            return ThreadParent(None, private=True)
        except (*SEND_ERRORS, discord.InvalidData):
            self._lookups_left = 0
            return None
        return _parent(found.parent_id, found.type) if isinstance(found, discord.Thread) else None
