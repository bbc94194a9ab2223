"""/stats and /leaderboard."""

from bot.storage.outcomes import Selection
from bot.tables.careers import Career
from bot.tables.model import Actor
from bot.ui.controls import Press
from bot.ui.handlers.history import nothing_to_show, pressed_selection, viewer_of
from bot.ui.markup import escape, heading, small
from bot.ui.messages.parts import Button, Buttons, Divider, Message, Part, Text
from bot.ui.messages.records import (
    bests_parts,
    csv_button,
    game_label,
    head_to_head_text,
    leader_line,
    rating_part,
    selection_id,
    totals_text,
    visibility_note,
)
from bot.ui.responder import Responder
from bot.ui.services import Services
from games.registry import game_names
from rendering.registry import presenter_class

LEADERS = 15


async def _stats(services: Services, responder: Responder, selection: Selection, name: str = "") -> Message:
    """The totals of every game, and below them one in depth: the selected one, or else the most played."""
    services.limits.spend(responder.actor.user_id, "stats")
    (viewer, access), words, user_id = viewer_of(services, responder), responder.words, selection.user_id or 0
    played = await services.records.games(selection._replace(game=None), viewer, beyond=0, later=True)
    every = {game: Career(user_id, [each for each in played if each.game == game]) for game in game_names()}
    if not (careers := {game: career for game, career in every.items() if career.results}):
        raise nothing_to_show(selection, viewer, access, name)
    game = max(careers, key=lambda each: (each == selection.game, len(careers[each].results)))
    career = careers[game]
    name = name or career.results[-1][1].name
    said = [heading(words("stats-title", name=name))]
    for each in sorted(careers, key=lambda each: each == game):
        rating = await services.records.rating(selection.guild_id, each, user_id)
        said.append(totals_text(each, careers[each], rating, words))
    switches = [
        Button(selection_id("stats", selection._replace(game=each)), game_label(each, words.language))
        for each in careers
        if each != game
    ]
    history = Button(selection_id("history", selection._replace(game=game)), words("history-button"), "📜")
    bests, best_games = bests_parts(career, words)
    parts = [
        Text("\n".join(said[:-1])),
        *([Divider()] if switches else []),
        Text(said[-1]),
        rating_part(game, name, career, words, as_text=await services.wants_text(responder)),
        bests,
        head_to_head_text(career, viewer.user_id, words),
        best_games,
        Buttons([*switches, history]),
        visibility_note(words, own=user_id == viewer.user_id, incomplete=access.incomplete),
    ]
    return Message(parts, presenter_class(game).accent)


async def stats(services: Services, responder: Responder, member: Actor) -> None:
    selection = Selection(responder.actor.guild_id or 0, member.user_id)
    await responder.show(await _stats(services, responder, selection, member.name))


async def switch_game(services: Services, responder: Responder, press: Press) -> None:
    selection = pressed_selection(responder, press)
    await responder.turn_page(
        await _stats(services, responder, selection._replace(user_id=selection.user_id or 0))
    )


async def _ranking(services: Services, responder: Responder, game: str) -> list[Part]:
    """The reader's own line is never the one that a long message gives up."""
    records, words = services.records, responder.words
    guild_id, user_id = responder.actor.guild_id or 0, responder.actor.user_id
    leaders = await records.leaders(guild_id, game, LEADERS)
    own = await records.rating(guild_id, game, user_id)
    rows = [leader_line(place, each, words, own=each == own) for place, each in enumerate(leaders, start=1)]
    said = [heading(game_label(game, words.language)), *(rows or [escape(words("leaders-none"))])]
    parts: list[Part] = [Text("\n".join(said), spare=0 if own in leaders else 1)]
    if own and own not in leaders:
        parts.append(Text(leader_line(await records.place_of(guild_id, game, user_id), own, words, own=True)))
    return parts


async def leaderboard(services: Services, responder: Responder, game: str | None) -> None:
    words, games = responder.words, [game] if game else game_names()
    parts = [part for each in games for part in await _ranking(services, responder, each)]
    download = csv_button(Selection(responder.actor.guild_id or 0, game=game), words)
    await responder.show(Message([*parts, Text(small(words("leaders-note"))), Buttons([download])]))
