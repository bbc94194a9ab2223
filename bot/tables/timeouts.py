"""What happens by itself as time runs out: at a `stand-in` table one warning, and then the computer."""

from bot.tables import clocks, seating
from bot.tables.loaded import LoadedTable

# The warning comes when this much of the turn's time is left.
WARNING_SHARE = 1 / 4


def _at_risk(loaded: LoadedTable) -> list[int]:
    """The computer stands in only for the sake of another person, who has not run out of time as well."""
    table = loaded.table
    if table.options["timeout"] != "stand-in" or len(table.humans) < 2:
        return []
    if len(clocks.overdue_seats(loaded)) == len(table.humans):
        return []
    return [index for index, seat in enumerate(table.seats) if seat.wait]


def _warning_moment(loaded: LoadedTable, seat: int) -> float | None:
    """It is moved out of the person's quiet hours if the turn has room for that."""
    clock = loaded.table.seats[seat].clock
    if clock is None or clock.warned or clock.running_since is None:
        return None
    lead = clock.allowed * WARNING_SHARE
    moment = clocks.deadline(loaded, seat, early_by=lead) or loaded.now
    preferences = loaded.preferences_of(loaded.table.user_at(seat))
    later, earlier = preferences.first_waking(moment), preferences.last_waking(moment)
    if later <= moment + lead / 2:
        return later
    return earlier if earlier > clock.running_since else moment


def due_moments(loaded: LoadedTable) -> list[float | None]:
    at_risk, moments = _at_risk(loaded), []
    for seat in range(len(loaded.table.seats)):
        deadline = clocks.deadline(loaded, seat)
        if seat in at_risk:
            moments.append(_warning_moment(loaded, seat) or deadline)
        elif deadline and deadline > loaded.now:
            # Only the table message changes then, as at the end of a holiday.
            moments.append(deadline)
        moments.append(clocks.holiday_until(loaded, seat))
    return moments


def fire_timers(loaded: LoadedTable) -> None:
    for index in _at_risk(loaded):
        seat, warn_at = loaded.table.seats[index], _warning_moment(loaded, index)
        if seat.clock is None or seat.wait is None:
            continue
        if warn_at is not None and warn_at <= loaded.now:
            seat.clock.warned = True
            # However late the warning is, there is time to heed it.
            clocks.give_at_least(loaded, index, seat.clock.allowed * WARNING_SHARE / 2)
            loaded.notify("warning", seat.wait.number)
            # It serves as the reminder that may be due with it.
            seat.wait.told_at = loaded.now
        elif seat.clock.warned and index in clocks.overdue_seats(loaded):
            seating.vacate(loaded, index, None, "timed-out")
