"""What belongs to a person and not to one table: their games, settings, record, and being forgotten."""

from difflib import get_close_matches
from functools import cache
from typing import Any
from zoneinfo import available_timezones

import msgspec

from bot.storage import people
from bot.tables.model import Actor, Refused
from bot.tables.ratings import shown_rating
from bot.ui.caller import Caller
from bot.ui.controls import Press, control_id
from bot.ui.desk import Desk
from bot.ui.markup import bold, escape, heading, lines, small
from bot.ui.messages.parts import Button, Buttons, Message, Text
from bot.ui.scene import Scene, read_scene
from games.registry import game_names
from rendering.registry import presenter_class
from rendering.words import Words

LEADERS = 15


def _game_label(game: str, language: str) -> str:
    return f"{presenter_class(game).emoji} {Words(language, game)('game-name')}"


def _standing(scene: Scene, caller: Caller) -> tuple[int, float, str] | None:
    """For a table that the caller is part of: a rank and a time to sort by, and a line."""
    table, words, user_id = scene.table, caller.words, caller.actor.user_id
    person, seat = table.person_of(user_id), table.seat_of(user_id)
    presenter = scene.presenter(caller.actor.language)
    if any(person in proposal.undecided for proposal in table.proposals):
        rank, state = 0, words("games-asked")
    elif not any(person in (each.person, each.kept_for) for each in table.seats):
        return None
    elif table.status == "lobby":
        rank, state = (2, words("games-lobby")) if seat is not None else (0, words("games-invited"))
    elif seat is None or table.paused:
        rank, state = 3, words("games-away" if seat is None else "paused")
    elif seat in scene.sitting.waiting:
        rank, state = 0, words("games-your-turn")
    else:
        rank, state = (
            1,
            f"{words('waiting-for')} {words.join([presenter.names[s] for s in scene.sitting.waiting])}",
        )
    link = f"[{escape(presenter.table_words('game-name'))}]({scene.link})"
    shown = bold(state) if rank == 0 else escape(state)
    return rank, table.changed_at, f"{presenter.emoji} {link} <#{table.channel_id}> · {shown}"


async def list_games(desk: Desk, caller: Caller) -> None:
    """In a server, that server's tables. In a DM, all of them."""
    found = []
    for table_id in await desk.tables.tables_of(caller.actor.user_id):
        try:
            scene = await read_scene(desk.tables, table_id)
        except Refused:
            continue
        if caller.actor.guild_id in (None, scene.table.guild_id) and (standing := _standing(scene, caller)):
            found.append(standing)
    if not found:
        raise Refused("no-games")
    await caller.show(Message.of(heading(caller.words("games-title")), *(line for *_, line in sorted(found))))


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


async def change_settings(desk: Desk, caller: Caller, changes: dict[str, Any]) -> None:
    user_id, words = caller.actor.user_id, caller.words
    now, tables = await desk.tables.preferences(user_id), []
    if "time_zone" in changes:
        changes["time_zone"] = _time_zone(changes["time_zone"])
    if changes:
        desk.limits.spend(user_id, "settings")
        now = msgspec.structs.replace(now, **changes)
        tables = await desk.tables.set_preferences(user_id, now)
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
    await caller.show(
        Message.of(heading(words("settings-title")), lines(said), small(words("settings-title.help")))
    )
    for table_id in tables:
        await desk.show(table_id)


async def stats(desk: Desk, caller: Caller, member: Actor) -> None:
    guild_id, words, database = caller.actor.guild_id or 0, caller.words, desk.tables.database
    said = []
    for record in await database.read(people.records, guild_id, member.user_id):
        rating = await database.read(people.rating, guild_id, record.game, member.user_id)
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
    await caller.show(Message.of(heading(words("stats-title", name=member.name)), *said))


async def leaderboard(desk: Desk, caller: Caller, game: str | None) -> None:
    words, said = caller.words, []
    for name in [game] if game else game_names():
        leaders = await desk.tables.database.read(people.leaders, caller.actor.guild_id or 0, name, LEADERS)
        rows = [
            words("leader-line", place=place, name=each.name, rating=shown_rating(each), games=each.games)
            for place, each in enumerate(leaders, start=1)
        ]
        said += [heading(_game_label(name, words.language)), lines(rows or [words("leaders-none")])]
    await caller.show(Message.of(*said, small(words("leaders-note"))))


async def ask_to_forget(desk: Desk, caller: Caller) -> None:
    confirm = Button(control_id("forget", 0), caller.words("forget-confirm"), style="risky")
    await caller.show(Message([Text(escape(caller.words("forget-warning"))), Buttons([confirm])]))


async def forget(desk: Desk, caller: Caller, press: Press) -> None:
    changed = await desk.tables.forget(caller.actor)
    desk.postponed.pop(caller.actor.user_id, None)
    await caller.turn_page(Message.of(escape(caller.words("forgotten-now"))))
    for table_id in changed:
        await desk.courier.panels.forget(table_id, caller.actor.user_id)
        if (await desk.tables.read(table_id)).thinking:
            desk.computers.wake(table_id)
        await desk.show(table_id)
    # Only now have the deliveries let go of the person's DM channel.
    await desk.tables.database.empty_journal()
