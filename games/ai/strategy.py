"""What a game tells the search about itself."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic

from msgspec import Struct

from games.ai.merits import Merits
from games.ai.search import Line, best_lines, lead, play_line, play_on
from games.core import Chance, Decision, Event, Game, Match, Option, View
from games.core.game import S


class Effort(Struct, frozen=True):
    """A thinking budget, counted in work and never in time, so that a seed gives the same game."""

    # Finished turns to weigh.
    leaves: int
    # Up to this many points are added at random to each verdict.
    noise: float = 0.0
    # How many of the seat's own turns to look ahead, after this one.
    horizon: int = 0
    # Turns to weigh for each move while looking ahead.
    reply_leaves: int = 1
    # How many of the best lines are played out in sampled states.
    candidates: int = 0
    # The most states to sample.
    worlds: int = 0
    # Playouts are noisy, so a line's own value can count for this much beside their average.
    value_weight: float = 0.0


class Strategy(ABC, Generic[S]):
    """One game's judgement. It is only ever given views, and states imagined from them."""

    # A budget for each of "easy", "normal" and "hard".
    efforts: ClassVar[dict[str, Effort]]
    # The main plans that a player can be biased toward, to show that none of them dominates. A route
    # named `no-PART` refuses a part of the game instead, to show that the part matters.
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
    def think(self, view: View[S], seat: int, effort: Effort, chance: Chance) -> Sequence[Option]:
        """The seat's next options, as many as are certain to be on offer one after another."""

    @abstractmethod
    def motive(self, view: View[S], line: Sequence[Option]) -> str:
        """Why the line is good, for a hint. It is worded by the game's message `motive-KEY`."""

    @abstractmethod
    def route_progress(self, state: S, seat: int, route: str) -> float:
        """The points or pieces that the seat has from a route, or from the part that it refuses."""

    def features(self, state: S, seat: int) -> dict[str, float]:
        """For the outlook: amounts that bear on the seat's final score, between turns.

        They are named for effects and never for pieces, so that they serve any set. One left out is 0.
        """
        score = self.game.scores(state)[seat].total
        return {
            "score": score,
            "promise": self.evaluate(state, seat) - score,
            "to_move": seat in self.game.waiting(state),
        }

    @abstractmethod
    def progress(self, state: S) -> float:
        """For the outlook: how much of the game is over, from 0 to 1."""

    def score_to_beat(self, state: S) -> float:
        """For the outlook of a solo game: the seat would win with more than this, if the game ended now."""
        return 0.0

    def actions(self, state: S) -> Mapping[str, Sequence[str]]:
        """For `balance`: the spaces and actions of a new game, in named groups that compete for use."""
        return {}

    def actions_taken(self, state: S, events: Sequence[Event]) -> Iterable[tuple[str, str]]:
        """For `balance`: the group and name of each of `actions` that a move used. The state is after it."""
        return ()

    def merits(self) -> Mapping[str, Merits]:
        """For `balance`: by component key, the pieces that players choose between."""
        return {}

    def lines(self, view: View[S], seat: int, effort: Effort, chance: Chance) -> list[Line]:
        """Ways to go on from the seat's decision, best first."""
        return best_lines(self, Match(self.game, self.game.sample(view, chance)), seat, effort, chance)

    def play_out(self, state: S, seat: int, options: Sequence[Option], effort: Effort) -> None:
        """Apply the options to a sampled state, and let every seat play quickly up to the horizon."""
        match = Match(self.game, state)
        play_line(match, seat, options)
        play_on(self, match, seat, effort.horizon, effort.reply_leaves)

    def lead_after_playout(self, state: S, seat: int) -> float:
        """How far the seat is ahead of its rivals where `play_out` stops, in points."""
        return lead(self, state, seat)
