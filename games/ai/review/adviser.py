"""What a game tells reviews and hints about itself, beyond its Strategy."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic

from msgspec import Struct

from games.ai.strategy import Strategy
from games.core import Event, Option, View
from games.core.game import S


class Budget(Struct, frozen=True):
    """Counted in work, so that a seed gives the same review."""

    # The alternatives that each move is compared with.
    lines: int
    # Sampled states for every move.
    first_worlds: int
    # Those at a table of two: for a suspect's alternatives, for a verdict, and for a hint.
    second_worlds: int
    verdict_worlds: int
    hint_worlds: int
    # Where playouts are few, the evaluation at the end of the turn counts as this many of them.
    evaluation_worlds: float
    # Fewer points than this are not worth a word.
    least_points: float


class Adviser(ABC, Generic[S]):
    budget: ClassVar[Budget]
    # Kinds of option that only open the real choice.
    openers: ClassVar[frozenset[str]] = frozenset()
    # Options that only prepare another, and are never suggested for their own sake.
    side_options: ClassVar[frozenset[Option]] = frozenset()
    # Kinds of event that name a seat, but are no part of its move.
    table_events: ClassVar[frozenset[str]] = frozenset()
    # The tallies of which fewer is better.
    burdens: ClassVar[frozenset[str]] = frozenset()
    # Lines of the score that only count one of the tallies, and so say nothing more before the end.
    leftover_lines: ClassVar[frozenset[str]] = frozenset()

    def __init__(self, strategy: Strategy[S]) -> None:
        self.strategy = strategy
        self.game = strategy.game

    def worlds(self, count: int, view: View[S]) -> int:
        """Fewer at a larger table, where a playout is longer and the rivals' average is steadier."""
        return 2 * count // max(2, len(self.game.turn_order(view.known)))

    @abstractmethod
    def tallies(self, state: S, seat: int) -> Mapping[str, int]:
        """What the seat has besides points, the weightiest first. Each is worded by `tally-KEY`."""

    @abstractmethod
    def horizon(self, state: S, seat: int) -> int:
        """How far to play on after the seat's turn. Moves are compared at the furthest that any asks for."""

    @abstractmethod
    def play_on(self, state: S, seat: int, horizon: int) -> float:
        """Let every seat play quickly up to the horizon.

        Returns what lucky draws added to the seat's margin, if the game can tell. It must be 0 on average.
        """

    def draft_made(self, state: S, seat: int, events: Sequence[Event]) -> Sequence[Option]:
        """What the seat settled on in a simultaneous phase, from the state before it and the events."""
        return ()

    def turn_goes_on(self, before: S, state: S, seat: int) -> bool:
        """Whether what the seat chose in `before` has yet to be carried out."""
        return state.turn == before.turn
