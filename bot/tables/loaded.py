"""A table as loaded for one request, with what that request has still to write."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from bot.storage.history import SavedState
from bot.storage.transaction import Transaction
from bot.tables.component_sets import ComponentSets
from bot.tables.model import (
    Actor,
    Entry,
    Note,
    Notice,
    NoticeKind,
    Person,
    Proposal,
    Refused,
    SeatKept,
    Table,
    VoteOutcome,
)
from bot.tables.offered_sets import OfferedSets, ServerSets
from bot.tables.preferences import Preferences
from bot.tables.spans import Span
from games.core import Event, Match

_DEFAULT_PREFERENCES = Preferences()


RECENT_ENTRIES = 120
KEPT_NOTICES = 12


@dataclass
class Writes:
    entries: list[Entry] = field(default_factory=list)
    undo: list[SavedState] = field(default_factory=list)
    turns: list[SavedState] = field(default_factory=list)
    erase_moves_after: int | None = None
    component_set: bytes | None = None
    # Play has passed on, so everyone who is now waited for is in a new wait.
    turn_passed: bool = False
    # Further work for the same transaction, which is given the table's id. If it raises, nothing is saved.
    alongside: list[Callable[[Transaction, int], Awaitable[object]]] = field(default_factory=list)


@dataclass
class LoadedTable:
    id: int
    version: int
    table: Table
    # None until the game has started.
    started: Match[Any] | None
    preferences: dict[int, Preferences]
    now: float
    due_at: float | None = None
    # The end of the log.
    recent: list[Entry] = field(default_factory=list)
    # The record of what Discord had been given. Only the delivery reads it.
    delivery: bytes = b"{}"
    # The person whose request this is. None for the timers and the computers.
    actor: Actor | None = None
    writes: Writes = field(default_factory=Writes)
    # Not loaded while the game is being played, which has its set already.
    server_sets: ServerSets = field(default_factory=ServerSets)
    # The role that a lobby may call. Likewise.
    server_role: int | None = None
    # When the bot was down.
    outages: Sequence[Span] = ()
    # The stored state cannot be read, and `started` is an earlier one that is being recovered.
    on_spare_state: bool = False

    @property
    def match(self) -> Match[Any]:
        if self.started is None:
            raise Refused("not-started" if self.table.is_open else "over")
        return self.started

    @property
    def waiting(self) -> list[int]:
        return list(self.match.waiting) if self.table.status == "playing" else []

    @property
    def thinking(self) -> list[int]:
        """The computer seats that should be moving."""
        held = self.table.paused or self.table.stops_to_compare
        return [] if held else [seat for seat in self.waiting if self.table.seats[seat].computer]

    def offered_sets(self, host: ComponentSets) -> OfferedSets:
        return OfferedSets(self.table.game, host, self.server_sets)

    def preferences_of(self, user_id: int | None) -> Preferences:
        return self.preferences.get(user_id or 0, _DEFAULT_PREFERENCES)

    def admit(self, actor: Actor) -> None:
        """A table can be reached from its own channel, and by the people it names from its server or a DM."""
        table = self.table
        known = table.person_of(actor.user_id) is not None and actor.guild_id in (None, table.guild_id)
        if not known and (actor.guild_id, actor.channel_id) != (table.guild_id, table.channel_id):
            raise Refused("unknown-table")
        self.actor = actor

    def require_open(self) -> None:
        if not self.table.is_open:
            raise Refused("put-away" if self.table.status == "put-away" else "over")

    def require_playing(self) -> None:
        if self.table.status != "playing":
            self.require_open()
            raise Refused("not-started")

    def require_seat(self, actor: Actor) -> int:
        seat = self.table.seat_of(actor.user_id)
        if seat is not None:
            return seat
        if self.table.status == "playing" and (kept := self.table.kept_seat(actor.user_id)) is not None:
            raise SeatKept(self.id, placed_last=self.table.seats[kept].forfeit is not None)
        raise Refused("spectator")

    def is_referee(self, actor: Actor) -> bool:
        """A manager decides alone, but not in their own game if it counts. So does a lobby's organiser."""
        table = self.table
        if table.status == "lobby" and table.organiser is not None:
            return actor.manager or table.person_of(actor.user_id) == table.organiser
        return actor.manager and not (self.started and table.has_stakes and table.has_played(actor.user_id))

    def require_authority(self, actor: Actor) -> int:
        """Only the table's players and the server's managers may alter it. Returns the person."""
        if not self.is_referee(actor):
            self.require_seat(actor)
        return self.register(actor)

    def register(self, actor: Actor) -> int:
        """The actor's place among the table's people, with their name and language brought up to date."""
        people, known = self.table.people, self.table.person_of(actor.user_id)
        person = Person(actor.user_id, actor.name, actor.language)
        if known is None:
            people.append(person)
            return len(people) - 1
        # In a DM, Discord does not tell the name that they go by on the server.
        if actor.guild_id is None:
            person.name = people[known].name
        people[known] = person
        return known

    def pressed(self, actor: Actor) -> None:
        """The actor is looking at the table, and needs no alert."""
        self.table.last_presser = self.register(actor)
        self.table.last_press_at = self.now
        if (seat := self.table.seat_of(actor.user_id)) is not None:
            self.table.seats[seat].unreachable = False

    def note(self, note: Note) -> None:
        self.table.log_length += 1
        self.writes.entries.append(Entry(self.table.log_length, note=note))

    def notify(self, kind: NoticeKind, about: int, people: Sequence[int] = ()) -> None:
        notice = Notice(self.table.next_number(), kind, about, list(people))
        self.table.notices = [*self.table.notices[1 - KEPT_NOTICES :], notice]

    def close_vote(self, proposal: Proposal, outcome: VoteOutcome) -> None:
        table = self.table
        table.proposals.remove(proposal)
        table.closed_votes = dict([*table.closed_votes.items(), (proposal.number, outcome)][-KEPT_NOTICES:])

    def lapse(self, proposals: list[Proposal]) -> None:
        """Close requests that events have overtaken."""
        for proposal in proposals:
            self.close_vote(proposal, "lapsed")
            self.note(Note("lapsed", proposal.proposer))

    def log(self, events: list[Event]) -> None:
        if events:
            self.table.log_length += 1
            self.writes.entries.append(Entry(self.table.log_length, events))

    def mark_saved(self, table_id: int) -> None:
        """Become what a fresh load would give, so that nobody need load it again."""
        erased_after = self.writes.erase_moves_after
        kept = [e for e in self.recent if erased_after is None or e.number <= erased_after or not e.is_move]
        self.recent = (kept + self.writes.entries)[-RECENT_ENTRIES:]
        self.id, self.version, self.writes = table_id, self.version + 1, Writes()
