"""Rounded boxes. A large one is a rim stretched from a small one, around a plain middle that is filled."""

import math
from typing import NamedTuple

from cachetools import LRUCache, cached
from PIL import Image

from rendering.kit import sprites

# Up to this many pixels, one piece is quicker than five.
_SMALL = 6000


class Plate(NamedTuple):
    width: int
    height: int
    radius: float
    fill: str
    outline: str | None = None
    line: float = 0
    opacity: float = 1.0


class _Pieces(NamedTuple):
    # Each with the place of its corner.
    rim: list[tuple[Image.Image, int, int]]
    rim_width: int = 0
    middle: tuple[int, ...] = (0, 0, 0, 0)


def whole(plate: Plate) -> Image.Image:
    width, height, radius, fill, outline, line, opacity = plate
    inset = line / 2 if outline else 0
    stroke = f'stroke="{outline}" stroke-width="{line}"' if outline else ""
    body = (
        f'<rect x="{inset}" y="{inset}" width="{width - 2 * inset}" height="{height - 2 * inset}" '
        f'rx="{radius}" fill="{fill}" fill-opacity="{opacity}" {stroke}/>'
    )
    return sprites.sprite(sprites.svg(width, height, body), width, height)


def _stretched(model: Image.Image, width: int, height: int) -> Image.Image:
    """The square model, with its middle column and row repeated."""
    corner, side = model.width // 2, model.width
    wide = model.crop((corner, 0, corner + 1, side)).resize((width, side), Image.Resampling.NEAREST)
    wide.paste(model.crop((0, 0, corner, side)), (0, 0))
    wide.paste(model.crop((corner + 1, 0, side, side)), (width - corner, 0))
    image = wide.crop((0, corner, width, corner + 1)).resize((width, height), Image.Resampling.NEAREST)
    image.paste(wide.crop((0, 0, width, corner)), (0, 0))
    image.paste(wide.crop((0, corner + 1, width, side)), (0, height - corner))
    return image


def _size(pieces: _Pieces) -> int:
    return sum(sprites.image_bytes(image) for image, _, _ in pieces.rim)


@cached(LRUCache(12 * sprites.MEGABYTE, getsizeof=_size))
def _pieces(plate: Plate) -> _Pieces:
    width, height = plate.width, plate.height
    side = 2 * math.ceil(plate.radius + plate.line) + 3
    if width * height <= _SMALL or min(width, height) < side:
        return _Pieces([(whole(plate), 0, 0)])
    image = _stretched(whole(plate._replace(width=side, height=side)), width, height)
    # A corner's curve comes in by less than a third of its radius.
    rim = math.ceil(plate.radius / 3 + plate.line) + 1
    boxes = (
        (0, 0, width, rim),
        (0, height - rim, width, height),
        (0, rim, rim, height - rim),
        (width - rim, rim, width, height - rim),
    )
    middle = tuple(image.crop((rim, rim, rim + 1, rim + 1)).tobytes())
    return _Pieces([(image.crop(box), box[0], box[1]) for box in boxes], rim, middle)


def lay(plate: Plate, onto: Image.Image, left: int, top: int) -> None:
    pieces, rim, middle = _pieces(plate)
    for piece, x, y in pieces:
        onto.paste(piece, (left + x, top + y), piece)
    inside = (left + rim, top + rim, left + plate.width - rim, top + plate.height - rim)
    # Blending takes twenty times as long as filling, so it is done only where the colour is translucent.
    if middle[3] == 255:
        onto.paste(middle[:3], inside)
    elif middle[3]:
        veil = Image.new("RGBA", (plate.width - 2 * rim, plate.height - 2 * rim), middle)
        onto.paste(veil, inside, veil)
