"""/help"""

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.client import Tableside
from bot.app.translation import worded
from bot.ui.caller import Caller
from bot.ui.markup import bold, escape, heading, small
from bot.ui.messages.parts import Message
from games.registry import game_class, game_names
from rendering.registry import presenter_class
from rendering.words import Words


def _introduce(game: str, language: str) -> str:
    words, counts = Words(language, game), game_class(game).player_counts
    line = words("help-game", command=game, least=counts[0], most=counts[-1])
    name = f"{presenter_class(game).emoji} {bold(words('game-name'))}"
    return f"{name}: {escape(words('game-blurb'))}\n{small(line)}"


class Help(commands.Cog):
    def __init__(self, bot: Tableside) -> None:
        self.desk = bot.desk

    @app_commands.command(description=worded("command-help"))
    async def help(self, interaction: discord.Interaction) -> None:
        async def handle(caller: Caller) -> None:
            words = caller.words
            games = [_introduce(game, words.language) for game in game_names()]
            await caller.show(
                Message.of(
                    heading(words("help-title")),
                    *games,
                    "",
                    escape(words("help")),
                    small(words("unofficial")),
                )
            )

        await self.desk.attend(interaction, handle)


async def setup(bot: Tableside) -> None:
    await bot.add_cog(Help(bot))
