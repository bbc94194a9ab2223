"""/tables and /seek"""

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.client import Tableside
from bot.app.translation import worded
from bot.tables.options import PACES
from bot.tables.seeks import group_sizes
from bot.ui.handlers import finding, seeking
from cogs._contexts import servers_only
from games.registry import game_names

_GAMES = [app_commands.Choice(name=worded("game-name", game), value=game) for game in game_names()]
_PACES = [app_commands.Choice(name=worded(f"option-pace-{pace}"), value=pace) for pace in PACES]
_SIZES = sorted({size for game in game_names() for size in group_sizes(game)})


class FindingCog(commands.Cog):
    def __init__(self, bot: Tableside) -> None:
        self.runner = bot.runner

    @app_commands.command(description=worded("command-tables"))
    @servers_only
    async def tables(self, interaction: discord.Interaction) -> None:
        await self.runner.run(interaction, finding.list_tables)

    @app_commands.command(description=worded("command-seek"))
    @servers_only
    @app_commands.describe(
        game=worded("command-seek.game"),
        or_game=worded("command-seek.or_game"),
        pace=worded("command-seek.pace"),
        players=worded("command-seek.players"),
    )
    @app_commands.choices(
        game=_GAMES,
        or_game=_GAMES,
        pace=_PACES,
    )
    @app_commands.choices(players=[app_commands.Choice(name=str(size), value=size) for size in _SIZES])
    async def seek(
        self,
        interaction: discord.Interaction,
        game: str | None = None,
        or_game: str | None = None,
        pace: str | None = None,
        players: int | None = None,
    ) -> None:
        games = list(dict.fromkeys(filter(None, (game, or_game)))) or game_names()
        await self.runner.run(
            interaction, lambda services, responder: seeking.seek(services, responder, games, pace, players)
        )


async def setup(bot: Tableside) -> None:
    await bot.add_cog(FindingCog(bot))
