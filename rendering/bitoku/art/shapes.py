"""The game's one style: flat colour inside a dark, rounded outline."""

from rendering.bitoku.art.palette import INK
from rendering.kit import svg


def outlined(body: str, width: float = 4) -> str:
    return svg.outlined(body, color=INK, width=width)


def drawing(body: str, width: float = 100, height: float = 100, line: float = 4) -> str:
    """A whole outlined drawing."""
    return svg.svg(width, height, outlined(body, line))


def stroked(course: str, color: str, width: float, edge: float = 3.5) -> str:
    """A coloured line with an outline of its own."""
    return svg.line(course, INK, width + 2 * edge) + svg.line(course, color, width)


def plain(body: str) -> str:
    """Without smoothed edges. Between like colours nobody sees it, and the PNG is a good deal smaller."""
    return svg.group(body, shape_rendering="crispEdges")


def mirrored(body: str, axis: float) -> str:
    """Flipped from left to right."""
    return svg.group(body, transform=f"translate({2 * axis} 0) scale(-1 1)")
