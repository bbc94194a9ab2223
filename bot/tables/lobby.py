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


def capacity(table: Table) -> int:
    return table.seat_count or game_class(table.game).player_counts[-1]


def would_be_rated(table: Table) -> bool:
    return table.options["rated"] == "on" and not any(seat.computer for seat in table.seats)


def _require_lobby(loaded: LoadedTable) -> None:
    if loaded.table.status != "lobby":
        loaded.require_open()
        raise Refused("started")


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
    join(loaded, host)
    for name, value in invitation.options.items():
        set_option(loaded, host, name, value, sets)
    for guest in invitation.guests:
        if table.person_of(guest.user_id) is None:
            add_seat(loaded, Seat(loaded.register(guest), reserved=True, token=table.next_number()))
    for level in invitation.computers:
        add_computer(loaded, host, level)


def rematch(loaded: LoadedTable, actor: Actor, sets: ComponentSets) -> Invitation:
    """The same people and options again, also those who were away at the end.

    A component set that has since been removed is not asked for.
    """
    table, asker = loaded.table, loaded.table.person_of(actor.user_id)
    if not table.has_played(actor.user_id):
        raise Refused("spectator")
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
    add_seat(loaded, Seat(person))


def leave(loaded: LoadedTable, actor: Actor) -> None:
    """Gives up a seat, or declines a reserved one. The last person to leave closes the lobby."""
    _require_lobby(loaded)
    table, person = loaded.table, loaded.table.person_of(actor.user_id)
    others = [seat for seat in table.seats if person is None or seat.person != person]
    if len(others) == len(table.seats):
        raise Refused("spectator")
    table.seats = others
    if not table.humans and not (table.arranged and table.seats):
        table.status = "ended"
        loaded.note(Note("deserted"))


def computer_count(table: Table) -> int:
    return sum(seat.computer is not None for seat in table.seats)


def add_computer(loaded: LoadedTable, actor: Actor, level: str) -> None:
    _require_lobby(loaded)
    loaded.require_authority(actor)
    if level not in KINDS:
        raise Refused("unknown-control")
    add_seat(loaded, Seat(computer=level, token=loaded.table.next_number()))


def remove_computer(loaded: LoadedTable, actor: Actor, token: int) -> None:
    _free(loaded, actor, [seat for seat in loaded.table.seats if seat.computer and seat.token == token])


def free_reserved(loaded: LoadedTable, actor: Actor, person: int) -> None:
    _free(loaded, actor, [seat for seat in loaded.table.seats if seat.reserved and seat.person == person])


def _free(loaded: LoadedTable, actor: Actor, seats: list[Seat]) -> None:
    _require_lobby(loaded)
    loaded.require_authority(actor)
    if not seats:
        raise Refused("seat-gone")
    loaded.table.seats.remove(seats[0])


def set_option(loaded: LoadedTable, actor: Actor, name: str, value: str, sets: ComponentSets) -> None:
    _require_lobby(loaded)
    loaded.require_authority(actor)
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
    loaded.note(note)
    loaded.log(events)
    begin_turn(loaded)
