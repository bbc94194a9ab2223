"""The shape of a tower: 14 spots, numbered from the left of the base upward.

A set of spots is a bit mask. There are only 2**14 of them, which bounds every cache here.
"""

from collections.abc import Sequence
from functools import cache

from games.yak.kinds import CRYSTAL

ROW_WIDTHS = (5, 4, 3, 2)
SPOT_COUNT = sum(ROW_WIDTHS)
EMPTY = -1
FULL = (1 << SPOT_COUNT) - 1

# The row and place of each spot.
SPOTS = tuple((row, place) for row, width in enumerate(ROW_WIDTHS) for place in range(width))


def spot_at(row: int, place: int) -> int:
    return sum(ROW_WIDTHS[:row]) + place


def _mask(*positions: tuple[int, int]) -> int:
    return sum(1 << SPOTS.index(position) for position in positions if position in SPOTS)


_BESIDE = tuple(_mask((row, place - 1), (row, place + 1)) for row, place in SPOTS)
BELOW = tuple(_mask((row - 1, place), (row - 1, place + 1)) for row, place in SPOTS)
_ABOVE = tuple(_mask((row + 1, place - 1), (row + 1, place)) for row, place in SPOTS)
TOUCHING = tuple(sum(masks) for masks in zip(_BESIDE, BELOW, _ABOVE, strict=True))
ROWS = tuple(_mask(*((row, place) for place in range(width))) for row, width in enumerate(ROW_WIDTHS))
# The pairs of spots that face each other across the tower's middle.
MIRRORED = tuple(
    (spot_at(row, place), spot_at(row, width - 1 - place))
    for row, width in enumerate(ROW_WIDTHS)
    for place in range(width // 2)
)


def rows(tower: Sequence[int]) -> list[Sequence[int]]:
    """From the base up."""
    return [tower[spot_at(row, 0) : spot_at(row, width)] for row, width in enumerate(ROW_WIDTHS)]


def built(tower: Sequence[int]) -> int:
    return sum(1 << spot for spot, stone in enumerate(tower) if stone != EMPTY)


def stone_masks(tower: Sequence[int]) -> list[int]:
    """The spots of each colour, and then of the crystals."""
    masks = [0] * (CRYSTAL + 1)
    for spot, stone in enumerate(tower):
        if stone != EMPTY:
            masks[stone] |= 1 << spot
    return masks


@cache
def spots_in(mask: int) -> tuple[int, ...]:
    return tuple(spot for spot in range(SPOT_COUNT) if mask >> spot & 1)


def obstacle(filled: int, spot: int) -> str | None:
    """Why no stone can go on an empty spot yet."""
    if BELOW[spot]:
        return None if filled & BELOW[spot] == BELOW[spot] else "unsupported"
    return None if not filled or filled & _BESIDE[spot] else "apart"


@cache
def open_spots(filled: int) -> tuple[int, ...]:
    return tuple(spot for spot in range(SPOT_COUNT) if not filled >> spot & 1 and not obstacle(filled, spot))


@cache
def around(mask: int) -> int:
    """The spots outside the mask that touch it."""
    reach = 0
    for spot in spots_in(mask):
        reach |= TOUCHING[spot]
    return reach & ~mask


@cache
def clusters(mask: int) -> tuple[int, ...]:
    """The mask's connected parts, single spots included."""
    if not mask:
        return ()
    cluster = mask & -mask
    while more := around(cluster) & mask:
        cluster |= more
    return (cluster, *clusters(mask & ~cluster))
