import asyncio
import os
import signal
import time
from contextlib import closing
from multiprocessing import active_children

import pytest

from bot.tables import workers as module
from bot.tables.worker import WorkerLost
from bot.tables.workers import Workers


async def test_a_slow_job_lets_the_next_pass_and_its_death_harms_no_other():
    with closing(Workers(1, int, usual_seconds=0.01, spare=1)) as workers:
        first = await workers.ask(os.getpid)
        endless = asyncio.create_task(workers.ask(signal.pause))
        await asyncio.sleep(0)
        second = await workers.ask(os.getpid)
        assert second != first
        assert not endless.done()
        os.kill(first, signal.SIGKILL)
        with pytest.raises(WorkerLost):
            await endless
        assert await workers.ask(os.getpid) == second


async def test_a_job_that_raises_keeps_its_worker_and_one_that_hangs_does_not(monkeypatch):
    with closing(Workers(1, int)) as workers:
        first = await workers.ask(os.getpid)
        with pytest.raises(ZeroDivisionError):
            await workers.ask(divmod, 1, 0)
        assert await workers.ask(os.getpid) == first
        with monkeypatch.context() as patch, pytest.raises(WorkerLost):
            patch.setattr(module, "PATIENCE_SECONDS", 0.01)
            await workers.ask(signal.pause)
        assert await workers.ask(os.getpid) != first


async def test_spare_workers_are_limited_and_let_go(monkeypatch):
    others = set(active_children())
    with closing(Workers(1, int, usual_seconds=0.01, spare=1)) as workers:
        await asyncio.gather(*(workers.ask(time.sleep, 0.1) for _ in range(4)))
        started = set(active_children()) - others
        assert len(started) == 2
        monkeypatch.setattr(module, "SPARE_KEPT_SECONDS", 0)
        kept = await workers.ask(os.getpid)
        (spare,) = (each for each in started if each.pid != kept)
        async with asyncio.timeout(30):
            await asyncio.to_thread(spare.join)
