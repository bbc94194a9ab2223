"""Seats changing hands in the middle of a game."""

from collections.abc import Mapping

from bot.tables import clocks, endings, lobby, pauses
from bot.tables.loaded import LoadedTable
from bot.tables.model import STAND_IN, Actor, Departure, Forfeit, Holder, Note, Person, Refused


def _transfer(loaded: LoadedTable, seat: int, successor: int | None, note: str) -> None:
    """Give the seat to a person, or with None to the computer."""
    table = loaded.table
    holder = table.seats[seat]
    clocks.stop(loaded, seat)
    loaded.note(Note(note, holder.person, successor, seat))
    holder.earlier_holders.append(Holder(holder.person, table.log_length))
    if successor is not None and successor not in holder.former:
        holder.clock = None
    if holder.person is not None and holder.person not in holder.former:
        holder.former.append(holder.person)
    holder.kept_for = holder.person if successor is None and note != "resigned" else None
    holder.person, holder.computer = successor, STAND_IN if successor is None else None
    holder.plans, holder.wait, holder.token = [], None, table.next_number()
    holder.gone = holder.unreachable = False


def vacate(loaded: LoadedTable, seat: int, successor: int | None, reason: Departure) -> None:
    """The seat's person stops playing it. That places them last if the game is rated, or they resign."""
    table, holder = loaded.table, loaded.table.seats[seat]
    assert holder.person is not None
    was_decided = endings.is_decided(table)
    if holder.forfeit is None and (table.has_stakes or reason == "resigned"):
        holder.forfeit = Forfeit(holder.person, reason, loaded.version)
    elif holder.forfeit and holder.forfeit.person == holder.person and reason == "resigned":
        holder.forfeit.reason = reason
    _transfer(loaded, seat, successor, reason)
    if table.humans:
        # A league takes the win for them.
        if not (was_decided or table.league) and (last := endings.last_remaining(table)) is not None:
            loaded.note(Note("last-remaining", table.seats[last].person))
    elif table.has_stakes or all(each.kept_for is None for each in table.seats):
        endings.finish(loaded, Note("decided"))
    else:
        pauses.pause(loaded, Note("empty"))


def substitute(loaded: LoadedTable, seat: int, successor: Actor) -> None:
    """In a league. Nobody is placed last for it, and a seat that two have played cannot be rated."""
    table = loaded.table
    _transfer(loaded, seat, loaded.register(successor), "substituted")
    if table.rated and not table.has_forfeit:
        table.rated = False
        loaded.note(Note("unrated"))


def leave(loaded: LoadedTable, actor: Actor) -> None:
    table = loaded.table
    if table.status == "lobby":
        lobby.leave(loaded, actor)
        return
    loaded.require_playing()
    seat = loaded.require_seat(actor)
    if not table.has_stakes and sum(each.owner is not None for each in table.seats) == 1:
        raise Refused("last-human")
    vacate(loaded, seat, None, "left")


def resign(loaded: LoadedTable, actor: Actor) -> None:
    loaded.require_playing()
    vacate(loaded, loaded.require_seat(actor), None, "resigned")


def reclaim(loaded: LoadedTable, actor: Actor) -> None:
    """Somebody who was placed last may play on, and stays last."""
    loaded.require_playing()
    seat = loaded.table.kept_seat(actor.user_id)
    if seat is None:
        raise Refused("no-seat-kept" if loaded.table.seat_of(actor.user_id) is None else "already-seated")
    if not loaded.table.humans:
        pauses.unpause(loaded)
    loaded.pressed(actor)
    _transfer(loaded, seat, loaded.register(actor), "returned")


def set_membership(loaded: LoadedTable, is_member: Mapping[int, bool]) -> None:
    """Record what Discord has said of these users."""
    table = loaded.table
    for index, seat in enumerate(table.seats):
        member = is_member.get(table.user_at(index) or 0)
        if table.status == "playing" and member is not None and seat.gone == member:
            seat.gone = not member
            if seat.gone:
                loaded.note(Note("not-a-member", seat.person))


def forget(loaded: LoadedTable, actor: Actor) -> None:
    """Take the actor out of the table, and leave the game whole for the others."""
    table = loaded.table
    person, seat = table.person_of(actor.user_id), table.seat_of(actor.user_id)
    if person is None:
        return
    under_way = table.status in ("playing", "put-away")
    if table.status == "lobby":
        lobby.withdraw(loaded, actor)
    elif under_way and all(each.owner in (None, person) for each in table.seats):
        endings.end(loaded, Note("deserted"))
    elif under_way and seat is not None:
        vacate(loaded, seat, None, "left")
    for each in table.seats:
        if each.credited == person:
            each.rating = None
        if each.kept_for == person:
            each.kept_for = None
    table.proposals = [p for p in table.proposals if person not in (p.proposer, p.successor)]
    table.people[person] = Person(None, "", table.language)
