"""/stats and /leaderboard."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.client import Tableside
from bot.app.translation import worded
from bot.ui.handlers import personal
from bot.ui.responder import actor_of
from cogs._contexts import servers_only
from games.registry import game_names


class RecordsCog(commands.Cog):
    def __init__(self, bot: Tableside) -> None:
        self.runner = bot.runner

    @app_commands.command(description=worded("command-stats"))
    @app_commands.describe(player=worded("command-stats.player"))
    @servers_only
    async def stats(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        member = actor_of(player or interaction.user, interaction)
        await self.runner.run(
            interaction, lambda services, responder: personal.stats(services, responder, member)
        )

    @app_commands.command(description=worded("command-leaderboard"))
    @app_commands.describe(game=worded("command-leaderboard.game"))
    @app_commands.choices(
        game=[app_commands.Choice(name=worded("game-name", g), value=g) for g in game_names()]
    )
    @servers_only
    async def leaderboard(self, interaction: discord.Interaction, game: str | None = None) -> None:
        await self.runner.run(
            interaction, lambda services, responder: personal.leaderboard(services, responder, game)
        )


async def setup(bot: Tableside) -> None:
    await bot.add_cog(RecordsCog(bot))
