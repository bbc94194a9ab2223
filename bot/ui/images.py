"""Draws and encodes pictures off the event loop, where they never queue behind a search."""

import asyncio
import logging
import pickle
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from cachetools import LRUCache

from bot.tables.processes import core_count
from bot.tables.worker import WorkerLost
from bot.tables.workers import Workers
from bot.ui.messages.parts import Message, Picture
from rendering import painting

log = logging.getLogger(__name__)

# A picture takes about as long as the rest of its press, so the event loop cannot keep more than this busy.
MAX_PAINTERS = 3


def suitable_painters() -> int:
    """A core is left to the event loop. With only one, a process would gain nothing for its memory."""
    return min(MAX_PAINTERS, core_count() - 1)


class ImageRenderer:
    """With no `processes` it draws in a thread: only one, since the kit's fonts and caches allow no more."""

    def __init__(self, processes: int = 0) -> None:
        self._processes = processes
        self._painters = Workers(processes, painting.prepare) if processes else None
        self._thread = ThreadPoolExecutor(1, "painter")
        self._jobs: dict[str, asyncio.Task[bytes | None]] = {}
        self._pictures: LRUCache[str, bytes] = LRUCache(4 << 20, getsizeof=len)
        self._idle = asyncio.Event()
        self._idle.set()
        self._one_spare = asyncio.Lock()

    async def start(self) -> None:
        """So that the first picture need not wait for a process. If this fails, that picture tries again."""
        try:
            if self._painters:
                await self._painters.ask(int)
        except (WorkerLost, OSError) as error:
            log.warning("A painter could not be started: %r", error)

    async def png(self, picture: Picture) -> bytes | None:
        """For somebody who is waiting. None if it cannot be drawn."""
        return self._pictures.get(picture.key) or await asyncio.shield(self._job(picture))

    def begin(self, picture: Picture) -> None:
        """For a picture that somebody is about to wait for."""
        if picture.key not in self._pictures:
            self._job(picture)

    async def draw_when_idle(self, message: Message, is_wanted: Callable[[], bool]) -> bool:
        """Get ready a picture that nobody is waiting for, after all those that somebody is.

        False if it is no longer wanted by then, and so has not been drawn.
        """
        for part in message.parts:
            if isinstance(part, Picture) and part.key not in self._pictures:
                async with self._one_spare:
                    await self._idle.wait()
                    if not is_wanted():
                        return False
                    await self.png(part)
        return True

    def _job(self, picture: Picture) -> asyncio.Task[bytes | None]:
        if picture.key not in self._jobs:
            self._jobs[picture.key] = asyncio.create_task(self._make(picture))
            self._idle.clear()
        return self._jobs[picture.key]

    async def _make(self, picture: Picture) -> bytes | None:
        try:
            png = self._pictures[picture.key] = await self._paint(pickle.dumps(picture.draw))
        except Exception:
            log.exception("A picture could not be drawn")
            return None
        finally:
            del self._jobs[picture.key]
            if not self._jobs:
                self._idle.set()
        return png

    async def _paint(self, order: bytes) -> bytes:
        if self._painters is None:
            return await asyncio.wrap_future(self._thread.submit(painting.paint, order))
        # Whatever killed one may have killed them all.
        for _ in range(self._processes):
            try:
                return await self._painters.ask(painting.paint, order)
            except WorkerLost as error:
                log.warning("A painter was lost (%s), so its picture is drawn again", error)
        return await self._painters.ask(painting.paint, order)

    def close(self) -> None:
        for job in self._jobs.values():
            job.cancel()
        if self._painters:
            self._painters.close()
        self._thread.shutdown(cancel_futures=True)
