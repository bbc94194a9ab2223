"""One process that runs job after job. The event loop talks to it directly, which spares two threads."""

import asyncio
import pickle
import socket
import struct
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import get_context
from typing import TypeVar

from bot.tables.memory import RELEASE_EVERY, release_memory
from bot.tables.processes import prepare_worker

T = TypeVar("T")

_LENGTH = struct.Struct("Q")
# Room for a picture, so that reading one need not pause.
_BUFFER_BYTES = 1 << 20


class WorkerLost(Exception):
    """Its process died, or was killed for taking too long."""


def _serve(line: socket.socket, niceness: int) -> None:
    prepare_worker(niceness)
    released_at = time.monotonic()
    with suppress(EOFError, ConnectionError), line.makefile("rb") as jobs:
        while True:
            function, arguments = pickle.load(jobs)
            try:
                answer = pickle.dumps((function(*arguments), None))
            except Exception as error:
                error.add_note(f"In the worker:\n{traceback.format_exc()}")
                answer = pickle.dumps((None, error))
            line.sendall(_LENGTH.pack(len(answer)) + answer)
            if time.monotonic() > released_at + RELEASE_EVERY:
                release_memory()
                released_at = time.monotonic()


class Worker:
    """Its process starts with the first job."""

    def __init__(self, niceness: int) -> None:
        self._ours, self._theirs = socket.socketpair()
        # Spawned, because a forked worker would keep the parent's lock on the database.
        self._process = get_context("spawn").Process(
            target=_serve, args=(self._theirs, niceness), daemon=True
        )
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self.started = False
        self.idle_since = 0.0

    def _start(self) -> None:
        with self._theirs:
            self._process.start()

    async def run(self, seconds: float, function: Callable[..., T], *arguments: object) -> T:
        """After `WorkerLost` or a cancellation, the worker is only good for closing."""
        job = pickle.dumps((function, arguments))
        if self._streams is None:
            self._streams = await asyncio.open_connection(sock=self._ours, limit=_BUFFER_BYTES)
            await asyncio.to_thread(self._start)
        answers, jobs = self._streams
        try:
            async with asyncio.timeout(seconds):
                if jobs.is_closing():
                    raise EOFError
                jobs.write(job)
                (length,) = _LENGTH.unpack(await answers.readexactly(_LENGTH.size))
                answer = await answers.readexactly(length)
        except (EOFError, OSError) as lost:
            raise WorkerLost(type(lost).__name__) from lost
        result: T
        result, error = pickle.loads(answer)
        if error:
            raise error
        return result

    def close(self) -> None:
        """At once, also in the middle of a job. A process that is just starting finds its line closed."""
        if self._process.pid is not None:
            self._process.kill()
        if self._streams:
            self._streams[1].transport.abort()
        else:
            self._ours.close()
            self._theirs.close()
