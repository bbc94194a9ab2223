"""SVG markup for the games' art.

Further keywords become attributes, with hyphens for underscores: `stroke="none"`, `fill_opacity=0.5`.
An attribute whose value is None is left out, and so is inherited from the enclosing group.
"""

Value = str | float | None


def element(tag: str, *children: str, **attributes: Value) -> str:
    written = "".join(
        f' {name.replace("_", "-")}="{value}"' for name, value in attributes.items() if value is not None
    )
    return f"<{tag}{written}>{''.join(children)}</{tag}>"


def svg(width: float, height: float, *parts: str) -> str:
    """A whole document, whose parts are drawn in a box of this size."""
    return element("svg", *parts, xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {width} {height}")


def path(outline: str, fill: str | None = None, **more: Value) -> str:
    return element("path", d=outline, fill=fill, **more)


def line(course: str, color: str, width: float = 3, **more: Value) -> str:
    """An unfilled path with round ends and corners."""
    rounded: dict[str, Value] = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return path(course, "none", stroke=color, stroke_width=width, **rounded | more)


def rect(
    x: float, y: float, width: float, height: float, fill: str | None = None, radius: float = 0, **more: Value
) -> str:
    return element("rect", x=x, y=y, width=width, height=height, rx=radius, fill=fill, **more)


def ellipse(x: float, y: float, across: float, down: float, fill: str | None = None, **more: Value) -> str:
    """`across` and `down` are its radii."""
    return element("ellipse", cx=x, cy=y, rx=across, ry=down, fill=fill, **more)


def circle(x: float, y: float, radius: float, fill: str | None = None, **more: Value) -> str:
    return ellipse(x, y, radius, radius, fill, **more)


def group(*parts: str, **attributes: Value) -> str:
    return element("g", *parts, **attributes)


def placed(x: float, y: float, scale: float, *parts: str) -> str:
    """The parts, scaled, with their origin at x, y."""
    return group(*parts, transform=f"translate({x} {y}) scale({scale})")


def rotated(degrees: float, x: float, y: float, *parts: str) -> str:
    """The parts, turned clockwise around x, y."""
    return group(*parts, transform=f"rotate({degrees} {x} {y})")


def outlined(*parts: str, color: str, width: float, **more: Value) -> str:
    """The parts, each with an outline unless it says `stroke="none"`."""
    return group(*parts, stroke=color, stroke_width=width, stroke_linejoin="round", **more)


def clipped(name: str, shape: str, *parts: str) -> str:
    """The parts, cut to the shape. Within one document, different shapes need different names."""
    return element("clipPath", shape, id=name) + group(*parts, clip_path=f"url(#{name})")
