"""Worker processes that stay out of the bot's way and never outlive it."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any
from weakref import WeakKeyDictionary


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


def _prepare_worker() -> None:
    # Ctrl-C reaches the whole process group, and is the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def new_pool(workers: int) -> ProcessPoolExecutor:
    """Spawned, because a forked worker would keep the parent's lock on the database."""
    context = _RecordingContext()
    pool = ProcessPoolExecutor(workers, context, _prepare_worker)
    _CONTEXTS[pool] = context
    return pool


def kill_pool(pool: ProcessPoolExecutor) -> None:
    """Stop at once, also in the middle of a job."""
    for worker in _CONTEXTS[pool].processes:
        if worker.pid is not None:
            worker.kill()
    pool.shutdown(wait=False, cancel_futures=True)


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
