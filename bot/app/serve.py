"""`tableside run`: connect to Discord until told to stop."""

import asyncio
import logging
import signal
import sys
from contextlib import suppress
from importlib.metadata import version

import aiohttp
import discord

from bot.app.client import Tableside
from bot.app.daily_backups import DailyBackups
from bot.app.health import HealthFile, RecentErrors
from bot.app.settings import TOKEN_REFUSED, BadSettings, Settings, load_settings
from bot.app.stdout import discard_output
from bot.storage import tables
from bot.storage.errors import CannotOpen, StorageFailed
from bot.storage.store import Store
from bot.tables.component_sets import ComponentSets
from bot.tables.memory import keep_releasing_memory
from bot.ui.images import suitable_painters
from bot.ui.permissions import invite_link
from games.registry import game_names
from rendering import painting

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

log = logging.getLogger(__name__)

# Exit codes. Starting again cannot mend the host's own setup, and 1,000 logins a day would cost the token.
UNREACHABLE = 1
MISCONFIGURED = 2

# The gateway's close code when the token is reset while the bot runs.
AUTHENTICATION_FAILED = 4004
# The painters and the database need the GIL often and briefly, and by default wait 5 ms for it each time.
SWITCH_SECONDS = 0.0002


def _fail(code: int, line: str) -> int:
    print(line, file=sys.stderr)
    return code


def _say(text: str) -> None:
    """A full disk or a closed pipe under the output is no reason to stop the games."""
    try:
        print(text, flush=True)
    except OSError as error:
        log.warning("Cannot write the output: %s. The bot carries on.", error.strerror)
        discard_output()


async def _summarise(bot: Tableside, sets: ComponentSets) -> None:
    await bot.wait_until_ready()
    try:
        open_tables: object = await bot.store.read(tables.count_all_open)
    except StorageFailed as error:
        open_tables = f"unknown, {error}"
    own = [f"{game}/{name}" for game in game_names() for name in sets.names(game)]
    _say(
        f"Tableside {version('tableside')} is connected as {bot.user}.\n"
        f"Database:    {bot.store.path.resolve()}\n"
        f"Servers:     {len(bot.guilds)}\n"
        f"Open tables: {open_tables}\n"
        f"Sets:        {', '.join(['the house sets', *own])}"
    )


async def _serve(settings: Settings, store: Store) -> None:
    logging.getLogger().addHandler(errors := RecentErrors())
    sets, backups = ComponentSets(settings.tableside_components), DailyBackups(store.path)
    bot = Tableside(store, sets, painters=suitable_painters())
    serving = asyncio.current_task()
    assert serving
    # Windows has no such handlers, and there Ctrl-C cancels the task by itself.
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, serving.cancel)
    with suppress(asyncio.CancelledError):
        async with bot:
            chores = [HealthFile(bot, backups, errors).keep_current(), backups.run(), _summarise(bot, sets)]
            chores += [bot.services.payloads.images.start(), keep_releasing_memory()]
            tasks = [asyncio.create_task(chore) for chore in chores]
            try:
                await bot.login(settings.token)
                assert bot.application_id
                _say(f"Invite the bot: {invite_link(bot.application_id)}")
                await bot.connect()
            finally:
                for task in tasks:
                    task.cancel()


def run() -> int:
    try:
        settings = load_settings()
        settings.require_token()
        store = Store(settings.tableside_database)
    except (BadSettings, CannotOpen) as error:
        return _fail(MISCONFIGURED, str(error))
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # A log that cannot be written would otherwise try to add a traceback to itself.
    logging.raiseExceptions = False
    # The library's notes about voice and privileged intents do not apply here.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    logging.getLogger("discord").setLevel(logging.WARNING)
    logging.getLogger("discord.ext.commands").setLevel(logging.ERROR)
    painting.prepare()
    sys.setswitchinterval(SWITCH_SECONDS)
    try:
        with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(_serve(settings, store))
    except StorageFailed as error:
        return _fail(MISCONFIGURED, f"Cannot use the database {store.path}: {error}")
    except discord.LoginFailure:
        return _fail(MISCONFIGURED, TOKEN_REFUSED)
    except discord.ConnectionClosed as error:
        if error.code == AUTHENTICATION_FAILED:
            return _fail(MISCONFIGURED, TOKEN_REFUSED)
        return _fail(UNREACHABLE, f"Discord closed the connection with code {error.code}.")
    except (aiohttp.ClientError, OSError, discord.HTTPException, discord.GatewayNotFound) as error:
        return _fail(UNREACHABLE, f"Cannot reach Discord: {(str(error) or repr(error)).splitlines()[0]}")
    return 0


def start() -> int:
    """On Discord if there is a token, and otherwise the demo."""
    try:
        has_token = bool(load_settings().token)
    except BadSettings as error:
        return _fail(MISCONFIGURED, str(error))
    if has_token:
        _say("Found DISCORD_TOKEN: starting on Discord.")
        return run()
    print("No DISCORD_TOKEN is set: starting the demo in your browser instead.", flush=True)
    from bot.app import demo

    return demo.run(port=0, open_browser=True)
