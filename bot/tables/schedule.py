"""Finds the tables whose time has come, and has them attended to."""

import logging

from bot.storage import schedule
from bot.storage.errors import StorageFailed
from bot.tables.model import Damaged
from bot.tables.options import DAY, HOUR
from bot.tables.service import GRACE_SECONDS, Tables

log = logging.getLogger(__name__)

# Rounds are a second apart, so a backlog leaves half of Discord's overall limit to the presses.
TABLES_A_ROUND = 12


async def take_over(tables: Tables) -> None:
    """Nobody is going to finish what the last run of the bot left owing."""
    now = tables.clock()
    await tables.store.write(schedule.bring_forward, now + GRACE_SECONDS, now)


async def run_round(tables: Tables) -> float | None:
    """Returns when the next round is needed."""
    store, now = tables.store, tables.clock()
    moment = await store.read(schedule.next_moment)
    if moment is None or moment > now:
        return moment
    for table_id in await store.write(schedule.take_due, now, now + GRACE_SECONDS, TABLES_A_ROUND):
        try:
            await tables.attend_to(table_id)
        except StorageFailed:
            # Not this table's fault, so it is not put off: the whole round is tried again soon.
            raise
        except Damaged:
            await store.write(schedule.postpone, table_id, now + DAY)
        except Exception:
            await store.write(schedule.postpone, table_id, now + HOUR)
            log.exception("Table %d could not be attended to", table_id)
    return await store.read(schedule.next_moment)
