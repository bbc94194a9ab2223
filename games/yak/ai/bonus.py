"""What a bonus card is worth to a tower that is still growing: the points that it has, and its hopes."""

from collections.abc import Sequence

from games.yak.bonus import colours_around, earned, patterns, zone
from games.yak.components import BonusCard, Components
from games.yak.tower import ROWS, TOUCHING, around, spots_in

# The chance of getting one more stone of a wanted colour in time. Each further stone is as hard again.
_CHANCE = 0.4
# The chance that a spot gets a colour which is new to its neighbour.
_NEW_COLOUR = 0.55


class BonusGoal:
    """One card, for one seat whose rivals' towers are taken as given."""

    def __init__(self, components: Components, card: BonusCard, rivals: Sequence[Sequence[int]]) -> None:
        self.components, self.card = components, card
        self.colour = components.stone_of(card.colour)
        self.other = components.stone_of(card.other or card.colour)
        self.rivals = [tower.count(self.colour) for tower in rivals]
        self.patterns = patterns(card)
        self._known: dict[object, tuple[int, float]] = {}

    def worth(self, masks: tuple[int, ...], empty: int) -> tuple[int, float]:
        key = masks if self.card.kind == "surrounded" else (masks[self.colour], masks[self.other], empty)
        if key not in self._known:
            points = earned(self.components, self.card, masks, self.rivals).points
            self._known[key] = (
                points,
                self._expected(masks, empty) * self.card.points - points if empty else 0,
            )
        return self._known[key]

    def _expected(self, masks: tuple[int, ...], empty: int) -> float:
        """About how many times the card's points the finished tower will get."""
        card, own = self.card, masks[self.colour]
        count = own.bit_count()
        match card.kind:
            case "most":
                return min(1.0, max(0.0, 0.4 + 0.2 * (count - max(self.rivals))))
            case "missing":
                return 0 if own & zone(card) else min(0.7, 0.25 * (empty & zone(card)).bit_count()) - 1
            case "exactly":
                return _CHANCE ** (card.count - count) if count <= card.count else 0
            case "rows":
                open_rows = sum(1 for row in ROWS if empty & row and not own & row)
                return sum(1 for row in ROWS if own & row) + _series([_CHANCE] * open_rows)
            case "alone":
                room = min(2, (empty & ~around(own)).bit_count())
                return sum(1 for spot in spots_in(own) if not TOUCHING[spot] & own) + _series(
                    [_CHANCE] * room
                )
            case "surrounded":
                return max(self._circled(masks, empty, spot) for spot in spots_in(own | empty))
        lacking = ((first & ~own) | (second & ~masks[self.other]) for first, second in self.patterns)
        needs = sorted(spots.bit_count() for spots in lacking if not spots & ~empty)
        return needs.count(0) + _series([_CHANCE**need for need in needs if need][:3])

    def _circled(self, masks: tuple[int, ...], empty: int, spot: int) -> float:
        colours = (
            colours_around(masks, self.colour, spot) + _NEW_COLOUR * (TOUCHING[spot] & empty).bit_count()
        )
        return colours * (_CHANCE if empty >> spot & 1 else 1)


def _series(chances: Sequence[float]) -> float:
    """Hopes that wait for the same stones count for less and less."""
    return sum(chance * _CHANCE**place for place, chance in enumerate(chances))
