"""/help"""

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.client import Tableside
from bot.app.translation import worded
from bot.ui.markup import bold, escape, heading, small
from bot.ui.messages.parts import Message
from bot.ui.responder import Responder
from bot.ui.services import Services
from games.registry import game_class, game_names
from rendering.registry import presenter_class
from rendering.words import Words


def _introduce(game: str, language: str) -> str:
    words, counts = Words(language, game), game_class(game).player_counts
    line = words("help-game", command=game, least=counts[0], most=counts[-1])
    name = f"{presenter_class(game).emoji} {bold(words('game-name'))}"
    return f"{name}: {escape(words('game-blurb'))}\n{small(line)}"


class HelpCog(commands.Cog):
    def __init__(self, bot: Tableside) -> None:
        self.runner = bot.runner

    @app_commands.command(description=worded("command-help"))
    async def help(self, interaction: discord.Interaction) -> None:
        async def handle(services: Services, responder: Responder) -> None:
            words = responder.words
            games = [_introduce(game, words.language) for game in game_names()]
            await responder.show(
                Message.of(
                    heading(words("help-title")),
                    *games,
                    "",
                    escape(words("help")),
                    small(words("unofficial")),
                    small(words("help-stored")),
                )
            )

        await self.runner.run(interaction, handle)


async def setup(bot: Tableside) -> None:
    await bot.add_cog(HelpCog(bot))
