"""What is stored about a table besides its game's state. Times are seconds since 1970.

These are saved as JSON by field name: a new field needs a default, and a changed one needs a migration.
"""

from typing import Literal

from msgspec import Struct, field

from games.core import Event, Option

Status = Literal["lobby", "playing", "put-away", "finished", "ended"]
ProposalKind = Literal["end", "take-back", "hand-over", "replace", "hint", "pause"]
VoteOutcome = Literal["carried", "declined", "lapsed"]
NoticeKind = Literal["turn", "reminder", "unfinished", "nudge", "proposal", "warning", "invited", "idle"]
# Why a person gave up a seat. Each is also a kind of note.
Departure = Literal["resigned", "left", "handed-over", "replaced", "timed-out", "gone"]

# The computer player that takes over from a person.
STAND_IN = "normal"
# The `guild_id` of a table that was opened in a DM.
NO_SERVER = 0


def own_place(user_id: int) -> int:
    """The `channel_id` of a second try. It is no channel's, and leaves each person one at a time."""
    return -user_id


class Person(Struct):
    """Everything else refers to a person by their place in `Table.people`, so they can be forgotten here."""

    user_id: int | None
    name: str
    language: str


class Wait(Struct):
    """The table is waiting for a person."""

    number: int
    # When they last pressed, or the wait began.
    since: float
    # The same, or the last reminder. The next reminder is counted from here.
    told_at: float
    # They are owed an alert: now, or when their quiet hours end.
    alert: Literal["none", "now", "later"]
    reminders: int = 0
    unfinished: Literal["no", "yes", "reminded"] = "no"
    nudged_at: float | None = None


class Clock(Struct):
    """A seat's time, in seconds. No press alters it: only the passing of the turn does."""

    # What it had when this turn began.
    allowed: float
    # What it had when it last started or stopped.
    left: float
    running_since: float | None = None
    # What has happened in this turn: it was waited for, warned, or given time to finish.
    used: bool = False
    warned: bool = False
    extended: bool = False


class Holder(Struct):
    """Who played a seat up to the log entry `until`. None is the computer."""

    person: int | None
    until: int


class Forfeit(Struct):
    """The person is placed below all who stayed longer, whatever the seat scores."""

    person: int
    reason: Departure
    # The table's version at the time.
    order: int


class RatingChange(Struct):
    before: int
    after: int
    games: int


class Seat(Struct):
    person: int | None = None
    computer: str | None = None
    # In a lobby: kept for the person, who has yet to join.
    reserved: bool = False
    # They are to be told of it when their quiet hours end.
    ping_owed: bool = False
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
    # The finished turns before that, which take its place when it is taken back.
    finished_before: list[int] = []
    # The log's length when a person last finished the seat's turn by hand.
    seen: int = 0
    clock: Clock | None = None
    # No alert gets through to the person, so their clock stands still.
    unreachable: bool = False
    # The person is no longer a member of the server.
    gone: bool = False
    # The seconds for which the seat has paused the game without the others' consent.
    paused_for: float = 0
    earlier_holders: list[Holder] = []
    forfeit: Forfeit | None = None
    rating: RatingChange | None = None

    @property
    def starter(self) -> int | None:
        """The person who began in the seat."""
        return self.earlier_holders[0].person if self.earlier_holders else self.person

    def holder_at(self, entry_number: int) -> int | None:
        """The person who played the seat when that entry of the log was written."""
        return next((each.person for each in self.earlier_holders if entry_number <= each.until), self.person)

    @property
    def owner(self) -> int | None:
        """The person who holds the seat, or is away from it."""
        return self.kept_for if self.person is None else self.person

    @property
    def credited(self) -> int | None:
        """The person whose result the seat's place is."""
        return self.forfeit.person if self.forfeit else self.owner


class ShortPause(Struct):
    """A pause that the others have not agreed to."""

    seat: int
    since: float
    until: float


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
    # Who is asked to vote, or told that the table is idle.
    people: list[int] = []

    @property
    def is_always_shown(self) -> bool:
        """It is posted even if it may ping nobody."""
        return self.kind in ("nudge", "proposal", "warning", "idle")


class Note(Struct, omit_defaults=True):
    """A line of the log that is about the table, not the game. It is worded by the message `note-KIND`."""

    kind: str
    person: int | None = None
    other: int | None = None
    seat: int | None = None
    reason: str = ""
    audience: int | None = None
    # Who agreed to a take-back.
    consent: Literal["everyone", "present", "nobody"] = "everyone"


