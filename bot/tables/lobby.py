"""Who sits down, with which options, until the game starts."""

import hashlib
from collections.abc import Mapping, Sequence

import msgspec

from bot.tables.model import Actor, Note, Refused, Seat, Table
from bot.tables.options import HOUSE_SET, lobby_options
from bot.tables.shelf import Shelf
from bot.tables.sitting import Sitting
from games.ai.players import KINDS
from games.core import Match
from games.registry import game_class, house_game


class Invitation(msgspec.Struct, frozen=True):
    """What a new lobby begins with, besides its host."""

    game: str
    options: Mapping[str, str] = {}
    guests: Sequence[Actor] = ()
    computers: Sequence[str] = ()
    tutorial: bool = False


def capacity(table: Table) -> int:
    return game_class(table.game).player_counts[-1]


def _require_lobby(sitting: Sitting) -> None:
    if sitting.table.status != "lobby":
        raise Refused("started" if sitting.table.is_open else "over")


def _add_seat(sitting: Sitting, seat: Seat) -> None:
    if len(sitting.table.seats) >= capacity(sitting.table):
        raise Refused("full", seats=capacity(sitting.table))
    sitting.table.seats.append(seat)


def furnish(sitting: Sitting, host: Actor, invitation: Invitation, shelf: Shelf) -> None:
    table = sitting.table
    table.options = {option.name: option.values[0] for option in lobby_options(table.game, shelf)}
    table.tutorial = invitation.tutorial
    join(sitting, host)
    for name, value in invitation.options.items():
        set_option(sitting, host, name, value, shelf)
    for guest in invitation.guests:
        if table.person_of(guest.user_id) is None:
            _add_seat(sitting, Seat(sitting.meet(guest), reserved=True))
    for level in invitation.computers:
        add_computer(sitting, host, level)


def rematch(table: Table, shelf: Shelf) -> Invitation:
    """The same people and options again. A component set that has since left the shelf is not asked for."""
    offered = {option.name: option.values for option in lobby_options(table.game, shelf)}
    people = [table.people[person] for person in table.humans]
    return Invitation(
        table.game,
        {name: value for name, value in table.options.items() if value in offered.get(name, ())},
        [Actor(p.user_id, p.name, p.language, table.guild_id) for p in people if p.user_id],
        [seat.computer for seat in table.seats if seat.computer],
    )


def join(sitting: Sitting, actor: Actor) -> None:
    _require_lobby(sitting)
    if sitting.table.seat_of(actor.user_id) is not None:
        raise Refused("already-seated")
    person = sitting.meet(actor)
    for seat in sitting.table.seats:
        if seat.person == person:
            seat.reserved = False
            return
    _add_seat(sitting, Seat(person))


def leave(sitting: Sitting, actor: Actor) -> None:
    """Gives up a seat, or declines a reserved one. The last person to leave closes the lobby."""
    _require_lobby(sitting)
    table, person = sitting.table, sitting.table.person_of(actor.user_id)
    others = [seat for seat in table.seats if person is None or seat.person != person]
    if len(others) == len(table.seats):
        raise Refused("spectator")
    table.seats = others
    if not table.humans:
        table.status = "ended"
        sitting.note(Note("deserted"))


def add_computer(sitting: Sitting, actor: Actor, level: str) -> None:
    _require_lobby(sitting)
    sitting.require_authority(actor)
    if level not in KINDS:
        raise Refused("unknown-control")
    _add_seat(sitting, Seat(computer=level, token=sitting.table.next_number()))


def remove_computer(sitting: Sitting, actor: Actor, token: int) -> None:
    _free(sitting, actor, [seat for seat in sitting.table.seats if seat.computer and seat.token == token])


def free_reserved(sitting: Sitting, actor: Actor, person: int) -> None:
    _free(sitting, actor, [seat for seat in sitting.table.seats if seat.reserved and seat.person == person])


def _free(sitting: Sitting, actor: Actor, seats: list[Seat]) -> None:
    _require_lobby(sitting)
    sitting.require_authority(actor)
    if not seats:
        raise Refused("seat-gone")
    sitting.table.seats.remove(seats[0])


def set_option(sitting: Sitting, actor: Actor, name: str, value: str, shelf: Shelf) -> None:
    _require_lobby(sitting)
    sitting.require_authority(actor)
    offered = {option.name: option.values for option in lobby_options(sitting.table.game, shelf)}
    if value not in offered.get(name, ()):
        raise Refused("unknown-set", name=value) if name == "components" else Refused("unknown-control")
    sitting.table.options[name] = value


def start(sitting: Sitting, actor: Actor, shelf: Shelf, seed: int, computer_seed: int) -> None:
    _require_lobby(sitting)
    table = sitting.table
    starter = sitting.require_authority(actor)
    if absent := [table.people[s.person].name for s in table.seats if s.reserved and s.person is not None]:
        raise Refused("reserved", names=", ".join(absent))
    chosen = table.options["components"]
    game = house_game(table.game) if chosen == HOUSE_SET else shelf.get(table.game, chosen)
    if game is None:
        raise Refused("unknown-set", name=chosen)
    if len(table.seats) not in game.player_counts:
        raise Refused("too-few", seats=game.player_counts[0])
    sitting.writes.component_set = data = msgspec.json.encode(game.components)
    table.components = hashlib.sha256(data).hexdigest()
    table.status, table.computer_seed = "playing", computer_seed
    table.rated = len(table.humans) == len(table.seats) > 1
    sitting.started, events = Match.start(game, len(table.seats), table.options, seed)
    sitting.pressed(actor)
    sitting.note(Note("started", starter))
    sitting.log(events)
    sitting.begin_turn()
