"""Draws and encodes pictures off the event loop, where they never queue behind a search."""

import asyncio
import logging
import threading
from concurrent.futures import ThreadPoolExecutor

from cachetools import LRUCache

from bot.ui.messages.parts import Message, Picture

log = logging.getLogger(__name__)

# Each holds a picture's memory, and a third would mostly wait for its turn to draw.
PAINTERS = 2


class Easel:
    def __init__(self) -> None:
        self._painters = ThreadPoolExecutor(PAINTERS, "painter")
        self._kit = threading.Lock()
        self._pictures: LRUCache[str, bytes] = LRUCache(4 << 20, getsizeof=len)
        self._awaited = 0
        self._idle = asyncio.Event()
        self._idle.set()
        self._one_spare = asyncio.Lock()

    async def png(self, picture: Picture) -> bytes | None:
        """For somebody who is waiting. None if it cannot be drawn."""
        self._awaited += 1
        self._idle.clear()
        try:
            return await self._png(picture)
        finally:
            self._awaited -= 1
            if not self._awaited:
                self._idle.set()

    async def draw_when_idle(self, message: Message) -> None:
        """Get ready a picture that nobody is waiting for, after all those that somebody is."""
        for part in message.parts:
            if isinstance(part, Picture) and part.key not in self._pictures:
                async with self._one_spare:
                    await self._idle.wait()
                    await self._png(part)

    async def _png(self, picture: Picture) -> bytes | None:
        if cached := self._pictures.get(picture.key):
            return cached
        try:
            png = await asyncio.wrap_future(self._painters.submit(self._paint, picture))
        except Exception:
            log.exception("A picture could not be drawn")
            return None
        self._pictures[picture.key] = png
        return png

    def _paint(self, picture: Picture) -> bytes:
        # The kit's fonts and caches allow one thread. Encoding needs neither them nor the GIL.
        with self._kit:
            canvas = picture.draw()
        return canvas.png()

    def close(self) -> None:
        self._painters.shutdown(cancel_futures=True)
