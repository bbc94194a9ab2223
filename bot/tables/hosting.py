"""What a lobby's host decides: how many seats there are, who may take them, and who may change options."""

from bot.tables import lobby
from bot.tables.loaded import LoadedTable
from bot.tables.model import Actor, Refused, Table


def set_seat_count(loaded: LoadedTable, actor: Actor, count: int) -> None:
    lobby.require_host(loaded, actor)
    lobby.choose_seat_count(loaded.table, count)


def set_invitation_only(loaded: LoadedTable, actor: Actor, on: bool) -> None:
    lobby.require_host(loaded, actor)
    loaded.table.invitation_only = on


def lock_options(loaded: LoadedTable, actor: Actor, on: bool) -> None:
    lobby.require_host(loaded, actor)
    loaded.table.options_locked = on


def invite(loaded: LoadedTable, actor: Actor, guest: Actor) -> None:
    """Reserve a seat. The guest is pinged now, or when their quiet hours end."""
    lobby.require_host(loaded, actor)
    table, known = loaded.table, loaded.table.person_of(guest.user_id)
    if known is not None and any(seat.person == known for seat in table.seats):
        raise Refused("already-invited", name=guest.name)
    lobby.reserve(loaded, guest).ping_owed = True


def remove_guest(loaded: LoadedTable, actor: Actor, person: int) -> None:
    lobby.require_host(loaded, actor)
    table = loaded.table
    if person not in table.humans or person == table.host:
        raise Refused("seat-gone")
    table.seats = [seat for seat in table.seats if seat.person != person]
    table.removed.append(person)


def stand_up(loaded: LoadedTable, actor: Actor) -> None:
    """The host gives up their seat, and stays the host."""
    lobby.require_host(loaded, actor)
    table = loaded.table
    if table.person_of(actor.user_id) != table.host:
        raise Refused("host-only", name=lobby.host_name(table))
    table.organiser = table.host
    table.seats = [seat for seat in table.seats if seat.person != table.organiser]


def has_room(table: Table) -> bool:
    """A seat is free for anybody who comes."""
    return table.status == "lobby" and not table.invitation_only and len(table.seats) < lobby.capacity(table)


def may_join(table: Table, user_id: int) -> bool:
    person = table.person_of(user_id)
    if person is not None and (own := [seat for seat in table.seats if seat.person == person]):
        return table.status == "lobby" and own[0].reserved
    return has_room(table) and person not in table.removed
