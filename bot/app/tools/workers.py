"""Spreads a series over the cores."""

from collections.abc import Callable, Generator, Iterator
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import TypeVar

from bot.app.tools.output import progress, refuse
from bot.app.tools.series import Series
from bot.tables.processes import core_count, kill_pool, new_pool

T = TypeVar("T")

_MAX_BATCH = 8


@contextmanager
def pool_of(workers: int) -> Iterator[ProcessPoolExecutor]:
    """After an error or Ctrl-C, nobody waits for the games under way."""
    pool = new_pool(workers)
    try:
        yield pool
        pool.shutdown()
    except BrokenProcessPool:
        refuse("a worker process was killed. If memory is short, use fewer --jobs.", code=1)
    finally:
        kill_pool(pool)


def play_all(play: Callable[[Series, int], T], series: Series, jobs: int | None) -> Generator[T, None, None]:
    """Each game's result, in the order of the seeds however many processes play."""
    seeds, job = series.seeds, partial(play, series)
    workers = min(jobs or core_count(), len(seeds))
    # Batches save on messages, and small ones keep every core busy until the end.
    batch = max(1, min(_MAX_BATCH, len(seeds) // (workers * 50)))
    with (
        pool_of(workers) if workers > 1 else nullcontext() as pool,
        progress("Played", len(seeds)) as advance,
    ):
        for result in pool.map(job, seeds, chunksize=batch) if pool else map(job, seeds):
            advance()
            yield result
