"""Stopping background tasks."""

import asyncio
from collections.abc import Iterable


async def cancel_all(tasks: Iterable[asyncio.Task[None]]) -> None:
    """Returns once they have all ended, however they end."""
    # A copy, because a task may leave its owner's collection as it ends.
    running = list(tasks)
    for task in running:
        task.cancel()
    await asyncio.gather(*running, return_exceptions=True)
