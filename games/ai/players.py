"""The kinds of computer seat."""

from collections.abc import Sequence
from typing import Any

from games.core import Chance, Match, Option, View
from games.registry import AnyGame, baseline_class, strategy_class

LEVELS = ("easy", "normal", "hard")
KINDS = (*LEVELS, "random")
# The first release's `normal`, to measure against. No table seats it.
BASELINE = "baseline"


def player_names(game: str) -> tuple[str, ...]:
    """Every kind, the baseline, and `normal:ROUTE` for a normal player biased toward a route."""
    return (*KINDS, BASELINE, *(f"normal:{route}" for route in strategy_class(game).routes))


class ComputerPlayer:
    """A computer player. It sees one seat's view, and has a random stream of its own."""

    def __init__(self, game: AnyGame, name: str, seed: int) -> None:
        kind, _, route = name.partition(":")
        self.level = "normal" if kind == BASELINE else kind
        self.game = game
        self.strategy = (baseline_class if kind == BASELINE else strategy_class)(game.name)(
            game, route or None
        )
        self.chance = Chance.seeded(seed)

    def choose(self, view: View[Any]) -> Sequence[Option]:
        """One or more options to apply in order, with `play_line`."""
        assert view.seat is not None
        options = Match(self.game, view.known).options(view.seat)
        if self.level == "random" or len(options) == 1:
            return (self.chance.pick(options),)
        return self.strategy.think(view, view.seat, self.strategy.efforts[self.level], self.chance)
