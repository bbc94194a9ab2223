"""A table as loaded for one request, with what that request has still to write."""

import zlib
from dataclasses import dataclass, field
from typing import Any

from bot.storage.history import Snapshot
from bot.tables.model import Actor, Entry, Note, Person, Proposal, Refused, Table
from bot.tables.preferences import Preferences
from games.core import Event, Match, Option
from games.registry import AnyGame

_DEFAULT_PREFERENCES = Preferences()


def pack(match: Match[Any]) -> bytes:
    """Compressed, which also gives the state a checksum."""
    return zlib.compress(match.game.dump(match.state))


def unpack(game: AnyGame, packed: bytes) -> Match[Any]:
    return Match(game, game.load(zlib.decompress(packed)))


@dataclass
class Writes:
    entries: list[Entry] = field(default_factory=list)
    undo: list[Snapshot] = field(default_factory=list)
    turns: list[Snapshot] = field(default_factory=list)
    erase_moves_after: int | None = None
    component_set: bytes | None = None
    # Play has passed on, so everyone who is now waited for is in a new wait.
    turn_passed: bool = False


@dataclass
class Sitting:
    id: int
    version: int
    table: Table
    # None until the game has started.
    started: Match[Any] | None
    preferences: dict[int, Preferences]
    now: float
    due_at: float | None = None
    writes: Writes = field(default_factory=Writes)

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
        return [] if self.table.paused else [seat for seat in self.waiting if self.table.seats[seat].computer]

    def preferences_of(self, user_id: int | None) -> Preferences:
        return self.preferences.get(user_id or 0, _DEFAULT_PREFERENCES)

    def require_playing(self) -> None:
        if self.table.status != "playing":
            raise Refused("not-started" if self.table.is_open else "over")

    def require_seat(self, actor: Actor) -> int:
        seat = self.table.seat_of(actor.user_id)
        if seat is None:
            raise Refused("spectator")
        return seat

    def require_authority(self, actor: Actor) -> int:
        """Only the table's players and the server's managers may alter it. Returns the person."""
        if not actor.manager:
            self.require_seat(actor)
        return self.meet(actor)

    def meet(self, actor: Actor) -> int:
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
        self.table.last_presser = self.meet(actor)
        self.table.last_press_at = self.now

    def note(self, note: Note) -> None:
        self.table.log_length += 1
        self.writes.entries.append(Entry(self.table.log_length, note=note))

    def lapse(self, proposals: list[Proposal]) -> None:
        """Close requests that events have overtaken."""
        for proposal in proposals:
            self.table.proposals.remove(proposal)
            self.note(Note("lapsed", proposal.proposer))

    def log(self, events: list[Event]) -> None:
        if events:
            self.table.log_length += 1
            self.writes.entries.append(Entry(self.table.log_length, events))

    def renew_tokens(self) -> None:
        """Makes every control drawn so far stale."""
        table = self.table
        table.common_token = table.next_number()
        for seat in table.seats:
            seat.token = table.next_number()

    def begin_turn(self) -> None:
        table = self.table
        self.writes.turns.append(Snapshot(table.turns, table.log_length, pack(self.match)))
        self.writes.turn_passed = True
        table.turns += 1
        table.undo_depth = 0
        self.renew_tokens()

    def play(self, seat: int, option: Option, *, by_hand: bool) -> None:
        """Apply one option. Only a person's own press can be undone."""
        table, match = self.table, self.match
        turn, drafting = match.state.turn, match.game.simultaneous(match.state)
        before = Snapshot(table.undo_depth, table.log_length, pack(match)) if by_hand else None
        step = match.apply(seat, option, hold_turn=by_hand)
        self.log(step.events)
        if before and step.undoable:
            self.writes.undo.append(before)
            table.undo_depth += 1
        else:
            table.undo_depth = 0
        if not drafting:
            table.seats[seat].moved_in = table.turns - 1
        if match.state.turn != turn or match.over:
            for each in table.seats:
                if each.moved_in == table.turns - 1:
                    each.last_finished = each.moved_in
                    # Nobody was looking when a queued move or the computer played the turn.
                    if by_hand:
                        each.seen = table.log_length
            self.begin_turn()
        elif drafting:
            table.seats[seat].token = table.next_number()
        else:
            self.renew_tokens()
        if match.over:
            table.status = "finished"
