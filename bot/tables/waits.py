"""Who is being waited for, and when they are alerted, reminded and nudged."""

import math
from collections.abc import Sequence

from bot.tables.model import Actor, Note, Notice, NoticeKind, Proposal, Refused, Wait
from bot.tables.options import MINUTE, pace_of
from bot.tables.sitting import Sitting

MAX_REMINDERS = 4
UNFINISHED_AFTER = MINUTE
# Computers answer within this, so the person who handed over to them is still looking.
STILL_LOOKING = 30
KEPT_NOTICES = 12


def _notify(sitting: Sitting, kind: NoticeKind, about: int, people: Sequence[int] = ()) -> None:
    table = sitting.table
    notice = Notice(table.next_number(), kind, about, list(people))
    table.notices = [*table.notices[1 - KEPT_NOTICES :], notice]


def _waking(sitting: Sitting, person: int) -> float:
    return sitting.preferences_of(sitting.table.people[person].user_id).first_waking(sitting.now)


def call_to_vote(sitting: Sitting, proposal: Proposal, people: Sequence[int]) -> None:
    """Ask those who have yet to answer: now, or when their quiet hours end."""
    asked = [person for person in people if person in proposal.undecided]
    proposal.asleep = [person for person in asked if _waking(sitting, person) > sitting.now]
    if awake := [person for person in asked if person not in proposal.asleep]:
        _notify(sitting, "proposal", proposal.number, awake)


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
    elif not interval:
        return None
    elif wait.unfinished == "yes":
        moment = wait.since + UNFINISHED_AFTER
    elif wait.reminders < MAX_REMINDERS:
        moment = wait.told_at + interval * 2**wait.reminders
    else:
        return None
    return preferences.first_waking(max(moment, sitting.now))


def _expiry(sitting: Sitting) -> float:
    return sitting.table.changed_at + pace_of(sitting.table).lobby_life


def next_due(sitting: Sitting) -> float | None:
    table = sitting.table
    moments = [
        _expiry(sitting) if table.status == "lobby" else None,
        *(_next_reminder(sitting, seat) for seat in range(len(table.seats))),
        *(_waking(sitting, person) for proposal in table.proposals for person in proposal.asleep),
    ]
    return min((moment for moment in moments if moment is not None), default=None)


def fire_timers(sitting: Sitting) -> None:
    table = sitting.table
    if table.status == "lobby" and _expiry(sitting) <= sitting.now:
        table.status = "ended"
        sitting.note(Note("expired"))
    for proposal in table.proposals:
        call_to_vote(sitting, proposal, proposal.asleep)
    for index, seat in enumerate(table.seats):
        moment = _next_reminder(sitting, index)
        if (wait := seat.wait) is None or moment is None or moment > sitting.now:
            continue
        wait.told_at = sitting.now
        _notify(sitting, "unfinished" if wait.unfinished == "yes" else "reminder", wait.number)
        if wait.unfinished == "yes":
            wait.unfinished = "reminded"
        elif wait.alert != "later":
            wait.reminders += 1
        wait.alert = "none"


def nudge(sitting: Sitting, actor: Actor) -> bool:
    """Alert everyone else who is waited for and was not nudged lately.

    Those in their quiet hours are told when these end. Returns whether anybody is told now.
    """
    sitting.require_playing()
    table, now = sitting.table, sitting.now
    person = sitting.require_authority(actor)
    waits = {
        index: seat.wait for index, seat in enumerate(table.seats) if seat.wait and seat.person != person
    }
    if not waits:
        raise Refused("paused" if table.paused else "nobody-to-nudge")
    gap, told = pace_of(table).nudge_gap, False
    allowed = {seat: now if wait.nudged_at is None else wait.nudged_at + gap for seat, wait in waits.items()}
    if (soonest := min(allowed.values())) > now:
        raise Refused("nudge-too-soon", minutes=math.ceil((soonest - now) / MINUTE))
    for seat, wait in waits.items():
        if allowed[seat] > now:
            continue
        wait.nudged_at = now
        if sitting.preferences_of(table.user_at(seat)).is_quiet(now):
            wait.alert = "later"
        else:
            wait.told_at, told = now, True
            _notify(sitting, "nudge", wait.number)
    return told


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
