"""Rounded boxes. A large one is a rim stretched from a small one, around a plain middle that is filled."""

import math
from typing import NamedTuple

from cachetools import LRUCache, cached
from PIL import Image

from rendering.kit import sprites, svg
from rendering.kit.decals import Decal, image_bytes

# Up to this many pixels, one piece is quicker than five.
_SMALL = 16_000


class Plate(NamedTuple):
    width: int
    height: int
    radius: float
    fill: str
    outline: str | None = None
    line: float = 0
    opacity: float = 1.0


class _Pieces(NamedTuple):
    rim: list[Decal]
    rim_width: int = 0
    # Premultiplied, like the rim.
    middle: tuple[int, ...] = (0, 0, 0, 0)


def whole(plate: Plate) -> Image.Image:
    width, height, radius, fill, outline, line, opacity = plate
    inset = line / 2 if outline else 0
    size = width - 2 * inset, height - 2 * inset
    box = svg.rect(inset, inset, *size, fill, radius, fill_opacity=opacity, stroke=outline, stroke_width=line)
    return sprites.rasterise(svg.svg(width, height, box), width, height)


@cached(LRUCache(2 * sprites.MEGABYTE, getsizeof=image_bytes))
def _model(plate: Plate) -> Image.Image:
    return whole(plate)


def _widened(model: Image.Image, width: int) -> Image.Image:
    """The model with its middle column repeated."""
    if width == model.width:
        return model
    end, height = model.width // 2, model.height
    wide = model.crop((end, 0, end + 1, height)).resize((width, height), Image.Resampling.NEAREST)
    wide.paste(model.crop((0, 0, end, height)), (0, 0))
    wide.paste(model.crop((end + 1, 0, model.width, height)), (width - end, 0))
    return wide


def _stretched(plate: Plate, side: int) -> Image.Image:
    """Plates that differ only in length share a model, so a new size needs no rasterising."""
    model = _model(plate._replace(width=min(plate.width, side), height=min(plate.height, side)))
    tall = _widened(model.transpose(Image.Transpose.TRANSPOSE), plate.height)
    return _widened(tall.transpose(Image.Transpose.TRANSPOSE), plate.width)


def _size(pieces: _Pieces) -> int:
    return sum(image_bytes(decal.image) for decal in pieces.rim)


@cached(LRUCache(12 * sprites.MEGABYTE, getsizeof=_size))
def _pieces(plate: Plate) -> _Pieces:
    width, height = plate.width, plate.height
    side = 2 * math.ceil(plate.radius + plate.line) + 3
    image = _stretched(plate, side)
    if width * height <= _SMALL or min(width, height) < side:
        return _Pieces([Decal.of(image)])
    # A corner's curve comes in by less than a third of its radius.
    rim = math.ceil(plate.radius / 3 + plate.line) + 1
    boxes = (
        (0, 0, width, rim),
        (0, height - rim, width, height),
        (0, rim, rim, height - rim),
        (width - rim, rim, width, height - rim),
    )
    middle = tuple(image.crop((rim, rim, rim + 1, rim + 1)).convert("RGBa").tobytes())
    return _Pieces([Decal.of(image.crop(box), box[0], box[1]) for box in boxes], rim, middle)


def lay(plate: Plate, onto: Image.Image, left: int, top: int) -> None:
    decals, rim, middle = _pieces(plate)
    for decal in decals:
        decal.lay(onto, left, top)
    inside = (left + rim, top + rim, left + plate.width - rim, top + plate.height - rim)
    # Filling is far quicker than blending, which is therefore done only where the colour is translucent.
    if middle[3] == 255:
        onto.paste(middle[:3], inside)
    elif middle[3]:
        veil = Image.new("RGBa", (plate.width - 2 * rim, plate.height - 2 * rim), middle)
        onto.paste(veil, inside, veil)
