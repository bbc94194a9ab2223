"""/sets: a server's own component sets, for members with Manage Server."""

import asyncio
from pathlib import PurePath

import discord
import msgspec

from bot.storage import server_sets
from bot.tables.model import Refused
from bot.tables.naming import set_label
from bot.tables.offered_sets import OfferedSets, save_upload
from bot.tables.set_checker import CheckRequest, SetChecker, SetReport
from bot.tables.unreadable import decode_or_none
from bot.ui.controls import Press
from bot.ui.messages.sets import overview, proof_message, refusal_message, workbook_message
from bot.ui.responder import Responder
from bot.ui.services import Services
from games.registry import AnyGame, dump_components, game_names
from games.sets.based_on import HOUSE
from games.sets.loader import MAX_BYTES
from rendering.words import Words


def _managed_server(responder: Responder) -> int:
    """A server can show the command to anybody, so its default permission is not enough."""
    if responder.actor.guild_id is None or not responder.interaction.permissions.manage_guild:
        raise Refused("manage-server")
    return responder.actor.guild_id


async def _offered(services: Services, responder: Responder, game: str) -> OfferedSets:
    if game not in game_names():
        raise Refused("unknown-control")
    return await services.tables.offered_sets(_managed_server(responder), game)


def _words(responder: Responder, game: str) -> Words:
    return Words(responder.actor.language, game, shared_first=True)


def _as_workbook(rules: AnyGame, words: Words) -> bytes:
    # Imported late, because openpyxl takes a noticeable time to load.
    from games.sets.workbook.writing import write_workbook

    return write_workbook(rules, words)


async def list_sets(services: Services, responder: Responder) -> None:
    offers = [await _offered(services, responder, game) for game in game_names()]
    await responder.show(overview(offers, responder.actor.language))


async def workbook(services: Services, responder: Responder, game: str, typed: str | None) -> None:
    offered, words = await _offered(services, responder, game), _words(responder, game)
    name = offered.find(typed or HOUSE)
    services.limits.spend(responder.actor.user_id, "export")
    data = await asyncio.to_thread(_as_workbook, offered.rules(name), words)
    await responder.show(workbook_message(game, name, data, words("sets-workbook"), words))


async def upload(
    services: Services,
    responder: Responder,
    checker: SetChecker,
    game: str,
    file: discord.Attachment,
    typed: str | None,
) -> None:
    offered, words = await _offered(services, responder, game), _words(responder, game)
    guild_id, tables = _managed_server(responder), services.tables
    if file.size > MAX_BYTES:
        raise Refused("set-too-large", size=MAX_BYTES // 10**6)
    name = offered.name_for_upload(typed or PurePath(file.filename).stem)
    services.limits.spend(responder.actor.user_id, "check")
    as_text = await services.wants_text(responder)
    result = await checker.run(guild_id, CheckRequest(game, name, words.language, as_text, await file.read()))
    if result.problems:
        await responder.show(refusal_message(file.filename[:100], result.problems, words))
        return
    report = msgspec.json.encode(result.report)
    saved = await tables.store.write(
        save_upload, guild_id, game, tables.sets, name, result.components, report
    )
    offered = await tables.offered_sets(guild_id, game)
    await responder.show(
        proof_message(offered, saved.name, result.report, result.proof, words, as_text=as_text)
    )


async def show(services: Services, responder: Responder, checker: SetChecker, game: str, typed: str) -> None:
    offered, words = await _offered(services, responder, game), _words(responder, game)
    name, as_text = offered.find(typed), await services.wants_text(responder)
    services.limits.spend(responder.actor.user_id, "check")
    components = dump_components(offered.rules(name))
    request = CheckRequest(game, set_label(game, name, words), words.language, as_text, components=components)
    result = await checker.run(_managed_server(responder), request)
    own = offered.upload(name)
    report = decode_or_none(own.report, SetReport, f"the report on upload {own.id}") if own else None
    await responder.show(proof_message(offered, name, report, result.proof, words, as_text=as_text))


async def make_default(services: Services, responder: Responder, game: str, typed: str) -> None:
    name = (await _offered(services, responder, game)).find(typed)
    await services.tables.store.write(server_sets.save_default, _managed_server(responder), game, name)
    await responder.say("sets-default-now", name=set_label(game, name, responder.words))


async def press_default(services: Services, responder: Responder, press: Press) -> None:
    found = await services.tables.store.read(server_sets.by_id, _managed_server(responder), press.number(0))
    if found is None:
        raise Refused("set-gone")
    await make_default(services, responder, found.game, found.name)


async def remove(services: Services, responder: Responder, game: str, typed: str) -> None:
    """The answer carries the set as a workbook, so that a slip loses nothing."""
    offered, words = await _offered(services, responder, game), _words(responder, game)
    if not offered.upload(name := offered.find(typed)):
        raise Refused("set-not-yours", name=set_label(game, name, words))
    data = await asyncio.to_thread(_as_workbook, offered.rules(name), words)
    await services.tables.store.write(server_sets.remove, _managed_server(responder), game, name)
    await responder.show(workbook_message(game, name, data, words("sets-removed"), words))
