"""Looking at things in private: pictures, the log, rules and cards."""

from collections.abc import Sequence
from difflib import get_close_matches

from bot.tables.model import Refused
from bot.tables.naming import log_lines, table_presenter
from bot.ui.controls import Press, control_id
from bot.ui.markup import lines
from bot.ui.messages.board import title
from bot.ui.messages.decision import MAX_BUTTONS
from bot.ui.messages.parts import Button, Buttons, Item, Menu, Message, Part, Text
from bot.ui.messages.pictures import last_changes, page_part
from bot.ui.messages.reference import card_message, rules_message, topics
from bot.ui.responder import Responder
from bot.ui.services import Services
from games.registry import game_names, house_game
from rendering.presenter import Focus, Page
from rendering.registry import AnyPresenter, presenter_for

ENTRIES_A_PAGE = 16


def _page_controls(table_id: int, pages: Sequence[Page], shown: Page, responder: Responder) -> Part:
    if len(pages) > MAX_BUTTONS:
        items = [Item(page.key, page.title) for page in pages]
        return Menu(control_id("look", table_id, ""), responder.words("look-menu"), items)
    return Buttons(
        [
            Button(
                control_id("look", table_id, page.key), page.title, style="main" if page is shown else "plain"
            )
            for page in pages
        ]
    )


async def look(services: Services, responder: Responder, press: Press) -> None:
    snapshot = await services.snapshot(press.table_id, responder)
    table, presenter = snapshot.table, snapshot.presenter(responder.actor.language)
    view = snapshot.loaded.match.view(table.seat_of(responder.actor.user_id))
    pages = presenter.pages(view)
    page = next((each for each in pages if each.key == (press.value or press.argument(0))), pages[0])
    as_text = await services.wants_text(responder) or table.options["display"] == "text"
    picture = page_part(
        table.components, presenter, view, page.key, Focus(recent=last_changes(snapshot)), as_text=as_text
    )
    others = _page_controls(press.table_id, pages, page, responder)
    message = Message([Text(title(presenter, page.title)), picture, others], presenter.accent)
    await (responder.turn_page(message) if press.arguments else responder.show(message))


def pager(kind: str, table_id: int, page: int, pages: int, responder: Responder) -> Buttons:
    """The last argument only keeps the ids apart."""
    stops = {
        "first": ("⏮️", 0),
        "earlier": ("◀️", page - 1),
        "later": ("▶️", page + 1),
        "last": ("⏭️", pages - 1),
    }
    return Buttons(
        [
            Button(
                control_id(kind, table_id, max(0, target), name),
                responder.words(f"page-{name}"),
                emoji,
                disabled=target == page or not 0 <= target < pages,
            )
            for name, (emoji, target) in stops.items()
        ]
    )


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
    pages = max(1, -(-len(entries) // ENTRIES_A_PAGE))
    page = min(press.number(0), pages - 1) if press.arguments else pages - 1
    # Counted from the end, so that the page which opens first is a full one.
    stop = len(entries) - (pages - 1 - page) * ENTRIES_A_PAGE
    said = log_lines(table, presenter, entries[max(0, stop - ENTRIES_A_PAGE) : stop], seat)
    heading = Text(title(presenter, responder.words("log-page", page=page + 1, pages=pages)))
    controls = pager("log", press.table_id, page, pages, responder)
    message = Message([heading, Text(lines(said), spare=1), controls], presenter.accent)
    await (responder.turn_page(message) if press.arguments else responder.show(message))


async def reference_for(
    services: Services, game: str, channel_id: int | None, language: str
) -> tuple[int, AnyPresenter]:
    """The channel's own table if it is playing this game, since it may use another component set."""
    try:
        loaded = await services.tables.read(await services.tables.in_channel(channel_id))
        if loaded.table.game == game and loaded.table.status == "playing":
            return loaded.id, presenter_for(loaded.match.game, language)
    except Refused:
        pass
    return 0, presenter_for(house_game(game), language)


def _find(typed: str, labels: dict[str, str], reason: str) -> str:
    """The key that was picked from the list or typed out. Discord lets people submit anything."""
    wanted = typed.strip().casefold()
    by_label = {label.casefold(): key for key, label in labels.items()}
    containing = [key for label, key in by_label.items() if wanted in label]
    if typed in labels:
        return typed
    if wanted in by_label or len(containing) == 1:
        return by_label.get(wanted) or containing[0]
    nearest = get_close_matches(wanted, by_label, 1, 0)
    raise Refused(reason, name=typed[:100], nearest=labels[by_label[nearest[0]]])


async def rules_by_name(services: Services, responder: Responder, game: str, typed: str | None) -> None:
    table_id, presenter = await reference_for(
        services, game, responder.actor.channel_id, responder.actor.language
    )
    labels = {item.value: item.label for item in topics(presenter)}
    topic = _find(typed, labels, "unknown-topic") if typed else next(iter(labels))
    await responder.show(
        rules_message(presenter, table_id, topic, as_text=await services.wants_text(responder))
    )


async def card_by_name(services: Services, responder: Responder, game: str, typed: str) -> None:
    _, presenter = await reference_for(services, game, responder.actor.channel_id, responder.actor.language)
    cards = {card.key: card for card in presenter.cards()}
    key = _find(typed, {key: card.name for key, card in cards.items()}, "unknown-card")
    await responder.show(card_message(presenter, cards[key], as_text=await services.wants_text(responder)))


async def rules(services: Services, responder: Responder, press: Press) -> None:
    if press.table_id:
        presenter = (await services.snapshot(press.table_id, responder)).presenter(responder.actor.language)
    elif press.argument(0) in game_names():
        presenter = presenter_for(house_game(press.argument(0)), responder.actor.language)
    else:
        raise Refused("unknown-control")
    known = [item.value for item in topics(presenter)]
    topic = press.value if press.value in known else known[0]
    message = rules_message(presenter, press.table_id, topic, as_text=await services.wants_text(responder))
    await (responder.turn_page(message) if press.value else responder.show(message))
