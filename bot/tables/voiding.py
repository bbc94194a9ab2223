"""A manager takes a result out of the records."""

from bot.storage.transaction import Transaction
from bot.tables import rerating
from bot.tables.acts import Act, record_act
from bot.tables.model import Actor
from bot.tables.service import Tables


async def void_result(tables: Tables, manager: Actor, table_id: int) -> None:
    """The table, the ratings and the record of who did it change in one transaction."""
    async with tables.change(table_id) as loaded:
        table = loaded.table

        async def store(db: Transaction, table_id: int) -> None:
            await rerating.void(db, manager.guild_id or 0, table_id)
            act = Act("void", {"game": table.game, "table": str(table_id)}, channel_id=table.channel_id)
            await record_act(db, manager, loaded.now, act)

        table.voided = True
        for seat in table.seats:
            seat.rating = None
        loaded.writes.alongside.append(store)
