"""Running a table: nudges, pauses, seats, take-backs and the end."""

from functools import partial

from bot.tables import proposals, seating, waits
from bot.tables.model import Actor, Damaged
from bot.tables.proposals import TurnReader
from bot.tables.sitting import Sitting
from bot.ui.caller import Caller
from bot.ui.controls import Press, control_id
from bot.ui.delivery.courier import Errand
from bot.ui.desk import Desk
from bot.ui.markup import small
from bot.ui.messages.parts import Button, Buttons, Message, Text


def _turns(desk: Desk, table_id: int) -> TurnReader:
    return partial(desk.tables.snapshot, "turns", table_id)


async def _done(desk: Desk, caller: Caller, sitting: Sitting, key: str) -> None:
    await caller.say(key)
    await desk.publish(sitting, Errand(caller))


async def _proposed(desk: Desk, caller: Caller, sitting: Sitting) -> None:
    person = sitting.table.person_of(caller.actor.user_id)
    pending = any(person == each.proposer or person in each.agreed for each in sitting.table.proposals)
    await _done(desk, caller, sitting, "asked-the-others" if pending else "done")


async def more(desk: Desk, caller: Caller, press: Press) -> None:
    sitting = await desk.tables.read(press.table_id, caller.actor)
    table, words, user_id = sitting.table, caller.words, caller.actor.user_id
    seat, playing = table.seat_of(user_id), table.status == "playing"
    may_alter = playing and (seat is not None or caller.actor.manager)
    offered = [
        ("rules", "📖", True),
        ("log", "📜", True),
        ("nudge", "🔔", may_alter and any(s.wait for other, s in enumerate(table.seats) if other != seat)),
        ("pause", "⏸️", may_alter and not table.paused),
        ("resume", "▶️", may_alter and table.paused),
        ("take-back", "⏪", playing and seat is not None and table.seats[seat].last_finished is not None),
        ("replace", "⌛", may_alter and any(other != seat for other in waits.overdue_seats(sitting))),
        ("step-away", "🤖", playing and seat is not None and len(table.humans) > 1),
        ("reclaim", "🪑", playing and seating.kept_seat(sitting, user_id) is not None),
    ]
    buttons = [
        Button(control_id(kind, sitting.id), words(kind), emoji) for kind, emoji, shown in offered if shown
    ]
    await caller.show(Message([Buttons(buttons), Text(small(words("more.help")))]))


async def show(desk: Desk, caller: Caller, press: Press) -> None:
    desk.limits.spend(caller.actor.user_id, "show")
    sitting = await desk.tables.read(press.table_id, caller.actor)
    await caller.say("board-below")
    await desk.publish(sitting, Errand(caller, repost=True))


async def nudge(desk: Desk, caller: Caller, press: Press) -> None:
    async with desk.tables.change(press.table_id, caller.actor) as sitting:
        told = waits.nudge(sitting, caller.actor)
    await _done(desk, caller, sitting, "nudged" if told else "nudged-later")


async def pause(desk: Desk, caller: Caller, press: Press) -> None:
    desk.limits.spend(caller.actor.user_id, "ask")
    async with desk.tables.change(press.table_id, caller.actor) as sitting:
        waits.set_paused(sitting, caller.actor, press.kind == "pause")
    await _done(desk, caller, sitting, "done")


async def step_away(desk: Desk, caller: Caller, press: Press, successor: Actor | None = None) -> None:
    async with desk.tables.change(press.table_id, caller.actor) as sitting:
        if successor:
            desk.limits.spend(caller.actor.user_id, "ask")
            await proposals.propose_hand_over(sitting, caller.actor, successor, _turns(desk, sitting.id))
        else:
            seating.leave(sitting, caller.actor)
    kept = seating.kept_seat(sitting, caller.actor.user_id) is not None
    await _done(desk, caller, sitting, "asked-the-others" if successor else "seat-kept" if kept else "done")


async def reclaim(desk: Desk, caller: Caller, press: Press) -> None:
    async with desk.tables.change(press.table_id, caller.actor) as sitting:
        seating.reclaim(sitting, caller.actor)
    await desk.publish(sitting, Errand(caller, "new"))


async def replace(
    desk: Desk, caller: Caller, press: Press, absent: int | None = None, successor: Actor | None = None
) -> None:
    desk.limits.spend(caller.actor.user_id, "ask")
    async with desk.tables.change(press.table_id, caller.actor) as sitting:
        await proposals.propose_replace(sitting, caller.actor, absent, successor, _turns(desk, sitting.id))
    await _proposed(desk, caller, sitting)


async def take_back(desk: Desk, caller: Caller, press: Press) -> None:
    desk.limits.spend(caller.actor.user_id, "ask")
    async with desk.tables.change(press.table_id, caller.actor) as sitting:
        await proposals.propose_take_back(sitting, caller.actor, _turns(desk, sitting.id))
    await _proposed(desk, caller, sitting)


async def end(desk: Desk, caller: Caller, press: Press) -> None:
    desk.limits.spend(caller.actor.user_id, "ask")
    try:
        async with desk.tables.change(press.table_id, caller.actor) as sitting:
            await proposals.propose_end(sitting, caller.actor, _turns(desk, sitting.id))
    except Damaged:
        await desk.tables.discard(press.table_id, caller.actor)
        await caller.say("discarded")
    else:
        await _proposed(desk, caller, sitting)


async def vote(desk: Desk, caller: Caller, press: Press) -> None:
    async with desk.tables.change(press.table_id, caller.actor) as sitting:
        agree, seat = press.argument(1) == "yes", sitting.table.seat_of(caller.actor.user_id)
        await proposals.vote(sitting, caller.actor, press.number(0), agree, _turns(desk, sitting.id))
    if seat is None and sitting.table.seat_of(caller.actor.user_id) is not None:
        await desk.publish(sitting, Errand(caller, "new"))
    else:
        await _done(desk, caller, sitting, "vote-counted")
