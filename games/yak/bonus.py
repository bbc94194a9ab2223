"""What the bonus cards give. Sets of spots are bit masks, and a crystal has no colour here."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from games.yak.components import BonusCard, Components
from games.yak.kinds import CRYSTAL
from games.yak.tower import BELOW, FULL, MIRRORED, ROWS, SPOTS, TOUCHING, spots_in, stone_masks


class Earned(NamedTuple):
    """What one card gives one tower."""

    points: int
    # How often the card's condition is met, or for `most`, `missing` and `exactly`, the stones counted.
    times: int
    # The stones that were counted.
    spots: int


def zone(card: BonusCard) -> int:
    """The spots that the card looks at."""
    return sum(1 << position.spot for position in card.positions) or FULL


@lru_cache(maxsize=256)
def patterns(card: BonusCard) -> tuple[tuple[int, int], ...]:
    """For a card that pays for each of some shapes: the spots that each needs of its colour and its other."""
    spots = spots_in(FULL)
    touching = [(low, high) for low, high in combinations(spots, 2) if TOUCHING[low] >> high & 1]
    match card.kind:
        case "placed":
            shapes = [1 << spot for spot in spots_in(zone(card))]
        case "beside":
            shapes = [1 << low | 1 << high for low, high in touching if SPOTS[low][0] == SPOTS[high][0]]
        case "mirrored":
            shapes = [1 << left | 1 << right for left, right in MIRRORED]
        case "stacked":
            shapes = [1 << spot | BELOW[spot] for spot in spots if BELOW[spot]]
        case "touching":
            return tuple((1 << one, 1 << other) for pair in touching for one, other in (pair, pair[::-1]))
        case _:
            shapes = []
    return tuple((shape, 0) for shape in shapes)


def colours_around(masks: Sequence[int], colour: int, spot: int) -> int:
    return sum(1 for other in range(CRYSTAL) if other != colour and masks[other] & TOUCHING[spot])


def earned(components: Components, card: BonusCard, masks: Sequence[int], rivals: Sequence[int]) -> Earned:
    """`masks` has the tower's spots by stone, and `rivals` how many of the card's colour each rival has."""
    colour = components.stone_of(card.colour)
    own = masks[colour] & zone(card)
    count = own.bit_count()
    match card.kind:
        case "most":
            ahead, level = sum(other > count for other in rivals), 1 + rivals.count(count)
            awards = (card.points, card.second)[ahead : ahead + level]
            return Earned(sum(awards) // level if count else 0, count, own)
        case "missing":
            return Earned(0 if own else -card.points, count, own)
        case "exactly":
            return Earned(card.points if count == card.count else 0, count, own)
        case "rows":
            count = sum(1 for row in ROWS if own & row)
        case "alone":
            own = sum(1 << spot for spot in spots_in(own) if not TOUCHING[spot] & own)
            count = own.bit_count()
        case "surrounded":
            stones = ((colours_around(masks, colour, spot), 1 << spot) for spot in spots_in(own))
            count, own = max(stones, default=(0, 0))
        case _:
            other = masks[components.stone_of(card.other)] if card.other else 0
            met = [
                first | second for first, second in patterns(card) if not (first & ~own or second & ~other)
            ]
            count, own = len(met), 0
            for shape in met:
                own |= shape
    return Earned(count * card.points, count, own)


def earnings(components: Components, card: BonusCard, towers: Sequence[Sequence[int]]) -> list[Earned]:
    """What one card gives each tower."""
    counts = [tower.count(components.stone_of(card.colour)) for tower in towers]
    return [
        earned(components, card, stone_masks(tower), counts[:seat] + counts[seat + 1 :])
        for seat, tower in enumerate(towers)
    ]
