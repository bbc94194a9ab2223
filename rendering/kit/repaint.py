"""Makes a PNG from layers, and paints only the bands that no recent picture had.

A band is found by all that makes its pixels: the palette, its size, and every stamp that touches it, with
its place. So it is only ever given to a picture that would have painted the same, whoever it was first for.
"""

import struct
from collections.abc import Iterator, Sequence

from cachetools import LRUCache
from PIL import Image

from rendering.kit import png
from rendering.kit.palettes import Palette
from rendering.kit.png import BAND_HEIGHT, Band
from rendering.kit.sprites import MEGABYTE
from rendering.kit.stamps import Layer, paint

# So many bands are painted at once, which still fit in the processor's cache.
_LONGEST_RUN = 6
# Roughly what a band's key and its place in the cache take.
_OVERHEAD = 900
_PLACE = struct.Struct("qii")

_Key = tuple[Palette, int, int, int, bytes]
_recent: LRUCache[_Key, Band] = LRUCache(16 * MEGABYTE, getsizeof=lambda band: len(band.deflated) + _OVERHEAD)


def _keys(layers: Sequence[Layer], width: int, height: int, palette: Palette) -> list[_Key]:
    tops = range(0, height, BAND_HEIGHT)
    touching: list[list[bytes]] = [[] for _ in tops]
    for (number, top, bottom, _), x, y in layers:
        if y + bottom > 0:
            place = _PLACE.pack(number, x, y)
            for band in touching[max(0, y + top) // BAND_HEIGHT : (y + bottom - 1) // BAND_HEIGHT + 1]:
                band.append(place)
    return [
        (palette, width, top, min(height, top + BAND_HEIGHT), b"".join(places))
        for top, places in zip(tops, touching, strict=True)
    ]


def _runs(missing: Sequence[int]) -> Iterator[list[int]]:
    run: list[int] = []
    for index in missing:
        if run and (index != run[-1] + 1 or len(run) == _LONGEST_RUN):
            yield run
            run = []
        run.append(index)
    if run:
        yield run


def encode_layers(layers: Sequence[Layer], width: int, height: int, palette: Palette) -> bytes:
    keys = _keys(layers, width, height, palette)
    found = {index: band for index, key in enumerate(keys) if (band := _recent.get(key))}
    for run in _runs([index for index in range(len(keys)) if index not in found]):
        top = run[0] * BAND_HEIGHT
        strip = Image.new("RGB", (width, min(height - top, len(run) * BAND_HEIGHT)))
        paint(layers, strip, top)
        for index, band in zip(run, png.bands(strip, palette), strict=True):
            found[index] = _recent[keys[index]] = band
    return png.assemble((width, height), palette, [found[index] for index in range(len(keys))])
