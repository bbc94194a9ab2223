"""Hands freed memory back to the system. glibc keeps it otherwise, so a process would stay at its peak."""

import asyncio
import ctypes
import platform

# In seconds. It takes a few milliseconds.
RELEASE_EVERY = 15


def release_memory() -> None:
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


async def keep_releasing_memory() -> None:
    while True:
        await asyncio.sleep(RELEASE_EVERY)
        release_memory()
