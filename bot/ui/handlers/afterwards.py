"""When the game is over: the chart, the replay, stepping through and the export."""

import asyncio

from bot.tables import archive
from bot.tables.archive import Archive
from bot.tables.model import Refused
from bot.tables.naming import log_lines, presenter_at, table_presenter, visible_events
from bot.ui.controls import Press
from bot.ui.handlers.looking import pager
from bot.ui.markup import escape, lines
from bot.ui.messages.board import title
from bot.ui.messages.parts import Message, Picture, Text, Upload, fingerprint
from bot.ui.messages.pictures import page_part
from bot.ui.messages.pieces import piece_menus
from bot.ui.responder import Responder
from bot.ui.services import Services
from rendering.history.chart import standings_chart
from rendering.presenter import Focus
from rendering.registry import AnyPresenter

TOLD_POINTS = 8


async def _open(services: Services, responder: Responder, press: Press) -> tuple[Archive, AnyPresenter]:
    services.limits.spend(responder.actor.user_id, press.kind)
    found = await archive.open_archive(services.tables, press.table_id, responder.actor)
    return found, table_presenter(found.loaded.table, found.loaded.match.game, responder.actor.language)


def _standings(found: Archive, presenter: AnyPresenter) -> tuple[list[list[int]], str]:
    """Each turn's scores, with a solo rival's last, and its name."""
    totals, rival = found.standings(), presenter.rival_score(found.loaded.match.view(None))
    for row, frame in zip(totals, found.frames if rival else (), strict=False):
        if then := presenter.rival_score(found.position(frame).view(None)):
            row.append(then.score.total)
    return totals, rival.name if rival else ""


def _told_standings(
    found: Archive, presenter: AnyPresenter, totals: list[list[int]], rival: str
) -> list[str]:
    names, told = [*map(presenter.who, range(len(presenter.names))), rival], []
    for turn in sorted({(len(totals) - 1) * step // TOLD_POINTS for step in range(TOLD_POINTS + 1)}):
        status = presenter.status(found.position(found.frames[turn]).view(None))
        scores = ", ".join(f"{name} {total}" for name, total in zip(names, totals[turn], strict=False))
        told.append(presenter.table_words("chart-row", turn=turn, status=status, scores=scores))
    return told


async def chart(services: Services, responder: Responder, press: Press) -> None:
    found, presenter = await _open(services, responder, press)
    totals, rival = await asyncio.to_thread(_standings, found, presenter)
    told = _told_standings(found, presenter, totals, rival)
    key = fingerprint(repr((totals, presenter.names, responder.actor.language, presenter.accent)).encode())
    picture = Picture(key, "; ".join(told), lambda: standings_chart(presenter, totals, rival))
    body = Text(lines(told)) if await services.wants_text(responder, found.loaded.table) else picture
    await responder.show(Message([Text(title(presenter, responder.words("chart"))), body], presenter.accent))


async def replay(services: Services, responder: Responder, press: Press) -> None:
    found, presenter = await _open(services, responder, press)
    if services.one_replay.locked():
        raise Refused("replay-busy")
    async with services.one_replay:
        waiting = await responder.show(Message.of(escape(responder.words("replay-drawing"))))
        animation = await archive.animate(found, responder.actor.language)
    upload = Upload("replay.gif", animation, responder.words("replay.alt", count=len(found.frames)))
    await waiting.edit(Message([Text(title(presenter, responder.words("replay"))), upload]))


async def step(services: Services, responder: Responder, press: Press) -> None:
    found, presenter = await _open(services, responder, press)
    table, count = found.loaded.table, len(found.frames)
    index = min(press.number(0), count - 1) if press.arguments else 0
    entries, presenter = (
        found.frames[index].entries,
        presenter_at(table, presenter, found.frames[index].log_number),
    )
    view, focus = found.position(found.frames[index]).view(None), Focus(recent=visible_events(entries, None))
    page, as_text = presenter.table_page(view, focus), await services.wants_text(responder, table)
    parts = (
        Text(title(presenter, f"{presenter.status(view)} · {index + 1}/{count}")),
        Text(lines(log_lines(table, presenter, entries, None)), spare=2),
        page_part(table.components, presenter, view, page, focus, as_text=as_text),
        pager("step", press.table_id, index, count, responder),
        *piece_menus(presenter, press.table_id, "", presenter.pieces(view, page)),
    )
    await responder.turn_page(Message(parts, presenter.accent))


async def export(services: Services, responder: Responder, press: Press) -> None:
    """A rematch takes over the channel at once, so the game before it can still be had."""
    played = await services.tables.last_played(responder.actor.channel_id) or press.table_id
    found, _ = await _open(services, responder, press._replace(table_id=played))
    data = await asyncio.to_thread(archive.export, found, responder.actor.language)
    remark = Text("" if played == press.table_id else escape(responder.words("exported-earlier")))
    await responder.show(Message([remark, Upload(f"{found.loaded.table.game}-{played}.json", data)]))
