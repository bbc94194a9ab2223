"""Watches text being drawn, and notes what a reader would stumble on. Tests switch it on."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache

from PIL import Image, ImageColor

from games.core import Wording
from rendering.kit.geometry import Box

MIN_CONTRAST = 4.5

faults: ContextVar[list[Wording] | None] = ContextVar("faults", default=None)
_signs: ContextVar[set[str] | None] = ContextVar("signs", default=None)


@contextmanager
def auditing() -> Iterator[list[Wording]]:
    """Collects the faults of every picture drawn inside."""
    found: list[Wording] = []
    token = faults.set(found)
    try:
        yield found
    finally:
        faults.reset(token)


def note(fault: Wording) -> None:
    if (found := faults.get()) is not None:
        found.append(fault)


@contextmanager
def collecting_signs() -> Iterator[set[str]]:
    """Collects the emoji of every icon and arrow drawn inside."""
    found: set[str] = set()
    token = _signs.set(found)
    try:
        yield found
    finally:
        _signs.reset(token)


def note_sign(emoji: str) -> None:
    if (found := _signs.get()) is not None:
        found.add(emoji)


@lru_cache(maxsize=4096)
def _luminance(color: str | tuple[int, ...]) -> float:
    channels = [value / 255 for value in (ImageColor.getrgb(color) if isinstance(color, str) else color)[:3]]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(first: str | tuple[int, ...], second: str | tuple[int, ...]) -> float:
    """The WCAG ratio, from 1 to 21."""
    dark, light = sorted((_luminance(first), _luminance(second)))
    return (light + 0.05) / (dark + 0.05)


def stands_out(image: Image.Image, box: Box, color: str) -> bool:
    """Whether the colour has enough contrast with at least four fifths of what is in the box."""
    behind = image.crop((round(box.x), round(box.y), round(box.right), round(box.bottom)))
    area = behind.width * behind.height
    shades = behind.getcolors(area + 1) or []
    poor = sum(n for n, shade in shades if isinstance(shade, tuple) and contrast(color, shade) < MIN_CONTRAST)
    return poor <= area / 5
