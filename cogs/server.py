"""/server: where and how tables open, and keeping order."""

from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.client import Tableside
from bot.app.translation import worded
from bot.ui.handlers import server, server_log, stalled, voiding
from bot.ui.responder import actor_of
from cogs._contexts import servers_only


class _ChannelId(app_commands.Transformer):
    """A channel that can hold tables. discord.py's own types add a kind that Discord's API does not list."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        kinds = discord.ChannelType
        return [kinds.text, kinds.news, kinds.forum, kinds.voice]

    async def transform(
        self, interaction: discord.Interaction, value: app_commands.AppCommandChannel, /
    ) -> int:
        return value.id


@servers_only
@app_commands.default_permissions(manage_guild=True)
class ServerCog(commands.GroupCog, group_name="server", group_description=worded("command-server")):
    def __init__(self, bot: Tableside) -> None:
        self.bot = bot
        self.runner = bot.runner

    @app_commands.command(description=worded("command-server-void"))
    @app_commands.describe(player=worded("command-server-void.player"))
    async def void(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        user_id = player.id if player else None
        await self.runner.run(
            interaction, lambda services, responder: voiding.choose(services, responder, user_id)
        )

    @app_commands.command(description=worded("command-server-log"))
    async def log(self, interaction: discord.Interaction) -> None:
        await self.runner.run(interaction, server_log.show_log)

    @app_commands.command(description=worded("command-server-show"))
    async def show(self, interaction: discord.Interaction) -> None:
        await self.runner.run(interaction, server.show)

    @app_commands.command(description=worded("command-server-channel"))
    @app_commands.describe(
        channel=worded("command-server-channel.channel"), allow=worded("command-server-channel.allow")
    )
    async def channel(
        self,
        interaction: discord.Interaction,
        channel: app_commands.Transform[int, _ChannelId],
        allow: bool = True,
    ) -> None:
        await self.runner.run(interaction, partial(server.set_channel, channel_id=channel, allow=allow))

    @app_commands.command(description=worded("command-server-threads"))
    @app_commands.describe(on=worded("command-server-threads.on"))
    async def threads(self, interaction: discord.Interaction, on: bool) -> None:
        await self.runner.run(interaction, partial(server.set_threads, on=on))

    @app_commands.command(description=worded("command-server-defaults"))
    async def defaults(self, interaction: discord.Interaction) -> None:
        await self.runner.run(interaction, server.defaults)

    @app_commands.command(description=worded("command-server-role"))
    @app_commands.describe(role=worded("command-server-role.role"))
    async def role(self, interaction: discord.Interaction, role: discord.Role | None = None) -> None:
        await self.runner.run(interaction, partial(server.set_role, role=role))

    @app_commands.command(name="stalled", description=worded("command-server-stalled"))
    async def list_stalled(self, interaction: discord.Interaction) -> None:
        await self.runner.run(interaction, stalled.list_stalled)

    @app_commands.command(description=worded("command-server-bar"))
    @app_commands.describe(player=worded("command-server-bar.player"))
    async def bar(self, interaction: discord.Interaction, player: discord.User) -> None:
        await self.runner.run(interaction, partial(server.bar, member=actor_of(player, interaction)))

    @app_commands.command(description=worded("command-server-unbar"))
    @app_commands.describe(player=worded("command-server-bar.player"))
    async def unbar(self, interaction: discord.Interaction, player: discord.User) -> None:
        await self.runner.run(interaction, partial(server.unbar, member=actor_of(player, interaction)))


async def setup(bot: Tableside) -> None:
    await bot.add_cog(ServerCog(bot))
