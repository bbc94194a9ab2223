"""Writes a GIF frame by frame. Pillow's own `save_all` would hold every frame in memory."""

import io
import struct
from collections.abc import Iterable

from PIL import Image, ImageChops

_UNCHANGED = 255
_UNUSED_COLOR = "#ff00ff"
_KEEP_PREVIOUS = 1
# The parts of a GIF file with one frame, 256 colours and no comment or loop, as GIF89a lays them out.
_PALETTE = slice(13, 781)
_TIMING = slice(781, 789)
_PIXELS = slice(799, -1)
_HAS_OWN_PALETTE = 0x87
_TRAILER = b";"


def animation(frames: Iterable[tuple[Image.Image, int]]) -> bytes:
    """From RGB frames of one size, each with its milliseconds. Only what changes is stored."""
    chunks: list[bytes] = []
    previous = None
    for frame, duration in frames:
        if previous is None:
            # Most of the first frame stays to the end, so it is worth the slow method.
            first = _indexed(frame, Image.Quantize.MEDIANCUT)
            chunks.append(_saved(first, duration=duration, loop=0).removesuffix(_TRAILER))
        else:
            patch, corner = _changes(previous, frame)
            file = _saved(patch, duration=duration, transparency=_UNCHANGED)
            descriptor = struct.pack("<c4HB", b",", *corner, *patch.size, _HAS_OWN_PALETTE)
            chunks += file[_TIMING], descriptor, file[_PALETTE], file[_PIXELS]
        previous = frame
    return b"".join([*chunks, _TRAILER])


def _saved(image: Image.Image, **options: int) -> bytes:
    file = io.BytesIO()
    image.save(file, "GIF", optimize=False, interlace=False, disposal=_KEEP_PREVIOUS, **options)
    return file.getvalue()


def _indexed(image: Image.Image, method: Image.Quantize) -> Image.Image:
    """With a full palette, whose last entry is not used."""
    indexed = image.quantize(_UNCHANGED, method)
    indexed.putpalette(bytes(indexed.getpalette() or ()).ljust(256 * 3, b"\0"))
    return indexed


def _changes(previous: Image.Image, frame: Image.Image) -> tuple[Image.Image, tuple[int, int]]:
    difference = ImageChops.difference(previous, frame)
    box = difference.getbbox() or (0, 0, 1, 1)
    red, green, blue = difference.crop(box).split()
    largest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    same = largest.point([255] + [0] * 255)
    # Blanked, so that the whole palette goes to what has changed.
    changed = frame.crop(box)
    changed.paste(_UNUSED_COLOR, mask=same)
    patch = _indexed(changed, Image.Quantize.FASTOCTREE)
    patch.paste(_UNCHANGED, mask=same)
    return patch, box[:2]
