"""Who sits down, with which options, until the game starts."""

import hashlib
from collections.abc import Mapping, Sequence

import msgspec

from bot.tables.component_sets import ComponentSets
from bot.tables.loaded import LoadedTable
from bot.tables.model import Actor, Note, Refused, Seat, Table
from bot.tables.offered_sets import HOUSE_SET
from bot.tables.options import lobby_options
from bot.tables.turns import begin_turn
from games.ai.players import KINDS
from games.core import Match
from games.registry import dump_components, game_class
from rendering.words import DEFAULT_LANGUAGE


class Invitation(msgspec.Struct, frozen=True):
    """What a new lobby begins with, besides its host."""

    game: str
    options: Mapping[str, str] = {}
    guests: Sequence[Actor] = ()
    computers: Sequence[str] = ()
    tutorial: bool = False
    rematch_of: int | None = None
    # Unless the options or the server's defaults name one.
    language: str = DEFAULT_LANGUAGE
    seat_count: int | None = None
    # By invitation only, and with its options locked.
    private: bool = False
    host_sits: bool = True


def capacity(table: Table) -> int:
    return table.seat_count or game_class(table.game).player_counts[-1]


def would_be_rated(table: Table) -> bool:
    among_people = not (table.is_practice or any(seat.computer for seat in table.seats))
    return table.options["rated"] == "on" and among_people


def _require_lobby(loaded: LoadedTable) -> None:
    if loaded.table.status != "lobby":
        loaded.require_open()
        raise Refused("started")


def host_name(table: Table) -> str:
    return "" if table.host is None else table.people[table.host].name


def _is_host(loaded: LoadedTable, actor: Actor) -> bool:
    """A manager can do whatever a host can."""
    host = loaded.table.host
    return actor.manager or (host is not None and loaded.table.person_of(actor.user_id) == host)


def require_host(loaded: LoadedTable, actor: Actor) -> None:
    _require_lobby(loaded)
    if loaded.table.arranged:
        raise Refused("arranged")
    if not _is_host(loaded, actor):
        raise Refused("host-only", name=host_name(loaded.table))


def _require_say(loaded: LoadedTable, actor: Actor, *, host_only: bool) -> None:
    """What anyone seated may change, unless the host has kept it for themselves."""
    _require_lobby(loaded)
    loaded.require_authority(actor)
    if host_only:
        require_host(loaded, actor)


def _is_locked(table: Table) -> bool:
    return table.options_locked or table.arranged


def seat_counts(table: Table) -> list[int]:
    """Those that leave everyone their seat."""
    return [count for count in game_class(table.game).player_counts if count >= len(table.seats)]


def choose_seat_count(table: Table, count: int) -> None:
    if count not in seat_counts(table):
        raise Refused("seat-count", least=seat_counts(table)[0], most=seat_counts(table)[-1])
    table.seat_count = count


def reserve(loaded: LoadedTable, guest: Actor) -> Seat:
    if loaded.table.is_practice:
        raise Refused("practice-alone")
    table, person = loaded.table, loaded.register(guest)
    add_seat(loaded, Seat(person, reserved=True, token=table.next_number()))
    table.removed = [each for each in table.removed if each != person]
    return table.seats[-1]


def add_seat(loaded: LoadedTable, seat: Seat) -> None:
    if len(loaded.table.seats) >= capacity(loaded.table):
        raise Refused("full", seats=capacity(loaded.table))
    loaded.table.seats.append(seat)


def begin_options(loaded: LoadedTable, defaults: Mapping[str, str], sets: ComponentSets) -> None:
    """A default that this game does not have is passed over."""
    offered = loaded.offered_sets(sets)
    defaults = {"components": offered.default, **defaults}
    loaded.table.options = {
        name: defaults[name] if defaults.get(name) in values else values[0]
        for name, values in ((option.name, option.values) for option in lobby_options(offered))
    }


def prepare_lobby(loaded: LoadedTable, host: Actor, invitation: Invitation, sets: ComponentSets) -> None:
    table = loaded.table
    table.tutorial, table.rematch_of = invitation.tutorial, invitation.rematch_of
    if invitation.tutorial or not table.options:
        begin_options(loaded, {"components": HOUSE_SET}, sets)
    if invitation.host_sits:
        join(loaded, host)
    else:
        table.organiser = loaded.register(host)
    for name, value in invitation.options.items():
        set_option(loaded, host, name, value, sets)
    for guest in invitation.guests:
        if table.person_of(guest.user_id) is None:
            reserve(loaded, guest)
    for level in invitation.computers:
        add_computer(loaded, host, level)
    if invitation.seat_count:
        choose_seat_count(table, invitation.seat_count)
    table.invitation_only = table.options_locked = invitation.private


def rematch(loaded: LoadedTable, actor: Actor, sets: ComponentSets) -> Invitation:
    """The same people and options again, also those who were away at the end.

    A component set that has since been removed is not asked for.
    """
    table, asker = loaded.table, loaded.table.person_of(actor.user_id)
    if not table.has_played(actor.user_id):
        raise Refused("spectator")
    if table.second_try or table.in_dm != (actor.guild_id is None):
        raise Refused("servers-only")
    offered = {option.name: option.values for option in lobby_options(loaded.offered_sets(sets))}
    last = [seat.credited if seat.owner is None else seat.owner for seat in table.seats]
    people = [
        table.people[person]
        for seat, person in zip(table.seats, last, strict=True)
        if person is not None and asker not in seat.former
    ]
    return Invitation(
        table.game,
        {name: value for name, value in table.options.items() if value in offered.get(name, ())},
        [Actor(p.user_id, p.name, p.language, table.guild_id) for p in people if p.user_id],
        [seat.computer for seat in table.seats if seat.computer and seat.starter is None],
        rematch_of=loaded.id,
        private=table.invitation_only and not table.arranged,
    )


