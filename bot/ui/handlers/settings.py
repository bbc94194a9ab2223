"""/settings, and the choice that an ambiguous time zone needs."""

import asyncio
from typing import Any

import msgspec

from bot.tables import holidays, zone_names
from bot.tables.model import Refused
from bot.tables.preferences import Preferences
from bot.tables.time_zones import local_time, zone_label
from bot.ui.controls import Press, control_id
from bot.ui.markup import escape, heading, lines, small
from bot.ui.messages.clocks import with_time
from bot.ui.messages.parts import MENU_LENGTH, Item, Menu, Message, Part, Text
from bot.ui.responder import Responder
from bot.ui.services import Services
from rendering.words import Words


def _clock_face(zone: str, now: float) -> str:
    return f"{local_time(zone, now):%H:%M}"


def _settings_text(chosen: Preferences, now: float, words: Words) -> Text:
    when = words(f"reminders-{'pace' if chosen.reminder_minutes is None else chosen.reminder_minutes}")
    said = [
        words("settings-ping", style=words(f"ping-{chosen.ping}")),
        words("settings-reminders", when=when),
        words("settings-zone", zone=zone_label(chosen.time_zone), time=_clock_face(chosen.time_zone, now)),
        words("settings-no-quiet")
        if chosen.quiet_from == chosen.quiet_until
        else words("settings-quiet", start=f"{chosen.quiet_from:02}:00", end=f"{chosen.quiet_until:02}:00"),
        words("settings-text-on" if chosen.text_mode else "settings-text-off"),
        words(f"settings-dms-{'off' if not chosen.dms else 'refused' if chosen.dm_refusal else 'on'}"),
    ]
    days = {"days": holidays.days_left(chosen, now), "allowance": holidays.ALLOWANCE_DAYS}
    if until := chosen.holiday_until(now):
        holiday = with_time(words, "settings-holiday", until, "f", **days)
    else:
        holiday = escape(words("settings-no-holiday", **days))
    return Text(
        "\n".join(
            [heading(words("settings-title")), lines(said), holiday, small(words("settings-title.help"))]
        )
    )


def _zone_choice(typed: str, zones: list[str], now: float, words: Words) -> list[Part]:
    items = [
        Item(zone, f"{_clock_face(zone, now)} · {zone_names.place_name(zone, words.language)}", zone)
        for zone in sorted(zones[:MENU_LENGTH], key=lambda zone: local_time(zone, now).replace(tzinfo=None))
    ]
    return [
        Text(escape(words("zone-ambiguous", name=typed))),
        Menu(control_id("zone", 0), words("zone-menu"), items),
    ]


async def _save(services: Services, user_id: int, changes: dict[str, Any]) -> Preferences:
    chosen = await services.members.preferences(user_id)
    if changes:
        services.limits.spend(user_id, "settings")
        if (days := changes.pop("holiday", None)) is not None:
            chosen = holidays.with_holiday(chosen, days, services.tables.clock())
        if changes.get("dms") or changes.get("ping") == "dm":
            changes["dm_refusal"] = None
            services.closed_dms.forget(user_id)
        chosen = msgspec.structs.replace(chosen, **changes)
        await services.members.set_preferences(user_id, chosen)
    return chosen


async def change_settings(services: Services, responder: Responder, changes: dict[str, Any]) -> None:
    """With an ambiguous zone, the other changes are made at once."""
    typed, zones = changes.pop("time_zone", None), []
    if typed is not None:
        zones = await asyncio.to_thread(zone_names.find_zones, typed)
        if len(zones) == 1:
            changes["time_zone"] = zones.pop()
    chosen = await _save(services, responder.actor.user_id, changes)
    now, words = services.tables.clock(), responder.words
    choice = _zone_choice(typed, zones, now, words) if zones else []
    await responder.show(Message([_settings_text(chosen, now, words), *choice]))


async def choose_zone(services: Services, responder: Responder, press: Press) -> None:
    if press.value not in await asyncio.to_thread(zone_names.all_zones):
        raise Refused("unknown-control")
    chosen = await _save(services, responder.actor.user_id, {"time_zone": press.value})
    await responder.turn_page(Message([_settings_text(chosen, services.tables.clock(), responder.words)]))
