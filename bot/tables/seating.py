"""Seats changing hands in the middle of a game."""

from bot.tables import lobby
from bot.tables.loaded import LoadedTable
from bot.tables.model import Actor, Note, Person, Refused

STAND_IN = "normal"


def end(loaded: LoadedTable, note: Note) -> None:
    loaded.table.status = "ended"
    loaded.note(note)


def transfer(loaded: LoadedTable, seat: int, successor: int | None, note: str) -> None:
    """Give the seat to a person, or with None to the computer."""
    table = loaded.table
    holder = table.seats[seat]
    loaded.note(Note(note, holder.person, successor, seat))
    if holder.person is not None and holder.person not in holder.former:
        holder.former.append(holder.person)
    holder.kept_for = holder.person if successor is None else None
    holder.person, holder.computer = successor, STAND_IN if successor is None else None
    holder.plans, holder.wait, holder.token = [], None, table.next_number()
    table.rated = False
    if not table.humans:
        table.paused = True
        loaded.note(Note("empty"))


def leave(loaded: LoadedTable, actor: Actor) -> None:
    if loaded.table.status == "lobby":
        lobby.leave(loaded, actor)
        return
    loaded.require_playing()
    seat = loaded.require_seat(actor)
    if len(loaded.table.humans) == 1 and not any(other.kept_for is not None for other in loaded.table.seats):
        raise Refused("last-human")
    transfer(loaded, seat, None, "left")


def kept_seat(loaded: LoadedTable, user_id: int) -> int | None:
    table, person = loaded.table, loaded.table.person_of(user_id)
    if person is None or person in table.humans:
        return None
    return next((index for index, seat in enumerate(table.seats) if seat.kept_for == person), None)


def reclaim(loaded: LoadedTable, actor: Actor) -> None:
    loaded.require_playing()
    seat = kept_seat(loaded, actor.user_id)
    if seat is None:
        raise Refused("no-seat-kept" if loaded.table.seat_of(actor.user_id) is None else "already-seated")
    if not loaded.table.humans:
        loaded.table.paused = False
    loaded.pressed(actor)
    transfer(loaded, seat, loaded.register(actor), "returned")


def forget(loaded: LoadedTable, actor: Actor) -> None:
    """Take the actor out of the table, and leave the game whole for the others."""
    table = loaded.table
    person, seat = table.person_of(actor.user_id), table.seat_of(actor.user_id)
    if person is None:
        return
    if table.status == "lobby" and any(each.person == person for each in table.seats):
        lobby.leave(loaded, actor)
    elif table.status == "playing" and all(
        {each.person, each.kept_for} <= {None, person} for each in table.seats
    ):
        end(loaded, Note("deserted"))
    elif table.status == "playing" and seat is not None:
        transfer(loaded, seat, None, "left")
    for each in table.seats:
        if each.kept_for == person:
            each.kept_for = None
    table.proposals = [p for p in table.proposals if person not in (p.proposer, p.successor)]
    table.people[person] = Person(None, "", table.language)
