"""Runs every press and command: one admission and one error path."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

import discord

from bot.storage.errors import DamagedPage, StorageFailed
from bot.tables.model import Refused
from bot.ui.remedies import SEND_ERRORS
from bot.ui.responder import Responder
from bot.ui.services import Services

log = logging.getLogger(__name__)

DRAIN_SECONDS = 5


class InteractionRunner:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._running: set[asyncio.Task[object]] = set()
        self._closing = False

    async def run(
        self, interaction: discord.Interaction, handler: Callable[[Services, Responder], Awaitable[None]]
    ) -> None:
        responder, task = Responder(interaction, self._services.payloads), asyncio.current_task()
        assert task
        self._running.add(task)
        try:
            if self._closing:
                raise Refused("busy")
            with self._services.limits.admit(responder.actor.user_id):
                await handler(self._services, responder)
        except Refused as refusal:
            await responder.say(f"refused-{refusal.reason}", **refusal.variables)
        except DamagedPage as error:
            log.warning("The database failed in channel %s: %s", interaction.channel_id, error)
            await responder.say("database-damaged")
        except StorageFailed as error:
            log.warning("The database failed: %s", error)
            await responder.say("not-saved-busy" if error.busy else "not-saved")
        except SEND_ERRORS as error:
            log.warning("An answer could not be sent: %s", error)
            await responder.say("not-sent")
        except Exception:
            log.exception("Unexpected error in an interaction")
            await responder.say("unexpected")
        finally:
            self._running.discard(task)
        await responder.acknowledged

    async def close(self) -> None:
        """Let the presses under way finish. What is cut off is delivered at the next start."""
        self._closing = True
        if self._running:
            await asyncio.wait(self._running, timeout=DRAIN_SECONDS)
