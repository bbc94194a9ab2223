"""Draws and encodes pictures off the event loop, where they never queue behind a search."""

import asyncio
import logging
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from cachetools import LRUCache

from bot.ui.messages.parts import Message, Picture

log = logging.getLogger(__name__)

# Each holds a picture's memory, and a third would mostly wait for its turn to draw.
PAINTERS = 2


class _Job(NamedTuple):
    drawn: asyncio.Future[None]
    png: asyncio.Future[bytes | None]


class ImageRenderer:
    def __init__(self) -> None:
        self._painters = ThreadPoolExecutor(PAINTERS, "painter")
        self._kit = threading.Lock()
        self._jobs: dict[str, _Job] = {}
        self._pictures: LRUCache[str, bytes] = LRUCache(4 << 20, getsizeof=len)
        self._idle = asyncio.Event()
        self._idle.set()
        self._one_spare = asyncio.Lock()

    async def png(self, picture: Picture) -> bytes | None:
        """For somebody who is waiting. None if it cannot be drawn."""
        return self._pictures.get(picture.key) or await asyncio.shield(self._job(picture).png)

    async def begin(self, picture: Picture) -> None:
        """Returns once the picture is drawn, so that its message can be worded while it is encoded."""
        if picture.key not in self._pictures:
            await asyncio.wait(self._job(picture), return_when=asyncio.FIRST_COMPLETED)

    async def draw_when_idle(self, message: Message) -> None:
        """Get ready a picture that nobody is waiting for, after all those that somebody is."""
        for part in message.parts:
            if isinstance(part, Picture) and part.key not in self._pictures:
                async with self._one_spare:
                    await self._idle.wait()
                    await self.png(part)

    def _job(self, picture: Picture) -> _Job:
        if picture.key not in self._jobs:
            drawn: Future[None] = Future()
            png = asyncio.wrap_future(self._painters.submit(self._paint, picture, drawn))
            png.add_done_callback(lambda _: self._finish(picture.key))
            self._jobs[picture.key] = _Job(asyncio.wrap_future(drawn), png)
            self._idle.clear()
        return self._jobs[picture.key]

    def _finish(self, key: str) -> None:
        done = self._jobs.pop(key).png
        if not done.cancelled() and (png := done.result()):
            self._pictures[key] = png
        if not self._jobs:
            self._idle.set()

    def _paint(self, picture: Picture, drawn: Future[None]) -> bytes | None:
        try:
            # The kit's fonts and caches allow one thread. Encoding needs neither them nor the GIL.
            with self._kit:
                canvas = picture.draw()
            drawn.set_result(None)
            return canvas.png()
        except Exception:
            log.exception("A picture could not be drawn")
            return None

    def close(self) -> None:
        self._painters.shutdown(cancel_futures=True)
