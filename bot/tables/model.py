"""What is stored about a table besides its game's state. Times are seconds since 1970.

These are saved as JSON by field name: a new field needs a default, and a changed one needs a migration.
"""

from typing import Literal

from msgspec import Struct, field

from games.core import Event, Option

Status = Literal["lobby", "playing", "finished", "ended"]
ProposalKind = Literal["end", "take-back", "hand-over", "replace"]
NoticeKind = Literal["reminder", "unfinished", "nudge", "proposal"]


class Person(Struct):
    """Everything else refers to a person by their place in `Table.people`, so they can be forgotten here."""

    user_id: int | None
    name: str
    language: str


class Wait(Struct):
    """The table is waiting for a person."""

    number: int
    # When they last pressed, or the wait began. The time limit runs from here.
    since: float
    # The same, or the last reminder. The next reminder is counted from here.
    told_at: float
    # They are owed an alert: now, or when their quiet hours end.
    alert: Literal["none", "now", "later"]
    reminders: int = 0
    unfinished: Literal["no", "yes", "reminded"] = "no"
    nudged_at: float | None = None


class Seat(Struct):
    person: int | None = None
    computer: str | None = None
    # In a lobby: kept for the person, who has yet to join.
    reserved: bool = False
    # The person who may take the seat back from the computer.
    kept_for: int | None = None
    # Those who held it earlier. They know its secrets, and so may take no other seat.
    former: list[int] = []
    # Names the decision that the seat's controls were drawn for.
    token: int = 0
    wait: Wait | None = None
    plans: list[Option] = []
    # The turn that the seat last moved in, and the last such turn that is over.
    moved_in: int | None = None
    last_finished: int | None = None
    # The log's length when a person last finished the seat's turn by hand.
    seen: int = 0


class Proposal(Struct):
    """Something that needs other people's consent."""

    number: int
    kind: ProposalKind
    proposer: int
    seat: int
    voters: list[int]
    needed: int
    agreed: list[int] = []
    declined: list[int] = []
    # Who is to get the seat, and must accept it. None is the computer.
    successor: int | None = None
    # The turn that a take-back goes to, and the count of reveals at its start.
    turn: int = 0
    reveals: int = 0
    # Those who are to be asked when their quiet hours end.
    asleep: list[int] = []

    @property
    def undecided(self) -> list[int]:
        asked = [*self.voters, *([] if self.successor is None else [self.successor])]
        return [person for person in asked if person not in self.agreed + self.declined]


class Notice(Struct):
    """A message that people are owed. `about` numbers the wait or proposal, which may have passed."""

    number: int
    kind: NoticeKind
    about: int
    # Who is asked to vote.
    people: list[int] = []


class Note(Struct, omit_defaults=True):
    """A line of the log that is about the table, not the game. It is worded by the message `note-KIND`."""

    kind: str
    person: int | None = None
    other: int | None = None
    seat: int | None = None
    reason: str = ""
    audience: int | None = None


class Entry(Struct, omit_defaults=True):
    """One press with its automatic steps, or one note."""

    number: int
    events: list[Event] = []
    note: Note | None = None

    @property
    def is_move(self) -> bool:
        """Moves leave the log when they are taken back. What was done to the table stays."""
        return self.note is None or self.note.kind == "plan-played"


class Table(Struct, kw_only=True):
    guild_id: int
    channel_id: int
    game: str
    options: dict[str, str]
    changed_at: float
    status: Status = "lobby"
    people: list[Person] = []
    seats: list[Seat] = []
    # The hash of the component set that the game began with.
    components: str = ""
    computer_seed: int = 0
    # The source of tokens and of the numbers of waits, proposals and notices. It only ever rises.
    serial: int = 0
    # The token of the controls that all seats share in a simultaneous phase.
    common_token: int = 0
    # Rises when a new table message is due.
    board_number: int = field(default=0, name="call")
    log_length: int = 0
    undo_depth: int = 0
    turns: int = 0
    last_presser: int | None = None
    last_press_at: float = 0
    paused: bool = False
    rated: bool = True
    proposals: list[Proposal] = []
    notices: list[Notice] = []
    tutorial: bool = False
    lessons_told: list[str] = []
    lessons_now: list[str] = []

    @property
    def is_open(self) -> bool:
        return self.status in ("lobby", "playing")

    @property
    def language(self) -> str:
        return self.options["language"]

    @property
    def humans(self) -> list[int]:
        """The people who hold a seat."""
        return [seat.person for seat in self.seats if seat.person is not None and not seat.reserved]

    def next_number(self) -> int:
        self.serial += 1
        return self.serial

    def person_of(self, user_id: int) -> int | None:
        return next((index for index, person in enumerate(self.people) if person.user_id == user_id), None)

    def seat_of(self, user_id: int) -> int | None:
        """The seat that the user holds. A reserved seat is not held yet."""
        person = self.person_of(user_id)
        if person not in self.humans:
            return None
        return next(index for index, seat in enumerate(self.seats) if seat.person == person)

    def user_at(self, seat: int) -> int | None:
        person = self.seats[seat].person
        return None if person is None else self.people[person].user_id


class Actor(Struct, frozen=True):
    """Who is asking, and from where. In a DM there is no guild."""

    user_id: int
    name: str
    language: str
    guild_id: int | None = None
    channel_id: int | None = None
    manager: bool = False


class Refused(Exception):
    """The request changes nothing. The reason is worded by the message `refused-REASON`."""

    def __init__(self, reason: str, **variables: int | str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.variables = variables


class Stale(Refused):
    """The control was drawn for a decision that has passed."""

    def __init__(self) -> None:
        super().__init__("stale")


class Damaged(Refused):
    """What is stored of the table cannot be read."""

    def __init__(self) -> None:
        super().__init__("damaged")


class Occupied(Refused):
    """The channel already has an open table."""

    def __init__(self, table_id: int) -> None:
        super().__init__("occupied")
        self.table_id = table_id
