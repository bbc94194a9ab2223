"""Opening a table and filling its seats."""

from contextlib import suppress

import discord
import msgspec

from bot.tables import idle, lobby
from bot.tables.lobby import Invitation
from bot.tables.model import Damaged, Occupied, Refused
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
        # Another player may have pressed Rematch in the same moment.
        if invitation.rematch_of and await _join_rematch(services, responder, invitation.rematch_of):
            return
        await _point_to(services, responder, occupied.table_id, invitation)
        return
    if responder.placeholder_open:
        await responder.say("tutorial-open" if invitation.tutorial else "lobby-open")
    await services.publish(loaded, SyncRequest(responder, "if-secret"))


async def _point_to(services: Services, responder: Responder, table_id: int, invitation: Invitation) -> None:
    snapshot, words = await services.snapshot(table_id, responder), responder.words
    services.postponed[responder.actor.user_id] = invitation
    if snapshot.link == snapshot.channel_link:
        # The board may have been deleted while nobody listened.
        await services.sync.deliver(snapshot.loaded, SyncRequest(distrust=True))
    link = f"[{escape(words('to-the-table'))}]({snapshot.link})"
    thread = Button(control_id("thread", table_id, invitation.game), words("open-thread"), "🧵", "main")
    await responder.show(Message([Text(f"{escape(words('refused-occupied'))} {link}"), Buttons([thread])]))


async def _new_thread(responder: Responder, channel: object, game: str) -> discord.Thread:
    actor, parent = responder.actor, channel.parent if isinstance(channel, discord.Thread) else channel
    if not isinstance(parent, discord.TextChannel):
        raise Refused("no-threads-here")
    if not responder.interaction.permissions.create_public_threads and not actor.manager:
        raise Refused("no-threads-for-you")
    try:
        name = f"{Words(actor.language, game)('game-name')} · {actor.name}"
        kind = discord.ChannelType.news_thread if parent.is_news() else discord.ChannelType.public_thread
        return await parent.create_thread(name=name, type=kind)
    except discord.Forbidden:
        raise Refused("no-thread-permission") from None


async def open_thread(services: Services, responder: Responder, press: Press) -> None:
    game, actor = press.argument(0), responder.actor
    if game not in game_names():
        raise Refused("unknown-control")
    offer = responder.pressed.id if responder.pressed else 0
    if opened := services.opened_threads.get(offer):
        await responder.turn_page(Message.of(f"{escape(responder.words('thread-open'))} <#{opened}>"))
        return
    services.limits.spend(actor.user_id, "new")
    invitation = services.postponed.get(actor.user_id)
    if invitation is None or invitation.game != game:
        invitation = Invitation(
            game, {"language": (await services.tables.read(press.table_id, actor)).table.language}
        )
    thread = await _new_thread(responder, responder.interaction.channel, game)
    loaded = await services.tables.open(msgspec.structs.replace(actor, channel_id=thread.id), invitation)
    services.opened_threads[offer] = thread.id
    await responder.turn_page(Message.of(f"{escape(responder.words('thread-open'))} {thread.mention}"))
    await services.publish(loaded, SyncRequest(responder))


async def _join_rematch(services: Services, responder: Responder, played: int) -> bool:
    """Seat the person at the rematch that somebody else has opened. False if there is none."""
    actor = responder.actor
    for table_id in reversed(await services.tables.tables_of(actor.user_id)):
        with suppress(Damaged):
            if table_id > played and (await services.tables.read(table_id)).table.rematch_of == played:
                async with services.tables.change(table_id, actor) as loaded:
                    if loaded.table.seat_of(actor.user_id) is None:
                        lobby.join(loaded, actor)
                await responder.say("rematch-joined")
                await services.publish(loaded, SyncRequest(responder))
                return True
    return False


async def rematch(services: Services, responder: Responder, press: Press) -> None:
    loaded = await services.tables.read(press.table_id, responder.actor)
    invitation = lobby.rematch(loaded, responder.actor, services.tables.sets)
    if not await _join_rematch(services, responder, loaded.id):
        await open_table(services, responder, invitation)


async def bring_back(services: Services, responder: Responder, press: Press) -> None:
    """In its own channel. If that is taken, in a thread there, which the same people can see."""
    actor, words = responder.actor, responder.words
    services.limits.spend(actor.user_id, "new")
    try:
        async with services.tables.change(press.table_id, actor) as loaded:
            idle.bring_back(loaded, actor)
    except Occupied:
        home, here = loaded.table.channel_id, responder.interaction.channel
        if actor.channel_id != home:
            await responder.show(Message.of(f"{escape(words('bring-back-there'))} <#{home}>"))
            return
        if isinstance(here, discord.Thread) and here.is_private():
            raise
        async with services.tables.change(press.table_id, actor) as loaded:
            idle.bring_back(loaded, actor)
            thread = await _new_thread(responder, here, loaded.table.game)
            loaded.table.channel_id = thread.id
    await responder.show(Message.of(f"{escape(words('thread-open'))} <#{loaded.table.channel_id}>"))
    await services.publish(loaded, SyncRequest(responder))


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
            # The menu was drawn for this many computers, so a double press adds one.
            if not press.arguments or press.number(0) == lobby.computer_count(loaded.table):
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
