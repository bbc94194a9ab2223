"""Members who may take no new seat on a server. The games that they are playing go on."""

from bot.storage import seeks, servers
from bot.storage.transaction import Transaction
from bot.tables.acts import Act, record_act
from bot.tables.model import Actor, Refused


async def require_not_barred(db: Transaction, guild_id: int, user_id: int) -> None:
    if await servers.is_barred(db, guild_id, user_id):
        raise Refused("barred")


async def bar(db: Transaction, guild_id: int, manager: Actor, member: Actor, now: float) -> None:
    if await servers.is_barred(db, guild_id, member.user_id):
        raise Refused("already-barred", name=member.name)
    await servers.add_bar(db, guild_id, member.user_id, member.name)
    await seeks.remove(db, guild_id, member.user_id)
    await record_act(db, manager, now, Act("barred", member=member))


async def unbar(db: Transaction, guild_id: int, manager: Actor, member: Actor, now: float) -> None:
    if not await servers.is_barred(db, guild_id, member.user_id):
        raise Refused("not-barred", name=member.name)
    await servers.remove_bar(db, guild_id, member.user_id)
    await record_act(db, manager, now, Act("unbarred", member=member))
