"""Looking at a table in private: its pictures, log, points and lessons."""

from collections.abc import Sequence
from typing import TypeVar

from bot.tables.model import Refused
from bot.tables.naming import log_lines, table_presenter
from bot.ui.controls import Press, control_id
from bot.ui.markup import heading, length, lines, small
from bot.ui.messages.board import title
from bot.ui.messages.decision import in_rows
from bot.ui.messages.lessons import worded
from bot.ui.messages.parts import MAX_TEXT, Button, Buttons, Item, Menu, Message, Part, Text
from bot.ui.messages.pictures import last_changes, page_part, page_text
from bot.ui.messages.pieces import piece_menus, what_button
from bot.ui.messages.scores import points_button, traced_parts
from bot.ui.responder import Responder
from bot.ui.services import Services
from rendering.offering import HEIGHT_BUDGET, MAX_BUTTONS, buttons_height
from rendering.presenter import Focus, Page
from rendering.words import Words

T = TypeVar("T")

ENTRIES_A_PAGE = 16
LESSONS_A_PAGE = 3


def _page_menu(table_id: int, pages: Sequence[Page], words: Words) -> Menu:
    return Menu(control_id("look", table_id, ""), words("look-menu"), [Item(p.key, p.title) for p in pages])


def _page_controls(table_id: int, pages: Sequence[Page], shown: Page, words: Words) -> Sequence[Part]:
    """Buttons, unless they would push the picture off a phone's screen."""
    if len(pages) > MAX_BUTTONS or buttons_height([page.title for page in pages]) > HEIGHT_BUDGET * 0.6:
        return [_page_menu(table_id, pages, words)]
    return in_rows(
        [
            Button(control_id("look", table_id, p.key), p.title, style="main" if p == shown else "plain")
            for p in pages
        ]
    )


async def look(services: Services, responder: Responder, press: Press) -> None:
    snapshot = await services.snapshot(press.table_id, responder)
    presenter, view = snapshot.presenter(responder.actor.language), snapshot.view_for(responder.actor.user_id)
    words, page = responder.words, presenter.page(view, press.value or press.argument(0))
    focus = Focus(recent=last_changes(snapshot))
    as_text = await services.wants_text(responder, snapshot.table)
    tools = [
        Button(control_id("gallery", press.table_id), words("whole-table"), "🖼️"),
        points_button(press.table_id, words),
        Button(control_id("what", press.table_id, page.key, "here"), words("legend-title"), "🔣"),
    ]
    parts = [
        Text(title(presenter, page.title)),
        page_part(snapshot.table.components, presenter, view, page.key, focus, as_text=as_text),
        *_page_controls(press.table_id, presenter.pages(view), page, words),
        *piece_menus(presenter, press.table_id, page.key, presenter.pieces(view, page.key)),
        Buttons(tools),
    ]
    message = Message(parts, presenter.accent)
    await (responder.turn_page(message) if press.arguments else responder.show(message))


def _in_messages(parts: Sequence[Part]) -> list[list[Part]]:
    """Split where the text would pass what one message holds."""
    messages: list[list[Part]] = []
    room = -1
    for part in parts:
        size = length(part.markup) if isinstance(part, Text) else 0
        if size > room:
            messages.append([])
            room = MAX_TEXT
        messages[-1].append(part)
        room = max(0, room - size)
    return messages


async def gallery(services: Services, responder: Responder, press: Press) -> None:
    services.limits.spend(responder.actor.user_id, "gallery")
    snapshot = await services.snapshot(press.table_id, responder)
    presenter, view = snapshot.presenter(responder.actor.language), snapshot.view_for(responder.actor.user_id)
    words, pages = responder.words, [presenter.page(view, key) for key in presenter.whole_table(view)]
    parts: list[Part] = [Text(title(presenter, words("whole-table")))]
    if await services.wants_text(responder, snapshot.table):
        parts += [Text(f"{heading(p.title)}\n{page_text(presenter, view, p.key)}") for p in pages]
    else:
        components = snapshot.table.components
        parts += [page_part(components, presenter, view, p.key, Focus(), as_text=False) for p in pages]
    parts += [
        _page_menu(press.table_id, presenter.pages(view), words),
        Buttons([what_button(press.table_id, pages[0].key, words), points_button(press.table_id, words)]),
    ]
    first, *further = _in_messages(parts)
    await responder.turn_page(Message(first, presenter.accent))
    for more in further:
        await responder.show(Message(more, presenter.accent))


