"""What belongs to a person and not to one table: their games, settings, record, and being forgotten."""

from difflib import get_close_matches
from functools import cache
from typing import Any
from zoneinfo import available_timezones

import msgspec

from bot.tables.model import Actor, Refused
from bot.tables.ratings import shown_rating
from bot.ui.controls import Press, control_id
from bot.ui.delivery.sync import SyncRequest
from bot.ui.markup import bold, escape, heading, lines, small
from bot.ui.messages.parts import Button, Buttons, Message, Text
from bot.ui.responder import Responder
from bot.ui.services import Services
from bot.ui.snapshot import TableSnapshot
from games.registry import game_names
from rendering.registry import presenter_class
from rendering.words import Words

LEADERS = 15


def _game_label(game: str, language: str) -> str:
    return f"{presenter_class(game).emoji} {Words(language, game)('game-name')}"


def _standing(snapshot: TableSnapshot, responder: Responder) -> tuple[int, float, str] | None:
    """For a table that the caller is part of: a rank and a time to sort by, and a line."""
    table, words, user_id = snapshot.table, responder.words, responder.actor.user_id
    person, seat = table.person_of(user_id), table.seat_of(user_id)
    presenter = snapshot.presenter(responder.actor.language)
    if any(person in proposal.undecided for proposal in table.proposals):
        rank, state = 0, words("games-asked")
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
    shown = bold(state) if rank == 0 else escape(state)
    return rank, table.changed_at, f"{presenter.emoji} {link} <#{table.channel_id}> · {shown}"


async def list_games(services: Services, responder: Responder) -> None:
    """In a server, that server's tables. In a DM, all of them."""
    found = []
    for table_id in await services.tables.tables_of(responder.actor.user_id):
        try:
            snapshot = services.sync.snapshot(await services.tables.read(table_id))
        except Refused:
            continue
        if responder.actor.guild_id in (None, snapshot.table.guild_id) and (
            standing := _standing(snapshot, responder)
        ):
            found.append(standing)
    if not found:
        raise Refused("no-games")
    await responder.show(
        Message.of(heading(responder.words("games-title")), *(line for *_, line in sorted(found)))
    )


@cache
def time_zones() -> dict[str, str]:
    return {zone.casefold(): zone for zone in sorted(available_timezones()) if zone != "localtime"}


def _time_zone(typed: str) -> str:
    zones, wanted = time_zones(), typed.strip().casefold().replace(" ", "_")
    cities = {name.rpartition("/")[2]: zone for name, zone in zones.items()} | zones
    if wanted not in cities:
        raise Refused(
            "unknown-zone", name=typed[:100], nearest=cities[get_close_matches(wanted, cities, 1, 0)[0]]
        )
    return cities[wanted]


async def change_settings(services: Services, responder: Responder, changes: dict[str, Any]) -> None:
    user_id, words = responder.actor.user_id, responder.words
    now = await services.members.preferences(user_id)
    if "time_zone" in changes:
        changes["time_zone"] = _time_zone(changes["time_zone"])
    if changes:
        services.limits.spend(user_id, "settings")
        now = msgspec.structs.replace(now, **changes)
        await services.members.set_preferences(user_id, now)
    when = words(f"reminders-{'pace' if now.reminder_minutes is None else now.reminder_minutes}")
    said = [
        words("settings-ping", style=words(f"ping-{now.ping}")),
        words("settings-reminders", when=when),
        words("settings-zone", zone=now.time_zone),
        words("settings-no-quiet")
        if now.quiet_from == now.quiet_until
        else words("settings-quiet", start=f"{now.quiet_from:02}:00", end=f"{now.quiet_until:02}:00"),
        words("settings-text-on" if now.text_mode else "settings-text-off"),
    ]
    await responder.show(
        Message.of(heading(words("settings-title")), lines(said), small(words("settings-title.help")))
    )


async def stats(services: Services, responder: Responder, member: Actor) -> None:
    words, said = responder.words, []
    for record, rating in await services.members.record(responder.actor.guild_id or 0, member.user_id):
        rated = words("stats-rating", rating=shown_rating(rating), games=rating.games) if rating else ""
        line = words(
            "stats-line", played=record.played, won=record.won, best=record.best, mean=round(record.mean)
        )
        said += [
            bold(_game_label(record.game, words.language)),
            escape(f"{line} {rated or words('stats-unrated')}"),
        ]
    if not said:
        raise Refused("no-record", name=member.name)
    await responder.show(Message.of(heading(words("stats-title", name=member.name)), *said))


async def leaderboard(services: Services, responder: Responder, game: str | None) -> None:
    words, said = responder.words, []
    for name in [game] if game else game_names():
        leaders = await services.members.leaders(responder.actor.guild_id or 0, name, LEADERS)
        rows = [
            words("leader-line", place=place, name=each.name, rating=shown_rating(each), games=each.games)
            for place, each in enumerate(leaders, start=1)
        ]
        said += [heading(_game_label(name, words.language)), lines(rows or [words("leaders-none")])]
    await responder.show(Message.of(*said, small(words("leaders-note"))))


async def ask_to_forget(services: Services, responder: Responder) -> None:
    confirm = Button(control_id("forget", 0), responder.words("forget-confirm"), style="risky")
    await responder.show(Message([Text(escape(responder.words("forget-warning"))), Buttons([confirm])]))


async def forget(services: Services, responder: Responder, press: Press) -> None:
    changed = await services.members.forget(responder.actor)
    services.postponed.pop(responder.actor.user_id, None)
    await responder.turn_page(Message.of(escape(responder.words("forgotten-now"))))
    for table_id in changed:
        await services.sync.panels.forget(table_id, responder.actor.user_id)
        await services.sync.deliver(await services.tables.read(table_id), SyncRequest())
    # Only now have the deliveries let go of the person's DM channel.
    await services.members.erase_traces()
