"""Queries across open tables, which read their records and none of their games."""

from bot.storage.tables import IN_A_CHANNEL
from bot.storage.transaction import Transaction

_RECORD = "CAST(record AS TEXT)"


async def of_server(db: Transaction, guild_id: int) -> list[tuple[int, int, bytes]]:
    """Each table's id, channel and record."""
    query = f"""SELECT id, channel_id, record FROM tables
        WHERE guild_id = ? AND is_open AND {IN_A_CHANNEL} ORDER BY id"""
    return await db.run(query, guild_id)


async def others_of_player(db: Transaction, user_id: int, table_id: int) -> list[tuple[int, int, bytes]]:
    query = f"""SELECT id, channel_id, record FROM members JOIN tables ON table_id = id
        WHERE user_id = ? AND seated AND is_open AND id != ? AND {IN_A_CHANNEL}"""
    return await db.run(query, user_id, table_id)


async def count_organised(db: Transaction, user_id: int) -> int:
    """The lobbies that the user hosts without a seat."""
    query = f"""SELECT count(*) FROM members JOIN tables ON table_id = id
        WHERE user_id = ?1 AND NOT seated AND is_open AND state IS NULL AND CASE WHEN json_valid({_RECORD})
        THEN json_extract({_RECORD}, '$.people[' || json_extract({_RECORD}, '$.organiser') || '].user_id')
        END = ?1"""
    return int(await db.value(query, user_id))
