"""/server: where and how tables open, and keeping order."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.client import Tableside
from bot.app.translation import worded
from bot.ui.handlers import server_log, voiding
from cogs._contexts import servers_only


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


async def setup(bot: Tableside) -> None:
    await bot.add_cog(ServerCog(bot))
