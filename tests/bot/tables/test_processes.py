import os
import time
from concurrent.futures.process import BrokenProcessPool

import pytest

from bot.tables.processes import kill_pool, new_pool


def test_killing_a_pool_stops_a_job_under_way():
    pool = new_pool(1)
    assert pool.submit(os.getpid).result(30) != os.getpid()
    job = pool.submit(time.sleep, 60)
    while not job.running():
        time.sleep(0.01)
    kill_pool(pool)
    with pytest.raises(BrokenProcessPool):
        job.result(30)
