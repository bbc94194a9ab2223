"""Who is being waited for, and when they are alerted, reminded and nudged."""

import math
from collections.abc import Sequence

from bot.tables import clocks
from bot.tables.loaded import LoadedTable
from bot.tables.model import Actor, Proposal, Refused, Wait
from bot.tables.options import MINUTE, pace_of

MAX_REMINDERS = 4
UNFINISHED_AFTER = MINUTE
# Computers answer within this, so the person who handed over to them is still looking.
STILL_LOOKING = 30


def _waking(loaded: LoadedTable, person: int) -> float:
    return loaded.preferences_of(loaded.table.people[person].user_id).first_waking(loaded.now)


def _next_alert(loaded: LoadedTable, seat: int, moment: float) -> float:
    """The first time from the moment on that is neither in the person's holiday nor their quiet hours."""
    moment = max(moment, clocks.holiday_until(loaded, seat) or moment)
    return loaded.preferences_of(loaded.table.user_at(seat)).first_waking(moment)


def call_to_vote(loaded: LoadedTable, proposal: Proposal, people: Sequence[int]) -> None:
    """Ask those who have yet to answer: now, or when their quiet hours end."""
    asked = [person for person in people if person in proposal.undecided]
    proposal.asleep = [person for person in asked if _waking(loaded, person) > loaded.now]
    if awake := [person for person in asked if person not in proposal.asleep]:
        loaded.notify("proposal", proposal.number, awake)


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
            quiet = _next_alert(loaded, index, now) > now
            seat.wait = Wait(
                table.next_number(), now, now, "none" if looking else "later" if quiet else "now"
            )
            new_board = new_board or passed or not looking
    table.board_number += new_board


def _next_reminder(loaded: LoadedTable, seat: int) -> float | None:
    wait = loaded.table.seats[seat].wait
    preferences = loaded.preferences_of(loaded.table.user_at(seat))
    if wait is None or preferences.ping == "none" or loaded.table.is_practice:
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
    return _next_alert(loaded, seat, max(moment, loaded.now))


def due_moments(loaded: LoadedTable) -> list[float | None]:
    table = loaded.table
    return [
        *(_next_reminder(loaded, seat) for seat in range(len(table.seats))),
        *(_waking(loaded, person) for proposal in table.proposals for person in proposal.asleep),
        *(_waking(loaded, seat.person) for seat in table.seats if seat.ping_owed and seat.person is not None),
    ]


def delay_invitations(loaded: LoadedTable) -> None:
    """A new lobby pings its guests, but those in their quiet hours only when these end."""
    for index, seat in enumerate(loaded.table.seats):
        preferences = loaded.preferences_of(loaded.table.user_at(index))
        seat.ping_owed = seat.reserved and preferences.ping != "none" and preferences.is_quiet(loaded.now)


def fire_timers(loaded: LoadedTable) -> None:
    table = loaded.table
    for seat in table.seats:
        if seat.ping_owed and seat.person is not None and _waking(loaded, seat.person) <= loaded.now:
            # The lobby's life begins again, so that they have time to answer.
            seat.ping_owed, table.changed_at = False, loaded.now
            loaded.notify("invited", seat.token)
    for proposal in table.proposals:
        call_to_vote(loaded, proposal, proposal.asleep)
    for index, seat in enumerate(table.seats):
        moment = _next_reminder(loaded, index)
        if (wait := seat.wait) is None or moment is None or moment > loaded.now:
            continue
        wait.told_at = loaded.now
        loaded.notify("unfinished" if wait.unfinished == "yes" else "reminder", wait.number)
        if wait.unfinished == "yes":
            wait.unfinished = "reminded"
        elif wait.alert != "later":
            wait.reminders += 1
        wait.alert = "none"


def nudge(loaded: LoadedTable, actor: Actor) -> bool:
    """Alert everyone else who is waited for and was not nudged lately.

    Those on holiday or in their quiet hours are told afterwards. Returns whether anybody is told now.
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
        if _next_alert(loaded, seat, now) > now:
            wait.alert = "later"
        else:
            wait.told_at, told = now, True
            loaded.notify("nudge", wait.number)
    return told
