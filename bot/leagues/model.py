"""What is stored about a league. It is saved as JSON by field name, so a new field needs a default."""

from typing import Literal

from msgspec import Struct, field

from bot.leagues.meetings import Round
from bot.leagues.scoring import Played, Standing, standings
from bot.tables.model import Actor, Person

System = Literal["swiss", "everyone"]
# `ended` is before its last round was over.
Stage = Literal["sign-up", "running", "finished", "ended"]
Withdrawal = Literal["left", "no-show", "removed"]
# Why a table cannot be opened just now. Each is worded by the message `league-trouble-KIND`.
Trouble = Literal["permissions", "channel-busy", "server-limit"]

MAX_PLAYERS, MAX_ROUNDS = 200, 20
SIZES = (2, 3, 4)
KEPT_CHANGES = 300


class Entrant(Struct, omit_defaults=True):
    """A place in the league. Games refer to it, so a successor inherits its points and opponents."""

    person: int
    out: Withdrawal | None = None
    # The person who has been asked to take it over, and the organiser who asked.
    offer: tuple[int, int] | None = None


class Correction(Struct):
    by: int
    # None makes the game void.
    places: list[int | None] | None


class Pairing(Struct, omit_defaults=True):
    """One table of one round."""

    # Entrants, in turn order. One alone has a bye.
    players: list[int]
    # The message that calls the players. Their thread hangs from it, and has the same id.
    call_id: int = 0
    table_id: int = 0
    # The table has nothing more to tell.
    closed: bool = False
    # As the table left them. None once it is closed means that the result is void.
    places: list[int | None] | None = None
    correction: Correction | None = None

    @property
    def is_settled(self) -> bool:
        return self.closed or self.correction is not None or len(self.players) < 2

    @property
    def result(self) -> list[int | None] | None:
        """The places that count."""
        if len(self.players) == 1:
            return [0]
        return self.correction.places if self.correction else self.places


class Change(Struct, omit_defaults=True):
    """Something that everyone is shown. It is worded by the message `league-change-KIND`."""

    kind: str
    person: int | None = None
    other: int | None = None
    by: int | None = None
    # From 1.
    round: int = 0
    table: int = 0


class PostedStandings(Struct, omit_defaults=True):
    message_id: int = 0
    digest: str = ""
    # The `League.chapter` that it was posted in.
    chapter: int = 0


class League(Struct, kw_only=True):
    guild_id: int
    channel_id: int
    game: str
    name: str
    system: System
    size: int
    # Until the start, 0 leaves it to the number of players.
    round_count: int
    options: dict[str, str]
    seed: int
    # Without threads, the tables are played in the channel, one after another.
    threads: bool
    stage: Stage = "sign-up"
    # Everything else refers to a person by their place here, so they can be forgotten here.
    people: list[Person] = []
    entrants: list[Entrant] = []
    rounds: list[list[Pairing]] = []
    # What is planned for the rounds to come.
    plan: list[Round] = []
    changes: list[Change] = []
    trouble: Trouble | None = None
    posted: PostedStandings = field(default_factory=PostedStandings)
    # Rises whenever a message has been lost, so that Discord does not take the next for a repeat of it.
    reposts: int = 0

    @property
    def is_open(self) -> bool:
        return self.stage in ("sign-up", "running")

    @property
    def language(self) -> str:
        return self.options["language"]

    @property
    def chapter(self) -> int:
        """Rises with each round, and at the end."""
        return len(self.rounds) + (not self.is_open)

    @property
    def active(self) -> list[int]:
        return [index for index, entrant in enumerate(self.entrants) if not entrant.out]

    @property
    def pairings(self) -> list[Pairing]:
        return [pairing for tables in self.rounds for pairing in tables]

    @property
    def users(self) -> set[int]:
        return {person.user_id for person in self.people if person.user_id}

    def person_of(self, user_id: int) -> int | None:
        return next((index for index, person in enumerate(self.people) if person.user_id == user_id), None)

    def entrant_of(self, user_id: int) -> int | None:
        person = self.person_of(user_id)
        return next((index for index, entrant in enumerate(self.entrants) if entrant.person == person), None)

    def channel_of(self, pairing: Pairing) -> int:
        return pairing.call_id if self.threads else self.channel_id

    def holder(self, entrant: int) -> Person:
        return self.people[self.entrants[entrant].person]

    def register(self, actor: Actor) -> int:
        """The actor's place among the people, with their name and language brought up to date."""
        if (known := self.person_of(actor.user_id)) is None:
            self.people.append(Person(actor.user_id, actor.name, actor.language))
            return len(self.people) - 1
        self.people[known] = Person(actor.user_id, actor.name, actor.language)
        return known

    def tell(self, change: Change) -> None:
        self.changes = [*self.changes[1 - KEPT_CHANGES :], change]

    def standings(self) -> list[Standing]:
        """Of everyone who is still in, or has been paired."""
        pairings = self.pairings
        listed = {*self.active, *(player for pairing in pairings for player in pairing.players)}
        return standings(sorted(listed), [Played(p.players, p.result) for p in pairings if p.result])
