"""The colours of a picture: known beforehand for a game's pages, and otherwise chosen from its pixels.

A known palette owes nothing to any table, so it cannot tell what is in somebody's hand.
`python -m tests.rendering.make_palettes` makes them.
"""

from functools import cache
from pathlib import Path

import msgspec
from PIL import Image

ROUNDING = 2


class Palette:
    def __init__(self, colors: bytes) -> None:
        self.colors = colors
        self._lookup = Image.new("P", (1, 1))
        # Pillow rounds a colour down to a multiple of four before it looks for the nearest entry.
        self._lookup.putpalette(bytes(max(0, value - ROUNDING) for value in colors))

    def indexed(self, image: Image.Image) -> Image.Image:
        return image.quantize(palette=self._lookup, dither=Image.Dither.NONE)


def palette_file(game: str) -> Path:
    return Path(__file__).parents[1] / game / "art" / "palettes.json"


@cache
def _stored(game: str) -> dict[str, bytes]:
    """By page, each colour's red, green and blue."""
    file = palette_file(game)
    return msgspec.json.decode(file.read_bytes(), type=dict[str, bytes]) if file.exists() else {}


@cache
def known_palette(game: str, page: str) -> Palette | None:
    """Kept, because Pillow remembers in it which entry is nearest to each colour."""
    return Palette(colors) if (colors := _stored(game).get(page)) else None


def own_palette(image: Image.Image) -> Palette:
    """Chosen from every ninth pixel: half the time of asking them all, and as true."""
    sample = image.resize((-(-image.width // 3), -(-image.height // 3)), Image.Resampling.NEAREST)
    return Palette(bytes(sample.quantize(256, Image.Quantize.FASTOCTREE).getpalette() or ()))
