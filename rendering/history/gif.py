"""Writes a GIF frame by frame. Pillow's own `save_all` would hold every frame in memory."""

from collections.abc import Iterable

from PIL import GifImagePlugin, Image, ImageChops

_UNCHANGED = 255
_UNUSED_COLOR = "#ff00ff"
_KEEP_PREVIOUS = 1
_TRAILER = b";"


def animation(frames: Iterable[tuple[Image.Image, int]]) -> bytes:
    """From RGB frames of one size, each with its milliseconds. Only what changes is stored."""
    chunks: list[bytes] = []
    previous = None
    for frame, duration in frames:
        if previous is None:
            # Most of the first frame stays to the end, so it is worth the slow method.
            patch, corner = _indexed(frame, Image.Quantize.MEDIANCUT), (0, 0)
            chunks += GifImagePlugin.getheader(patch.copy(), info={"loop": 0, "optimize": False})[0]
        else:
            patch, corner = _changes(previous, frame)
        chunks += GifImagePlugin.getdata(
            patch,
            corner,
            duration=duration,
            disposal=_KEEP_PREVIOUS,
            include_color_table=True,
            **({} if previous is None else {"transparency": _UNCHANGED}),
        )
        previous = frame
    return b"".join([*chunks, _TRAILER])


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
