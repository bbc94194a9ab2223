"""Plays the computer seats of a table until a person is up."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.storage.errors import StorageFailed
from bot.tables.model import Refused, Stale
from bot.tables.service import Tables
from bot.tables.sitting import Sitting
from bot.tables.thinking import Thinkers

log = logging.getLogger(__name__)

# A long run of computer turns is shown this often.
SHOW_EVERY_SECONDS = 3


class Computers:
    def __init__(self, tables: Tables, thinkers: Thinkers, show: Callable[[int], Awaitable[None]]) -> None:
        self._tables = tables
        self._thinkers = thinkers
        self._show = show
        self._running: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()

    def wake(self, table_id: int) -> asyncio.Task[None]:
        """The task that plays for the table and then shows the result."""
        self._woken.add(table_id)
        if table_id not in self._running:
            self._running[table_id] = asyncio.create_task(self._run(table_id))
        return self._running[table_id]

    async def _run(self, table_id: int) -> None:
        try:
            while table_id in self._woken:
                self._woken.remove(table_id)
                await self._play(table_id)
                await self._show(table_id)
        except Refused as refusal:
            log.warning("The computer cannot move at table %d: %s", table_id, refusal.reason)
        # The move stays owed, so the timers try again.
        except StorageFailed as error:
            log.warning("The computer's move at table %d could not be saved: %s", table_id, error)
        except Exception:
            log.exception("The computer could not move at table %d", table_id)
        finally:
            self._woken.discard(table_id)
            del self._running[table_id]

    async def _play(self, table_id: int) -> None:
        shown_at = self._tables.clock()
        while (sitting := await self._tables.read(table_id)).thinking:
            if sitting.now - shown_at > SHOW_EVERY_SECONDS:
                await self._show(table_id)
                shown_at = self._tables.clock()
            with suppress(Stale):
                await self._move(sitting, sitting.thinking[0])

    async def _move(self, asked: Sitting, seat: int) -> None:
        holder, match = asked.table.seats[seat], asked.match
        assert holder.computer
        seed = asked.table.computer_seed + holder.token
        line = await self._thinkers.think(match.game, match.view(seat), holder.computer, seed)
        async with self._tables.change(asked.id) as sitting:
            if sitting.table.seats[seat].token != holder.token or seat not in sitting.thinking:
                raise Stale
            turn = sitting.match.state.turn
            for option in line:
                if sitting.match.state.turn != turn or option not in sitting.match.options(seat):
                    break
                sitting.play(seat, option, by_hand=False)

    async def close(self) -> None:
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
