"""Who is being waited for, and when they are alerted, reminded and nudged."""

import math
from collections.abc import Sequence

from bot.tables.loaded import LoadedTable
from bot.tables.model import Actor, Note, Notice, NoticeKind, Proposal, Refused, Wait
from bot.tables.options import MINUTE, pace_of

MAX_REMINDERS = 4
UNFINISHED_AFTER = MINUTE
# Computers answer within this, so the person who handed over to them is still looking.
STILL_LOOKING = 30
KEPT_NOTICES = 12


def _notify(loaded: LoadedTable, kind: NoticeKind, about: int, people: Sequence[int] = ()) -> None:
    table = loaded.table
    notice = Notice(table.next_number(), kind, about, list(people))
    table.notices = [*table.notices[1 - KEPT_NOTICES :], notice]


def _waking(loaded: LoadedTable, person: int) -> float:
    return loaded.preferences_of(loaded.table.people[person].user_id).first_waking(loaded.now)


def call_to_vote(loaded: LoadedTable, proposal: Proposal, people: Sequence[int]) -> None:
    """Ask those who have yet to answer: now, or when their quiet hours end."""
    asked = [person for person in people if person in proposal.undecided]
    proposal.asleep = [person for person in asked if _waking(loaded, person) > loaded.now]
    if awake := [person for person in asked if person not in proposal.asleep]:
        _notify(loaded, "proposal", proposal.number, awake)


def update_waits(loaded: LoadedTable) -> None:
    """Open and close waits to match the game, and ask for a new table message when people are up."""
    table, now, passed = loaded.table, loaded.now, loaded.writes.turn_passed
    waiting = [] if table.paused else loaded.waiting
    new_board = False
    for index, seat in enumerate(table.seats):
        if index not in waiting or seat.person is None:
            seat.wait = None
        elif seat.wait is None or passed:
            looking = seat.person == table.last_presser and now - table.last_press_at < STILL_LOOKING
            quiet = loaded.preferences_of(table.user_at(index)).is_quiet(now)
            seat.wait = Wait(
                table.next_number(), now, now, "none" if looking else "later" if quiet else "now"
            )
            new_board = new_board or passed or not looking
    table.board_number += new_board


def _next_reminder(loaded: LoadedTable, seat: int) -> float | None:
    wait = loaded.table.seats[seat].wait
    preferences = loaded.preferences_of(loaded.table.user_at(seat))
    if wait is None or preferences.ping == "none":
        return None
    minutes = preferences.reminder_minutes
    interval = pace_of(loaded.table).first_reminder if minutes is None else minutes * MINUTE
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
    return preferences.first_waking(max(moment, loaded.now))


def _expiry(loaded: LoadedTable) -> float:
    return loaded.table.changed_at + pace_of(loaded.table).lobby_life


def next_due(loaded: LoadedTable) -> float | None:
    table = loaded.table
    moments = [
        _expiry(loaded) if table.status == "lobby" else None,
        *(_next_reminder(loaded, seat) for seat in range(len(table.seats))),
        *(_waking(loaded, person) for proposal in table.proposals for person in proposal.asleep),
    ]
    return min((moment for moment in moments if moment is not None), default=None)


def fire_timers(loaded: LoadedTable) -> None:
    table = loaded.table
    if table.status == "lobby" and _expiry(loaded) <= loaded.now:
        table.status = "ended"
        loaded.note(Note("expired"))
    for proposal in table.proposals:
        call_to_vote(loaded, proposal, proposal.asleep)
    for index, seat in enumerate(table.seats):
        moment = _next_reminder(loaded, index)
        if (wait := seat.wait) is None or moment is None or moment > loaded.now:
            continue
        wait.told_at = loaded.now
        _notify(loaded, "unfinished" if wait.unfinished == "yes" else "reminder", wait.number)
        if wait.unfinished == "yes":
            wait.unfinished = "reminded"
        elif wait.alert != "later":
            wait.reminders += 1
        wait.alert = "none"


def nudge(loaded: LoadedTable, actor: Actor) -> bool:
    """Alert everyone else who is waited for and was not nudged lately.

    Those in their quiet hours are told when these end. Returns whether anybody is told now.
    """
    loaded.require_playing()
    table, now = loaded.table, loaded.now
    person = loaded.require_authority(actor)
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
        if loaded.preferences_of(table.user_at(seat)).is_quiet(now):
            wait.alert = "later"
        else:
            wait.told_at, told = now, True
            _notify(loaded, "nudge", wait.number)
    return told


def set_paused(loaded: LoadedTable, actor: Actor, paused: bool) -> None:
    """A pause stops moves, reminders and the time limit. They start afresh when it ends."""
    loaded.require_playing()
    person = loaded.require_authority(actor)
    if loaded.table.paused == paused:
        raise Refused("paused" if paused else "not-paused")
    loaded.table.paused = paused
    loaded.pressed(actor)
    loaded.note(Note("paused" if paused else "resumed", person))


def overdue_seats(loaded: LoadedTable) -> list[int]:
    limit = pace_of(loaded.table).time_limit
    return [
        i for i, seat in enumerate(loaded.table.seats) if seat.wait and loaded.now - seat.wait.since >= limit
    ]
