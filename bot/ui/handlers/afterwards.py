"""When the game is over: the chart, the replay, stepping through and the export."""

import asyncio

from bot.tables import archive
from bot.tables.archive import Archive
from bot.tables.model import Refused
from bot.tables.naming import log_lines, table_presenter, visible_events
from bot.ui.caller import Caller
from bot.ui.controls import Press
from bot.ui.desk import Desk
from bot.ui.handlers.looking import pager
from bot.ui.markup import escape, lines
from bot.ui.messages.board import title
from bot.ui.messages.parts import Message, Picture, Text, Upload, fingerprint
from bot.ui.messages.pictures import page_part
from rendering.history.chart import standings_chart
from rendering.presenter import Focus
from rendering.registry import AnyPresenter

TOLD_POINTS = 8


async def _open(desk: Desk, caller: Caller, press: Press) -> tuple[Archive, AnyPresenter]:
    desk.limits.spend(caller.actor.user_id, press.kind)
    found = await archive.open_archive(desk.tables, press.table_id, caller.actor)
    return found, table_presenter(found.sitting.table, found.sitting.match.game, caller.actor.language)


async def _as_text(desk: Desk, caller: Caller, found: Archive) -> bool:
    return found.sitting.table.options["display"] == "text" or await desk.wants_text(caller)


async def chart(desk: Desk, caller: Caller, press: Press) -> None:
    found, presenter = await _open(desk, caller, press)
    totals = await asyncio.to_thread(found.standings)
    some = [totals[(len(totals) - 1) * step // TOLD_POINTS] for step in range(TOLD_POINTS + 1)]
    told = [
        f"{presenter.who(seat)}: {', '.join(str(row[seat]) for row in some)}"
        for seat in range(len(totals[0]))
    ]
    key = fingerprint(repr((totals, presenter.names, caller.actor.language, presenter.accent)).encode())
    picture = Picture(key, "; ".join(told), lambda: standings_chart(presenter, totals))
    body = Text(lines(told)) if await _as_text(desk, caller, found) else picture
    await caller.show(Message([Text(title(presenter, caller.words("chart"))), body], presenter.accent))


async def replay(desk: Desk, caller: Caller, press: Press) -> None:
    found, presenter = await _open(desk, caller, press)
    if desk.one_replay.locked():
        raise Refused("replay-busy")
    async with desk.one_replay:
        waiting = await caller.show(Message.of(escape(caller.words("replay-drawing"))))
        animation = await archive.animate(found, caller.actor.language)
    upload = Upload("replay.gif", animation, caller.words("replay.alt", count=len(found.frames)))
    await waiting.edit(desk.printer, Message([Text(title(presenter, caller.words("replay"))), upload]))


async def step(desk: Desk, caller: Caller, press: Press) -> None:
    found, presenter = await _open(desk, caller, press)
    table, count = found.sitting.table, len(found.frames)
    index = min(press.number(0), count - 1) if press.arguments else 0
    entries = found.frames[index].entries
    view, focus = found.position(found.frames[index]).view(None), Focus(recent=visible_events(entries, None))
    page, as_text = presenter.table_page(view, focus), await _as_text(desk, caller, found)
    parts = (
        Text(title(presenter, f"{presenter.status(view)} · {index + 1}/{count}")),
        Text(lines(log_lines(table, presenter, entries, None)), spare=2),
        page_part(table.components, presenter, view, page, focus, as_text=as_text),
        pager("step", press.table_id, index, count, caller),
    )
    await caller.turn_page(Message(parts, presenter.accent))


async def export(desk: Desk, caller: Caller, press: Press) -> None:
    """A rematch takes over the channel at once, so the game before it can still be had."""
    played = await desk.tables.last_played(caller.actor.channel_id) or press.table_id
    found, _ = await _open(desk, caller, press._replace(table_id=played))
    data = await asyncio.to_thread(archive.export, found, caller.actor.language)
    remark = Text("" if played == press.table_id else escape(caller.words("exported-earlier")))
    await caller.show(Message([remark, Upload(f"{found.sitting.table.game}-{played}.json", data)]))
