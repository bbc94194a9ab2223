"""Tables that the bot opens for given people. They have no host, and start by themselves."""

from collections.abc import Mapping, Sequence

import msgspec

from bot.tables import lobby
from bot.tables.component_sets import ComponentSets
from bot.tables.loaded import LoadedTable
from bot.tables.model import Actor, Note, Seat


class Arrangement(msgspec.Struct, frozen=True):
    guild_id: int
    channel_id: int
    game: str
    # In the order of their seats.
    players: Sequence[Actor]
    options: Mapping[str, str] = {}
    # Nobody is asked to accept.
    start_now: bool = False
    # A declined seat waits for somebody else. Otherwise the rest play without it.
    refill: bool = False
    # In a league, the players are in turn order instead.
    league: int | None = None


def prepare(loaded: LoadedTable, arrangement: Arrangement, sets: ComponentSets) -> None:
    table = loaded.table
    for name, value in arrangement.options.items():
        lobby.choose_option(loaded, name, value, sets)
    for player in arrangement.players:
        seat = Seat(loaded.register(player), reserved=not arrangement.start_now, token=table.next_number())
        lobby.add_seat(loaded, seat)
    table.arranged, table.invitation_only = True, not arrangement.refill
    table.seat_count, table.league = len(table.seats), arrangement.league


def is_ready(loaded: LoadedTable) -> bool:
    """Whether an arranged lobby starts now. One that can no longer be filled is closed."""
    table = loaded.table
    if not table.arranged or table.status != "lobby":
        return False
    if table.invitation_only and len(table.seats) < 2:
        table.status = "ended"
        loaded.note(Note("too-few-left"))
        return False
    filled = table.invitation_only or len(table.seats) == lobby.capacity(table)
    return filled and not any(seat.reserved for seat in table.seats)


def start(loaded: LoadedTable, sets: ComponentSets, seed: int, computer_seed: int) -> None:
    options, offered = loaded.table.options, loaded.offered_sets(sets)
    # The set may have been removed since, and nobody here can choose another.
    if options["components"] not in offered.names:
        options["components"] = offered.default
    if loaded.actor:
        loaded.pressed(loaded.actor)
    lobby.begin_game(loaded, Note("all-seated"), sets, seed, computer_seed)
