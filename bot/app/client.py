"""The Discord client, which wires the layers together."""

import pkgutil
import time
from collections import deque
from pathlib import Path
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.registration import register_commands
from bot.app.translation import CommandWords
from bot.storage.store import Store
from bot.tables.component_sets import ComponentSets
from bot.tables.service import Tables
from bot.ui.membership import MembershipWatch
from bot.ui.responder import Responder
from bot.ui.router import route
from bot.ui.runner import InteractionRunner
from bot.ui.services import Services
from bot.ui.timers import Timers

_COGS = Path(__file__).parents[2] / "cogs"
TIMED_PRESSES = 200


def _now() -> float:
    return discord.utils.utcnow().timestamp()


class Tableside(commands.AutoShardedBot):
    """Takes over the database, and closes it with itself. `painters` are processes that draw its pictures."""

    def __init__(
        self,
        store: Store,
        sets: ComponentSets,
        *,
        direct_messages: bool = True,
        painters: int = 0,
        **options: Any,
    ) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=False
            ),
            max_messages=None,
            # The least that discord.py allows. A longer wait fails, and the destination backs off by itself.
            max_ratelimit_timeout=30,
            **options,
        )
        self.store = store
        self.services = Services(
            self, Tables(store, sets, _now), direct_messages=direct_messages, painters=painters
        )
        self.runner = InteractionRunner(self.services)
        self.timers = Timers(
            self.services.tables, self.services.league_runner.run_round, self.services.reviews.run_round
        )
        self.membership = MembershipWatch(self, self.services.tables)
        # From a press's arrival until it has been answered.
        self.press_seconds: deque[float] = deque(maxlen=TIMED_PRESSES)
        self._shards_up: set[int] = set()

    @property
    def is_connected(self) -> bool:
        return len(self._shards_up) == self.shard_count

    async def setup_hook(self) -> None:
        await self.load_commands()
        await register_commands(self.tree, self.store)

    async def load_commands(self) -> None:
        self.tree.error(self._on_command_error)
        await self.tree.set_translator(CommandWords())
        for module in pkgutil.iter_modules([str(_COGS)]):
            if not module.name.startswith("_"):
                await self.load_extension(f"cogs.{module.name}")

    async def on_connect(self) -> None:
        """Deliveries go by id, so they need not wait until the servers have been listed."""
        self.timers.start()

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_up.discard(shard_id)
        self.services.tables.uptime.disconnected(shard_id)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._shards_up.add(shard_id)
        self.services.tables.uptime.connected(shard_id)

    on_shard_resumed = on_shard_connect

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            began = time.perf_counter()
            await self.runner.run(interaction, route)
            self.press_seconds.append(time.perf_counter() - began)

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Only what fails before a command's own body: those go through the runner themselves."""

        async def fail(services: Services, responder: Responder) -> None:
            raise error

        await self.runner.run(interaction, fail)

    async def wind_down(self) -> None:
        """Finish what is under way and release the database. The connection to Discord is left to `close`."""
        self.timers.stop()
        await self.runner.close()
        await self.membership.close()
        await self.services.close()
        await self.services.tables.uptime.save(stopping=True)
        await self.store.close()

    async def close(self) -> None:
        await self.wind_down()
        await super().close()
