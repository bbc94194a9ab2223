"""Groups, the best colours for crystals, bonus cards and the final score."""

from collections.abc import Sequence

from msgspec import Struct

from games.core import Score
from games.yak.components import BonusCard, Components, Scoring
from games.yak.kinds import CRYSTAL, GROUP_COUNT_POINTS, MAX_COLOURS
from games.yak.state import State
from games.yak.tower import EMPTY, TOUCHING, clusters, spots_in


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


def stone_masks(tower: Sequence[int]) -> list[int]:
    """The spots of each colour, and then of the crystals."""
    masks = [0] * (MAX_COLOURS + 1)
    for spot, stone in enumerate(tower):
        if stone != EMPTY:
            masks[stone] |= 1 << spot
    return masks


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


def bonus_points(components: Components, card: BonusCard, towers: Sequence[Sequence[int]]) -> list[int]:
    """What one card gives each tower."""
    stone = components.stone_of(card.colour)
    if card.kind == "placed":
        return [card.points * sum(tower[at.spot] == stone for at in card.positions) for tower in towers]
    counts = [tower.count(stone) for tower in towers]
    if card.kind == "missing":
        return [0 if count else -card.points for count in counts]
    awards = (card.points, card.second)
    shares = []
    for count in counts:
        ahead, level = sum(other > count for other in counts), counts.count(count)
        shares.append(sum(awards[ahead : ahead + level]) // level if count else 0)
    return shares


def scores(components: Components, state: State) -> list[Score]:
    scoring = components.scoring
    towers = [player.tower for player in state.players]
    bonuses = [bonus_points(components, components.bonus_cards[card], towers) for card in state.bonus_cards]
    results = []
    for seat, player in enumerate(state.players):
        appraisal = appraise(scoring, player.tower)
        lines = {
            "groups": appraisal.group_points,
            "group_count": appraisal.count_points,
            "food": sum(player.food) // scoring.food_per_point,
            "stupa": scoring.stupa if state.stupa == seat else 0,
        }
        if bonuses:
            lines["bonus"] = sum(points[seat] for points in bonuses)
        results.append(Score(lines))
    return results
