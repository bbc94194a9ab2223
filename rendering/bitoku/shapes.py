"""SVG shapes in the game's one style: flat colour inside a dark, rounded outline."""

from rendering.bitoku.palette import INK
from rendering.kit.sprites import svg


def _paint(fill: str, bare: bool) -> str:
    return f'fill="{fill}"' + (' stroke="none"' if bare else "")


def path(outline: str, fill: str, *, bare: bool = False) -> str:
    return f'<path d="{outline}" {_paint(fill, bare)}/>'


def line(course: str, color: str, width: float) -> str:
    return f'<path d="{course}" fill="none" stroke="{color}" stroke-width="{width}" stroke-linecap="round"/>'


def ellipse(x: float, y: float, across: float, down: float, fill: str, *, bare: bool = False) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}" {_paint(fill, bare)}/>'


def circle(x: float, y: float, radius: float, fill: str, *, bare: bool = False) -> str:
    return ellipse(x, y, radius, radius, fill, bare=bare)


def rect(x: float, y: float, width: float, height: float, fill: str, radius: float = 0) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>'


def placed(body: str, x: float, y: float, scale: float = 1.0) -> str:
    return f'<g transform="translate({x} {y}) scale({scale})">{body}</g>'


def outlined(body: str, width: float = 4) -> str:
    return f'<g stroke="{INK}" stroke-width="{width}" stroke-linejoin="round">{body}</g>'


def drawing(body: str) -> str:
    """A whole outlined drawing, 100 by 100."""
    return svg(100, 100, outlined(body))
