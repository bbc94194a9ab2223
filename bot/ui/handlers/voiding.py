"""/server void: taking a result out of the records."""

from bot.storage.outcomes import LATEST, FinishedGame, Selection
from bot.tables.model import Refused
from bot.tables.voiding import void_result
from bot.ui.authority import managed_server
from bot.ui.confirm import Question, require_confirmation, say_outcome
from bot.ui.controls import Press, control_id, number
from bot.ui.handlers.history import GAMES_A_PAGE, nothing_to_show, pager, pressed_selection, viewer_of
from bot.ui.markup import bold, escape, heading
from bot.ui.messages.clocks import timestamp
from bot.ui.messages.parts import Item, Menu, Message, Part, Text
from bot.ui.messages.records import game_label, visibility_note
from bot.ui.responder import Responder
from bot.ui.services import Services
from rendering.presenter import MEDALS
from rendering.words import Words


def _standing(game: FinishedGame, words: Words) -> str:
    return ", ".join(f"{MEDALS[f.place]} {f.name or words('forgotten')} ({f.score})" for f in game.finishers)


async def _list(
    services: Services, responder: Responder, selection: Selection, beyond: int, *, later: bool
) -> None:
    (viewer, access), words = viewer_of(services, responder), responder.words
    page = await services.records.page(selection, viewer, GAMES_A_PAGE, beyond, later=later)
    if not page.games:
        raise nothing_to_show(selection, viewer, access)
    said, items = [heading(words("void-title"))], []
    for index, game in enumerate(page.games, start=1):
        name, standing = f"{index} · {game_label(game.game, words.language)}", _standing(game, words)
        voided = f" · 🚫 {escape(words('played-voided'))}" if game.voided else ""
        said += [f"{bold(name)} · {timestamp(game.finished_at, 'f')}{voided}", f"-# {escape(standing)}"]
        if not game.voided:
            items.append(Item(str(game.table_id), name, standing))
    parts: list[Part] = [
        Text("\n".join(said), spare=1),
        Menu(control_id("void", 0), words("void-title.menu"), items),
        pager("voidable", selection, page, words),
        visibility_note(words, own=False, incomplete=access.incomplete),
    ]
    await responder.turn_page(Message(parts))


async def choose(services: Services, responder: Responder, user_id: int | None) -> None:
    await _list(services, responder, Selection(managed_server(responder), user_id), LATEST, later=False)


async def turn_page(services: Services, responder: Responder, press: Press) -> None:
    managed_server(responder)
    later = press.argument(3) in ("first", "later")
    await _list(services, responder, pressed_selection(responder, press), press.number(2), later=later)


async def void(services: Services, responder: Responder, press: Press) -> None:
    guild_id, words = managed_server(responder), responder.words
    if press.value:
        press = Press(press.kind, number(press.value))
    game = await services.records.game_at(guild_id, press.table_id)
    if game is None or not await viewer_of(services, responder)[0].may_see(game):
        raise Refused("unknown-table")
    if game.voided:
        raise Refused("already-voided")
    consequences = [
        f"{game_label(game.game, words.language)} · {_standing(game, words)}",
        words("void-question.rated" if game.rated else "void-question.casual"),
        words("void-question.final"),
    ]
    require_confirmation(press, Question(words("void-question"), consequences, words("void-question.yes")))
    await void_result(services.tables, responder.actor, press.table_id)
    await say_outcome(responder, press, "void-done.rated" if game.rated else "void-done")
