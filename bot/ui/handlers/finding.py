"""/tables, joining from that list, and Next game."""

import math
from collections.abc import Iterable
from contextlib import suppress
from functools import partial

import msgspec

from bot.storage.errors import StorageFailed
from bot.tables import listing, lobby, seeks
from bot.tables.hosting import may_join
from bot.tables.listing import Listed
from bot.tables.loaded import LoadedTable
from bot.tables.model import Damaged, Refused
from bot.tables.options import is_live
from bot.ui.controls import Press, control_id
from bot.ui.delivery.sync import SyncRequest
from bot.ui.markup import bold, escape, heading, lines, small
from bot.ui.messages.finding import stop_button, table_link, table_list, wish
from bot.ui.messages.parts import Button, Buttons, Message, Part, Text
from bot.ui.remedies import SEND_ERRORS
from bot.ui.responder import Responder
from bot.ui.services import Services
from bot.ui.snapshot import TableSnapshot
from bot.ui.visibility import visible_channels

TABLES_A_PAGE = 8
SEEKERS_SHOWN = 8


def server_of(responder: Responder) -> int:
    if responder.actor.guild_id is None:
        raise Refused("servers-only")
    return responder.actor.guild_id


async def _visible(responder: Responder, found: list[Listed]) -> list[Listed]:
    visible = await visible_channels(responder.interaction, [each.channel_id for each in found])
    return [each for each in found if each.channel_id in visible]


async def visible_tables(services: Services, responder: Responder) -> list[Listed]:
    """Those with a seat for the caller first, then the other lobbies, and then the games."""
    tables, user_id = services.tables, responder.actor.user_id
    found = await tables.store.read(listing.of_server, server_of(responder), tables.clock())
    return sorted(
        await _visible(responder, [each for each in found if not each.table.tutorial]),
        key=lambda each: (not may_join(each.table, user_id), each.table.status != "lobby", -each.id),
    )


async def snapshots_of(services: Services, found: Iterable[Listed]) -> list[TableSnapshot]:
    snapshots = []
    for each in found:
        with suppress(Damaged):
            snapshots.append(services.sync.snapshot(await services.tables.read(each.id)))
    return snapshots


async def _seekers(services: Services, responder: Responder) -> tuple[Text, list[Button]]:
    words, tables = responder.words, services.tables
    found = await tables.store.read(seeks.of_server, server_of(responder), tables.clock())
    visible = await visible_channels(responder.interaction, [each.channel_id for each in found])
    said = [f"{each.name}: {wish(each, words)}" for each in found if each.channel_id in visible]
    if (more := len(said) - SEEKERS_SHOWN) > 0:
        said[SEEKERS_SHOWN:] = [words("and-more", count=more)]
    own = any(each.user_id == responder.actor.user_id for each in found)
    return Text(f"{bold(words('seekers'))}\n{lines(said)}" if said else ""), [stop_button(words)] * own


async def list_tables(services: Services, responder: Responder, press: Press | None = None) -> None:
    words, found = responder.words, await visible_tables(services, responder)
    pages = max(1, math.ceil(len(found) / TABLES_A_PAGE))
    page = min(press.number(0), pages - 1) if press else 0
    first = page * TABLES_A_PAGE
    shown = await snapshots_of(services, found[first : first + TABLES_A_PAGE])
    seekers, buttons = await _seekers(services, responder)
    turns = [(page - 1, "tables-back")] * (page > 0) + [(page + 1, "tables-more")] * (page + 1 < pages)
    parts: list[Part] = [
        Text(heading(words("tables-title") + (f" {page + 1}/{pages}" if pages > 1 else ""))),
        Text("" if shown else escape(words("tables-none"))),
        *table_list(shown, responder.actor.user_id, words, first + 1),
        seekers,
        Buttons([*(Button(control_id("tables", 0, to), words(label)) for to, label in turns), *buttons]),
        Text(small(words("tables-help"))),
    ]
    await responder.turn_page(Message(parts))


async def read_visible(services: Services, responder: Responder, table_id: int) -> LoadedTable:
    """A table of the caller's server, in a channel that they can see now."""
    loaded = await services.tables.read(table_id)
    here = loaded.table.guild_id == responder.actor.guild_id
    if not (here and await visible_channels(responder.interaction, [loaded.table.channel_id])):
        raise Refused("unknown-table")
    return loaded


async def sit(services: Services, responder: Responder, press: Press) -> None:
    """Join, pressed in a list in any channel."""
    home = (await read_visible(services, responder, press.table_id)).table.channel_id
    actor, words = msgspec.structs.replace(responder.actor, channel_id=home, manager=False), responder.words
    async with services.tables.change(press.table_id, actor) as loaded:
        lobby.join(loaded, actor)
        loaded.writes.alongside.append(partial(seeks.satisfy, loaded.table, actor.user_id))
    await services.publish(loaded, SyncRequest(responder))
    link = table_link(services.sync.snapshot(loaded), words)
    await responder.turn_page(Message.of(f"{escape(words('joined'))} {link}"))


async def _next_tables(services: Services, responder: Responder, loaded: LoadedTable) -> list[Listed]:
    actor, table = responder.actor, loaded.table
    found = await services.tables.store.read(listing.waiting_for, actor.user_id, loaded.id, loaded.now)
    # Nobody is led from a live game to one that can wait.
    found = [each for each in found if is_live(each.table) or not (table.is_open and is_live(table))]
    if actor.guild_id is None:
        return found
    return await _visible(responder, [each for each in found if each.table.guild_id == actor.guild_id])


async def offer_next_game(services: Services, responder: Responder, loaded: LoadedTable) -> None:
    """After a move that left the player nothing to do here. The move stands if this fails."""
    words, table = responder.words, loaded.table
    if table.seat_of(responder.actor.user_id) in loaded.waiting or (table.is_open and len(table.humans) < 2):
        return
    with suppress(StorageFailed, *SEND_ERRORS):
        found = await _next_tables(services, responder, loaded)
        for snapshot in await snapshots_of(services, found[:1]):
            said = f"{escape(words('next-game.waiting', count=len(found)))} {table_link(snapshot, words)}"
            button = Button("", words("next-game"), "⏭️", url=snapshot.link)
            await responder.show(Message([Text(said), Buttons([button])]))
