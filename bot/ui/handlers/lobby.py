"""Opening a table and filling its seats."""

from contextlib import suppress
from functools import partial

import discord

from bot.tables import endings, hosting, idle, lobby, seeks
from bot.tables.loaded import LoadedTable
from bot.tables.lobby import Invitation
from bot.tables.model import Damaged, Note, Occupied, Refused
from bot.ui import places
from bot.ui.controls import Press, control_id, number
from bot.ui.delivery.sync import SyncRequest
from bot.ui.markup import escape
from bot.ui.messages.parts import Button, Buttons, Message, Text
from bot.ui.messages.records import game_label
from bot.ui.responder import Responder
from bot.ui.services import Services
from games.registry import game_names


async def open_table(services: Services, responder: Responder, invitation: Invitation) -> None:
    services.limits.spend(responder.actor.user_id, "new")
    settings = await services.tables.server_settings(responder.actor.guild_id or 0)
    await places.require_allowed(responder, settings)
    if settings.threads and places.takes_threads(responder.interaction.channel):
        loaded = await _open_in_thread(services, responder, invitation)
        await responder.show(_thread_message(responder, loaded.table.channel_id))
        await services.publish(loaded, SyncRequest(responder))
        return
    try:
        loaded = await services.tables.open(responder.actor, invitation)
    except Occupied as occupied:
        make_room = _make_room_in_dm if responder.actor.guild_id is None else _point_to
        await make_room(services, responder, occupied.table_id, invitation)
        return
    if responder.placeholder_open:
        opened = "practice-open" if loaded.table.in_dm else "lobby-open"
        await responder.say("tutorial-open" if invitation.tutorial else opened)
    await services.publish(loaded, SyncRequest(responder, "if-secret"))


async def _end_practice(services: Services, responder: Responder, table_id: int) -> None:
    async with services.tables.change(table_id, responder.actor) as loaded:
        loaded.require_open()
        if not loaded.table.in_dm:
            raise Refused("unknown-control")
        endings.end(loaded, Note("ended-by", loaded.register(responder.actor)))
    await services.publish(loaded, SyncRequest())


async def _make_room_in_dm(
    services: Services, responder: Responder, table_id: int, invitation: Invitation
) -> None:
    """A lobby simply gives way, and a game only if its player says so."""
    loaded, words = await services.tables.read(table_id, responder.actor), responder.words
    if loaded.started is None:
        await _end_practice(services, responder, table_id)
        await open_table(services, responder, invitation)
        return
    services.postponed[responder.actor.user_id] = invitation
    buttons = [
        Button(control_id("hand", table_id), words("practice-go-on"), "▶️", "main"),
        Button(control_id("afresh", table_id, invitation.game), words("practice-afresh"), style="risky"),
    ]
    said = words("practice-occupied", game=game_label(loaded.table.game, words.language))
    await responder.show(Message([Text(escape(said)), Buttons(buttons)]))


def _postponed(services: Services, responder: Responder, game: str) -> Invitation | None:
    if game not in game_names():
        raise Refused("unknown-control")
    invitation = services.postponed.get(responder.actor.user_id)
    return invitation if invitation and invitation.game == game else None


async def begin_afresh(services: Services, responder: Responder, press: Press) -> None:
    """In a DM: end the game that is there, and open the one that was asked for."""
    game = press.argument(0)
    invitation = _postponed(services, responder, game)
    if invitation is None or invitation.guests:
        invitation = Invitation(game, language=responder.actor.language)
    await _end_practice(services, responder, press.table_id)
    await responder.turn_page(Message.of(escape(responder.words("practice-ended"))))
    await open_table(services, responder, invitation)


async def _point_to(services: Services, responder: Responder, table_id: int, invitation: Invitation) -> None:
    snapshot, words = await services.snapshot(table_id, responder), responder.words
    services.postponed[responder.actor.user_id] = invitation
    if snapshot.link == snapshot.channel_link:
        # The board may have been deleted while nobody listened.
        await services.sync.deliver(snapshot.loaded, SyncRequest(distrust=True))
    link = f"[{escape(words('to-the-table'))}]({snapshot.link})"
    thread = Button(control_id("thread", table_id, invitation.game), words("open-thread"), "🧵", "main")
    await responder.show(Message([Text(f"{escape(words('refused-occupied'))} {link}"), Buttons([thread])]))


