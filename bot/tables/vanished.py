"""Tables whose channel is gone, and the data of servers that the bot has left."""

import logging
from contextlib import suppress

from bot.storage import places, tables
from bot.tables import endings
from bot.tables.model import Damaged, Note, Stale
from bot.tables.options import DAY
from bot.tables.service import Tables

log = logging.getLogger(__name__)

# Time to invite the bot again. It is counted from the last move too, so a game can be finished by DM.
GRACE = DAY
SERVER_KEPT_FOR = 30 * DAY
# Deleting overwrites, and the presses wait meanwhile.
TABLES_A_TRANSACTION = 10


async def _close(all_tables: Tables, table_id: int) -> None:
    try:
        with suppress(Stale):
            async with all_tables.change(table_id) as loaded:
                if not loaded.table.is_open or loaded.table.changed_at > loaded.now - GRACE:
                    raise Stale
                endings.end(loaded, Note("vanished"))
    except Damaged:
        await all_tables.store.write(tables.discard, table_id)


async def sweep(all_tables: Tables) -> None:
    store, now = all_tables.store, all_tables.clock()
    if stranded := await store.read(places.tables_without_a_place, now - GRACE):
        for table_id in stranded:
            await _close(all_tables, table_id)
        await store.write(places.drop_unused_channels)
    for guild_id in await store.read(places.servers_left, now - SERVER_KEPT_FOR):
        table_ids = await store.read(places.tables_of_server, guild_id)
        for start in range(0, len(table_ids), TABLES_A_TRANSACTION):
            await store.write(places.delete_tables, table_ids[start : start + TABLES_A_TRANSACTION])
        await store.write(places.delete_server, guild_id)
        await store.erase_deleted()
        log.info("Deleted the data of a server that the bot left, with %d tables", len(table_ids))
