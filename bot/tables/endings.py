"""Games that stop before their last turn, with a result or without."""

from bot.tables.loaded import LoadedTable
from bot.tables.model import Actor, Note, Refused, Table
from bot.tables.turns import begin_turn


def _contenders(table: Table) -> list[int]:
    return [index for index, seat in enumerate(table.seats) if seat.forfeit is None]


def is_decided(table: Table) -> bool:
    """No move can change the places any more."""
    return table.has_forfeit and len(_contenders(table)) <= 1


def last_remaining(table: Table) -> int | None:
    """The seat of the person who may take the win, since everybody else has given up."""
    if table.status != "playing" or not is_decided(table):
        return None
    return next((seat for seat in _contenders(table) if table.seats[seat].person is not None), None)


def finish(loaded: LoadedTable, note: Note) -> None:
    loaded.note(note)
    begin_turn(loaded)
    loaded.table.status = "finished"


def end(loaded: LoadedTable, note: Note) -> None:
    """There is no result, unless somebody has a rated loss to take."""
    if loaded.table.rated and loaded.table.has_forfeit:
        finish(loaded, note)
    else:
        loaded.table.status = "ended"
        loaded.note(note)


def take_win(loaded: LoadedTable, actor: Actor) -> None:
    loaded.require_playing()
    if loaded.require_seat(actor) != last_remaining(loaded.table):
        raise Refused("not-last-remaining")
    finish(loaded, Note("took-win", loaded.register(actor)))