def _thread_message(responder: Responder, thread_id: int) -> Message:
    return Message.of(f"{escape(responder.words('thread-open'))} <#{thread_id}>")


async def _new_thread(responder: Responder, game: str) -> int:
    actor = responder.actor
    return (await places.create_thread(responder.interaction.channel, game, actor.language, [actor.name])).id


def _require_own_threads(responder: Responder) -> None:
    if not responder.interaction.permissions.create_public_threads and not responder.actor.manager:
        raise Refused("no-threads-for-you")


async def _open_in_thread(services: Services, responder: Responder, invitation: Invitation) -> LoadedTable:
    return await services.tables.open(
        responder.actor, invitation, partial(_new_thread, responder, invitation.game)
    )


async def open_thread(services: Services, responder: Responder, press: Press) -> None:
    game, actor = press.argument(0), responder.actor
    invitation = _postponed(services, responder, game)
    offer = responder.pressed.id if responder.pressed else 0
    if opened := services.opened_threads.get(offer):
        await responder.turn_page(_thread_message(responder, opened))
        return
    services.limits.spend(actor.user_id, "new")
    if invitation is None:
        invitation = Invitation(
            game, {"language": (await services.tables.read(press.table_id, actor)).table.language}
        )
    settings = await services.tables.server_settings(actor.guild_id or 0)
    await places.require_allowed(responder, settings)
    if not settings.threads:
        _require_own_threads(responder)
    loaded = await _open_in_thread(services, responder, invitation)
    services.opened_threads[offer] = loaded.table.channel_id
    await responder.turn_page(_thread_message(responder, loaded.table.channel_id))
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
    # Two presses in the same moment must make one table.
    async with services.rematching[loaded.id]:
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
        if loaded.table.in_dm or (isinstance(here, discord.Thread) and here.is_private()):
            raise
        async with services.tables.change(press.table_id, actor) as loaded:
            idle.bring_back(loaded, actor)
            _require_own_threads(responder)
            loaded.table.channel_id = await _new_thread(responder, loaded.table.game)
    if not loaded.table.in_dm:
        await responder.show(_thread_message(responder, loaded.table.channel_id))
    await services.publish(loaded, SyncRequest(responder))


async def join(services: Services, responder: Responder, press: Press) -> None:
    async with services.tables.change(press.table_id, responder.actor) as loaded:
        lobby.join(loaded, responder.actor)
        loaded.writes.alongside.append(partial(seeks.satisfy, loaded.table, responder.actor.user_id))
    await services.publish(loaded, SyncRequest(responder))


async def leave(services: Services, responder: Responder, press: Press) -> None:
    async with services.tables.change(press.table_id, responder.actor) as loaded:
        lobby.leave(loaded, responder.actor)
    await services.publish(loaded, SyncRequest(responder))


async def change_seat(services: Services, responder: Responder, press: Press) -> None:
    actor, (action, _, subject) = responder.actor, (press.value or "").partition(":")
    async with services.tables.change(press.table_id, actor) as loaded:
        match action:
            case "add":
                # The menu was drawn for this many computers, so a double press adds one.
                if not press.arguments or press.number(0) == lobby.computer_count(loaded.table):
                    lobby.add_computer(loaded, actor, subject)
            case "remove":
                lobby.remove_computer(loaded, actor, number(subject))
            case "guest":
                hosting.remove_guest(loaded, actor, number(subject))
            case "count":
                hosting.set_seat_count(loaded, actor, number(subject))
            case "invited":
                hosting.set_invitation_only(loaded, actor, subject == "on")
            case "locked":
                hosting.lock_options(loaded, actor, subject == "on")
            case "stand":
                hosting.stand_up(loaded, actor)
            case _:
                lobby.free_reserved(loaded, actor, number(subject))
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
