"""A line of text as pixels. It is put together from single letters, since FreeType is slow to draw them."""

from functools import lru_cache
from itertools import accumulate

from cachetools import LRUCache, cached
from PIL import Image, ImageDraw

from rendering.kit.overlay import Overlay, surface_of
from rendering.kit.sprites import MEGABYTE
from rendering.kit.type import Style, advances, font_for

# In sizes, from the middle of the capitals.
_BASELINE = 0.36
# Roughly what a line takes in the cache, besides its pixels.
_OVERHEAD = 1000


@lru_cache(maxsize=4096)
def _letter(character: str, style: Style, stroke: int) -> Overlay:
    """How much of each pixel it covers, placed as seen from its start and the capitals' middle."""
    size = style.size
    coverage, origin = Image.new("L", (3 * size, 2 * size)), (size, round(size * (1 + _BASELINE)))
    ImageDraw.Draw(coverage).text(origin, character, 255, font_for(style), "ls", stroke_width=stroke)
    ink = coverage.getbbox() or (size, size, size + 1, size + 1)
    return Overlay.whole(coverage.crop(ink), ink[0] - size, ink[1] - size)


@cached(LRUCache(4 * MEGABYTE, getsizeof=lambda line: line.width * line.height + _OVERHEAD))
def coverage_of(text: str, style: Style, stroke: int) -> Overlay:
    """`stroke` widens every letter by so many pixels."""
    starts = accumulate(map(advances(style).__getitem__, text), initial=0.0)
    placed = [(_letter(each, style, stroke), round(at)) for each, at in zip(text, starts, strict=False)]
    left, top = min(at + each.x for each, at in placed), min(each.y for each, _ in placed)
    right = max(at + each.x + each.width for each, at in placed)
    coverage = Image.new("L", (right - left, max(each.rows[1] for each, _ in placed) - top))
    surface = surface_of(coverage)
    for letter, at in placed:
        letter.stencil(surface, 255, at - left, -top)
    return Overlay.whole(coverage, left, top)
