"""Which of a server's channels the caller can see. What Discord will not tell counts as hidden."""

import asyncio
from collections.abc import Iterable

import discord
from cachetools import TTLCache

from bot.ui.remedies import SEND_ERRORS

Channel = discord.abc.GuildChannel | discord.Thread

# Archived threads, which the gateway does not keep. A thread's parent and privacy never change.
_fetched: TTLCache[int, Channel | None] = TTLCache(2000, 600)


async def find_channel(guild: discord.Guild, channel_id: int) -> Channel | None:
    if known := guild.get_channel_or_thread(channel_id):
        return known
    if channel_id not in _fetched:
        try:
            _fetched[channel_id] = await guild.fetch_channel(channel_id)
        except (discord.NotFound, discord.Forbidden, discord.InvalidData):
            _fetched[channel_id] = None
        except SEND_ERRORS:
            return None
    found = _fetched.get(channel_id)
    return found if found and found.guild.id == guild.id else None


async def can_see(member: discord.Member, channel_id: int) -> bool:
    channel = await find_channel(member.guild, channel_id)
    home = member.guild.get_channel(channel.parent_id) if isinstance(channel, discord.Thread) else channel
    if home is None or not (allowed := home.permissions_for(member)).view_channel:
        return False
    if isinstance(channel, discord.Thread) and channel.is_private() and not allowed.manage_threads:
        try:
            await channel.fetch_member(member.id)
        except SEND_ERRORS:
            return False
    return True


async def visible_channels(interaction: discord.Interaction, channel_ids: Iterable[int]) -> set[int]:
    member, wanted = interaction.user, set(channel_ids)
    if not isinstance(member, discord.Member):
        return set()
    others = list(wanted - {interaction.channel_id})
    seen = await asyncio.gather(*(can_see(member, each) for each in others))
    return wanted - {each for each, visible in zip(others, seen, strict=True) if not visible}
