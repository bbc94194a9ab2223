"""What is kept about a person beyond any one table: their settings, and their right to be forgotten."""

from contextlib import suppress

import msgspec

from bot.storage import people, places, tables
from bot.tables import seating
from bot.tables.model import Actor, Damaged
from bot.tables.preferences import DmRefusal, Preferences, read_preferences, save_dm_refusal
from bot.tables.service import Tables


class Members:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._store = tables.store

    async def preferences(self, user_id: int) -> Preferences:
        return await self._store.read(read_preferences, user_id)

    async def set_preferences(self, user_id: int, preferences: Preferences) -> None:
        await self._store.write(people.save_preferences, user_id, msgspec.json.encode(preferences))
        await self.refresh_tables(user_id)

    async def set_dm_refusal(self, user_id: int, refusal: DmRefusal | None) -> None:
        await self._store.write(save_dm_refusal, user_id, refusal)

    async def refresh_tables(self, user_id: int) -> None:
        for table_id in await self._tables.tables_of(user_id):
            # A commit plans the table's reminders afresh.
            with suppress(Damaged):
                async with self._tables.change(table_id):
                    pass

    async def forget(self, actor: Actor) -> list[int]:
        """Remove a person from every table and record, and delete their practice. Returns the tables."""
        changed = []
        for table_id in await self._tables.tables_of(actor.user_id, only_open=False):
            try:
                async with self._tables.change(table_id) as loaded:
                    seating.forget(loaded, actor)
                changed.append(table_id)
                if loaded.table.is_practice:
                    await self._store.write(places.delete_tables, [table_id])
            except Damaged:
                await self._store.write(tables.discard, table_id)
        await self._store.write(people.forget, actor.user_id)
        return changed
