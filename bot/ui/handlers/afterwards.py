"""When the game is over: the result, the chart, the replay and the export."""

import asyncio
from functools import partial

from msgspec.structs import replace

from bot.tables import archive
from bot.tables.archive import Archive
from bot.tables.model import Refused
from bot.tables.naming import table_presenter
from bot.ui.controls import Press, control_id, number
from bot.ui.markup import escape, lines
from bot.ui.messages.board import title
from bot.ui.messages.clocks import timestamp
from bot.ui.messages.decision import in_rows
from bot.ui.messages.outcome import review_button
from bot.ui.messages.parts import Button, Message, Picture, Text, Upload, fingerprint
from bot.ui.messages.pictures import page_part
from bot.ui.messages.scores import points_button, result_parts
from bot.ui.past_channels import ChannelAccess
from bot.ui.responder import Responder
from bot.ui.services import Services
from rendering.history.chart import standings_chart
from rendering.presenter import Focus
from rendering.registry import AnyPresenter

TOLD_POINTS = 8


async def admit_onlooker(services: Services, responder: Responder, table_id: int) -> None:
    """For this one press, whoever can see a finished game's channel counts as being in it."""
    actor = responder.actor
    if actor.guild_id is None or not responder.pressed_in_private:
        return
    channel_id = await services.records.channel_of_others_game(actor.guild_id, table_id, actor.user_id)
    if channel_id and await ChannelAccess(responder.interaction, services.tables.store).can_see(channel_id):
        responder.actor = replace(actor, channel_id=channel_id)


async def picked_table(services: Services, responder: Responder, press: Press) -> int:
    """The table in the id, or else the one picked from its menu."""
    if press.table_id:
        return press.table_id
    await admit_onlooker(services, responder, table_id := number(press.value or ""))
    return table_id


async def result(services: Services, responder: Responder, press: Press) -> None:
    table_id, words = await picked_table(services, responder, press), responder.words
    loaded = await services.tables.read(table_id, responder.actor)
    played = await services.records.restate(loaded)
    if played is None:
        raise Refused("unknown-table")
    table, view = loaded.table, loaded.match.view(None)
    presenter = table_presenter(table, loaded.match.game, words.language)
    page = page_part(
        table.components, presenter, view, presenter.table_page(view, Focus()), Focus(), as_text=False
    )
    buttons = [
        review_button(table_id, words("coach-review")),
        Button(control_id("replay", table_id), words("replay"), "🎞️"),
        Button(control_id("step", table_id), words("step-through"), "👣"),
        Button(control_id("chart", table_id), words("chart"), "📈"),
        points_button(table_id, words),
        Button(control_id("look", table_id), words("look"), "🔍"),
        Button(control_id("export", table_id), words("export-game"), "💾"),
    ]
    parts = [
        Text(f"{title(presenter, words('result-title'))}\n-# {timestamp(played.finished_at, 'f')}"),
        # Told in words, the page of scores would only repeat the result.
        *result_parts(loaded, presenter, view, None if await services.wants_text(responder, table) else page),
        *in_rows(buttons),
    ]
    await responder.show(Message(parts, presenter.accent))


async def open_game(services: Services, responder: Responder, press: Press) -> tuple[Archive, AnyPresenter]:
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
        scores = ", ".join(f"{name}: {total}" for name, total in zip(names, totals[turn], strict=False))
        told.append(presenter.table_words("chart-row", turn=turn, status=status, scores=scores))
    return told


async def chart(services: Services, responder: Responder, press: Press) -> None:
    found, presenter = await open_game(services, responder, press)
    totals, rival = await asyncio.to_thread(_standings, found, presenter)
    told = _told_standings(found, presenter, totals, rival)
    key = fingerprint(repr((totals, presenter.names, responder.actor.language, presenter.accent)).encode())
    picture = Picture(key, "; ".join(told), partial(standings_chart, presenter, totals, rival))
    body = Text(lines(told)) if await services.wants_text(responder, found.loaded.table) else picture
    await responder.show(Message([Text(title(presenter, responder.words("chart"))), body], presenter.accent))


async def replay(services: Services, responder: Responder, press: Press) -> None:
    found, presenter = await open_game(services, responder, press)
    if services.one_replay.locked():
        raise Refused("replay-busy")
    async with services.one_replay:
        waiting = await responder.show(Message.of(escape(responder.words("replay-drawing"))))
        animation = await archive.animate(found, responder.actor.language)
    upload = Upload("replay.gif", animation, responder.words("replay.alt", count=len(found.frames)))
    await waiting.edit(Message([Text(title(presenter, responder.words("replay"))), upload]))


async def _exported(services: Services, responder: Responder, press: Press) -> Upload:
    found, _ = await open_game(services, responder, press)
    await services.records.restate(found.loaded)
    data = await asyncio.to_thread(archive.export, found, responder.actor.language)
    return Upload(f"{found.loaded.table.game}-{press.table_id}.json", data)


async def export_table(services: Services, responder: Responder, press: Press) -> None:
    await responder.show(Message([await _exported(services, responder, press)]))


async def export(services: Services, responder: Responder, press: Press) -> None:
    """A rematch takes over the channel at once, so the game before it can still be had."""
    played = await services.tables.last_played(responder.actor.channel_id) or press.table_id
    upload = await _exported(services, responder, press._replace(table_id=played))
    remark = Text("" if played == press.table_id else escape(responder.words("exported-earlier")))
    await responder.show(Message([remark, upload]))
