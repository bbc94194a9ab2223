"""Worker processes that are kept for job after job. Each starts when it is needed, and fails on its own."""

import asyncio
import time
from collections.abc import Callable
from typing import TypeVar

from bot.tables.worker import Worker, WorkerLost

T = TypeVar("T")

PATIENCE_SECONDS = 20
# Starting takes about a second, but far longer at a low priority on a busy machine.
START_SECONDS = 60
# A worker beyond the usual count is let go once it has had nothing to do for this long.
SPARE_KEPT_SECONDS = 60


class Workers:
    """`count` jobs run at a time. Each process first runs `prepare`.

    A job that takes longer than `usual_seconds` lets the next one pass, in up to `spare` more processes.
    """

    def __init__(
        self,
        count: int,
        prepare: Callable[[], object],
        *,
        niceness: int = 0,
        usual_seconds: float = PATIENCE_SECONDS,
        spare: int = 0,
    ) -> None:
        self._count, self._prepare, self._niceness = count, prepare, niceness
        self._usual_seconds, self._spare = usual_seconds, spare
        # Jobs queue here, so that the time limit runs only while a worker has one.
        self._turns = asyncio.Semaphore(count)
        self._all: set[Worker] = set()
        # The last to finish is the next to be asked, since its caches suit what is going on.
        self._idle: list[Worker] = []
        self._overdue: set[Worker] = set()

    async def ask(self, function: Callable[..., T], *arguments: object) -> T:
        """Raises `WorkerLost`, or whatever the function does."""
        await self._turns.acquire()
        worker, timer = None, None
        try:
            worker = self._take()
            if not worker.started:
                await worker.run(START_SECONDS, self._prepare)
                worker.started = True
            if self._spare:
                timer = asyncio.get_running_loop().call_later(self._usual_seconds, self._let_pass, worker)
            return await worker.run(PATIENCE_SECONDS, function, *arguments)
        except (WorkerLost, asyncio.CancelledError):
            self._drop(worker)
            raise
        finally:
            if timer:
                timer.cancel()
            self._give_back(worker)

    def _take(self) -> Worker:
        unused_since = time.monotonic() - SPARE_KEPT_SECONDS
        while len(self._idle) > self._count and self._idle[0].idle_since < unused_since:
            self._drop(self._idle.pop(0))
        worker = self._idle.pop() if self._idle else Worker(self._niceness)
        self._all.add(worker)
        return worker

    def _let_pass(self, worker: Worker) -> None:
        if len(self._overdue) < self._spare:
            self._overdue.add(worker)
            self._turns.release()

    def _give_back(self, worker: Worker | None) -> None:
        if worker in self._overdue:
            self._overdue.remove(worker)
        else:
            self._turns.release()
        if worker in self._all:
            worker.idle_since = time.monotonic()
            self._idle.append(worker)

    def _drop(self, worker: Worker | None) -> None:
        if worker in self._all:
            self._all.remove(worker)
            worker.close()

    def close(self) -> None:
        self._idle.clear()
        for worker in list(self._all):
            self._drop(worker)
