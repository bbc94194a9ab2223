"""The record of what a server's managers and organisers have done, and who did it."""

from collections.abc import Mapping

import msgspec

from bot.storage import servers
from bot.storage.servers import ActRow
from bot.storage.transaction import Transaction
from bot.tables.model import Actor


class Act(msgspec.Struct, frozen=True):
    """It is worded by the message `act-KIND`, with `$name`, `$member` and the details.

    The detail `game` is shown as that game's name, and the channel follows the words.

    No detail may name a person or a channel, since only `member` is forgotten and only `channel_id` hidden.
    """

    kind: str
    details: Mapping[str, int | str] = {}
    member: Actor | None = None
    channel_id: int | None = None


async def record_act(db: Transaction, actor: Actor, now: float, act: Act) -> None:
    """Belongs in the transaction of the act itself."""
    assert actor.guild_id is not None
    member_id, member_name = (act.member.user_id, act.member.name) if act.member else (None, "")
    who = (actor.user_id, actor.name, member_id, member_name)
    details = msgspec.json.encode(act.details)
    await servers.add_act(db, ActRow(actor.guild_id, now, act.kind, *who, act.channel_id, details))
