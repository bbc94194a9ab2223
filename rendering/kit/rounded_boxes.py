"""Rounded boxes. Those that differ only in size share their corners, and all the rest is plain colour."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from PIL import Image

from rendering.kit import sprites, svg
from rendering.kit.overlay import Edges, Overlay, Surface, tint

# Premultiplied, with its opacity.
_Color = tuple[int, ...]
# From, to and colour.
_Run = tuple[int, int, _Color]


class RoundedBox(NamedTuple):
    width: int
    height: int
    radius: float
    fill: str
    outline: str | None = None
    line: float = 0
    opacity: float = 1.0


class _Template(NamedTuple):
    """A small box, cut along the lines at which a larger one is stretched."""

    # Each with whether it lies to the right of the cut, and below it.
    parts: list[tuple[Overlay, bool, bool]]
    middle_column: list[_Run]
    middle_row: list[_Run]


class Pieces(NamedTuple):
    corners: list[tuple[Overlay, int, int]]
    plain: list[tuple[_Color, Edges]]

    def paste(self, onto: Surface, x: int, y: int) -> None:
        for overlay, across, down in self.corners:
            overlay.paste(onto, x + across, y + down)
        for color, (left, top, right, bottom) in self.plain:
            tint(onto, color, (x + left, y + top, x + right, y + bottom))


def rasterise(box: RoundedBox) -> Image.Image:
    width, height, radius, fill, outline, line, opacity = box
    inset = line / 2 if outline else 0
    size = width - 2 * inset, height - 2 * inset
    art = svg.rect(inset, inset, *size, fill, radius, fill_opacity=opacity, stroke=outline, stroke_width=line)
    return sprites.rasterise(svg.svg(width, height, art), width, height)


def _runs(line: Image.Image) -> list[_Run]:
    runs, start, values = [], 0, line.tobytes()
    for color, same in groupby(values[at : at + 4] for at in range(0, len(values), 4)):
        end = start + len(list(same))
        if color[3]:
            runs.append((start, end, tuple(color)))
        start = end
    return runs


def _halves(length: int, is_cut: bool) -> list[tuple[int, int]]:
    return [(0, length // 2), (length // 2, length)] if is_cut else [(0, length)]


@lru_cache(maxsize=512)
def _template(box: RoundedBox, wider: bool, taller: bool) -> _Template:
    image, width, height = rasterise(box), box.width, box.height
    parts = [
        (Overlay.of(image.crop((left, top, right, bottom)), left, top), left > 0, top > 0)
        for left, right in _halves(width, wider)
        for top, bottom in _halves(height, taller)
    ]
    column = image.crop((width // 2, 0, width // 2 + 1, height)).convert("RGBa")
    row = image.crop((0, height // 2, width, height // 2 + 1)).convert("RGBa")
    return _Template(parts, _runs(column), _runs(row))


def _plain_parts(
    template: _Template, cut_x: int, cut_y: int, wider: int, taller: int
) -> Iterator[tuple[_Color, Edges]]:
    """The cross that stretching opens between the corners."""
    for top, bottom, color in template.middle_column if wider else ():
        top, bottom = (edge + taller * (edge > cut_y) for edge in (top, bottom))
        yield color, (cut_x, top, cut_x + wider, bottom)
    for left, right, color in template.middle_row if taller else ():
        if left < cut_x:
            yield color, (left, cut_y, min(right, cut_x), cut_y + taller)
        if right > cut_x:
            yield color, (max(left, cut_x) + wider, cut_y, right + wider, cut_y + taller)


def pieces(box: RoundedBox) -> Pieces:
    side = 2 * math.ceil(box.radius + box.line) + 3
    small = box._replace(width=min(box.width, side), height=min(box.height, side))
    wider, taller = box.width - small.width, box.height - small.height
    template = _template(small, wider > 0, taller > 0)
    return Pieces(
        [(overlay, wider * right, taller * below) for overlay, right, below in template.parts],
        list(_plain_parts(template, small.width // 2, small.height // 2, wider, taller)),
    )
