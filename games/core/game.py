"""The interface between one game's rules and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

import msgspec
from msgspec import Struct

from games.core.chance import Chance
from games.core.components import ComponentProblem
from games.core.decisions import Cancelled, Decision, Due, Option, Refusal
from games.core.events import Event

# Stands in a view for a card or choice that the viewer may not see.
HIDDEN = -1


class BaseState(Struct, kw_only=True):
    """The fields that shared code reads. A game adds plain typed data, keyed by seat."""

    chance: Chance
    # Rises whenever play passes on: with each player's turn, and with each simultaneous phase.
    turn: int = 0


S = TypeVar("S", bound=BaseState)
C = TypeVar("C", bound=Struct)


class View(Struct, Generic[S], frozen=True):
    """What one seat knows, or with no seat, what everyone knows.

    `known` has the shape of a state with the secrets taken out, so that the rules' own checks, prices and
    scoring can be asked about it.
    """

    seat: int | None
    known: S


class Score(Struct, frozen=True):
    lines: dict[str, int]

    @property
    def total(self) -> int:
        return sum(self.lines.values())


class TableOption(Struct, frozen=True):
    """A choice made in the lobby. The first value is the default."""

    name: str
    values: tuple[str, ...]


class Game(ABC, Generic[S, C]):
    """One game's rules, bound to one component set. It holds no state of its own."""

    name: ClassVar[str]
    player_counts: ClassVar[range]
    table_options: ClassVar[tuple[TableOption, ...]] = ()
    state_type: type[S]
    components_type: type[C]

    def __init__(self, components: C) -> None:
        self.components = components

    @classmethod
    @abstractmethod
    def check_components(cls, components: C) -> Iterable[ComponentProblem]:
        """Whatever makes a well-typed set unplayable or undrawable."""

    @abstractmethod
    def setup(self, players: int, settings: Mapping[str, str], chance: Chance, events: list[Event]) -> S:
        """The opening position. `settings` has a value for every table option."""

    @abstractmethod
    def waiting(self, state: S) -> Sequence[int]:
        """The seats that must decide now: none once the game is over."""

    @abstractmethod
    def simultaneous(self, state: S) -> bool:
        """Whether the seats are making private drafts at the same time."""

    @abstractmethod
    def decision(self, state: S, seat: int) -> Decision | None:
        """What the seat may do now. It must come out the same from that seat's view."""

    @abstractmethod
    def resolve(self, state: S, seat: int, option: Option, events: list[Event]) -> None:
        """Carry out a legal option, up to the next decision. `Match.apply` is the door that checks it."""

    @abstractmethod
    def copy(self, state: S) -> S:
        """A copy that shares nothing mutable."""

    @abstractmethod
    def redact(self, state: S, seat: int | None) -> None:
        """Take out of a copy what the seat may not know: sort piles, and write HIDDEN over secrets."""

    @abstractmethod
    def imagine(self, state: S, seat: int | None, chance: Chance) -> None:
        """Fill the gaps of a redacted copy at random, so that it can be played on."""

    @abstractmethod
    def scores(self, state: S) -> list[Score]:
        """Each seat's score if the game ended now. On a view, whatever is hidden counts for nothing."""

    @abstractmethod
    def ranking(self, state: S) -> list[int]:
        """Each seat's final place after tie-breaks, from 0. A solo player who has lost is in place 1."""

    @abstractmethod
    def turn_order(self, state: S) -> Sequence[int]:
        """The seats, start player first."""

    @abstractmethod
    def refusals(self, view: View[S]) -> Sequence[Refusal]:
        """What the viewer's decision leaves out, from the same checks that build its options."""

    @abstractmethod
    def plans(self, view: View[S]) -> Sequence[Option]:
        """The moves that the viewer may queue while waiting. A seat holds one plan of each kind."""

    @abstractmethod
    def follow_plan(self, view: View[S], plan: Option) -> Due | Cancelled | None:
        """Asked after every move: play the plan now, drop it, or (None) keep it for later."""

    @abstractmethod
    def on_offer(self, state: S) -> Iterable[str]:
        """Keys of the components that could be bought or picked now, for the balance report."""

    @abstractmethod
    def holdings(self, state: S, seat: int) -> Iterable[str]:
        """Keys of the components that the seat has now, for the balance report."""

    def common_options(self, state: S) -> Sequence[Option]:
        """Secret options that are the same for every seat, and so can be buttons on the table message."""
        return ()

    def report(self, state: S, seat: int) -> dict[str, object]:
        """Further fields for the seat in `simulate --json` and in exports."""
        return {}

    def view(self, state: S, seat: int | None) -> View[S]:
        known = self.copy(state)
        known.chance = Chance()
        self.redact(known, seat)
        return View(seat, known)

    def sample(self, view: View[S], chance: Chance) -> S:
        """One state that the viewer could be in."""
        state = self.copy(view.known)
        state.chance = Chance.seeded(chance.below(1 << 64))
        self.imagine(state, view.seat, chance)
        return state

    def winners(self, state: S) -> list[int]:
        return [seat for seat, place in enumerate(self.ranking(state)) if place == 0]

    def dump(self, state: S) -> bytes:
        return msgspec.json.encode(state)

    def load(self, saved: bytes) -> S:
        return msgspec.json.decode(saved, type=self.state_type)
