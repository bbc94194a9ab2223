"""What belongs to a person and not to one table: their games, and being forgotten."""

import asyncio

from bot.tables import clocks, idle
from bot.tables.model import Actor, Refused, Table
from bot.ui.controls import Press, control_id
from bot.ui.markup import bold, escape, heading
from bot.ui.messages.clocks import timestamp
from bot.ui.messages.outcome import bring_back_button
from bot.ui.messages.parts import Button, Buttons, Message, Text
from bot.ui.messages.records import game_label
from bot.ui.responder import Responder
from bot.ui.services import Services
from bot.ui.snapshot import TableSnapshot
from rendering.words import Words

PUT_AWAY_SHOWN = 5


def _place(table: Table, words: Words) -> str:
    if not table.is_practice:
        return f"<#{table.channel_id}>"
    return f"· {escape(words('practice-second-try' if table.second_try else 'practice'))}"


def _standing(snapshot: TableSnapshot, responder: Responder) -> tuple[int, float, str] | None:
    """For a table that the caller is part of: a rank and a time to sort by, and a line."""
    table, words, user_id = snapshot.table, responder.words, responder.actor.user_id
    person, seat = table.person_of(user_id), table.seat_of(user_id)
    presenter = snapshot.presenter(responder.actor.language)
    if any(person in proposal.undecided for proposal in table.proposals):
        rank, state = 0, words("games-asked")
    elif table.status == "lobby" and person is not None and person == table.organiser:
        rank, state = 2, words("games-hosting")
    elif not any(person in (each.person, each.kept_for) for each in table.seats):
        return None
    elif table.status == "lobby":
        rank, state = (2, words("games-lobby")) if seat is not None else (0, words("games-invited"))
    elif seat is None or table.paused:
        rank, state = 3, words("games-away" if seat is None else "paused")
    elif seat in snapshot.loaded.waiting:
        rank, state = 0, words("games-your-turn")
    else:
        rank, state = (
            1,
            f"{words('waiting-for')} {words.join([presenter.names[s] for s in snapshot.loaded.waiting])}",
        )
    link = f"[{escape(presenter.table_words('game-name'))}]({snapshot.link})"
    if table.second_try:
        link = escape(presenter.table_words("game-name"))
    shown = bold(state) if rank == 0 else escape(state)
    if seat is not None and (due := clocks.deadline(snapshot.loaded, seat)):
        shown += f" · ⏱️ {timestamp(due)}"
    return rank, table.changed_at, f"{presenter.emoji} {link} {_place(table, words)} · {shown}"


async def _snapshots(services: Services, actor: Actor, table_ids: list[int]) -> list[TableSnapshot]:
    """In a server, only that server's tables."""
    found = []
    for table_id in table_ids:
        try:
            loaded = await services.tables.read(table_id)
        except Refused:
            continue
        if actor.guild_id in (None, loaded.table.guild_id):
            found.append(services.sync.snapshot(loaded))
    return found


async def list_games(services: Services, responder: Responder) -> None:
    actor, words, tables = responder.actor, responder.words, services.tables
    playing = await _snapshots(services, actor, await tables.tables_of(actor.user_id))
    said = [line for *_, line in sorted(filter(None, (_standing(each, responder) for each in playing)))]
    put_away = await _snapshots(services, actor, await tables.put_away_tables_of(actor.user_id))
    own = [each for each in put_away if idle.may_bring_back(each.table, actor.user_id)]
    buttons = [
        Button(control_id("hand", each.loaded.id), words("practice-second-try.go-on"), "🔁")
        for each in playing
        if each.table.second_try
    ]
    for place, each in enumerate(
        sorted(own, key=lambda each: -each.table.changed_at)[:PUT_AWAY_SHOWN], start=1
    ):
        name, table = f"{game_label(each.table.game, words.language)} ({place})", each.table
        last_played = timestamp(table.changed_at, "d")
        said.append(f"{escape(name)} {_place(table, words)} · {escape(words('put-away'))} · {last_played}")
        buttons.append(bring_back_button(each.loaded.id, f"{words('bring-back')} ({place})"))
    if not said:
        raise Refused("no-games")
    await responder.show(Message([*Message.of(heading(words("games-title")), *said).parts, Buttons(buttons)]))


async def ask_to_forget(services: Services, responder: Responder) -> None:
    confirm = Button(control_id("forget", 0), responder.words("forget-confirm"), style="risky")
    await responder.show(Message([Text(escape(responder.words("forget-warning"))), Buttons([confirm])]))


async def forget(services: Services, responder: Responder, press: Press) -> None:
    # The leagues first, so that none opens another table for them meanwhile.
    for league_id in await services.leagues.forget(responder.actor.user_id):
        services.league_runner.wake(league_id)
    changed = await services.members.forget(responder.actor)
    services.postponed.pop(responder.actor.user_id, None)
    services.closed_dms.forget(responder.actor.user_id)
    try:
        await services.tables.store.erase_deleted()
        await responder.turn_page(Message.of(escape(responder.words("forgotten-now"))))
    finally:
        await asyncio.gather(*map(services.sync.settled, changed))
        # Only now have the deliveries let go of the person's DM channel.
        await services.tables.store.erase_deleted()
        services.tables.scheduled.send(services.tables.clock())
