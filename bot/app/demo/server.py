"""The demo's server: one channel, four members and the bot."""

import asyncio
import errno
import logging
import os
import signal
import sys
import threading
import webbrowser
from contextlib import AsyncExitStack, suppress
from pathlib import Path

import discord
import simcord

from bot.app.client import Tableside
from bot.app.demo.preview import DemoPreview
from bot.app.settings import BadSettings
from bot.storage.store import Store
from bot.tables.component_sets import ComponentSets
from bot.ui.limits import Limits
from games.registry import game_names

PEOPLE = ("Ada", "Ben", "Cy", "Dee")
LIMITS = "The demo has no DMs, threads or reminders, and forgets its games when it stops."
# A press is answered only when the computer turns that it started are over.
SETTLE_SECONDS = 300


class _NoLimits(Limits):
    def spend(self, user_id: int, kind: str) -> None:
        """The demo's clock stands still, so a minute's ration of hints would never come back."""


def _how_to_begin() -> list[str]:
    *others, last = (f"/{game} new" for game in game_names())
    return [
        f"To begin, type {', '.join(others)} or {last} in the message box.",
        f"Each has a guided first game too, such as /{game_names()[0]} tutorial.",
        'Add a computer player, or take more seats yourself: "Viewing as" switches person.',
        "One game runs at a time: /table end makes room for the next.",
        LIMITS,
    ]


def _open_browser(url: str) -> None:
    # With no screen, Python would start a text browser on top of this terminal.
    if sys.platform in ("win32", "darwin") or any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def _cannot_listen(port: int, error: OSError) -> BadSettings:
    cause = "is in use" if error.errno == errno.EADDRINUSE else "is not open to this user"
    return BadSettings(f"Port {port} {cause}. Name another with --port, or leave that out for any free one.")


async def serve_demo(database: Path, components: Path, port: int, *, open_browser: bool) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s %(name)s: %(message)s")
    # The library's notes about voice and privileged intents do not apply here.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    logging.getLogger("discord.ext.commands").setLevel(logging.ERROR)
    stop = asyncio.Event()
    # Windows has no such handlers, and there Ctrl-C cancels the task by itself.
    with suppress(NotImplementedError):
        for number in (signal.SIGINT, signal.SIGTERM, *([signal.SIGHUP] if os.name == "posix" else [])):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    bot = Tableside(Store(database), ComponentSets(components), direct_messages=False, shard_count=1)
    bot.services.limits = _NoLimits()
    async with AsyncExitStack() as stack:
        stack.push_async_callback(bot.store.close)
        env = await stack.enter_async_context(
            simcord.run(bot, settle_timeout=SETTLE_SECONDS, check_errors=False)
        )
        stack.push_async_callback(bot.wind_down)
        users = [env.create_user(name) for name in PEOPLE]
        guild = env.create_guild("Tableside", owner=users[0])
        # The page shows one channel, so a table in a thread could never be reached.
        no_threads = discord.PermissionOverwrite(create_public_threads=False)
        channel = guild.create_text_channel(
            "games", topic=LIMITS, overwrites={guild.default_role: no_threads}
        )
        # Something for /server role to choose.
        players = guild.create_role("Players", mentionable=True)
        people = tuple(guild.add_member(user, roles=[players]) for user in users)
        await env.settle()
        try:
            preview = await stack.enter_async_context(
                DemoPreview(env, channel, people, port, _how_to_begin())
            )
        except simcord.SetupError as error:
            if isinstance(error.__cause__, OSError):
                raise _cannot_listen(port, error.__cause__) from None
            raise BadSettings(str(error)) from None
        print(f"The demo is at {preview.url}", *_how_to_begin(), "Ctrl-C stops it.", sep="\n", flush=True)
        if open_browser:
            _open_browser(preview.url)
        await stop.wait()
