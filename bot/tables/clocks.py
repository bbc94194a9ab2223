"""Each seat's time. It runs while the table waits for a person, who can be reached and is not on holiday."""

from bot.tables.loaded import LoadedTable
from bot.tables.model import Clock
from bot.tables.options import MINUTE, is_live, limit_of
from bot.tables.spans import Span, moment_after, time_between

# For a player who comes back while the others are voting on their seat.
TIME_TO_FINISH = 5 * MINUTE


def holiday_until(loaded: LoadedTable, seat: int) -> float | None:
    """A live table knows no holidays."""
    if is_live(loaded.table):
        return None
    return loaded.preferences_of(loaded.table.user_at(seat)).holiday_until(loaded.now)


def _left_out(loaded: LoadedTable, seat: int) -> list[Span]:
    holidays = () if is_live(loaded.table) else loaded.preferences_of(loaded.table.user_at(seat)).holidays
    return [*loaded.outages, *holidays]


def time_left(loaded: LoadedTable, seat: int) -> float:
    clock = loaded.table.seats[seat].clock
    if clock is None:
        return limit_of(loaded.table).start
    if clock.running_since is None:
        return clock.left
    return max(0, clock.left - time_between(clock.running_since, loaded.now, _left_out(loaded, seat)))


def deadline(loaded: LoadedTable, seat: int, *, early_by: float = 0) -> float | None:
    """None while the clock is stopped."""
    clock = loaded.table.seats[seat].clock
    if clock is None or clock.running_since is None:
        return None
    return moment_after(clock.running_since, clock.left - early_by, _left_out(loaded, seat))


def overdue_seats(loaded: LoadedTable) -> list[int]:
    """A pause or a holiday does not help somebody whose time had already run out."""
    people = [seat for seat in loaded.waiting if loaded.table.seats[seat].person is not None]
    # The deadline and the time left are summed in different orders, and may differ in their last digit.
    return [seat for seat in people if time_left(loaded, seat) < 0.001]


def replaceable_seats(loaded: LoadedTable) -> list[int]:
    gone = [index for index, seat in enumerate(loaded.table.seats) if seat.gone]
    return list(dict.fromkeys(gone + overdue_seats(loaded)))


def stop(loaded: LoadedTable, seat: int) -> None:
    """Until the commit, which starts the clock again if it should be running."""
    if clock := loaded.table.seats[seat].clock:
        clock.left, clock.running_since = time_left(loaded, seat), None


def give_at_least(loaded: LoadedTable, seat: int, seconds: float) -> None:
    if (clock := loaded.table.seats[seat].clock) and time_left(loaded, seat) < seconds:
        clock.left, clock.running_since = seconds, None


def extend_once(loaded: LoadedTable, seat: int) -> None:
    if (clock := loaded.table.seats[seat].clock) and not clock.extended:
        clock.extended = True
        give_at_least(loaded, seat, TIME_TO_FINISH)


def set_reachable(loaded: LoadedTable, seat: int, reachable: bool) -> None:
    """It holds until the person presses, the seat changes hands, or the turn passes."""
    loaded.table.seats[seat].unreachable = not reachable


def update_clocks(loaded: LoadedTable) -> None:
    """Start and stop the clocks to match the game, and add the increments when the turn has passed."""
    table, waiting = loaded.table, loaded.waiting
    if table.status not in ("playing", "put-away"):
        return
    limit = limit_of(table)
    # Somebody who plays alone keeps nobody waiting.
    stopped = table.paused or len(table.humans) < 2
    for index, seat in enumerate(table.seats):
        if seat.clock is None:
            seat.clock = Clock(limit.start, limit.start)
        elif loaded.writes.turn_passed and seat.clock.used:
            left = min(limit.cap, time_left(loaded, index) + limit.increment)
            seat.clock, seat.unreachable = Clock(left, left), False
        seat.clock.used |= index in waiting
        if index not in waiting or seat.person is None or seat.unreachable or stopped:
            stop(loaded, index)
        elif seat.clock.running_since is None:
            seat.clock.running_since = loaded.now
