"""Running a table: nudges, pauses, take-backs, votes and the end."""

from functools import partial

from bot.tables import clocks, endings, pauses, proposals, recovery, waits
from bot.tables.loaded import LoadedTable
from bot.tables.model import Damaged
from bot.tables.proposals import TurnReader
from bot.ui.confirm import Question, require_confirmation, say_outcome
from bot.ui.controls import Press, control_id
from bot.ui.delivery.sync import SyncRequest
from bot.ui.markup import small
from bot.ui.membership import check_members
from bot.ui.messages.clocks import clock_summary
from bot.ui.messages.outcome import review_button
from bot.ui.messages.parts import Button, Buttons, Message, Text
from bot.ui.messages.proposals import price_of
from bot.ui.responder import Responder
from bot.ui.services import Services


def turn_reader(services: Services, table_id: int) -> TurnReader:
    return partial(services.tables.saved_state, "turns", table_id)


async def done(services: Services, responder: Responder, press: Press, loaded: LoadedTable, key: str) -> None:
    await say_outcome(responder, press, key)
    await services.publish(loaded, SyncRequest(responder))


async def proposed(services: Services, responder: Responder, press: Press, loaded: LoadedTable) -> None:
    person = loaded.table.person_of(responder.actor.user_id)
    pending = any(person == each.proposer or person in each.agreed for each in loaded.table.proposals)
    await done(services, responder, press, loaded, "asked-the-others" if pending else "done")


async def more(services: Services, responder: Responder, press: Press) -> None:
    loaded = await services.tables.read(press.table_id, responder.actor)
    words, user_id = responder.words, responder.actor.user_id
    if loaded.table.seat_of(user_id) is not None or responder.actor.manager:
        loaded = await check_members(responder.interaction.client, services.tables, loaded, loaded.waiting)
    table = loaded.table
    seat, playing = table.seat_of(user_id), table.status == "playing"
    may_alter, seated = (
        playing and (seat is not None or responder.actor.manager),
        playing and seat is not None,
    )
    offered = [
        ("rules", "📖", True),
        ("log", "📜", True),
        ("nudge", "🔔", may_alter and any(s.wait for other, s in enumerate(table.seats) if other != seat)),
        ("pause", "⏸️", may_alter and not table.paused),
        ("resume", "▶️", may_alter and table.paused),
        ("take-back", "⏪", playing and seat is not None and table.seats[seat].last_finished is not None),
        ("replace", "⌛", may_alter and any(other != seat for other in clocks.replaceable_seats(loaded))),
        ("take-win", "🏆", seated and seat == endings.last_remaining(table)),
        ("step-away", "🤖", seated and len(table.humans) > 1),
        ("resign", "🏳️", seated and seat != endings.last_remaining(table)),
        ("reclaim", "🪑", playing and table.kept_seat(user_id) is not None),
    ]
    buttons = [
        Button(control_id(kind, loaded.id), words(kind), emoji) for kind, emoji, shown in offered if shown
    ]
    buttons += [review_button(table.second_try.table, words("coach-back"))] if table.second_try else []
    remark = "" if table.second_try else small(words("practice.more" if table.in_dm else "more.help"))
    await responder.show(Message([clock_summary(loaded, words), Buttons(buttons), Text(remark)]))


async def show(services: Services, responder: Responder, press: Press) -> None:
    services.limits.spend(responder.actor.user_id, "show")
    loaded = await services.tables.read(press.table_id, responder.actor)
    await responder.say("board-below")
    await services.publish(loaded, SyncRequest(responder, repost=True))


async def nudge(services: Services, responder: Responder, press: Press) -> None:
    async with services.tables.change(press.table_id, responder.actor) as loaded:
        told = waits.nudge(loaded, responder.actor)
    await done(services, responder, press, loaded, "nudged" if told else "nudged-later")


async def pause(services: Services, responder: Responder, press: Press) -> None:
    services.limits.spend(responder.actor.user_id, "ask")
    async with services.tables.change(press.table_id, responder.actor) as loaded:
        await proposals.propose_pause(loaded, responder.actor, turn_reader(services, loaded.id))
    table = loaded.table
    outcome = "paused-briefly" if table.short_pause else "done" if table.paused else "pause-needs-consent"
    await done(services, responder, press, loaded, outcome)


async def resume(services: Services, responder: Responder, press: Press) -> None:
    services.limits.spend(responder.actor.user_id, "ask")
    async with services.tables.change(press.table_id, responder.actor) as loaded:
        pauses.resume(loaded, responder.actor)
    await done(services, responder, press, loaded, "done")


async def take_back(services: Services, responder: Responder, press: Press) -> None:
    words = responder.words
    async with services.tables.change(press.table_id, responder.actor) as loaded:
        await proposals.propose_take_back(loaded, responder.actor, turn_reader(services, loaded.id))
        if loaded.writes.erase_moves_after is not None:
            said, target = [words("ask-take-back.after")], str(loaded.writes.erase_moves_after)
            require_confirmation(
                press, Question(words("ask-take-back"), said, words("ask-take-back.yes"), target)
            )
        services.limits.spend(responder.actor.user_id, "ask")
    await proposed(services, responder, press, loaded)


async def ask_for_hints(services: Services, responder: Responder, press: Press) -> None:
    """What Hint does at a rated table, until everyone has agreed."""
    words = responder.words
    async with services.tables.change(press.table_id, responder.actor) as loaded:
        said = [words("ask-hint.after"), price_of("hint", loaded.table, words)]
        await proposals.propose_hint(loaded, responder.actor, turn_reader(services, loaded.id))
        require_confirmation(press, Question(words("ask-hint"), said, words("ask-hint.yes")))
        services.limits.spend(responder.actor.user_id, "ask")
    await proposed(services, responder, press, loaded)


async def take_win(services: Services, responder: Responder, press: Press) -> None:
    words = responder.words
    async with services.tables.change(press.table_id, responder.actor) as loaded:
        endings.take_win(loaded, responder.actor)
        require_confirmation(
            press, Question(words("ask-take-win"), [words("ask-take-win.after")], words("take-win"))
        )
    await done(services, responder, press, loaded, "done")


async def end(services: Services, responder: Responder, press: Press) -> None:
    actor, words = responder.actor, responder.words
    try:
        async with services.tables.change(press.table_id, actor) as loaded:
            said = [price_of("end", loaded.table, words), words("ask-end.after")]
            await proposals.propose_end(loaded, actor, turn_reader(services, loaded.id))
            if loaded.is_referee(actor):
                require_confirmation(press, Question(words("ask-end"), said, words("ask-end.yes")))
            services.limits.spend(actor.user_id, "ask")
    except Damaged:
        await services.tables.discard(press.table_id, actor)
        await responder.say("discarded")
    else:
        await proposed(services, responder, press, loaded)


async def recover(services: Services, responder: Responder, press: Press) -> None:
    loaded = await recovery.recover(services.tables, press.table_id, responder.actor)
    await responder.say("recovered")
    await services.publish(loaded, SyncRequest(responder, repost=True))


async def vote(services: Services, responder: Responder, press: Press) -> None:
    async with services.tables.change(press.table_id, responder.actor) as loaded:
        agree, seat = press.argument(1) == "yes", loaded.table.seat_of(responder.actor.user_id)
        await proposals.vote(
            loaded, responder.actor, press.number(0), agree, turn_reader(services, loaded.id)
        )
    if seat is None and loaded.table.seat_of(responder.actor.user_id) is not None:
        await services.publish(loaded, SyncRequest(responder, "new"))
    else:
        await done(services, responder, press, loaded, "vote-counted")
