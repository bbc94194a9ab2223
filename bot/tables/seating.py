"""Seats changing hands in the middle of a game."""

from bot.tables import lobby
from bot.tables.model import Actor, Note, Person, Refused
from bot.tables.sitting import Sitting

STAND_IN = "normal"


def end(sitting: Sitting, note: Note) -> None:
    sitting.table.status = "ended"
    sitting.note(note)


def transfer(sitting: Sitting, seat: int, successor: int | None, note: str) -> None:
    """Give the seat to a person, or with None to the computer."""
    table = sitting.table
    holder = table.seats[seat]
    sitting.note(Note(note, holder.person, successor, seat))
    if holder.person is not None and holder.person not in holder.former:
        holder.former.append(holder.person)
    holder.kept_for = holder.person if successor is None else None
    holder.person, holder.computer = successor, STAND_IN if successor is None else None
    holder.plans, holder.wait, holder.token = [], None, table.next_number()
    table.rated = False
    if not table.humans:
        table.paused = True
        sitting.note(Note("empty"))


def leave(sitting: Sitting, actor: Actor) -> None:
    if sitting.table.status == "lobby":
        lobby.leave(sitting, actor)
        return
    sitting.require_playing()
    seat = sitting.require_seat(actor)
    if len(sitting.table.humans) == 1 and not any(
        other.kept_for is not None for other in sitting.table.seats
    ):
        raise Refused("last-human")
    transfer(sitting, seat, None, "left")


def kept_seat(sitting: Sitting, user_id: int) -> int | None:
    table, person = sitting.table, sitting.table.person_of(user_id)
    if person is None or person in table.humans:
        return None
    return next((index for index, seat in enumerate(table.seats) if seat.kept_for == person), None)


def reclaim(sitting: Sitting, actor: Actor) -> None:
    sitting.require_playing()
    seat = kept_seat(sitting, actor.user_id)
    if seat is None:
        raise Refused("no-seat-kept" if sitting.table.seat_of(actor.user_id) is None else "already-seated")
    if not sitting.table.humans:
        sitting.table.paused = False
    sitting.pressed(actor)
    transfer(sitting, seat, sitting.meet(actor), "returned")


def forget(sitting: Sitting, actor: Actor) -> None:
    """Take the actor out of the table, and leave the game whole for the others."""
    table = sitting.table
    person, seat = table.person_of(actor.user_id), table.seat_of(actor.user_id)
    if person is None:
        return
    if table.status == "lobby" and any(each.person == person for each in table.seats):
        lobby.leave(sitting, actor)
    elif table.status == "playing" and all(
        {each.person, each.kept_for} <= {None, person} for each in table.seats
    ):
        end(sitting, Note("deserted"))
    elif table.status == "playing" and seat is not None:
        transfer(sitting, seat, None, "left")
    for each in table.seats:
        if each.kept_for == person:
            each.kept_for = None
    table.proposals = [p for p in table.proposals if person not in (p.proposer, p.successor)]
    table.people[person] = Person(None, "", table.language)
