"""The shapes that a tower can have, whatever its stones."""

from functools import cache

from games.yak.tower import ROW_WIDTHS, SPOT_COUNT, SPOTS, open_spots, spot_at, spots_in


def _mirrored(filled: int) -> int:
    places = (SPOTS[spot] for spot in spots_in(filled))
    return sum(1 << spot_at(row, ROW_WIDTHS[row] - 1 - place) for row, place in places)


def _outlines() -> dict[int, int]:
    shapes = {0}
    for _ in range(SPOT_COUNT):
        shapes |= {filled | 1 << spot for filled in shapes for spot in open_spots(filled)}
    plain = {filled: min(filled, _mirrored(filled)) for filled in sorted(shapes)}
    order = sorted(set(plain.values()))
    return {filled: order.index(shape) for filled, shape in plain.items()}


# By the spots that are filled, the shape's number, which its mirror image shares.
OUTLINES = _outlines()


@cache
def reachable(filled: int) -> tuple[int, int]:
    """The spots that are open, and those that one more stone can open."""
    now, soon = open_spots(filled), 0
    for spot in now:
        soon |= sum(1 << then for then in open_spots(filled | 1 << spot))
    return sum(1 << spot for spot in now), soon
