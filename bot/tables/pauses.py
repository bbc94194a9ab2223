"""A pause stops moves, reminders and clocks. One that is not agreed comes out of its player's allowance."""

from bot.tables.loaded import LoadedTable
from bot.tables.model import Actor, Note, Refused, ShortPause
from bot.tables.options import MINUTE, PACES, is_live, limit_of, pace_of


def _end_short_pause(loaded: LoadedTable) -> None:
    table = loaded.table
    if short := table.short_pause:
        table.seats[short.seat].paused_for += min(loaded.now, short.until) - short.since
        table.short_pause = None


def pause(loaded: LoadedTable, note: Note) -> None:
    """Until somebody resumes."""
    _end_short_pause(loaded)
    loaded.table.paused = True
    loaded.note(note)


def pause_briefly(loaded: LoadedTable, seat: int) -> None:
    """For what is left of the seat's allowance, if anything is."""
    table = loaded.table
    allowance = min(
        (PACES["live"] if is_live(table) else pace_of(table)).pause_allowance, limit_of(table).start
    )
    left = allowance - table.seats[seat].paused_for
    if left >= MINUTE:
        pause(loaded, Note("paused", table.seats[seat].person))
        table.short_pause = ShortPause(seat, loaded.now, loaded.now + left)


def unpause(loaded: LoadedTable) -> None:
    _end_short_pause(loaded)
    loaded.table.paused = False
    for proposal in [each for each in loaded.table.proposals if each.kind == "pause"]:
        loaded.close_vote(proposal, "lapsed")


def resume(loaded: LoadedTable, actor: Actor) -> None:
    loaded.require_playing()
    person = loaded.require_authority(actor)
    if not loaded.table.paused:
        raise Refused("not-paused")
    unpause(loaded)
    loaded.pressed(actor)
    loaded.note(Note("resumed", person))


def due_moments(loaded: LoadedTable) -> list[float | None]:
    return [loaded.table.short_pause.until] if loaded.table.short_pause else []


def fire_timers(loaded: LoadedTable) -> None:
    if loaded.table.short_pause and loaded.table.short_pause.until <= loaded.now:
        unpause(loaded)
        loaded.note(Note("pause-over"))
