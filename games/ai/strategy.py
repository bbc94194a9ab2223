"""What a game tells the search about itself."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic

from msgspec import Struct

from games.ai.search import Line, best_lines, deliberate
from games.core import Chance, Decision, Game, Match, Option, View
from games.core.game import S


class Effort(Struct, frozen=True):
    """A thinking budget, counted in work and never in time, so that a seed gives the same game."""

    # Finished turns to weigh.
    leaves: int
    # Up to this many points are added at random to each verdict.
    noise: float = 0.0
    # With candidates, that many of the best turns are each played on in `worlds` sampled states, until the
    # seat has had `horizon` more turns, with every seat weighing `reply_leaves` turns.
    candidates: int = 0
    worlds: int = 0
    horizon: int = 1
    reply_leaves: int = 1


class Strategy(ABC, Generic[S]):
    """One game's judgement. It is only ever given views, and states imagined from them."""

    # A budget for each of "easy", "normal" and "hard".
    efforts: ClassVar[dict[str, Effort]]
    # The main plans that a player can be biased toward, to show that none of them dominates.
    routes: ClassVar[tuple[str, ...]]

    def __init__(self, game: Game[S, Any], route: str | None = None) -> None:
        self.game = game
        self.route = route

    @abstractmethod
    def evaluate(self, state: S, seat: int) -> float:
        """About how many points the seat can expect to end with. Asked between turns and at END_TURN."""

    @abstractmethod
    def shortlist(self, state: S, seat: int, decision: Decision) -> Sequence[Option]:
        """At least one option worth trying, likeliest first: with no budget left, only the first is tried."""

    @abstractmethod
    def motive(self, view: View[S], line: Sequence[Option]) -> str:
        """Why the line is good, for a hint. It is worded by the game's message `motive-KEY`."""

    @abstractmethod
    def route_progress(self, state: S, seat: int, route: str) -> float:
        """The points or pieces that the seat has from a route."""

    def lines(self, view: View[S], seat: int, effort: Effort, chance: Chance) -> list[Line]:
        """Ways to go on from the seat's decision, best first."""
        return best_lines(self, Match(self.game, self.game.sample(view, chance)), seat, effort, chance)

    def think(self, view: View[S], seat: int, effort: Effort, chance: Chance) -> Sequence[Option]:
        """The seat's next options, as many as are certain to be on offer one after another."""
        lines = self.lines(view, seat, effort, chance)
        if effort.candidates and len(lines) > 1:
            return deliberate(self, view, seat, lines[: effort.candidates], effort, chance).sure
        return lines[0].settled
