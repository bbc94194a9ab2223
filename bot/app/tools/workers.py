"""Spreads a series over the cores."""

from collections.abc import Callable, Generator
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import TypeVar

from bot.app.tools.output import refuse, with_progress
from bot.app.tools.series import Series
from bot.tables.processes import core_count, kill_pool, new_pool

T = TypeVar("T")

_MAX_BATCH = 8


def play_all(play: Callable[[Series, int], T], series: Series, jobs: int | None) -> Generator[T, None, None]:
    """Each game's result, in the order of the seeds however many processes play."""
    seeds, job = series.seeds, partial(play, series)
    workers = min(jobs or core_count(), len(seeds))
    if workers == 1:
        yield from with_progress(map(job, seeds), len(seeds))
        return
    # Batches save on messages, and small ones keep every core busy until the end.
    batch = max(1, min(_MAX_BATCH, len(seeds) // (workers * 50)))
    pool = new_pool(workers)
    try:
        yield from with_progress(pool.map(job, seeds, chunksize=batch), len(seeds))
        pool.shutdown()
    except BrokenProcessPool:
        refuse("a worker process was killed. If memory is short, use fewer --jobs.", code=1)
    finally:
        kill_pool(pool)
