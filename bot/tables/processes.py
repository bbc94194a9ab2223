"""Worker processes that stay out of the bot's way and never outlive it."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

T = TypeVar("T")

LOW_PRIORITY = 10


class _RecordingContext(SpawnContext):
    """Remembers its processes, which an executor has no public way to kill before Python 3.14."""

    def __init__(self) -> None:
        self.processes: list[SpawnProcess] = []

    def Process(self, *args: Any, **options: Any) -> SpawnProcess:  # type: ignore[override]
        self.processes.append(process := SpawnProcess(*args, **options))
        return process


_CONTEXTS: WeakKeyDictionary[ProcessPoolExecutor, _RecordingContext] = WeakKeyDictionary()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(0)


def prepare_worker(niceness: int) -> None:
    # Ctrl-C reaches the whole process group, and is the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def new_pool(workers: int, niceness: int = LOW_PRIORITY) -> ProcessPoolExecutor:
    """Spawned, because a forked worker would keep the parent's lock on the database."""
    context = _RecordingContext()
    pool = ProcessPoolExecutor(workers, context, prepare_worker, (niceness,))
    _CONTEXTS[pool] = context
    return pool


async def run_in(pool: ProcessPoolExecutor, seconds: float, work: Callable[..., T], *arguments: object) -> T:
    """After a `TimeoutError` the worker is still at it, until its pool is killed."""
    # Submitting may start a process, which takes too long for the event loop.
    outcome = asyncio.wrap_future(await asyncio.to_thread(pool.submit, work, *arguments))
    # If nobody waits for it any more, its failure is of no interest.
    outcome.add_done_callback(lambda done: done.cancelled() or done.exception())
    async with asyncio.timeout(seconds):
        # Python 3.11 trips over a cancelled job when its pool is killed.
        return await asyncio.shield(outcome)


def kill_pool(pool: ProcessPoolExecutor) -> None:
    """Stop at once, also in the middle of a job."""
    for worker in _CONTEXTS[pool].processes:
        if worker.pid is not None:
            worker.kill()
    pool.shutdown(wait=False, cancel_futures=True)


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
