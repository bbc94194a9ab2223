"""Finds the tables whose time has come, and has them attended to."""

import logging
from contextlib import suppress

from bot.storage import schedule
from bot.storage.errors import DamagedPage, StorageFailed
from bot.storage.store import Store
from bot.tables.model import Damaged
from bot.tables.options import DAY, HOUR
from bot.tables.service import GRACE_SECONDS, Tables

log = logging.getLogger(__name__)

# Rounds are a second apart, so a backlog leaves half of Discord's overall limit to the presses.
TABLES_A_ROUND = 12


async def take_over(tables: Tables) -> None:
    """Nobody is going to finish what the last run of the bot left owing."""
    now = tables.clock()
    # Those tables then wait out their grace, and the timers run all the same.
    with suppress(DamagedPage):
        await tables.store.write(schedule.bring_forward, now + GRACE_SECONDS, now)


def _leave_out(store: Store, table_id: int, error: DamagedPage) -> None:
    store.stuck_tables.add(table_id)
    log.warning("The timers leave out table %d: %s", table_id, error)


async def _take_due(store: Store, now: float) -> list[int]:
    found = await store.read(schedule.due, now, TABLES_A_ROUND + 2 * len(store.stuck_tables))
    found = [each for each in found if each not in store.stuck_tables][:TABLES_A_ROUND]
    try:
        await store.write(schedule.put_off_debts, found, now + GRACE_SECONDS)
    except DamagedPage:
        for table_id in found:
            try:
                await store.write(schedule.put_off_debts, [table_id], now + GRACE_SECONDS)
            except DamagedPage as error:
                _leave_out(store, table_id, error)
    return [each for each in found if each not in store.stuck_tables]


async def run_round(tables: Tables) -> float | None:
    """Returns when the next round is needed."""
    store, now = tables.store, tables.clock()
    moment = await store.read(schedule.next_moment)
    if moment is None or moment > now:
        return moment
    for table_id in await _take_due(store, now):
        try:
            await tables.attend_to(table_id)
        except DamagedPage as error:
            _leave_out(store, table_id, error)
        except StorageFailed:
            # Not this table's fault, so it is not put off: the whole round is tried again soon.
            raise
        except Damaged:
            await store.write(schedule.postpone, table_id, now + DAY)
        except Exception:
            await store.write(schedule.postpone, table_id, now + HOUR)
            log.exception("Table %d could not be attended to", table_id)
    return await store.read(schedule.next_moment)
