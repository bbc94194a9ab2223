"""Checks uploaded sets, each in a process of its own with caps on time and memory."""

import asyncio
import sys
from collections.abc import Callable, Sequence
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import NamedTuple

from msgspec import Struct

from bot.tables.model import Refused
from bot.tables.processes import kill_pool, new_pool, run_in

MAX_SECONDS = 180
MAX_MEGABYTES = 1024
# One runs and the rest wait, so the last is answered within the 15 minutes of its interaction.
MAX_CHECKS = 4


class SetReport(Struct, frozen=True):
    """What the check found. It is stored with the set."""

    games: int = 0
    base: int | None = None
    ours: Sequence[str] = ()
    unreadable: Sequence[str] = ()


class CheckRequest(NamedTuple):
    game: str
    name: str
    language: str
    as_text: bool
    # An uploaded file to check, or else a set that has passed, whose proof is wanted again.
    file: bytes | None = None
    components: bytes = b""


class CheckResult(NamedTuple):
    problems: Sequence[str] = ()
    components: bytes = b""
    report: SetReport = SetReport()
    # PNGs, or in text mode one text file.
    proof: Sequence[bytes] = ()


Check = Callable[[CheckRequest], CheckResult]


def _capped(check: Check, request: CheckRequest, megabytes: int) -> CheckResult:
    if sys.platform != "win32":
        import resource

        # macOS may refuse this cap.
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))
    return check(request)


class SetChecker:
    def __init__(self, check: Check) -> None:
        self._check = check
        self._turn = asyncio.Lock()
        self._servers: set[int] = set()

    async def run(self, guild_id: int, request: CheckRequest) -> CheckResult:
        """One at a time for each server, so that none can keep the others waiting."""
        if guild_id in self._servers or len(self._servers) >= MAX_CHECKS:
            raise Refused("checking")
        self._servers.add(guild_id)
        try:
            async with self._turn:
                return await self._in_worker(request)
        except TimeoutError:
            raise Refused("check-too-slow", seconds=MAX_SECONDS) from None
        except (MemoryError, BrokenProcessPool):
            raise Refused("check-too-large", megabytes=MAX_MEGABYTES) from None
        finally:
            self._servers.remove(guild_id)

    async def _in_worker(self, request: CheckRequest) -> CheckResult:
        pool = new_pool(1)
        try:
            return await run_in(pool, MAX_SECONDS, _capped, self._check, request, MAX_MEGABYTES)
        finally:
            kill_pool(pool)
