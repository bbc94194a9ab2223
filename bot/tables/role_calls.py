"""A lobby may call the server's role once, and the server's lobbies take turns at it."""

import math

import msgspec

from bot.storage import servers
from bot.storage.transaction import Transaction
from bot.tables.hosting import has_room
from bot.tables.loaded import LoadedTable
from bot.tables.model import Refused
from bot.tables.options import MINUTE
from bot.tables.server_settings import read_settings

CALL_GAP = 30 * MINUTE


def may_call(loaded: LoadedTable) -> bool:
    return loaded.server_role is not None and has_room(loaded.table) and not loaded.table.role_called


async def set_called_at(db: Transaction, guild_id: int, moment: float) -> None:
    settings = msgspec.structs.replace(await read_settings(db, guild_id), called_at=moment)
    await servers.save_settings(db, guild_id, msgspec.json.encode(settings))


async def claim_call(db: Transaction, guild_id: int, now: float) -> None:
    if (wait := (await read_settings(db, guild_id)).called_at + CALL_GAP - now) > 0:
        raise Refused("call-too-soon", minutes=math.ceil(wait / MINUTE))
    await set_called_at(db, guild_id, now)