def pager(kind: str, table_id: int, page: int, pages: int, responder: Responder, *further: str) -> Buttons:
    """The name that follows the page only keeps the ids apart."""
    stops = {
        "first": ("⏮️", 0),
        "earlier": ("◀️", page - 1),
        "later": ("▶️", page + 1),
        "last": ("⏭️", pages - 1),
    }
    return Buttons(
        [
            Button(
                control_id(kind, table_id, max(0, target), name, *further),
                responder.words(f"page-{name}"),
                emoji,
                disabled=target == page or not 0 <= target < pages,
            )
            for name, (emoji, target) in stops.items()
        ]
    )


def _page_of(items: Sequence[T], length: int, press: Press) -> tuple[Sequence[T], int, int]:
    """The page that was asked for or else the last, its number, and the count of pages."""
    pages = max(1, -(-len(items) // length))
    page = min(press.number(0), pages - 1) if press.arguments else pages - 1
    # Counted from the end, so that the page which opens first is a full one.
    stop = len(items) - (pages - 1 - page) * length
    return items[max(0, stop - length) : stop], page, pages


async def show_log(services: Services, responder: Responder, press: Press) -> None:
    loaded = await services.tables.read(press.table_id, responder.actor)
    table, seat = loaded.table, loaded.table.seat_of(responder.actor.user_id)
    presenter = table_presenter(table, loaded.match.game, responder.actor.language)
    entries = [
        entry
        for entry in await services.tables.log(press.table_id)
        if (entry.note and entry.note.audience in (None, seat))
        or any(e.visible_to(seat) for e in entry.events)
    ]
    some, page, pages = _page_of(entries, ENTRIES_A_PAGE, press)
    said = log_lines(table, presenter, some, seat)
    name = Text(title(presenter, responder.words("log-page", page=page + 1, pages=pages)))
    controls = pager("log", press.table_id, page, pages, responder)
    message = Message([name, Text(lines(said), spare=1), controls], presenter.accent)
    await (responder.turn_page(message) if press.arguments else responder.show(message))


async def points(services: Services, responder: Responder, press: Press) -> None:
    snapshot = await services.snapshot(press.table_id, responder)
    presenter, view = snapshot.presenter(responder.actor.language), snapshot.view_for(responder.actor.user_id)
    name = responder.words("trace-points.final" if snapshot.loaded.match.over else "trace-points.running")
    parts = traced_parts(presenter, view, press.table_id, press.argument(0) or str(view.seat), press.value)
    message = Message([Text(small(name)), *parts], presenter.accent)
    await (responder.turn_page(message) if press.arguments else responder.show(message))


async def lessons(services: Services, responder: Responder, press: Press) -> None:
    snapshot = await services.snapshot(press.table_id, responder)
    presenter = snapshot.presenter(responder.actor.language)
    told = worded(snapshot.table.lessons_told, presenter)
    if not told:
        raise Refused("no-lessons")
    some, page, pages = _page_of(told, LESSONS_A_PAGE, press)
    parts: list[Part] = [
        Text(title(presenter, responder.words("lessons.page", page=page + 1, pages=pages))),
        Text("\n\n".join(some), spare=1),
        *([pager("lessons", press.table_id, page, pages, responder)] if pages > 1 else []),
    ]
    message = Message(parts, presenter.accent)
    await (responder.turn_page(message) if press.arguments else responder.show(message))
