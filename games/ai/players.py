"""The kinds of computer seat."""

from collections.abc import Sequence
from typing import Any

from games.core import Chance, Match, Option, View
from games.registry import AnyGame, strategy_class

LEVELS = ("easy", "normal", "hard")
KINDS = (*LEVELS, "random")


def player_names(game: str) -> tuple[str, ...]:
    """Every kind, and `normal:ROUTE` for a normal player biased toward one of the game's routes."""
    return (*KINDS, *(f"normal:{route}" for route in strategy_class(game).routes))


class ComputerPlayer:
    """A computer player. It sees one seat's view, and has a random stream of its own."""

    def __init__(self, game: AnyGame, name: str, seed: int) -> None:
        self.level, _, route = name.partition(":")
        self.game = game
        self.strategy = strategy_class(game.name)(game, route or None)
        self.chance = Chance.seeded(seed)

    def choose(self, view: View[Any]) -> Sequence[Option]:
        """One or more options to apply in order, with `play_line`."""
        assert view.seat is not None
        options = Match(self.game, view.known).options(view.seat)
        if self.level == "random" or len(options) == 1:
            return (self.chance.pick(options),)
        return self.strategy.think(view, view.seat, self.strategy.efforts[self.level], self.chance)
