"""How a beginner sees the table: points in hand, and no thought for rivals or for tomorrow's cart."""

from games.yak.ai.evaluation import Position
from games.yak.ai.planner import Turn
from games.yak.ai.towers import Tower
from games.yak.tower import around, clusters

# In stones' worth: a stone laid, a lone stone that can still be joined, and each of the first few food.
_STONE, _LONE, _FOOD = 0.45, 0.25, 0.25
_ENOUGH_FOOD = 5


class BeginnersPosition(Position, gc=False):
    def lead(self, seat: int) -> float:
        points, tower = self.points(seat), self.towers[seat]
        if not self.schedules[seat].turns:
            return points
        hopes = _FOOD * min(_ENOUGH_FOOD, sum(self.foods[seat])) - _STONE * tower.gaps + _hopes(tower)
        return points + hopes * self.evaluator.study.stone_worth

    def tower_worth(self, seat: int, tower: Tower, race: tuple[int, int]) -> float:
        return tower.points + _hopes(tower) * self.evaluator.study.stone_worth


def without_idling(turns: list[Turn]) -> list[Turn]:
    """A beginner misses good turns, but does nothing only where nothing else seems to gain. Best first."""
    useful = [turn for turn in turns if any(turn.mix) or turn.placing]
    return useful if useful and useful[0] is turns[0] else turns


def _hopes(tower: Tower) -> float:
    lone = (cluster for mask in tower.masks for cluster in clusters(mask) if cluster.bit_count() == 1)
    return _LONE * sum(1 for stone in lone if around(stone) & ~tower.filled)
