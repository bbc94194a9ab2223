"""Going on from the last good turn, when a game's current position cannot be read."""

from bot.tables import persistence
from bot.tables.loaded import LoadedTable
from bot.tables.model import Actor, Note, Refused
from bot.tables.service import Tables
from bot.tables.take_backs import go_back


async def recover(tables: Tables, table_id: int, actor: Actor) -> LoadedTable:
    """No vote can be held at a damaged table, so any of its players may."""
    saved = await tables.store.read(persistence.last_good_turn, table_id, tables.clock())
    async with tables.change(table_id, actor, spare_state=saved.state) as loaded:
        if not loaded.on_spare_state:
            raise Refused("not-damaged")
        loaded.require_playing()
        if not actor.manager:
            loaded.require_seat(actor)
        go_back(loaded, saved, Note("recovered", loaded.register(actor)))
    return loaded
