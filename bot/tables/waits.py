"""Who is being waited for, and when they are alerted, reminded and nudged."""

from typing import Literal

from bot.tables.model import Actor, Note, Notice, Refused, Wait
from bot.tables.options import MINUTE, pace_of
from bot.tables.sitting import Sitting

MAX_REMINDERS = 4
UNFINISHED_AFTER = MINUTE
# Computers answer within this, so the person who handed over to them is still looking.
STILL_LOOKING = 30
KEPT_NOTICES = 12


def notify(
    sitting: Sitting, kind: Literal["reminder", "unfinished", "nudge", "proposal"], about: int
) -> None:
    table = sitting.table
    table.notices = [*table.notices[1 - KEPT_NOTICES :], Notice(table.next_number(), kind, about)]


def update_waits(sitting: Sitting) -> None:
    """Open and close waits to match the game, and call for a new table message when people are up."""
    table, now, passed = sitting.table, sitting.now, sitting.writes.turn_passed
    waiting = [] if table.paused else sitting.waiting
    call = False
    for index, seat in enumerate(table.seats):
        if index not in waiting or seat.person is None:
            seat.wait = None
        elif seat.wait is None or passed:
            looking = seat.person == table.last_presser and now - table.last_press_at < STILL_LOOKING
            quiet = sitting.preferences_of(table.user_at(index)).is_quiet(now)
            seat.wait = Wait(
                table.next_number(), now, now, "none" if looking else "later" if quiet else "now"
            )
            call = call or passed or not looking
    table.call += call


def _next_reminder(sitting: Sitting, seat: int) -> float | None:
    wait = sitting.table.seats[seat].wait
    preferences = sitting.preferences_of(sitting.table.user_at(seat))
    if wait is None or preferences.ping == "none":
        return None
    minutes = preferences.reminder_minutes
    interval = pace_of(sitting.table).first_reminder if minutes is None else minutes * MINUTE
    if wait.alert == "later":
        moment = wait.since
    elif wait.unfinished == "yes":
        moment = wait.since + UNFINISHED_AFTER
    elif interval and wait.reminders < MAX_REMINDERS:
        moment = wait.told_at + interval * 2**wait.reminders
    else:
        return None
    return preferences.first_waking(max(moment, sitting.now))


def _expiry(sitting: Sitting) -> float:
    return sitting.table.changed_at + pace_of(sitting.table).lobby_life


def next_due(sitting: Sitting) -> float | None:
    if sitting.table.status == "lobby":
        return _expiry(sitting)
    moments = (_next_reminder(sitting, seat) for seat in range(len(sitting.table.seats)))
    return min((moment for moment in moments if moment is not None), default=None)


def fire_timers(sitting: Sitting) -> None:
    table = sitting.table
    if table.status == "lobby" and _expiry(sitting) <= sitting.now:
        table.status = "ended"
        sitting.note(Note("expired"))
    for index, seat in enumerate(table.seats):
        moment = _next_reminder(sitting, index)
        if (wait := seat.wait) is None or moment is None or moment > sitting.now:
            continue
        wait.told_at = sitting.now
        notify(sitting, "unfinished" if wait.unfinished == "yes" else "reminder", wait.number)
        if wait.unfinished == "yes":
            wait.unfinished = "reminded"
        elif wait.alert != "later":
            wait.reminders += 1
        wait.alert = "none"


def nudge(sitting: Sitting, actor: Actor) -> None:
    """Alert everyone else who is waited for, unless they were alerted lately or are in their quiet hours."""
    sitting.require_playing()
    table, now = sitting.table, sitting.now
    person = sitting.require_authority(actor)
    waits = {
        index: seat.wait for index, seat in enumerate(table.seats) if seat.wait and seat.person != person
    }
    if not waits:
        raise Refused("paused" if table.paused else "nobody-to-nudge")
    awake = [
        wait for seat, wait in waits.items() if not sitting.preferences_of(table.user_at(seat)).is_quiet(now)
    ]
    if not awake:
        raise Refused("nudge-quiet")
    gap = pace_of(table).nudge_gap
    ready = [wait for wait in awake if wait.nudged_at is None or now >= wait.nudged_at + gap]
    if not ready:
        soonest = min((wait.nudged_at or now) + gap for wait in awake)
        raise Refused("nudge-too-soon", minutes=int((soonest - now) // MINUTE) + 1)
    for wait in ready:
        wait.nudged_at = wait.told_at = now
        notify(sitting, "nudge", wait.number)


def set_paused(sitting: Sitting, actor: Actor, paused: bool) -> None:
    """A pause stops moves, reminders and the time limit. They start afresh when it ends."""
    sitting.require_playing()
    person = sitting.require_authority(actor)
    if sitting.table.paused == paused:
        raise Refused("paused" if paused else "not-paused")
    sitting.table.paused = paused
    sitting.pressed(actor)
    sitting.note(Note("paused" if paused else "resumed", person))


def overdue_seats(sitting: Sitting) -> list[int]:
    limit = pace_of(sitting.table).time_limit
    return [
        i
        for i, seat in enumerate(sitting.table.seats)
        if seat.wait and sitting.now - seat.wait.since >= limit
    ]
