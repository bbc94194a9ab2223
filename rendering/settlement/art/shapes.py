"""The outlines, trees and rocks that several drawings share."""

from functools import partial

from rendering.kit.svg import circle, clipped, line, outlined, path, placed, rect
from rendering.settlement.art.palette import INK


def inked(*parts: str, width: float = 2.5) -> str:
    """The parts with a dark outline."""
    return outlined(*parts, color=INK, width=width)


def framed(width: float, height: float, radius: float, body: str, edge: str) -> str:
    """The body cut to a rounded box with an edge."""
    box = partial(rect, 1.5, 1.5, width - 3, height - 3, radius=radius)
    return clipped("frame", box(), body) + box("none", stroke=edge, stroke_width=3)


def pine(x: float, y: float, scale: float, light: str = "#2f7d3f", dark: str = "#205c30") -> str:
    """A tree whose foot is at x, y."""
    crown = "M0-62L14-38H8L20-20H12L24-4H-24L-12-20H-20L-8-38H-14Z"
    shade = "M0-62L14-38H8L20-20H12L24-4H0Z"
    return placed(x, y, scale, rect(-3, -6, 6, 10, "#5b3a1e"), path(crown, light), path(shade, dark))


def peak(x: float, y: float, scale: float, light: str, dark: str, snow: str | None = None) -> str:
    cap = path("M0-70L17-46L8-50L1-42L-7-51L-17-46Z", snow) if snow else ""
    return placed(x, y, scale, path("M-50 0L0-70L50 0Z", light), path("M0-70L50 0H10L-4-30Z", dark), cap)


def tuft(x: float, y: float, colour: str) -> str:
    return line(f"M{x - 3} {y}l-4-8M{x} {y}v-11M{x + 3} {y}l4-8", colour, 2.2)


def cloud(x: float, y: float, scale: float, fill: str) -> str:
    return placed(
        x, y, scale, rect(-44, -8, 88, 20, fill, 10), circle(-14, -10, 16, fill), circle(12, -14, 20, fill)
    )
