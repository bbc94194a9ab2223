"""What hints and reviews need to know of Settlement."""

from collections.abc import Mapping

from games.ai.review.adviser import Adviser, Budget
from games.settlement.ai.player import SettlementStrategy
from games.settlement.ai.playouts import play_out
from games.settlement.goods import BONUS_SETTLER, DIAMOND, GOLD, count_basics
from games.settlement.kinds import MENU_OPTIONS, EventKind, Move, Submenu
from games.settlement.state import Phase, State


class SettlementAdviser(Adviser[State]):
    budget = Budget(
        lines=3,
        first_worlds=1,
        second_worlds=4,
        verdict_worlds=24,
        hint_worlds=8,
        evaluation_worlds=10,
        least_points=1.5,
    )
    openers = frozenset({Move.MENU})
    side_options = frozenset({MENU_OPTIONS[Submenu.EXCHANGE]})
    table_events = frozenset({EventKind.ROUND})
    burdens = frozenset({"monsters"})

    def tallies(self, state: State, seat: int) -> Mapping[str, int]:
        player = state.players[seat]
        return {
            "heroes": len(player.heroes),
            "buildings": len(player.town) - player.town.count(None),
            "tiles": len(player.land) - player.land.count(None),
            "outposts": len(player.outposts),
            "gold": player.goods[GOLD],
            "diamonds": player.goods[DIAMOND],
            "basics": count_basics(player.goods),
            "settlers": 0 if player.passed else player.settlers,
            "bonus-settlers": player.goods[BONUS_SETTLER],
            "monsters": len(player.monsters),
            "trophies": sum(player.trophies),
        }

    def horizon(self, state: State, seat: int) -> int:
        """The round in which the seat plays next, which is the one that its artifact is for."""
        return max(1, state.round + state.players[seat].passed)

    def play_on(self, state: State, seat: int, horizon: int) -> float:
        assert isinstance(self.strategy, SettlementStrategy)
        luck = 0.0
        while state.phase is not Phase.GAME_OVER and state.round <= horizon:
            luck += play_out(self.game, self.strategy.boards, state, seat, ()).luck
        return luck
