"""Runs the checks in order. It never opens the gateway, where it would take presses from a running bot."""

import asyncio
import logging
import signal
import tempfile
from contextlib import suppress
from pathlib import Path

import discord

from bot.app.client import Tableside
from bot.app.doctor import application, machine
from bot.app.doctor.channel import check_channel
from bot.app.doctor.report import Failed, Findings
from bot.app.doctor.traces import Traces
from bot.app.settings import PORTAL, BadSettings
from bot.storage.errors import CannotOpen
from bot.storage.store import Store
from bot.tables.component_sets import ComponentSets

INTERRUPTED = 130
BY_EYE = """
Only a person can see the rest. With the bot running, start a game with a friend:
  1. Type / in the channel. The games' commands are listed, and a press is answered within a second or two.
  2. Lock your phone while your friend moves. One notification names the game and says that it is your turn.
  3. On the phone, the board can be read without zooming, and the buttons show their emoji.
  4. Your hand arrives by DM or as "Only you can see this", and your friend cannot see it.
  5. When the game is over, its replay moves."""


class _Examiner(Tableside):
    """Has the bot's commands, and registers none."""

    async def setup_hook(self) -> None:
        await self.load_commands()


async def _log_in(report: Findings, bot: Tableside, token: str) -> None:
    try:
        await bot.login(token)
    except discord.LoginFailure:
        mend = f"Choose Reset Token on the Bot page at {PORTAL}. The client secret is not the token."
        raise Failed("Discord refused DISCORD_TOKEN.", mend) from None
    await application.check_logins(report, bot)


async def _check_discord(report: Findings, bot: Tableside, token: str, channel_id: int | None) -> None:
    async with report.checking("token"):
        await _log_in(report, bot, token)
    if bot.application is None:
        report.skip("the rest", "for want of a login")
        return
    for name, check in {
        "application": application.check_installing,
        "commands": application.check_commands,
        "round trip": application.check_round_trip,
    }.items():
        async with report.checking(name):
            await check(report, bot)
    if channel_id is None:
        report.skip("channel", "add --channel ID to try pictures, alerts, emoji and threads in one")
        return
    traces = Traces(bot)
    try:
        await check_channel(report, bot, traces, channel_id)
    finally:
        await traces.remove(report)


async def _with_a_bot(report: Findings, token: str, channel_id: int | None) -> None:
    task = asyncio.current_task()
    assert task
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    # A database of its own, so that the host's is neither locked nor upgraded.
    with tempfile.TemporaryDirectory() as folder:
        async with _Examiner(Store(Path(folder, "doctor.db")), ComponentSets(None)) as bot:
            await _check_discord(report, bot, token, channel_id)


def run(channel_id: int | None) -> int:
    # What matters is in the report.
    logging.basicConfig(handlers=[logging.NullHandler()])
    report = Findings()
    if settings := machine.check_settings(report):
        machine.check_database(report, settings.tableside_database)
        try:
            settings.require_token()
            asyncio.run(_with_a_bot(report, settings.token, channel_id))
        except BadSettings as error:
            report.fail("token", str(error))
        except (CannotOpen, OSError) as error:
            report.fail(
                "Discord", f"No scratch file can be made: {error}", "Set TMPDIR to a folder with room."
            )
        except (KeyboardInterrupt, asyncio.CancelledError):
            report.say("Stopped before the end.")
            return INTERRUPTED
    report.say(f"\nFailed: {report.failures}." if report.failures else "\nNothing failed.")
    report.say(BY_EYE)
    if report.output_failure:
        raise report.output_failure
    return 1 if report.failures else 0
