"""Queries on channels that have been deleted, and on servers that the bot is in or has left."""

import json
from collections.abc import Sequence

from bot.storage.transaction import Transaction


async def note_channel_gone(db: Transaction, channel_id: int, now: float) -> None:
    query = "SELECT channel_id, guild_id, ? FROM tables WHERE channel_id = ? AND is_open"
    await db.run(f"INSERT OR IGNORE INTO vanished_channels {query}", now, channel_id)


async def note_channel_back(db: Transaction, channel_id: int) -> None:
    await db.run("DELETE FROM vanished_channels WHERE channel_id = ?", channel_id)


async def note_server(db: Transaction, guild_id: int, left_at: float | None) -> None:
    await db.run("INSERT OR REPLACE INTO known_servers VALUES (?, ?)", guild_id, left_at)


async def note_all_servers(db: Transaction, guild_ids: Sequence[int], now: float) -> None:
    """Any other has removed the bot while it was not listening."""
    listed, present = json.dumps(guild_ids), "SELECT value FROM json_each(?)"
    absent = f"left_at IS NULL AND guild_id NOT IN ({present})"
    await db.run(f"UPDATE known_servers SET left_at = ? WHERE {absent}", now, listed)
    await db.run("INSERT OR REPLACE INTO known_servers SELECT value, NULL FROM json_each(?)", listed)


async def tables_without_a_place(db: Transaction, since: float) -> list[int]:
    # CROSS JOIN fixes the order. Left to itself, SQLite reads every open table.
    query = """SELECT id FROM vanished_channels CROSS JOIN tables USING (channel_id)
        WHERE since <= ?1 AND is_open
        UNION SELECT id FROM known_servers CROSS JOIN tables USING (guild_id)
        WHERE left_at <= ?1 AND is_open"""
    return [table_id for (table_id,) in await db.run(query, since)]


async def drop_unused_channels(db: Transaction) -> None:
    in_use = "SELECT 1 FROM tables WHERE tables.channel_id = vanished_channels.channel_id AND is_open"
    await db.run(f"DELETE FROM vanished_channels WHERE NOT EXISTS ({in_use})")


async def servers_left(db: Transaction, since: float) -> list[int]:
    query = "SELECT guild_id FROM known_servers WHERE left_at <= ?"
    return [guild_id for (guild_id,) in await db.run(query, since)]


async def tables_of_server(db: Transaction, guild_id: int) -> list[int]:
    return [table_id for (table_id,) in await db.run("SELECT id FROM tables WHERE guild_id = ?", guild_id)]


async def _delete_everywhere(db: Transaction, column: str, values: Sequence[int]) -> None:
    """The schema says where the column is, so that no later table can be overlooked."""
    await db.run("PRAGMA defer_foreign_keys = ON")
    having = """SELECT kept.name FROM sqlite_master AS kept, pragma_table_info(kept.name) AS field
        WHERE kept.type = 'table' AND field.name = ?"""
    for (name,) in await db.run(having, column):
        await db.run(
            f"DELETE FROM {name} WHERE {column} IN (SELECT value FROM json_each(?))", json.dumps(values)
        )


async def delete_tables(db: Transaction, table_ids: Sequence[int]) -> None:
    await _delete_everywhere(db, "table_id", table_ids)
    await db.run_for_each("DELETE FROM tables WHERE id = ?", [(table_id,) for table_id in table_ids])


async def delete_server(db: Transaction, guild_id: int) -> None:
    """After its tables. A component set that only they were played with goes too."""
    await _delete_everywhere(db, "guild_id", [guild_id])
    in_use = "SELECT 1 FROM tables WHERE instr(record, CAST(hash AS BLOB))"
    await db.run(f"DELETE FROM component_sets WHERE NOT EXISTS ({in_use})")
