"""Groups, the best colours for crystals, and the final score."""

from collections.abc import Sequence

from msgspec import Struct

from games.core import Score
from games.yak.bonus import Earned, earnings
from games.yak.components import Components, Scoring
from games.yak.kinds import CRYSTAL, GROUP_COUNT_POINTS
from games.yak.state import State
from games.yak.tower import TOUCHING, clusters, spots_in, stone_masks


class StoneGroup(Struct, frozen=True):
    colour: int
    # Crystals that stand for the colour are among them.
    spots: tuple[int, ...]
    points: int


class Appraisal(Struct, frozen=True):
    """A tower's groups, with its crystals put to their best use."""

    groups: tuple[StoneGroup, ...]

    @property
    def group_points(self) -> int:
        return sum(group.points for group in self.groups)

    @property
    def count_points(self) -> int:
        return GROUP_COUNT_POINTS[len(self.groups)]

    @property
    def points(self) -> int:
        return self.group_points + self.count_points

    def group_at(self, spot: int) -> StoneGroup | None:
        return next((group for group in self.groups if spot in group.spots), None)


def group_points(scoring: Scoring, size: int) -> int:
    return scoring.groups[min(size - 2, len(scoring.groups) - 1)] if size > 1 else 0


def _groups(scoring: Scoring, colour: int, mask: int) -> tuple[StoneGroup, ...]:
    parts = (spots_in(cluster) for cluster in clusters(mask))
    return tuple(
        StoneGroup(colour, spots, group_points(scoring, len(spots))) for spots in parts if len(spots) > 1
    )


def appraise(scoring: Scoring, tower: Sequence[int]) -> Appraisal:
    """Exact. A colour takes at most one crystal, so colours affect each other only through which crystals
    are used up and how many groups there are: it is enough to keep the best tower for each such pair."""
    masks = stone_masks(tower)
    crystals = spots_in(masks[CRYSTAL])
    best: dict[tuple[int, int], tuple[int, tuple[StoneGroup, ...]]] = {(0, 0): (0, ())}
    for colour, mask in enumerate(masks[:CRYSTAL]):
        if not mask:
            continue
        extended: dict[tuple[int, int], tuple[int, tuple[StoneGroup, ...]]] = {}
        for crystal in (0, *(1 << spot for spot in crystals if TOUCHING[spot] & mask)):
            groups = _groups(scoring, colour, mask | crystal)
            gain = sum(group.points for group in groups)
            for (used, count), (points, earlier) in best.items():
                key = (used | crystal, count + len(groups))
                if not used & crystal and (key not in extended or points + gain > extended[key][0]):
                    extended[key] = (points + gain, earlier + groups)
        best = extended
    winner = max(best, key=lambda key: best[key][0] + GROUP_COUNT_POINTS[key[1]])
    return Appraisal(best[winner][1])


def bonuses(components: Components, state: State) -> dict[int, list[Earned]]:
    """For each bonus card in play, what it gives each seat."""
    towers = [player.tower for player in state.players]
    return {card: earnings(components, components.bonus_cards[card], towers) for card in state.bonus_cards}


def tower_points(components: Components, state: State, seat: int) -> int:
    """From groups and bonus cards."""
    bonus = sum(card[seat].points for card in bonuses(components, state).values())
    return appraise(components.scoring, state.players[seat].tower).points + bonus


def scores(components: Components, state: State) -> list[Score]:
    scoring, cards = components.scoring, bonuses(components, state).values()
    results = []
    for seat, player in enumerate(state.players):
        appraisal = appraise(scoring, player.tower)
        lines = {
            "groups": appraisal.group_points,
            "group_count": appraisal.count_points,
            "food": sum(player.food) // scoring.food_per_point,
            "stupa": scoring.stupa if state.stupa == seat else 0,
        }
        if cards:
            lines["bonus"] = sum(card[seat].points for card in cards)
        results.append(Score(lines))
    return results
