"""/table: what all games share."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.client import Tableside
from bot.app.translation import worded
from bot.ui.confirm import asking_back
from bot.ui.controls import Press
from bot.ui.handlers import afterwards, hosting, looking, play, review, seats, table
from bot.ui.responder import Responder
from bot.ui.router import Handler
from bot.ui.services import Services
from cogs._people import guest

# The subcommands that take no options, and do what any control of the same kind does.
PLAIN: dict[str, Handler] = {
    "show": table.show,
    "hand": play.hand,
    "log": looking.show_log,
    "nudge": table.nudge,
    "pause": table.pause,
    "resume": table.resume,
    "take-back": table.take_back,
    "resign": seats.resign,
    "reclaim": seats.reclaim,
    "recover": table.recover,
    "end": table.end,
    "export": afterwards.export,
    "review": review.review_last_game,
}


class TableCog(commands.Cog):
    # Discord allows a whole group in DMs or none of it, so what needs other people refuses there itself.
    group = app_commands.Group(name="table", description=worded("command-table"))

    def __init__(self, bot: Tableside) -> None:
        self.runner = bot.runner
        for name, handler in PLAIN.items():
            self._add_plain(name, handler)

    def _add_plain(self, name: str, handler: Handler) -> None:
        @self.group.command(name=name, description=worded(f"command-{name}"))
        async def command(interaction: discord.Interaction) -> None:
            await self._at_table(interaction, name, handler)

    async def _at_table(self, interaction: discord.Interaction, kind: str, handler: Handler) -> None:
        async def handle(services: Services, responder: Responder) -> None:
            table_id = await services.tables.in_channel(interaction.channel_id)
            async with asking_back(responder):
                await handler(services, responder, Press(kind, table_id))

        await self.runner.run(interaction, handle)

    @group.command(description=worded("command-invite"))
    @app_commands.describe(player=worded("guest"))
    async def invite(self, interaction: discord.Interaction, player: discord.User) -> None:
        async def handle(services: Services, responder: Responder, press: Press) -> None:
            await hosting.invite(services, responder, press, guest(player, responder), player)

        await self._at_table(interaction, "invite", handle)

    @group.command(description=worded("command-leave"))
    @app_commands.describe(successor=worded("command-leave.successor"))
    async def leave(self, interaction: discord.Interaction, successor: discord.User | None = None) -> None:
        if successor is None:
            await self._at_table(interaction, "step-away", seats.step_away)
            return

        async def handle(services: Services, responder: Responder, press: Press) -> None:
            named = press._replace(arguments=(str(successor.id),))
            await seats.hand_over(services, responder, named, guest(successor, responder))

        await self._at_table(interaction, "hand-over", handle)

    @group.command(description=worded("command-replace"))
    @app_commands.describe(
        player=worded("command-replace.player"), successor=worded("command-leave.successor")
    )
    async def replace(
        self,
        interaction: discord.Interaction,
        player: discord.User | None = None,
        successor: discord.User | None = None,
    ) -> None:
        async def handle(services: Services, responder: Responder, press: Press) -> None:
            absent = player.id if player else None
            await seats.replace(
                services, responder, press, absent, guest(successor, responder) if successor else None
            )

        await self._at_table(interaction, "replace", handle)


async def setup(bot: Tableside) -> None:
    await bot.add_cog(TableCog(bot))
