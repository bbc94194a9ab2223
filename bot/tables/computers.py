"""Plays the computer seats of a table until a person is up."""

import asyncio
import logging
from contextlib import suppress

from bot.storage.errors import StorageFailed
from bot.tables.ai_workers import AiWorkers
from bot.tables.loaded import LoadedTable
from bot.tables.model import Refused, Stale
from bot.tables.service import Tables
from bot.tables.tasks import cancel_all
from bot.tables.turns import apply_option

log = logging.getLogger(__name__)


class ComputerTurns:
    def __init__(self, tables: Tables, workers: AiWorkers) -> None:
        self._tables = tables
        self._workers = workers
        self._running: dict[int, asyncio.Task[None]] = {}
        # The newest version of each table that has a computer to move.
        self._pending: dict[int, LoadedTable] = {}
        self._closed = False
        tables.changed.subscribe(self._on_change)

    def _on_change(self, loaded: LoadedTable) -> None:
        if loaded.thinking and not self._closed:
            self._pending[loaded.id] = loaded
            if loaded.id not in self._running:
                self._running[loaded.id] = asyncio.create_task(self._run(loaded.id))

    async def _run(self, table_id: int) -> None:
        try:
            while loaded := self._pending.pop(table_id, None):
                # Whatever made the move stale has announced a newer version.
                with suppress(Stale):
                    await self._move(loaded, loaded.thinking[0])
        except Refused as refusal:
            log.warning("The computer cannot move at table %d: %s", table_id, refusal.reason)
        # The move stays owed, so the timers try again.
        except StorageFailed as error:
            log.warning("The computer's move at table %d could not be saved: %s", table_id, error)
        except Exception:
            log.exception("The computer could not move at table %d", table_id)
        finally:
            self._pending.pop(table_id, None)
            del self._running[table_id]

    async def _move(self, asked: LoadedTable, seat: int) -> None:
        holder, match = asked.table.seats[seat], asked.match
        assert holder.computer
        seed = asked.table.computer_seed + holder.token
        line = await self._workers.think(match.game, match.view(seat), holder.computer, seed)
        async with self._tables.change(asked.id) as loaded:
            if loaded.table.seats[seat].token != holder.token or seat not in loaded.thinking:
                raise Stale
            turn = loaded.match.state.turn
            for option in line:
                if loaded.match.state.turn != turn or option not in loaded.match.options(seat):
                    break
                apply_option(loaded, seat, option, by_hand=False)
            self._pending.pop(asked.id, None)

    async def wait(self, table_id: int, seconds: float) -> None:
        """Until the table's computers have finished, or the time is up."""
        if running := self._running.get(table_id):
            await asyncio.wait([running], timeout=seconds)

    async def close(self) -> None:
        self._closed = True
        await cancel_all(self._running.values())
