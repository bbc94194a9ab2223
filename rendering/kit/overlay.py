"""Translucent art, in the form that is quickest to lay on a picture.

This is the only module that uses a private part of Pillow.
"""

from typing import NamedTuple

from PIL import Image


class Overlay(NamedTuple):
    """Art cropped to its ink, with the place of its corner. The image is shared: never draw on it."""

    image: Image.Image
    x: int
    y: int

    @classmethod
    def of(cls, art: Image.Image, x: int = 0, y: int = 0) -> "Overlay":
        """From an RGBA image whose corner lies at x, y."""
        ink = art.getbbox() or (0, 0, 1, 1)
        # Pillow blends premultiplied colours three times as fast.
        return cls(art.crop(ink).convert("RGBa"), x + ink[0], y + ink[1])

    @property
    def rows(self) -> tuple[int, int]:
        return self.y, self.y + self.image.height

    def paste(self, onto: Image.Image, x: int, y: int) -> None:
        image, left, top = self
        left, top, pixels = left + x, top + y, image.im
        width, height = pixels.size
        # The public `Image.paste` checks its arguments for longer than it takes to blend an icon,
        # and a board has hundreds: drawing one takes 11 to 19% more CPU time with it.
        onto.im.paste(pixels, (left, top, left + width, top + height), pixels)


def image_bytes(image: Image.Image) -> int:
    """Roughly the memory that a cached image holds."""
    return image.width * image.height * (1 if image.mode == "P" else 4) + 600
