"""Opening a table and filling its seats."""

import discord
import msgspec

from bot.tables import lobby
from bot.tables.lobby import Invitation
from bot.tables.model import Occupied, Refused
from bot.ui.controls import Press, control_id, number
from bot.ui.delivery.sync import SyncRequest
from bot.ui.markup import escape
from bot.ui.messages.parts import Button, Buttons, Message, Text
from bot.ui.responder import Responder
from bot.ui.services import Services
from games.registry import game_names
from rendering.words import Words


async def open_table(services: Services, responder: Responder, invitation: Invitation) -> None:
    services.limits.spend(responder.actor.user_id, "new")
    try:
        loaded = await services.tables.open(responder.actor, invitation)
    except Occupied as occupied:
        await _point_to(services, responder, occupied.table_id, invitation)
        return
    if responder.placeholder_open:
        await responder.say("tutorial-open" if invitation.tutorial else "lobby-open")
    await services.publish(loaded, SyncRequest(responder, "if-secret"))


async def _point_to(services: Services, responder: Responder, table_id: int, invitation: Invitation) -> None:
    snapshot, words = await services.snapshot(table_id, responder), responder.words
    services.postponed[responder.actor.user_id] = invitation
    link = f"[{escape(words('to-the-table'))}]({snapshot.link})"
    thread = Button(control_id("thread", table_id, invitation.game), words("open-thread"), "🧵", "main")
    await responder.show(Message([Text(f"{escape(words('refused-occupied'))} {link}"), Buttons([thread])]))


async def open_thread(services: Services, responder: Responder, press: Press) -> None:
    game, actor, channel = press.argument(0), responder.actor, responder.interaction.channel
    if game not in game_names():
        raise Refused("unknown-control")
    services.limits.spend(actor.user_id, "new")
    invitation = services.postponed.get(actor.user_id)
    if invitation is None or invitation.game != game:
        invitation = Invitation(
            game, {"language": (await services.tables.read(press.table_id, actor)).table.language}
        )
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    if not isinstance(parent, discord.TextChannel):
        raise Refused("no-threads-here")
    if not responder.interaction.permissions.create_public_threads and not actor.manager:
        raise Refused("no-threads-for-you")
    try:
        name = f"{Words(actor.language, game)('game-name')} · {actor.name}"
        thread = await parent.create_thread(name=name, type=discord.ChannelType.public_thread)
    except discord.Forbidden:
        raise Refused("no-thread-permission") from None
    loaded = await services.tables.open(msgspec.structs.replace(actor, channel_id=thread.id), invitation)
    await responder.turn_page(Message.of(f"{escape(responder.words('thread-open'))} {thread.mention}"))
    await services.publish(loaded, SyncRequest(responder))


async def rematch(services: Services, responder: Responder, press: Press) -> None:
    loaded = await services.tables.read(press.table_id, responder.actor)
    loaded.require_seat(responder.actor)
    await open_table(services, responder, lobby.rematch(loaded.table, services.tables.sets))


async def join(services: Services, responder: Responder, press: Press) -> None:
    async with services.tables.change(press.table_id, responder.actor) as loaded:
        lobby.join(loaded, responder.actor)
    await services.publish(loaded, SyncRequest(responder))


async def leave(services: Services, responder: Responder, press: Press) -> None:
    async with services.tables.change(press.table_id, responder.actor) as loaded:
        lobby.leave(loaded, responder.actor)
    await services.publish(loaded, SyncRequest(responder))


async def change_seat(services: Services, responder: Responder, press: Press) -> None:
    action, _, subject = (press.value or "").partition(":")
    async with services.tables.change(press.table_id, responder.actor) as loaded:
        if action == "add":
            lobby.add_computer(loaded, responder.actor, subject)
        elif action == "remove":
            lobby.remove_computer(loaded, responder.actor, number(subject))
        else:
            lobby.free_reserved(loaded, responder.actor, number(subject))
    await services.publish(loaded, SyncRequest(responder))


async def change_option(services: Services, responder: Responder, press: Press) -> None:
    name, _, value = (press.value or "").partition(":")
    async with services.tables.change(press.table_id, responder.actor) as loaded:
        lobby.set_option(loaded, responder.actor, name, value, services.tables.sets)
    await services.publish(loaded, SyncRequest(responder))


async def start(services: Services, responder: Responder, press: Press) -> None:
    async with services.tables.change(press.table_id, responder.actor) as loaded:
        services.tables.start(loaded, responder.actor)
    await services.publish(loaded, SyncRequest(responder, "if-secret"))
