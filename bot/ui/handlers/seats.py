"""Leaving a seat, resigning, coming back, and replacing somebody who is absent."""

import discord

from bot.tables import endings, proposals, seating
from bot.tables.loaded import LoadedTable
from bot.tables.model import Actor, Refused
from bot.ui.confirm import Question, require_confirmation
from bot.ui.controls import Press, user_number
from bot.ui.delivery.sync import SyncRequest
from bot.ui.handlers.table import done, proposed, turn_reader
from bot.ui.membership import check_members
from bot.ui.responder import Responder, actor_of
from bot.ui.services import Services
from rendering.words import Words


def _price(loaded: LoadedTable, actor: Actor, words: Words, *, resigning: bool = False) -> list[str]:
    """What giving up the seat does to the person's place."""
    table, seat = loaded.table, loaded.table.seat_of(actor.user_id)
    if (
        seat is None
        or table.status != "playing"
        or table.seats[seat].forfeit
        or not (table.has_stakes or resigning)
    ):
        return []
    if seat == endings.last_remaining(table):
        return [words("price-none")]
    price = words("price-rated" if table.rated else "price-casual")
    return [price, words("price-league")] if table.league else [price]


async def step_away(services: Services, responder: Responder, press: Press) -> None:
    actor, words = responder.actor, responder.words
    async with services.tables.change(press.table_id, actor) as loaded:
        price = _price(loaded, actor, words)
        seating.leave(loaded, actor)
        playing = loaded.table.status == "playing"
        if loaded.started:
            after = words("ask-leave.after" if playing else "ask-ends-game")
            require_confirmation(press, Question(words("ask-leave"), [*price, after], words("ask-leave.yes")))
    await done(services, responder, press, loaded, "seat-kept" if playing else "done")


async def _named_successor(responder: Responder, press: Press) -> Actor:
    guild = responder.interaction.guild
    if guild is None:
        raise Refused("unknown-control")
    try:
        member = await guild.fetch_member(user_number(press.argument(0)))
    except discord.NotFound:
        raise Refused("successor-gone") from None
    if member.bot:
        raise Refused("not-a-player", name=member.display_name)
    return actor_of(member, responder.interaction)


async def hand_over(
    services: Services, responder: Responder, press: Press, successor: Actor | None = None
) -> None:
    """`hand-over:TABLE:USER`."""
    actor, words = responder.actor, responder.words
    if successor is None:
        (await services.tables.read(press.table_id, actor)).require_seat(actor)
        successor = await _named_successor(responder, press)
    async with services.tables.change(press.table_id, actor) as loaded:
        await proposals.propose_hand_over(loaded, actor, successor, turn_reader(services, loaded.id))
        said = [*_price(loaded, actor, words), words("ask-hand-over.after")]
        require_confirmation(
            press, Question(words("ask-hand-over", name=successor.name), said, words("ask-hand-over.yes"))
        )
        services.limits.spend(actor.user_id, "ask")
    await done(services, responder, press, loaded, "asked-the-others")


async def resign(services: Services, responder: Responder, press: Press) -> None:
    actor, words = responder.actor, responder.words
    async with services.tables.change(press.table_id, actor) as loaded:
        price = _price(loaded, actor, words, resigning=True)
        seating.resign(loaded, actor)
        after = words("ask-resign.after" if loaded.table.is_open else "ask-ends-game")
        require_confirmation(press, Question(words("ask-resign"), [*price, after], words("resign")))
    await done(services, responder, press, loaded, "resigned")


async def reclaim(services: Services, responder: Responder, press: Press) -> None:
    async with services.tables.change(press.table_id, responder.actor) as loaded:
        seating.reclaim(loaded, responder.actor)
    await services.publish(loaded, SyncRequest(responder, "new"))


async def replace(
    services: Services,
    responder: Responder,
    press: Press,
    absent: int | None = None,
    successor: Actor | None = None,
) -> None:
    actor, tables = responder.actor, services.tables
    services.limits.spend(actor.user_id, "ask")
    loaded = await tables.read(press.table_id, actor)
    loaded.require_authority(actor)
    await check_members(responder.interaction.client, tables, loaded, range(len(loaded.table.seats)))
    async with tables.change(press.table_id, actor) as loaded:
        await proposals.propose_replace(loaded, actor, absent, successor, turn_reader(services, loaded.id))
    await proposed(services, responder, press, loaded)
