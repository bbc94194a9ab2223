"""Stepping through a game that is over, with any of its pictures as they were at that turn."""

from bot.tables.archive import Archive
from bot.tables.naming import log_lines, presenter_at, visible_events
from bot.ui.controls import Press, control_id, number
from bot.ui.handlers.afterwards import open_game
from bot.ui.handlers.looking import pager
from bot.ui.markup import lines
from bot.ui.messages.board import title
from bot.ui.messages.parts import MENU_LENGTH, Item, Menu, Message, Text
from bot.ui.messages.pictures import page_part
from bot.ui.messages.pieces import piece_menus
from bot.ui.responder import Responder
from bot.ui.services import Services
from rendering.presenter import Focus
from rendering.registry import AnyPresenter

# Half of the menu is spread over the whole game, and the rest is the nearest turns.
FAR_STOPS = MENU_LENGTH // 2


def jump_targets(index: int, count: int) -> list[int]:
    """Any of 150 turns is two picks away at most."""
    far = {(count - 1) * stop // FAR_STOPS for stop in range(FAR_STOPS + 1)}
    others = (turn for turn in range(count) if turn != index)
    return sorted(sorted(others, key=lambda turn: (turn not in far, abs(turn - index)))[:MENU_LENGTH])


def _jump_item(found: Archive, presenter: AnyPresenter, turn: int) -> Item:
    frame = found.frames[turn]
    status = presenter.status(found.position(frame).view(None))
    said = log_lines(found.loaded.table, presenter, frame.entries, None)
    return Item(str(turn), f"{turn + 1} · {status}", "".join(said[:1]))


async def step(services: Services, responder: Responder, press: Press) -> None:
    """`step:TABLE:TURN:WAY:PAGE`. The way `jump` takes its turn from a menu, and `look` its page."""
    found, presenter = await open_game(services, responder, press)
    table, count, words, way = found.loaded.table, len(found.frames), responder.words, press.argument(1)
    turn = number(press.value or "") if way == "jump" else press.number(0) if press.arguments else 0
    index, wanted = min(turn, count - 1), press.value if way == "look" else press.argument(2)
    frame = found.frames[index]
    match, then = found.position(frame), presenter_at(table, presenter, frame.log_number)
    own = match.view(found.seat_held(responder.actor.user_id, frame))
    pages, focus = then.pages(own), Focus(recent=visible_events(frame.entries, None))
    view = own if wanted in [each.key for each in pages] else match.view(None)
    page = wanted if wanted and view is own else then.table_page(view, focus)
    kept = [page] if view is own else []
    parts = (
        Text(title(then, f"{then.status(view)} · {index + 1}/{count}")),
        Text(lines(log_lines(table, then, frame.entries, None)), spare=2),
        page_part(
            table.components, then, view, page, focus, as_text=await services.wants_text(responder, table)
        ),
        pager("step", press.table_id, index, count, responder, *kept),
        Menu(
            control_id("step", press.table_id, index, "jump", *kept),
            words("step-jump", turn=index + 1, count=count),
            [_jump_item(found, presenter, each) for each in jump_targets(index, count)],
        ),
        Menu(
            control_id("step", press.table_id, index, "look"),
            words("step-look"),
            [Item(each.key, each.title) for each in pages],
        ),
        *piece_menus(then, press.table_id, "", then.pieces(view, page)),
    )
    message = Message(parts, then.accent)
    await (responder.turn_page(message) if way else responder.show(message))
