"""Filling a lobby: inviting a member, and calling the server's role."""

import discord

from bot.tables import hosting, role_calls
from bot.tables.model import Actor, Refused
from bot.tables.naming import table_presenter
from bot.ui.controls import Press
from bot.ui.delivery.sync import SyncRequest
from bot.ui.markup import escape
from bot.ui.remedies import SEND_ERRORS
from bot.ui.responder import Responder
from bot.ui.services import Services
from bot.ui.visibility import can_see


async def invite(
    services: Services, responder: Responder, press: Press, guest: Actor, member: object
) -> None:
    async with services.tables.change(press.table_id, responder.actor) as loaded:
        hosting.invite(loaded, responder.actor, guest)
        # In a private thread, it is the ping that lets them in.
        here = responder.interaction.channel
        home = here.parent_id if isinstance(here, discord.Thread) else loaded.table.channel_id
        if isinstance(member, discord.Member) and not await can_see(member, home):
            raise Refused("guest-cannot-see", name=guest.name)
        services.limits.spend(responder.actor.user_id, "ask")
    await responder.say("invited", name=guest.name)
    await services.publish(loaded, SyncRequest(responder))


def can_ping(role: discord.Role, permissions: discord.Permissions) -> bool:
    return role.mentionable or permissions.mention_everyone


def _role_to_call(interaction: discord.Interaction, role_id: int | None) -> discord.Role:
    role = interaction.guild.get_role(role_id or 0) if interaction.guild else None
    if role is None:
        raise Refused("no-role")
    # The mention would bring the role's members into the thread.
    if isinstance(interaction.channel, discord.Thread) and interaction.channel.is_private():
        raise Refused("call-in-private")
    if not can_ping(role, interaction.app_permissions):
        raise Refused("role-not-mentionable", role=role.name)
    return role


async def call_role(services: Services, responder: Responder, press: Press) -> None:
    store = services.tables.store
    async with services.tables.change(press.table_id, responder.actor) as loaded:
        table = loaded.table
        loaded.require_authority(responder.actor)
        if table.role_called or not hosting.has_room(table):
            raise Refused("called-already" if table.role_called else "nobody-to-call")
        role = _role_to_call(responder.interaction, loaded.server_role)
        presenter = table_presenter(table, None, table.language)
        words = presenter.table_words
        said = words("role-call", name=responder.actor.name, game=words("game-name"))
        line = f"{presenter.emoji} {escape(said)} {role.mention}"
        await store.write(role_calls.claim_call, table.guild_id, loaded.now)
        try:
            await services.sender.announce(table.channel_id, line, ("call", loaded.id), role=role.id)
        except SEND_ERRORS:
            await store.write(role_calls.set_called_at, table.guild_id, 0)
            raise
        table.role_called = True
    await services.publish(loaded, SyncRequest(responder))
