"""Writes indexed PNGs from bands of rows. Each is compressed on its own, and so can be used again."""

import struct
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from isal import isal_zlib
from PIL import Image
from zlib_ng import zlib_ng

from rendering.kit.palettes import Palette

BAND_HEIGHT = 32

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED = 8, 3
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"
_ADLER_BASE = 65521
_RAW = -15
# A band that ISA-L leaves above this share of its size is worth zlib-ng: a fifth smaller, but slower.
_BUSY = 0.115


class Band(NamedTuple):
    deflated: bytes
    # Of the bytes before they were deflated.
    length: int
    adler: int


def _deflated(rows: memoryview) -> bytes:
    """Flushed, and not finished, so that any other band can follow."""
    quick = isal_zlib.compressobj(2, wbits=_RAW)
    deflated = quick.compress(rows) + quick.flush(isal_zlib.Z_SYNC_FLUSH)
    if len(deflated) < _BUSY * len(rows):
        return deflated
    thorough = zlib_ng.compressobj(5, wbits=_RAW)
    return thorough.compress(rows) + thorough.flush(zlib_ng.Z_SYNC_FLUSH)


def bands(image: Image.Image, palette: Palette, height: int = BAND_HEIGHT) -> Iterator[Band]:
    """The RGB image in the palette's colours, cut every `height` rows."""
    indexed, stride = palette.indexed(image), image.width + 1
    # A row begins with a zero for "no filter", and Pillow can only put one at its end.
    rows = memoryview(b"\0" + indexed.tobytes("raw", "P", stride))[:-1]
    for start in range(0, len(rows), height * stride):
        band = rows[start : start + height * stride]
        yield Band(_deflated(band), len(band), isal_zlib.adler32(band))


def _joined_adler(parts: Sequence[Band]) -> int:
    """The checksum of all the bytes, from those of the parts. RFC 1950 defines its two sums."""
    low, high = 1, 0
    for _, length, adler in parts:
        high += (adler >> 16) + length * (low - 1)
        low += (adler & 0xFFFF) - 1
    return high % _ADLER_BASE << 16 | low % _ADLER_BASE


def _chunk(kind: bytes, *parts: bytes) -> bytes:
    body = b"".join([kind, *parts])
    return b"".join(
        [struct.pack(">I", len(body) - len(kind)), body, struct.pack(">I", isal_zlib.crc32(body))]
    )


def assemble(size: tuple[int, int], palette: Palette, parts: Sequence[Band]) -> bytes:
    checksum = struct.pack(">I", _joined_adler(parts))
    chunks = (
        _chunk(b"IHDR", struct.pack(">2I5B", *size, _BITS, _INDEXED, 0, 0, 0)),
        _chunk(b"PLTE", palette.colors),
        _chunk(b"IDAT", _ZLIB_HEADER, *(band.deflated for band in parts), _LAST_BLOCK, checksum),
        _chunk(b"IEND"),
    )
    return b"".join([_SIGNATURE, *chunks])


def encode(image: Image.Image, palette: Palette) -> bytes:
    return assemble(image.size, palette, list(bands(image, palette, image.height)))
