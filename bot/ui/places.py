"""Where a server lets tables open, and the threads that they get."""

import discord

from bot.tables.model import Refused
from bot.tables.server_settings import ServerSettings
from bot.ui.responder import Responder
from bot.ui.visibility import visible_channels
from rendering.words import Words


def listed_channels(guild: discord.Guild | None, settings: ServerSettings) -> list[int]:
    """A deleted channel no longer counts, or tables could open nowhere once the last had gone."""
    return [each for each in settings.channels if guild is None or guild.get_channel(each)]


def is_allowed(guild: discord.Guild | None, settings: ServerSettings, channel: object) -> bool:
    listed = listed_channels(guild, settings)
    home = channel.parent_id if isinstance(channel, discord.Thread) else getattr(channel, "id", None)
    return not listed or home in listed


async def require_allowed(responder: Responder, settings: ServerSettings) -> None:
    interaction, guild = responder.interaction, responder.interaction.guild
    if guild is None or is_allowed(guild, settings, interaction.channel):
        return
    visible = await visible_channels(interaction, settings.channels)
    names = [f"#{channel.name}" for channel in guild.channels if channel.id in visible]
    if not names:
        raise Refused("no-channel-for-you")
    raise Refused("wrong-channel", channels=responder.words.join(names))


def takes_threads(channel: object) -> bool:
    if not isinstance(channel, discord.TextChannel):
        return False
    allowed = channel.permissions_for(channel.guild.me)
    return allowed.create_public_threads and allowed.send_messages_in_threads


async def create_thread(channel: object, game: str, language: str, names: list[str]) -> discord.Thread:
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    if not isinstance(parent, discord.TextChannel):
        raise Refused("no-threads-here")
    name = f"{Words(language, game)('game-name')} · {', '.join(names)}"[:100]
    kind = discord.ChannelType.news_thread if parent.is_news() else discord.ChannelType.public_thread
    try:
        return await parent.create_thread(name=name, type=kind)
    except discord.Forbidden:
        raise Refused("no-thread-permission") from None
