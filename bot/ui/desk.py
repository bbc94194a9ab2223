"""Where every press and command is attended to: one admission, one error path and one way to publish."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

import discord
from cachetools import TTLCache

from bot.storage.errors import StorageFailed
from bot.tables.computers import Computers
from bot.tables.lobby import Invitation
from bot.tables.model import Refused
from bot.tables.service import Tables, check_access
from bot.tables.sitting import Sitting
from bot.tables.thinking import Thinkers
from bot.ui.caller import SEND_ERRORS, Caller
from bot.ui.delivery.courier import Courier, Errand
from bot.ui.delivery.post import PostOffice
from bot.ui.layout import Printer
from bot.ui.limits import Limits
from bot.ui.scene import Scene, read_scene

log = logging.getLogger(__name__)

# Quick computer turns are waited for, so that they and the press make one picture.
COMPUTER_WAIT_SECONDS = 0.3
DRAIN_SECONDS = 5


class Desk:
    def __init__(self, client: discord.Client, tables: Tables, *, direct_messages: bool) -> None:
        self.tables = tables
        self.printer = Printer()
        self.limits = Limits()
        self.thinkers = Thinkers()
        self.courier = Courier(tables, PostOffice(client, self.printer), direct_messages=direct_messages)
        self.computers = Computers(tables, self.thinkers, self.show)
        # What somebody asked for in an occupied channel, kept for the thread that they are offered.
        self.postponed: TTLCache[int, Invitation] = TTLCache(1000, 3600)
        self.one_replay = asyncio.Lock()
        self._attending: set[asyncio.Task[object]] = set()
        self._closing = False

    async def attend(
        self, interaction: discord.Interaction, handler: Callable[[Caller], Awaitable[None]]
    ) -> None:
        caller, task = Caller(interaction, self.printer), asyncio.current_task()
        assert task
        self._attending.add(task)
        try:
            if self._closing:
                raise Refused("busy")
            with self.limits.admit(caller.actor.user_id):
                await handler(caller)
        except Refused as refusal:
            await caller.say(f"refused-{refusal.reason}", **refusal.variables)
        except StorageFailed as error:
            log.warning("The database failed: %s", error)
            await caller.say("not-saved-busy" if error.busy else "not-saved")
        except SEND_ERRORS as error:
            log.warning("An answer could not be sent: %s", error)
            await caller.say("not-sent")
        except Exception:
            log.exception("Unexpected error in an interaction")
            await caller.say("unexpected")
        finally:
            self._attending.discard(task)
        await caller.acknowledged

    async def scene(self, table_id: int, caller: Caller) -> Scene:
        scene = await read_scene(self.tables, table_id)
        check_access(scene.sitting, caller.actor)
        return scene

    async def wants_text(self, caller: Caller) -> bool:
        return (await self.tables.preferences(caller.actor.user_id)).text_mode

    async def publish(self, sitting: Sitting, errand: Errand) -> None:
        """Show a change that has been committed. Whatever fails from here on, the change stands."""
        if sitting.thinking:
            await asyncio.wait([self.computers.wake(sitting.id)], timeout=COMPUTER_WAIT_SECONDS)
        try:
            delivered = await self.courier.deliver(sitting.id, errand)
        except Exception:
            log.exception("Table %d could not be shown", sitting.id)
            delivered = False
        if not delivered and errand.caller:
            await errand.caller.say("saved-not-shown")

    async def show(self, table_id: int) -> None:
        await self.courier.deliver(table_id, Errand())

    async def close(self) -> None:
        """Let the presses under way finish. What is cut off is delivered at the next start."""
        self._closing = True
        if self._attending:
            await asyncio.wait(self._attending, timeout=DRAIN_SECONDS)
        await self.computers.close()
        self.thinkers.close()
        self.printer.close()
