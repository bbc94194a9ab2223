"""Waiting, always with an end."""

import asyncio
import time

# Far more than anything needs, so that a busy machine fails no test.
PATIENCE = 60


async def reached(condition, seconds=PATIENCE, every=0.01):
    """Whether the condition came true in time."""
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        await asyncio.sleep(every)
    return True


async def until(condition, what, seconds=PATIENCE, every=0.01):
    assert await reached(condition, seconds, every), f"waited {seconds} s in vain for {what}"
