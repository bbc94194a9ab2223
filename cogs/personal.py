"""/games, /settings and /forget-me."""

import asyncio

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.client import Tableside
from bot.app.translation import worded
from bot.tables import zone_names
from bot.tables.holidays import ALLOWANCE_DAYS
from bot.tables.time_zones import local_time
from bot.ui.handlers import personal
from bot.ui.handlers.settings import change_settings
from bot.ui.messages.parts import MENU_LENGTH
from cogs._game import Suggestions
from rendering.words import language_of

Hour = app_commands.Range[int, 0, 23]
Days = app_commands.Range[int, 0, ALLOWANCE_DAYS]
REMINDER_MINUTES = (0, 5, 15, 60, 240, 720, 1440, 2880)
BY_PACE = -1


class PersonalCog(commands.Cog):
    def __init__(self, bot: Tableside) -> None:
        self.runner = bot.runner

    @app_commands.command(description=worded("command-games"))
    async def games(self, interaction: discord.Interaction) -> None:
        await self.runner.run(interaction, personal.list_games)

    @app_commands.command(description=worded("command-settings"))
    @app_commands.describe(
        ping=worded("command-settings.ping"),
        reminders=worded("command-settings.reminders"),
        time_zone=worded("command-settings.time-zone"),
        quiet_from=worded("command-settings.quiet-from"),
        quiet_until=worded("command-settings.quiet-until"),
        text_mode=worded("command-settings.text-mode"),
        holiday=worded("command-settings.holiday"),
        dms=worded("command-settings.dms"),
    )
    @app_commands.choices(
        ping=[
            app_commands.Choice(name=worded(f"ping-{style}"), value=style)
            for style in ("channel", "dm", "none")
        ]
    )
    @app_commands.choices(
        reminders=[
            app_commands.Choice(name=worded("reminders-pace"), value=BY_PACE),
            *(app_commands.Choice(name=worded(f"reminders-{each}"), value=each) for each in REMINDER_MINUTES),
        ],
    )
    async def settings(
        self,
        interaction: discord.Interaction,
        ping: str | None = None,
        reminders: int | None = None,
        time_zone: str | None = None,
        quiet_from: Hour | None = None,
        quiet_until: Hour | None = None,
        text_mode: bool | None = None,
        holiday: Days | None = None,
        dms: bool | None = None,
    ) -> None:
        given = {
            "ping": ping,
            "time_zone": time_zone,
            "quiet_from": quiet_from,
            "quiet_until": quiet_until,
            "text_mode": text_mode,
            "holiday": holiday,
            "dms": dms,
        }
        changes: dict[str, object] = {name: value for name, value in given.items() if value is not None}
        if reminders is not None:
            changes["reminder_minutes"] = None if reminders == BY_PACE else reminders
        await self.runner.run(
            interaction, lambda services, responder: change_settings(services, responder, changes)
        )

    @settings.autocomplete("time_zone")
    async def zones(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        language, now = language_of(interaction.locale.value), discord.utils.utcnow().timestamp()
        return [
            app_commands.Choice(
                name=f"{zone_names.place_name(zone, language)} · {local_time(zone, now):%H:%M}", value=zone
            )
            for zone in await asyncio.to_thread(zone_names.suggest_zones, typed, MENU_LENGTH)
        ]

    @app_commands.command(name="forget-me", description=worded("command-forget-me"))
    async def forget_me(self, interaction: discord.Interaction) -> None:
        await self.runner.run(interaction, personal.ask_to_forget)


async def setup(bot: Tableside) -> None:
    await bot.add_cog(PersonalCog(bot))
