"""Running a table: nudges, pauses, seats, take-backs and the end."""

from functools import partial

from bot.tables import proposals, seating, waits
from bot.tables.loaded import LoadedTable
from bot.tables.model import Actor, Damaged
from bot.tables.proposals import TurnReader
from bot.ui.controls import Press, control_id
from bot.ui.delivery.sync import SyncRequest
from bot.ui.markup import small
from bot.ui.messages.parts import Button, Buttons, Message, Text
from bot.ui.responder import Responder
from bot.ui.services import Services


def _turns(services: Services, table_id: int) -> TurnReader:
    return partial(services.tables.saved_state, "turns", table_id)


async def _done(services: Services, responder: Responder, loaded: LoadedTable, key: str) -> None:
    await responder.say(key)
    await services.publish(loaded, SyncRequest(responder))


async def _proposed(services: Services, responder: Responder, loaded: LoadedTable) -> None:
    person = loaded.table.person_of(responder.actor.user_id)
    pending = any(person == each.proposer or person in each.agreed for each in loaded.table.proposals)
    await _done(services, responder, loaded, "asked-the-others" if pending else "done")


async def more(services: Services, responder: Responder, press: Press) -> None:
    loaded = await services.tables.read(press.table_id, responder.actor)
    table, words, user_id = loaded.table, responder.words, responder.actor.user_id
    seat, playing = table.seat_of(user_id), table.status == "playing"
    may_alter = playing and (seat is not None or responder.actor.manager)
    offered = [
        ("rules", "📖", True),
        ("log", "📜", True),
        ("nudge", "🔔", may_alter and any(s.wait for other, s in enumerate(table.seats) if other != seat)),
        ("pause", "⏸️", may_alter and not table.paused),
        ("resume", "▶️", may_alter and table.paused),
        ("take-back", "⏪", playing and seat is not None and table.seats[seat].last_finished is not None),
        ("replace", "⌛", may_alter and any(other != seat for other in waits.overdue_seats(loaded))),
        ("step-away", "🤖", playing and seat is not None and len(table.humans) > 1),
        ("reclaim", "🪑", playing and seating.kept_seat(loaded, user_id) is not None),
    ]
    buttons = [
        Button(control_id(kind, loaded.id), words(kind), emoji) for kind, emoji, shown in offered if shown
    ]
    await responder.show(Message([Buttons(buttons), Text(small(words("more.help")))]))


async def show(services: Services, responder: Responder, press: Press) -> None:
    services.limits.spend(responder.actor.user_id, "show")
    loaded = await services.tables.read(press.table_id, responder.actor)
    await responder.say("board-below")
    await services.publish(loaded, SyncRequest(responder, repost=True))


async def nudge(services: Services, responder: Responder, press: Press) -> None:
    async with services.tables.change(press.table_id, responder.actor) as loaded:
        told = waits.nudge(loaded, responder.actor)
    await _done(services, responder, loaded, "nudged" if told else "nudged-later")


async def pause(services: Services, responder: Responder, press: Press) -> None:
    services.limits.spend(responder.actor.user_id, "ask")
    async with services.tables.change(press.table_id, responder.actor) as loaded:
        waits.set_paused(loaded, responder.actor, press.kind == "pause")
    await _done(services, responder, loaded, "done")


async def step_away(
    services: Services, responder: Responder, press: Press, successor: Actor | None = None
) -> None:
    async with services.tables.change(press.table_id, responder.actor) as loaded:
        if successor:
            services.limits.spend(responder.actor.user_id, "ask")
            await proposals.propose_hand_over(loaded, responder.actor, successor, _turns(services, loaded.id))
        else:
            seating.leave(loaded, responder.actor)
    kept = seating.kept_seat(loaded, responder.actor.user_id) is not None
    await _done(
        services, responder, loaded, "asked-the-others" if successor else "seat-kept" if kept else "done"
    )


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
    services.limits.spend(responder.actor.user_id, "ask")
    async with services.tables.change(press.table_id, responder.actor) as loaded:
        await proposals.propose_replace(
            loaded, responder.actor, absent, successor, _turns(services, loaded.id)
        )
    await _proposed(services, responder, loaded)


async def take_back(services: Services, responder: Responder, press: Press) -> None:
    services.limits.spend(responder.actor.user_id, "ask")
    async with services.tables.change(press.table_id, responder.actor) as loaded:
        await proposals.propose_take_back(loaded, responder.actor, _turns(services, loaded.id))
    await _proposed(services, responder, loaded)


async def end(services: Services, responder: Responder, press: Press) -> None:
    services.limits.spend(responder.actor.user_id, "ask")
    try:
        async with services.tables.change(press.table_id, responder.actor) as loaded:
            await proposals.propose_end(loaded, responder.actor, _turns(services, loaded.id))
    except Damaged:
        await services.tables.discard(press.table_id, responder.actor)
        await responder.say("discarded")
    else:
        await _proposed(services, responder, loaded)


async def vote(services: Services, responder: Responder, press: Press) -> None:
    async with services.tables.change(press.table_id, responder.actor) as loaded:
        agree, seat = press.argument(1) == "yes", loaded.table.seat_of(responder.actor.user_id)
        await proposals.vote(loaded, responder.actor, press.number(0), agree, _turns(services, loaded.id))
    if seat is None and loaded.table.seat_of(responder.actor.user_id) is not None:
        await services.publish(loaded, SyncRequest(responder, "new"))
    else:
        await _done(services, responder, loaded, "vote-counted")
