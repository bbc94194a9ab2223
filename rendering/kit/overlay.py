"""Translucent art, in the form that is quickest to lay on a picture.

This is the only module that uses a private part of Pillow. The public `Image.paste` checks its arguments for
longer than it takes to blend an icon, and a board has hundreds.
"""

from typing import NamedTuple, TypeAlias

from PIL import Image, _imaging

# The pixels of an image.
Surface: TypeAlias = "_imaging.ImagingCore"
# Left, top, right and bottom.
Edges = tuple[int, int, int, int]


class Overlay(NamedTuple):
    """Art cropped to its ink, with the place of its corner. The pixels are shared: never draw on them."""

    pixels: Surface
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def of(cls, art: Image.Image, x: int = 0, y: int = 0) -> "Overlay":
        """From an RGBA image whose corner lies at x, y."""
        ink = art.getbbox() or (0, 0, 1, 1)
        # Pillow blends premultiplied colours three times as fast.
        return cls.whole(art.crop(ink).convert("RGBa"), x + ink[0], y + ink[1])

    @classmethod
    def whole(cls, image: Image.Image, x: int, y: int) -> "Overlay":
        """From premultiplied colours, or from coverage."""
        return cls(image.im, x, y, *image.size)

    @property
    def rows(self) -> tuple[int, int]:
        return self.y, self.y + self.height

    @property
    def memory(self) -> int:
        """Roughly, in bytes."""
        return (4 * self.width + 8) * self.height + 500

    def paste(self, onto: Surface, x: int, y: int) -> None:
        pixels, left, top, width, height = self
        left, top = left + x, top + y
        onto.paste(pixels, (left, top, left + width, top + height), pixels)

    def stencil(self, onto: Surface, ink: int | tuple[int, ...], x: int, y: int) -> None:
        """For art that is only coverage: lays on the ink through it."""
        pixels, left, top, width, height = self
        left, top = left + x, top + y
        onto.paste(ink, (left, top, left + width, top + height), pixels)


def surface_of(image: Image.Image) -> Surface:
    return image.im


def tint(onto: Surface, premultiplied: tuple[int, ...], edges: Edges) -> None:
    """Filling is far quicker than blending, which is therefore done only if the colour is translucent."""
    if premultiplied[3] == 255:
        onto.paste(premultiplied, edges)
        return
    left, top, right, bottom = edges
    top, bottom = max(top, 0), min(bottom, onto.size[1])
    if top < bottom:
        sheet = _imaging.fill("RGBa", (right - left, bottom - top), premultiplied)
        onto.paste(sheet, (left, top, right, bottom), sheet)
