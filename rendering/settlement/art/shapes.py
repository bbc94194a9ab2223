"""SVG elements, and the trees and rocks that several drawings share."""

from rendering.settlement.art.palette import INK


def path(outline: str, fill: str) -> str:
    return f'<path d="{outline}" fill="{fill}"/>'


def stroke(outline: str, colour: str, width: float = 3) -> str:
    return (
        f'<path d="{outline}" fill="none" stroke="{colour}" stroke-width="{width}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def rect(x: float, y: float, width: float, height: float, fill: str, radius: float = 0) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>'


def oval(x: float, y: float, across: float, down: float, fill: str) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}" fill="{fill}"/>'


def circle(x: float, y: float, radius: float, fill: str) -> str:
    return oval(x, y, radius, radius, fill)


def inked(*parts: str, width: float = 2.5) -> str:
    """The parts with a dark outline."""
    return f'<g stroke="{INK}" stroke-width="{width}" stroke-linejoin="round">{"".join(parts)}</g>'


def at(x: float, y: float, scale: float, *parts: str) -> str:
    return f'<g transform="translate({x} {y}) scale({scale})">{"".join(parts)}</g>'


def framed(width: float, height: float, radius: float, body: str, edge: str) -> str:
    """The body cut to a rounded box with an edge."""
    box = f'x="1.5" y="1.5" width="{width - 3}" height="{height - 3}" rx="{radius}"'
    return (
        f'<clipPath id="frame"><rect {box}/></clipPath><g clip-path="url(#frame)">{body}</g>'
        f'<rect {box} fill="none" stroke="{edge}" stroke-width="3"/>'
    )


def pine(x: float, y: float, scale: float, light: str = "#2f7d3f", dark: str = "#205c30") -> str:
    """A tree whose foot is at x, y."""
    crown = "M0-62L14-38H8L20-20H12L24-4H-24L-12-20H-20L-8-38H-14Z"
    return at(
        x,
        y,
        scale,
        rect(-3, -6, 6, 10, "#5b3a1e"),
        path(crown, light),
        path("M0-62L14-38H8L20-20H12L24-4H0Z", dark),
    )


def peak(x: float, y: float, scale: float, light: str, dark: str, snow: str | None = None) -> str:
    cap = path("M0-70L17-46L8-50L1-42L-7-51L-17-46Z", snow) if snow else ""
    return at(x, y, scale, path("M-50 0L0-70L50 0Z", light), path("M0-70L50 0H10L-4-30Z", dark), cap)


def tuft(x: float, y: float, colour: str) -> str:
    return stroke(f"M{x - 3} {y}l-4-8M{x} {y}v-11M{x + 3} {y}l4-8", colour, 2.2)


def cloud(x: float, y: float, scale: float, fill: str) -> str:
    return at(
        x, y, scale, rect(-44, -8, 88, 20, fill, 10), circle(-14, -10, 16, fill), circle(12, -14, 20, fill)
    )
