"""/sets: playing with the values from a server's own box."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.client import Tableside
from bot.app.tools.upload_check import check_upload
from bot.app.translation import worded
from bot.tables.set_checker import SetChecker
from bot.ui.handlers import sets
from cogs._contexts import servers_only
from cogs._game import Suggestions, set_suggestions
from games.registry import game_names

_GAMES = [app_commands.Choice(name=worded("game-name", game), value=game) for game in game_names()]
_GAME, _SET = worded("command-sets.game"), worded("command-sets.set")


@servers_only
@app_commands.default_permissions(manage_guild=True)
class SetsCog(commands.GroupCog, group_name="sets", group_description=worded("command-sets")):
    def __init__(self, bot: Tableside) -> None:
        self.bot = bot
        self.runner = bot.runner
        self.checker = SetChecker(check_upload)

    @app_commands.command(name="list", description=worded("command-sets-list"))
    async def list_sets(self, interaction: discord.Interaction) -> None:
        await self.runner.run(interaction, sets.list_sets)

    @app_commands.command(description=worded("command-sets-workbook"))
    @app_commands.describe(game=_GAME, name=worded("command-sets-workbook.name"))
    @app_commands.choices(game=_GAMES)
    async def workbook(self, interaction: discord.Interaction, game: str, name: str | None = None) -> None:
        await self.runner.run(
            interaction, lambda services, responder: sets.workbook(services, responder, game, name)
        )

    @app_commands.command(description=worded("command-sets-upload"))
    @app_commands.describe(
        game=_GAME, file=worded("command-sets-upload.file"), name=worded("command-sets-upload.name")
    )
    @app_commands.choices(game=_GAMES)
    async def upload(
        self, interaction: discord.Interaction, game: str, file: discord.Attachment, name: str | None = None
    ) -> None:
        await self.runner.run(
            interaction,
            lambda services, responder: sets.upload(services, responder, self.checker, game, file, name),
        )

    @app_commands.command(description=worded("command-sets-show"))
    @app_commands.describe(game=_GAME, name=_SET)
    @app_commands.choices(game=_GAMES)
    async def show(self, interaction: discord.Interaction, game: str, name: str) -> None:
        await self.runner.run(
            interaction, lambda services, responder: sets.show(services, responder, self.checker, game, name)
        )

    @app_commands.command(description=worded("command-sets-default"))
    @app_commands.describe(game=_GAME, name=_SET)
    @app_commands.choices(game=_GAMES)
    async def default(self, interaction: discord.Interaction, game: str, name: str) -> None:
        await self.runner.run(
            interaction, lambda services, responder: sets.make_default(services, responder, game, name)
        )

    @app_commands.command(description=worded("command-sets-remove"))
    @app_commands.describe(game=_GAME, name=_SET)
    @app_commands.choices(game=_GAMES)
    async def remove(self, interaction: discord.Interaction, game: str, name: str) -> None:
        await self.runner.run(
            interaction, lambda services, responder: sets.remove(services, responder, game, name)
        )

    @workbook.autocomplete("name")
    @show.autocomplete("name")
    @default.autocomplete("name")
    async def any_set(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await set_suggestions(self.bot, interaction, interaction.namespace.game, typed)

    @remove.autocomplete("name")
    async def own_set(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await set_suggestions(
            self.bot, interaction, interaction.namespace.game, typed, only_uploads=True
        )


async def setup(bot: Tableside) -> None:
    await bot.add_cog(SetsCog(bot))
