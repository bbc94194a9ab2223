"""What a picture is made of: pieces of art with a number each, so that pictures compare without pixels."""

import itertools
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageColor

from rendering.kit import rounded_boxes, sprites
from rendering.kit.lettering import coverage_of
from rendering.kit.overlay import Surface, surface_of
from rendering.kit.rounded_boxes import RoundedBox
from rendering.kit.type import Style

# No number is ever given out twice, so equal numbers mean equal pixels.
_numbers = itertools.count()


class Stamp(NamedTuple):
    number: int
    # The rows that it touches, counted from where it is placed.
    top: int
    bottom: int
    paste: Callable[[Surface, int, int], None]


# A stamp, and the x and y at which it is placed.
Layer = tuple[Stamp, int, int]


def paint(layers: Iterable[Layer], onto: Image.Image, first_row: int = 0) -> None:
    """`onto` holds the picture's rows from `first_row` on."""
    last_row, surface = first_row + onto.height, surface_of(onto)
    for (_, top, bottom, paste), x, y in layers:
        if y + top < last_row and y + bottom > first_row:
            paste(surface, x, y - first_row)


@lru_cache(maxsize=2560)
def sprite(markup: str, width: int, height: int) -> tuple[Stamp, int, int]:
    """The art at the largest size that fits the box, and that size."""
    art = sprites.Sprite(markup, width, height)
    return Stamp(next(_numbers), *art.rows, art.paste), *art.size


@lru_cache(maxsize=4096)
def letters(text: str, style: Style, color: str, halo: str | None) -> Stamp:
    inks = [(max(3, style.size // 9), ImageColor.getrgb(halo))] if halo else []
    inks.append((0, ImageColor.getrgb(color)))

    def paste(onto: Surface, x: int, y: int) -> None:
        for stroke, ink in inks:
            coverage_of(text, style, stroke).stencil(onto, ink, x, y)

    return Stamp(next(_numbers), *coverage_of(text, style, inks[0][0]).rows, paste)


@lru_cache(maxsize=2048)
def rounded_box(
    width: int, height: int, radius: float, fill: str, outline: str | None, line: float, opacity: float
) -> Stamp:
    pieces = rounded_boxes.pieces(RoundedBox(width, height, radius, fill, outline, line, opacity))
    return Stamp(next(_numbers), 0, height, pieces.paste)


@lru_cache(maxsize=128)
def ground(look: str, width: int, height: int) -> Stamp:
    """Covers all that is under it with a colour, or with an SVG document that has no gaps."""
    if look.startswith("<"):
        return Stamp(next(_numbers), 0, height, sprites.Backdrop(look, width, height).paste)
    color = ImageColor.getrgb(look)
    return Stamp(
        next(_numbers), 0, height, lambda onto, x, y: onto.paste(color, (x, y, x + width, y + height))
    )
