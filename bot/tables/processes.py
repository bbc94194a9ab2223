"""Worker processes that stay out of the bot's way and never outlive it."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor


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
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _prepare_worker)


def kill_pool(pool: ProcessPoolExecutor) -> None:
    """Stop at once, also in the middle of a job."""
    # The executor has no public way to do this before Python 3.14.
    workers = list((pool._processes or {}).values())
    for worker in workers:
        worker.kill()
    pool.shutdown(wait=False, cancel_futures=True)


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
