"""Spreads a series over the cores."""

from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from typing import TypeVar

from bot.app.tools.output import progress, refuse
from bot.app.tools.series import Series
from bot.tables.processes import core_count, kill_pool, new_pool

T = TypeVar("T")

_QUEUED_PER_WORKER = 8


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


def _in_order(job: Callable[[int], T], seeds: range, workers: int) -> Generator[T, None, None]:
    if workers == 1:
        yield from map(job, seeds)
        return
    # Not `pool.map`, which cancels its jobs when it is left. Killing the pool then prints a traceback.
    with pool_of(workers) as pool:
        running: deque[Future[T]] = deque()
        for seed in seeds:
            running.append(pool.submit(job, seed))
            if len(running) > workers * _QUEUED_PER_WORKER:
                yield running.popleft().result()
        for future in running:
            yield future.result()


def play_all(play: Callable[[Series, int], T], series: Series, jobs: int | None) -> Generator[T, None, None]:
    """Each game's result, in the order of the seeds however many processes play."""
    seeds = series.seeds
    results = _in_order(partial(play, series), seeds, min(jobs or core_count(), len(seeds)))
    with closing(results), progress("Played", len(seeds)) as advance:
        for result in results:
            advance()
            yield result
