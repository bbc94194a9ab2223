"""Rounded boxes. A large one is a rim stretched from a small one, around a plain middle that is filled."""

import math
from typing import NamedTuple

from cachetools import LRUCache, cached
from PIL import Image

from rendering.kit import sprites, svg
from rendering.kit.overlay import Overlay, image_bytes

# Up to this many pixels, one piece is quicker than five.
_SMALL = 16_000


class RoundedBox(NamedTuple):
    width: int
    height: int
    radius: float
    fill: str
    outline: str | None = None
    line: float = 0
    opacity: float = 1.0


class _Pieces(NamedTuple):
    rim: list[Overlay]
    rim_width: int = 0
    # Premultiplied, like the rim.
    middle: tuple[int, ...] = (0, 0, 0, 0)


def rasterise(box: RoundedBox) -> Image.Image:
    width, height, radius, fill, outline, line, opacity = box
    inset = line / 2 if outline else 0
    size = width - 2 * inset, height - 2 * inset
    art = svg.rect(inset, inset, *size, fill, radius, fill_opacity=opacity, stroke=outline, stroke_width=line)
    return sprites.rasterise(svg.svg(width, height, art), width, height)


_template = cached(LRUCache(2 * sprites.MEGABYTE, getsizeof=image_bytes))(rasterise)


def _widened(template: Image.Image, width: int) -> Image.Image:
    """The template with its middle column repeated."""
    if width == template.width:
        return template
    end, height = template.width // 2, template.height
    wide = template.crop((end, 0, end + 1, height)).resize((width, height), Image.Resampling.NEAREST)
    wide.paste(template.crop((0, 0, end, height)), (0, 0))
    wide.paste(template.crop((end + 1, 0, template.width, height)), (width - end, 0))
    return wide


def _stretched(box: RoundedBox, side: int) -> Image.Image:
    """Boxes that differ only in length share a template, so a new size needs no rasterising."""
    template = _template(box._replace(width=min(box.width, side), height=min(box.height, side)))
    tall = _widened(template.transpose(Image.Transpose.TRANSPOSE), box.height)
    return _widened(tall.transpose(Image.Transpose.TRANSPOSE), box.width)


def _size(pieces: _Pieces) -> int:
    return sum(image_bytes(overlay.image) for overlay in pieces.rim)


@cached(LRUCache(6 * sprites.MEGABYTE, getsizeof=_size))
def _pieces(box: RoundedBox) -> _Pieces:
    width, height = box.width, box.height
    side = 2 * math.ceil(box.radius + box.line) + 3
    image = _stretched(box, side)
    if width * height <= _SMALL or min(width, height) < side:
        return _Pieces([Overlay.of(image)])
    # A corner's curve comes in by less than a third of its radius.
    rim = math.ceil(box.radius / 3 + box.line) + 1
    boxes = (
        (0, 0, width, rim),
        (0, height - rim, width, height),
        (0, rim, rim, height - rim),
        (width - rim, rim, width, height - rim),
    )
    middle = tuple(image.crop((rim, rim, rim + 1, rim + 1)).convert("RGBa").tobytes())
    return _Pieces([Overlay.of(image.crop(box), box[0], box[1]) for box in boxes], rim, middle)


def paste(box: RoundedBox, onto: Image.Image, left: int, top: int) -> None:
    overlays, rim, middle = _pieces(box)
    for overlay in overlays:
        overlay.paste(onto, left, top)
    inside = (left + rim, top + rim, left + box.width - rim, top + box.height - rim)
    # Filling is far quicker than blending, which is therefore done only where the colour is translucent.
    if middle[3] == 255:
        onto.paste(middle[:3], inside)
    elif middle[3]:
        translucent = Image.new("RGBa", (box.width - 2 * rim, box.height - 2 * rim), middle)
        onto.paste(translucent, inside, translucent)