def join(loaded: LoadedTable, actor: Actor) -> None:
    _require_lobby(loaded)
    if loaded.table.seat_of(actor.user_id) is not None:
        raise Refused("already-seated")
    person = loaded.register(actor)
    for seat in loaded.table.seats:
        if seat.person == person:
            seat.reserved = seat.ping_owed = False
            return
    if person in loaded.table.removed:
        raise Refused("removed")
    if loaded.table.invitation_only and person != loaded.table.organiser:
        raise Refused("invitation-only")
    add_seat(loaded, Seat(person))


def leave(loaded: LoadedTable, actor: Actor) -> None:
    """Gives up a seat, or declines a reserved one. An organiser without a seat gives up the lobby."""
    _require_lobby(loaded)
    table, person = loaded.table, loaded.table.person_of(actor.user_id)
    if person is None or person not in (table.organiser, *(seat.person for seat in table.seats)):
        raise Refused("spectator")
    if person == table.organiser and person in table.humans:
        table.seats = [seat for seat in table.seats if seat.person != person]
    else:
        withdraw(loaded, actor)


def withdraw(loaded: LoadedTable, actor: Actor) -> None:
    """The actor has no part in the lobby any more. If nobody is left to start it, it closes."""
    _require_lobby(loaded)
    table, person = loaded.table, loaded.table.person_of(actor.user_id)
    table.seats = [seat for seat in table.seats if person is None or seat.person != person]
    if table.organiser == person:
        table.organiser = None
    if table.host is None and not (table.arranged and table.seats):
        table.status = "ended"
        loaded.note(Note("deserted"))


def computer_count(table: Table) -> int:
    return sum(seat.computer is not None for seat in table.seats)


def add_computer(loaded: LoadedTable, actor: Actor, level: str) -> None:
    _require_say(loaded, actor, host_only=_is_locked(loaded.table))
    if level not in KINDS:
        raise Refused("unknown-control")
    add_seat(loaded, Seat(computer=level, token=loaded.table.next_number()))


def remove_computer(loaded: LoadedTable, actor: Actor, token: int) -> None:
    _require_say(loaded, actor, host_only=_is_locked(loaded.table))
    _free(loaded, [seat for seat in loaded.table.seats if seat.computer and seat.token == token])


def free_reserved(loaded: LoadedTable, actor: Actor, person: int) -> None:
    _require_say(loaded, actor, host_only=loaded.table.invitation_only or loaded.table.options_locked)
    _free(loaded, [seat for seat in loaded.table.seats if seat.reserved and seat.person == person])


def _free(loaded: LoadedTable, seats: list[Seat]) -> None:
    if not seats:
        raise Refused("seat-gone")
    loaded.table.seats.remove(seats[0])


def set_option(loaded: LoadedTable, actor: Actor, name: str, value: str, sets: ComponentSets) -> None:
    _require_say(loaded, actor, host_only=_is_locked(loaded.table))
    choose_option(loaded, name, value, sets)


def choose_option(loaded: LoadedTable, name: str, value: str, sets: ComponentSets) -> None:
    offered = {option.name: option.values for option in lobby_options(loaded.offered_sets(sets))}
    if name == "components":
        value = loaded.offered_sets(sets).find(value)
    if value not in offered.get(name, ()):
        raise Refused("unknown-control")
    loaded.table.options[name] = value


def start(loaded: LoadedTable, actor: Actor, sets: ComponentSets, seed: int, computer_seed: int) -> None:
    _require_lobby(loaded)
    table = loaded.table
    starter = loaded.require_authority(actor)
    if absent := [table.people[s.person].name for s in table.seats if s.reserved and s.person is not None]:
        raise Refused("reserved", names=", ".join(absent))
    if not table.humans:
        raise Refused("nobody-seated")
    if (
        table.seat_count
        and len(table.seats) < table.seat_count
        and not (table.arranged or _is_host(loaded, actor))
    ):
        raise Refused("seats-free", name=host_name(table))
    if table.arranged and len(table.seats) < 2:
        raise Refused("needs-company")
    loaded.pressed(actor)
    begin_game(loaded, Note("started", starter), sets, seed, computer_seed)


def begin_game(loaded: LoadedTable, note: Note, sets: ComponentSets, seed: int, computer_seed: int) -> None:
    table = loaded.table
    game = loaded.offered_sets(sets).rules(table.options["components"])
    if len(table.seats) not in game.player_counts:
        raise Refused("too-few", seats=game.player_counts[0])
    loaded.writes.component_set = data = dump_components(game)
    table.components = hashlib.sha256(data).hexdigest()
    table.status, table.computer_seed = "playing", computer_seed
    table.rated = would_be_rated(table) and len(table.seats) > 1
    loaded.started, events = Match.start(game, len(table.seats), table.options, seed)
    if table.league:
        # The game has drawn which seat starts, and the league has said who is to.
        order = list(game.turn_order(loaded.started.state))
        table.seats = [table.seats[order.index(seat)] for seat in range(len(order))]
    loaded.note(note)
    loaded.log(events)
    begin_turn(loaded)
