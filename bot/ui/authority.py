"""Who may look after a server."""

from bot.tables.model import Refused
from bot.ui.responder import Responder


def managed_server(responder: Responder) -> int:
    """The caller's server, if they have Manage Server there.

    Every command and every press asks: a server can show a command to anybody, and take the permission away.
    """
    if responder.actor.guild_id is None or not responder.interaction.permissions.manage_guild:
        raise Refused("managers-only")
    return responder.actor.guild_id
