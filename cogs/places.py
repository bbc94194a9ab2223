"""What happens to the places where tables stand: chat, deletions, and servers joined and left."""

import discord
from discord.ext import commands

from bot.app.client import Tableside
from bot.storage import places, tables


class PlacesCog(commands.Cog):
    def __init__(self, bot: Tableside) -> None:
        self._bot = bot
        self._store = bot.store
        self._sync = bot.services.sync
        self._clock = bot.services.tables.clock

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.author != self._bot.user:
            self._sync.hear_chat(message.channel.id)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._sync.hear_deletion(event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._sync.hear_deletion(event.channel_id, event.message_ids)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._channel_gone(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._channel_gone(event.thread_id)

    async def _channel_gone(self, channel_id: int) -> None:
        if await self._store.read(tables.open_in_channel, channel_id):
            await self._store.write(places.note_channel_gone, channel_id, self._clock())
            await self._sync.hear_deletion(channel_id, None)

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_join")
    async def _in_server(self, guild: discord.Guild) -> None:
        # Until then, all are noted at once.
        if self._bot.is_ready():
            await self._store.write(places.note_server, guild.id, None)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._store.write(places.note_server, guild.id, self._clock())

    @commands.Cog.listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        self._sync.doubt_everything()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await self._store.write(
            places.note_all_servers, [each.id for each in self._bot.guilds], self._clock()
        )


async def setup(bot: Tableside) -> None:
    await bot.add_cog(PlacesCog(bot))
