"""Private answers that are kept current in the background, for as long as their interaction lasts."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress

from bot.storage.errors import StorageFailed
from bot.tables.model import Refused
from bot.tables.tasks import cancel_all
from bot.ui.remedies import SEND_ERRORS
from bot.ui.responder import Reply

log = logging.getLogger(__name__)


class Followers:
    def __init__(self) -> None:
        self._latest: dict[Hashable, tuple[Reply, asyncio.Task[None]]] = {}
        self._closed = False

    async def start(self, subject: Hashable, reply: Reply, follow: Callable[[], Awaitable[None]]) -> None:
        """It takes over from the last answer on that subject, which is removed."""
        if self._closed:
            return
        last = self._latest.get(subject)
        self._latest[subject] = reply, asyncio.create_task(self._run(subject, reply, follow))
        if last:
            last[1].cancel()
            if last[0].message_id != reply.message_id:
                with suppress(*SEND_ERRORS):
                    await last[0].delete()

    async def _run(self, subject: Hashable, reply: Reply, follow: Callable[[], Awaitable[None]]) -> None:
        try:
            await follow()
        except (*SEND_ERRORS, StorageFailed, Refused) as error:
            # It may have been dismissed. If not, its own button brings it up to date.
            log.debug("An answer could not be kept current: %r", error)
        except Exception:
            log.exception("An answer could not be kept current")
        finally:
            if subject in self._latest and self._latest[subject][0] is reply:
                del self._latest[subject]

    async def close(self) -> None:
        self._closed = True
        await cancel_all(task for _, task in self._latest.values())
