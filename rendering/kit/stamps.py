"""What a picture is made of: pieces of art with a number each, so that pictures compare without pixels."""

import itertools
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import NamedTuple

from PIL import Image

from rendering.kit import rounded_boxes, sprites
from rendering.kit import type as typeset
from rendering.kit.rounded_boxes import RoundedBox
from rendering.kit.type import Style

# No number is ever given out twice, so equal numbers mean equal pixels.
_numbers = itertools.count()


class Stamp(NamedTuple):
    """It holds no pixels itself: `paste` takes them from a cache, or rasterises them again."""

    number: int
    # The rows that it touches, counted from where it is placed.
    top: int
    bottom: int
    paste: Callable[[Image.Image, int, int], None]


# A stamp, and the x and y at which it is placed.
Layer = tuple[Stamp, int, int]


def paint(layers: Iterable[Layer], onto: Image.Image, first_row: int = 0) -> None:
    """`onto` holds the picture's rows from `first_row` on."""
    last_row = first_row + onto.height
    for (_, top, bottom, paste), x, y in layers:
        if y + top < last_row and y + bottom > first_row:
            paste(onto, x, y - first_row)


@lru_cache(maxsize=4096)
def sprite(markup: str, width: int, height: int) -> tuple[Stamp, int, int]:
    """The art at the largest size that fits the box, and that size."""

    def paste(onto: Image.Image, x: int, y: int) -> None:
        sprites.sprite(markup, width, height)[0].paste(onto, x, y)

    overlay, *size = sprites.sprite(markup, width, height)
    return Stamp(next(_numbers), *overlay.rows, paste), size[0], size[1]


@lru_cache(maxsize=8192)
def letters(text: str, style: Style, color: str, halo: str | None) -> Stamp:
    def paste(onto: Image.Image, x: int, y: int) -> None:
        typeset.rasterise(text, style, color, halo).paste(onto, x, y)

    return Stamp(next(_numbers), *typeset.rasterise(text, style, color, halo).rows, paste)


@lru_cache(maxsize=4096)
def rounded_box(
    width: int, height: int, radius: float, fill: str, outline: str | None, line: float, opacity: float
) -> Stamp:
    box = RoundedBox(width, height, radius, fill, outline, line, opacity)
    return Stamp(next(_numbers), 0, height, partial(rounded_boxes.paste, box))


@lru_cache(maxsize=256)
def ground(look: str, width: int, height: int) -> Stamp:
    """Covers all that is under it with a colour, or with an SVG document that has no gaps."""

    def fill(onto: Image.Image, x: int, y: int) -> None:
        onto.paste(look, (x, y, x + width, y + height))

    def paste(onto: Image.Image, x: int, y: int) -> None:
        rows = (0, max(0, -y), width, min(height, onto.height - y))
        onto.paste(sprites.background(look, width, height).crop(rows), (x, max(0, y)))

    return Stamp(next(_numbers), 0, height, paste if look.startswith("<") else fill)
