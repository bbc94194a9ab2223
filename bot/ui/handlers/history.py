"""/history, and results as CSV. What the reader may see is decided anew at every press."""

import asyncio

from bot.storage.outcomes import LATEST, Selection
from bot.tables.model import Actor, Refused
from bot.tables.records import HistoryPage, Viewer
from bot.tables.results_csv import results_csv
from bot.ui.controls import Press, user_number
from bot.ui.markup import escape, heading
from bot.ui.messages.parts import Button, Buttons, Message, Part, Text, Upload
from bot.ui.messages.records import csv_button, history_parts, selection_id, visibility_note
from bot.ui.past_channels import ChannelAccess
from bot.ui.responder import Responder
from bot.ui.services import Services
from games.registry import game_names
from rendering.words import Words

GAMES_A_PAGE = 8
# With four of the longest names in each, this many stay under Discord's 10 MB.
GAMES_A_FILE = 10_000


def viewer_of(services: Services, responder: Responder) -> tuple[Viewer, ChannelAccess]:
    access = ChannelAccess(responder.interaction, services.tables.store)
    return Viewer(responder.actor.user_id, access.can_see), access


def pressed_selection(responder: Responder, press: Press) -> Selection:
    user, game = press.argument(0), press.argument(1)
    if responder.actor.guild_id is None or game not in ("", *game_names()):
        raise Refused("unknown-control")
    return Selection(responder.actor.guild_id, user_number(user) if user else None, game or None)


def nothing_to_show(selection: Selection, viewer: Viewer, access: ChannelAccess, name: str = "") -> Refused:
    """It does not tell whether there are games that the reader may not see."""
    if access.incomplete:
        return Refused("threads-unchecked")
    if name and selection.user_id == viewer.user_id and not selection.game:
        return Refused("no-record", name=name)
    return Refused("no-visible-games")


def pager(kind: str, selection: Selection, page: HistoryPage, words: Words) -> Buttons:
    """An id names the game to go on from, so that a late page costs no more than the first."""
    stops = {
        "first": ("⏮️", 0, page.has_earlier),
        "earlier": ("◀️", page.games[-1].number, page.has_earlier),
        "later": ("▶️", page.games[0].number, page.has_later),
        "last": ("⏭️", LATEST, page.has_later),
    }
    buttons = [
        Button(selection_id(kind, selection, number, way), words(f"page-{way}"), emoji, disabled=not more)
        for way, (emoji, number, more) in stops.items()
    ]
    return Buttons(buttons if page.has_earlier or page.has_later else [])


async def _page(
    services: Services, responder: Responder, selection: Selection, name: str, beyond: int, *, later: bool
) -> Message:
    (viewer, access), words, user_id = viewer_of(services, responder), responder.words, selection.user_id or 0
    page = await services.records.page(selection, viewer, GAMES_A_PAGE, beyond, later=later)
    if not page.games or (member := page.games[0].of(user_id)) is None:
        raise nothing_to_show(selection, viewer, access, name)
    parts = [
        Text(heading(words("history-title", name=name or member.name))),
        *history_parts(page.games, user_id, words),
        pager("history", selection, page, words),
        Buttons([csv_button(selection, words)]),
        visibility_note(words, own=user_id == viewer.user_id, incomplete=access.incomplete),
    ]
    return Message(parts)


async def show(services: Services, responder: Responder, member: Actor, game: str | None) -> None:
    selection = Selection(responder.actor.guild_id or 0, member.user_id, game)
    await responder.show(await _page(services, responder, selection, member.name, LATEST, later=False))


async def turn_page(services: Services, responder: Responder, press: Press) -> None:
    """With no game to go on from, it opens the history as a new message."""
    selection, way = pressed_selection(responder, press), press.argument(3)
    beyond = press.number(2) if way else LATEST
    message = await _page(services, responder, selection, "", beyond, later=way in ("first", "later"))
    await (responder.turn_page(message) if way else responder.show(message))


async def download(services: Services, responder: Responder, press: Press) -> None:
    selection, words = pressed_selection(responder, press), responder.words
    services.limits.spend(responder.actor.user_id, "csv")
    viewer, access = viewer_of(services, responder)
    beyond = press.number(2) if press.argument(2) else LATEST
    found = await services.records.games(selection, viewer, GAMES_A_FILE + 1, beyond)
    if not (games := found[:GAMES_A_FILE]):
        raise nothing_to_show(selection, viewer, access)
    parts: list[Part] = [
        Text(escape(words("results-csv.count", count=len(games)))),
        Upload(f"{selection.game or 'tableside'}-results.csv", await asyncio.to_thread(results_csv, games)),
        visibility_note(words, own=selection.user_id == viewer.user_id, incomplete=access.incomplete),
    ]
    if len(found) > len(games):
        earlier = Button(selection_id("csv", selection, games[-1].number), words("results-csv.earlier"), "📄")
        parts.append(Buttons([earlier]))
    await responder.show(Message(parts))
