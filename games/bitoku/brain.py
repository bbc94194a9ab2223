"""Bitoku's computer player."""

from collections.abc import Sequence
from typing import ClassVar

from games.ai.brain import Brain, Effort
from games.bitoku.state import State
from games.bitoku.vocabulary import Motive
from games.core import Decision, Option, View


class BitokuBrain(Brain[State]):
    efforts: ClassVar = {"easy": Effort(3, 3.0), "normal": Effort(12), "hard": Effort(40)}
    routes = ("buildings", "spirits", "pilgrims", "cards")

    def evaluate(self, state: State, seat: int) -> float:
        player = state.players[seat]
        goods = sum(player.resources) + sum(player.amulets) + len(player.yokai) + player.awake
        return self.game.scores(state)[seat].total + goods + len(player.dragonflies) + len(player.bitoku)

    def shortlist(self, state: State, seat: int, decision: Decision) -> Sequence[Option]:
        return decision.options

    def motive(self, view: View[State], line: Sequence[Option]) -> str:
        return Motive.POINTS

    def route_progress(self, state: State, seat: int, route: str) -> float:
        p = state.players[seat]
        pieces = (p.buildings, p.mitama + p.dragonflies, p.enlightened + p.gates, p.bitoku + p.yokai)
        return len(pieces[self.routes.index(route)])
