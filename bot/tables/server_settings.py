"""What a server has chosen for its tables. A server that has chosen nothing has no record."""

import msgspec

from bot.storage import servers
from bot.storage.transaction import Transaction
from bot.tables.acts import Act, record_act
from bot.tables.model import Actor
from bot.tables.unreadable import decode_or_none


class ServerSettings(msgspec.Struct, frozen=True, omit_defaults=True):
    # Where tables may open, with their threads. None listed means anywhere.
    channels: tuple[int, ...] = ()
    # Each table gets a thread of its own.
    threads: bool = False
    # What new lobbies begin with. A game's own option is kept as `GAME.OPTION`.
    options: dict[str, str] = {}
    # The role that a lobby may call, and when one last did.
    role_id: int | None = None
    called_at: float = 0

    def allows(self, channel_id: int) -> bool:
        return not self.channels or channel_id in self.channels

    def options_for(self, game: str) -> dict[str, str]:
        return {name.removeprefix(f"{game}."): value for name, value in self.options.items()}


async def read_settings(db: Transaction, guild_id: int) -> ServerSettings:
    record = await servers.settings(db, guild_id) or b"{}"
    return decode_or_none(record, ServerSettings, f"the settings of server {guild_id}") or ServerSettings()


async def change_settings(
    db: Transaction, actor: Actor, now: float, act: Act, before: ServerSettings, **changes: object
) -> None:
    """Asking for what is already so is no act."""
    assert actor.guild_id is not None
    if (after := msgspec.structs.replace(before, **changes)) != before:
        await servers.save_settings(db, actor.guild_id, msgspec.json.encode(after))
        await record_act(db, actor, now, act)
