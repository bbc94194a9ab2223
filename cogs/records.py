"""/history, /stats and /leaderboard."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.client import Tableside
from bot.app.translation import worded
from bot.ui.handlers import history, records
from bot.ui.past_channels import note_thread
from bot.ui.responder import actor_of
from cogs._contexts import servers_only
from games.registry import game_names

_game_choices = app_commands.choices(
    game=[app_commands.Choice(name=worded("game-name", g), value=g) for g in game_names()]
)


class RecordsCog(commands.Cog):
    def __init__(self, bot: Tableside) -> None:
        self.runner = bot.runner
        self.store = bot.store

    @app_commands.command(description=worded("command-history"))
    @app_commands.describe(player=worded("command-history.player"), game=worded("command-leaderboard.game"))
    @_game_choices
    @servers_only
    async def history(
        self, interaction: discord.Interaction, player: discord.User | None = None, game: str | None = None
    ) -> None:
        member = actor_of(player or interaction.user, interaction)
        await self.runner.run(
            interaction, lambda services, responder: history.show(services, responder, member, game)
        )

    @app_commands.command(description=worded("command-stats"))
    @app_commands.describe(player=worded("command-stats.player"))
    @servers_only
    async def stats(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        member = actor_of(player or interaction.user, interaction)
        await self.runner.run(
            interaction, lambda services, responder: records.stats(services, responder, member)
        )

    @app_commands.command(description=worded("command-leaderboard"))
    @app_commands.describe(game=worded("command-leaderboard.game"))
    @_game_choices
    @servers_only
    async def leaderboard(self, interaction: discord.Interaction, game: str | None = None) -> None:
        await self.runner.run(
            interaction, lambda services, responder: records.leaderboard(services, responder, game)
        )

    @commands.Cog.listener("on_raw_thread_update")
    @commands.Cog.listener("on_raw_thread_delete")
    async def on_thread_leaving(
        self, event: discord.RawThreadUpdateEvent | discord.RawThreadDeleteEvent
    ) -> None:
        """A thread that is archived or deleted leaves the cache, and with it who may see its games."""
        await note_thread(self.store, event.thread_id, event.parent_id, event.thread_type)


async def setup(bot: Tableside) -> None:
    await bot.add_cog(RecordsCog(bot))
