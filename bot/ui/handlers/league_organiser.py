"""What an organiser does with a league. That is anybody with Manage Server, which every press checks."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

import discord

from bot.leagues import entries, organising
from bot.leagues.model import League, System
from bot.tables import service
from bot.tables.acts import Act
from bot.tables.bars import require_not_barred
from bot.tables.model import Actor, Refused
from bot.ui.authority import managed_server
from bot.ui.confirm import Question, require_confirmation, say_outcome
from bot.ui.controls import Press
from bot.ui.handlers.league import places_of, publish, reach
from bot.ui.markup import clean_name, escape
from bot.ui.messages.league import GAVE_UP, correction_message, league_words, places_code
from bot.ui.messages.league_standings import person_name
from bot.ui.messages.parts import Message
from bot.ui.permissions import missing_for_boards
from bot.ui.places import require_allowed
from bot.ui.remedies import SEND_ERRORS
from bot.ui.responder import Responder
from bot.ui.services import Services
from rendering.words import Words


class NewLeague(NamedTuple):
    game: str
    name: str | None
    system: System
    size: int
    rounds: int | None
    options: Mapping[str, str]
    # Unless the server's defaults name one.
    language: str


def _act(kind: str, league: League, member: Actor | None = None, **details: int) -> Act:
    return Act(f"league-{kind}", {"game": league.game, **details}, member, league.channel_id)


def _has_threads(interaction: discord.Interaction) -> bool:
    allowed = interaction.app_permissions
    may = allowed.create_public_threads and allowed.send_messages_in_threads and allowed.read_message_history
    return may and isinstance(interaction.channel, discord.TextChannel)


async def _organised(services: Services, responder: Responder, press: Press) -> League:
    managed_server(responder)
    return await reach(services, responder, press)


async def new(services: Services, responder: Responder, wish: NewLeague) -> None:
    guild_id, actor, interaction = managed_server(responder), responder.actor, responder.interaction
    services.limits.spend(actor.user_id, "new")
    settings = await services.tables.server_settings(guild_id)
    await require_allowed(responder, settings)
    if missing := missing_for_boards(interaction):
        await responder.advise(missing)
        return
    wanted = {"language": wish.language, **settings.options_for(wish.game), **wish.options}
    options = organising.valid_options(wanted, await services.tables.offered_sets(guild_id, wish.game))
    words = Words(options["language"], wish.game, shared_first=True)
    league = League(
        guild_id=guild_id,
        channel_id=interaction.channel_id or 0,
        game=wish.game,
        name=clean_name(wish.name or "", words("league-default-name", game=words("game-name"))),
        system=wish.system,
        size=wish.size,
        round_count=wish.rounds or 0,
        options=options,
        seed=service.fresh_seed(),
        threads=_has_threads(interaction),
    )
    services.league_runner.wake(await services.leagues.create(league, actor, _act("new", league)))
    await responder.say("league-opened" if league.threads else "league-opened-no-threads")


async def set_option(services: Services, responder: Responder, press: Press) -> None:
    league = await _organised(services, responder, press)
    offered = await services.tables.offered_sets(league.guild_id, league.game)
    name, _, value = (press.value or "").partition(":")
    await services.leagues.change(
        press.table_id, lambda league: organising.set_option(league, name, value, offered)
    )
    publish(services, responder, press)
    if responder.pressed_in_private:
        await responder.say("done")


async def start(services: Services, responder: Responder, press: Press) -> None:
    await _organised(services, responder, press)
    words, interaction = responder.words, responder.interaction

    def begin(league: League) -> Act:
        here = interaction.channel_id == league.channel_id
        organising.start(league, threads=_has_threads(interaction) if here else league.threads)
        said = [words("league-ask-start.after", players=len(league.active), rounds=league.round_count)]
        said += [] if league.threads else [words("league-no-threads")]
        require_confirmation(press, Question(words("league-ask-start"), said, words("start")))
        return _act("start", league)

    await services.leagues.organise(press.table_id, responder.actor, begin)
    publish(services, responder, press)
    await say_outcome(responder, press, "league-begun")


async def end(services: Services, responder: Responder, press: Press) -> None:
    words = responder.words
    try:
        await _organised(services, responder, press)
    except Refused as refusal:
        # Its channel cannot be read from its record, so the id must be that of this channel's league.
        here = await services.leagues.in_channel(*places_of(responder.interaction))
        if refusal.reason != "league-damaged" or here != press.table_id:
            raise
        said = [words("league-ask-end.damaged")]
        require_confirmation(press, Question(words("league-ask-end"), said, words("league-ask-end.yes")))
        await services.leagues.discard(here)
        await say_outcome(responder, press, "done")
        return

    def close(league: League) -> Act:
        organising.end(league, responder.actor)
        said = [words("league-ask-end.after" if league.rounds else "league-ask-end.unplayed")]
        require_confirmation(press, Question(words("league-ask-end"), said, words("league-ask-end.yes")))
        return _act("end", league)

    await services.leagues.organise(press.table_id, responder.actor, close)
    publish(services, responder, press)
    await say_outcome(responder, press, "done")


async def remove(services: Services, responder: Responder, press: Press) -> None:
    """`remove:PERSON`."""
    await _organised(services, responder, press)
    person, words = press.number(1), responder.words

    def withdraw(league: League) -> Act:
        entries.remove(league, responder.actor, person)
        title = words("league-ask-remove", name=person_name(league, person, words))
        require_confirmation(
            press, Question(title, [words("league-ask-remove.after")], words("league-ask-remove.yes"))
        )
        gone = league.people[person]
        return _act("remove", league, Actor(gone.user_id, gone.name, gone.language) if gone.user_id else None)

    await services.leagues.organise(press.table_id, responder.actor, withdraw)
    publish(services, responder, press)
    await say_outcome(responder, press, "done")


async def replace(services: Services, responder: Responder, press: Press, successor: Actor) -> None:
    league, person = await _organised(services, responder, press), press.number(1)
    services.limits.spend(responder.actor.user_id, "ask")
    try:
        await services.tables.store.read(require_not_barred, league.guild_id, successor.user_id)
    except Refused:
        raise Refused("league-successor-barred", name=successor.name) from None

    def ask(league: League) -> Act:
        entries.offer(league, responder.actor, person, successor)
        return _act("replace", league, successor)

    await services.leagues.organise(press.table_id, responder.actor, ask)
    publish(services, responder, press)
    await responder.say("league-asked", name=successor.name)
    if await services.league_runner.posts.may_ping(successor.user_id):
        words = league_words(league)
        line = words("league-offer", name=person_name(league, person, words), league=league.name)
        with suppress(*SEND_ERRORS):
            await responder.announce(f"<@{successor.user_id}> {escape(line)}", [successor.user_id])


def _places(code: str) -> list[int | None]:
    if not 2 <= len(code) <= 4 or set(code) - {GAVE_UP, *map(str, range(len(code)))}:
        raise Refused("unknown-control")
    return [None if mark == GAVE_UP else int(mark) for mark in code]


async def choose_places(services: Services, responder: Responder, press: Press) -> None:
    """`places:ROUND:TABLE`. As a menu, its value is the places so far."""
    league, where = await _organised(services, responder, press), (press.number(1), press.number(2))
    pairing = organising.pairing_at(league, *where)
    places = _places(press.value or places_code(pairing.result or [0] * len(pairing.players)))
    if len(places) != len(pairing.players):
        raise Refused("league-table-changed")
    await responder.turn_page(
        correction_message(press.table_id, league, where, pairing, places, responder.words)
    )


async def correct(services: Services, responder: Responder, press: Press) -> None:
    """`correct:ROUND:TABLE:PLACES`."""
    await _organised(services, responder, press)
    round_number, table = press.number(1), press.number(2)
    places = None if press.argument(3) == "void" else _places(press.argument(3))

    def rule(league: League) -> Act:
        organising.correct(league, responder.actor, round_number, table, places)
        return _act("correct", league, round=round_number, table=table)

    await services.leagues.organise(press.table_id, responder.actor, rule)
    publish(services, responder, press)
    await responder.turn_page(Message.of(escape(responder.words("league-corrected"))))
