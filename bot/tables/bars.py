"""Members who may take no new seat on a server. The games that they are playing go on."""

from bot.storage import servers
from bot.storage.transaction import Transaction
from bot.tables.model import Refused


async def require_not_barred(db: Transaction, guild_id: int, user_id: int) -> None:
    if await servers.is_barred(db, guild_id, user_id):
        raise Refused("barred")