class Entry(Struct, omit_defaults=True):
    """One press with its automatic steps, or one note."""

    number: int
    events: list[Event] = []
    note: Note | None = None

    @property
    def is_move(self) -> bool:
        """Moves leave the log when they are taken back. What was done to the table stays."""
        return self.note is None or self.note.kind == "plan-played"


class SecondTry(Struct):
    """The turn of a finished game that a table plays again."""

    table: int
    turn: int
    # How the new turn compares: a title and lines. As words, they can be read by any later release.
    comparison: list[str] = []
    played_on: bool = False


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
    short_pause: ShortPause | None = None
    rated: bool = True
    # A manager has taken its result out of the records.
    voided: bool = False
    hints_agreed: bool = False
    proposals: list[Proposal] = []
    # How the last few proposals ended, by their numbers.
    closed_votes: dict[int, VoteOutcome] = {}
    # For each of the last few take-backs, the log entries whose moves it undid: after one, up to the other.
    taken_back: list[tuple[int, int]] = []
    # The `changed_at` for which the players were told that the table is idle.
    idle_told: float | None = None
    rematch_of: int | None = None
    second_try: SecondTry | None = None
    # The league that it is played for.
    league: int | None = None
    # The person who opened the lobby without sitting down. Otherwise its host is whoever has sat longest.
    organiser: int | None = None
    # The bot opened it for given people, and it has no host.
    arranged: bool = False
    # None is as many as the game allows.
    seat_count: int | None = None
    invitation_only: bool = False
    options_locked: bool = False
    # The people whom the host has removed. Only an invitation lets them in again.
    removed: list[int] = []
    role_called: bool = False
    notices: list[Notice] = []
    tutorial: bool = False
    lessons_told: list[str] = []
    lessons_now: list[str] = []
    # The turn, the count of reveals and the depth of undo at which each was read.
    lessons_read_at: dict[str, tuple[int, int, int]] = {}

    @property
    def is_open(self) -> bool:
        return self.status in ("lobby", "playing")

    @property
    def in_dm(self) -> bool:
        return self.guild_id == NO_SERVER and self.second_try is None

    @property
    def is_practice(self) -> bool:
        """One person against computers, in one private message. It leaves no record, and alerts nobody."""
        return self.guild_id == NO_SERVER or self.second_try is not None

    @property
    def stops_to_compare(self) -> bool:
        """A second try's first turn is over, and nothing moves until its player goes on."""
        first_over = self.turns > 1 and self.status in ("playing", "finished") and not self.has_forfeit
        return self.second_try is not None and first_over and not self.second_try.played_on

    @property
    def owes_comparison(self) -> bool:
        return self.stops_to_compare and self.second_try is not None and not self.second_try.comparison

    @property
    def language(self) -> str:
        return self.options["language"]

    @property
    def humans(self) -> list[int]:
        """The people who hold a seat."""
        return [seat.person for seat in self.seats if seat.person is not None and not seat.reserved]

    @property
    def host(self) -> int | None:
        if self.arranged:
            return None
        return next(iter(self.humans), None) if self.organiser is None else self.organiser

    @property
    def has_stakes(self) -> bool:
        """Its result counts for something, so whoever leaves is placed last."""
        return self.rated or self.league is not None

    @property
    def has_forfeit(self) -> bool:
        return any(seat.forfeit for seat in self.seats)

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

    def kept_seat(self, user_id: int) -> int | None:
        """The seat that the user may take back from the computer."""
        person = self.person_of(user_id)
        if person is None or person in self.humans:
            return None
        return next((index for index, seat in enumerate(self.seats) if seat.kept_for == person), None)

    def has_played(self, user_id: int) -> bool:
        person = self.person_of(user_id)
        return person in self.humans or any(person in seat.former for seat in self.seats)

    def seat_played(self, user_id: int) -> int | None:
        """The seat that the user holds or once held. Nobody holds two in one game."""
        person = self.person_of(user_id)
        seats = (index for index, seat in enumerate(self.seats) if person in (seat.person, *seat.former))
        return None if person is None else next(seats, None)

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


class SeatKept(Refused):
    """The computer is playing the seat, and the person may take it back."""

    def __init__(self, table_id: int, *, placed_last: bool) -> None:
        super().__init__("seat-kept")
        self.table_id = table_id
        self.placed_last = placed_last


class Damaged(Refused):
    """What is stored of the table cannot be read."""

    def __init__(self) -> None:
        super().__init__("damaged")


class Occupied(Refused):
    """The channel already has an open table."""

    def __init__(self, table_id: int) -> None:
        super().__init__("occupied")
        self.table_id = table_id
