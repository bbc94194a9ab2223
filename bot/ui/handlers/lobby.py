"""Opening a table and filling its seats."""

import discord
import msgspec

from bot.tables import lobby
from bot.tables.lobby import Invitation
from bot.tables.model import Occupied, Refused
from bot.ui.caller import Caller
from bot.ui.controls import Press, control_id, number
from bot.ui.delivery.courier import Errand
from bot.ui.desk import Desk
from bot.ui.markup import escape
from bot.ui.messages.parts import Button, Buttons, Message, Text
from games.registry import game_names
from rendering.words import Words


async def open_table(desk: Desk, caller: Caller, invitation: Invitation) -> None:
    desk.limits.spend(caller.actor.user_id, "new")
    try:
        sitting = await desk.tables.open(caller.actor, invitation)
    except Occupied as occupied:
        await _point_to(desk, caller, occupied.table_id, invitation)
        return
    if caller.placeholder_open:
        await caller.say("tutorial-open" if invitation.tutorial else "lobby-open")
    await desk.publish(sitting, Errand(caller, "if-secret"))


async def _point_to(desk: Desk, caller: Caller, table_id: int, invitation: Invitation) -> None:
    scene, words = await desk.scene(table_id, caller), caller.words
    desk.postponed[caller.actor.user_id] = invitation
    link = f"[{escape(words('to-the-table'))}]({scene.link})"
    thread = Button(control_id("thread", table_id, invitation.game), words("open-thread"), "🧵", "main")
    await caller.show(Message([Text(f"{escape(words('refused-occupied'))} {link}"), Buttons([thread])]))


async def open_thread(desk: Desk, caller: Caller, press: Press) -> None:
    game, actor, channel = press.argument(0), caller.actor, caller.interaction.channel
    if game not in game_names():
        raise Refused("unknown-control")
    desk.limits.spend(actor.user_id, "new")
    invitation = desk.postponed.get(actor.user_id)
    if invitation is None or invitation.game != game:
        invitation = Invitation(
            game, {"language": (await desk.tables.read(press.table_id, actor)).table.language}
        )
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    if not isinstance(parent, discord.TextChannel):
        raise Refused("no-threads-here")
    if not caller.interaction.permissions.create_public_threads and not actor.manager:
        raise Refused("no-threads-for-you")
    try:
        name = f"{Words(actor.language, game)('game-name')} · {actor.name}"
        thread = await parent.create_thread(name=name, type=discord.ChannelType.public_thread)
    except discord.Forbidden:
        raise Refused("no-thread-permission") from None
    sitting = await desk.tables.open(msgspec.structs.replace(actor, channel_id=thread.id), invitation)
    await caller.turn_page(Message.of(f"{escape(caller.words('thread-open'))} {thread.mention}"))
    await desk.publish(sitting, Errand(caller))


async def rematch(desk: Desk, caller: Caller, press: Press) -> None:
    sitting = await desk.tables.read(press.table_id, caller.actor)
    sitting.require_seat(caller.actor)
    await open_table(desk, caller, lobby.rematch(sitting.table, desk.tables.shelf))


async def join(desk: Desk, caller: Caller, press: Press) -> None:
    async with desk.tables.change(press.table_id, caller.actor) as sitting:
        lobby.join(sitting, caller.actor)
    await desk.publish(sitting, Errand(caller))


async def leave(desk: Desk, caller: Caller, press: Press) -> None:
    async with desk.tables.change(press.table_id, caller.actor) as sitting:
        lobby.leave(sitting, caller.actor)
    await desk.publish(sitting, Errand(caller))


async def change_seat(desk: Desk, caller: Caller, press: Press) -> None:
    action, _, subject = (press.value or "").partition(":")
    async with desk.tables.change(press.table_id, caller.actor) as sitting:
        if action == "add":
            lobby.add_computer(sitting, caller.actor, subject)
        elif action == "remove":
            lobby.remove_computer(sitting, caller.actor, number(subject))
        else:
            lobby.free_reserved(sitting, caller.actor, number(subject))
    await desk.publish(sitting, Errand(caller))


async def change_option(desk: Desk, caller: Caller, press: Press) -> None:
    name, _, value = (press.value or "").partition(":")
    async with desk.tables.change(press.table_id, caller.actor) as sitting:
        lobby.set_option(sitting, caller.actor, name, value, desk.tables.shelf)
    await desk.publish(sitting, Errand(caller))


async def start(desk: Desk, caller: Caller, press: Press) -> None:
    async with desk.tables.change(press.table_id, caller.actor) as sitting:
        desk.tables.start(sitting, caller.actor)
    await desk.publish(sitting, Errand(caller, "if-secret"))
