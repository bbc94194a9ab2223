"""Goods and pieces, drawn like their emoji in chat but bolder."""

from math import cos, pi, sin

from rendering.kit.svg import circle, ellipse, group, line, path, rect, svg
from rendering.settlement.art.shapes import inked
from rendering.settlement.text import symbols


def _icon(*parts: str) -> str:
    return svg(64, 64, *parts)


def _log(x: int, y: int) -> str:
    trunk = path(f"M{x - 6} {y - 9}l22-13a11 11 0 0 1 12 18l-22 13Z", "#96592a")
    return inked(trunk, circle(x, y, 11, "#efc98a")) + circle(x, y, 4.5, "#c08f4c")


def _bust(shirt: str) -> str:
    return path("M11 61Q11 42 32 42T53 61Z", shirt) + circle(32, 29, 14, "#f6d2a6")


def _rosette(points: int, inner: float) -> str:
    corners = [
        (32 + radius * sin(step * pi / points), 32 - radius * cos(step * pi / points))
        for step, radius in enumerate((30.5, inner) * points)
    ]
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in corners) + "Z"


_EYES = circle(27, 33, 2, "#2b1c10") + circle(37, 33, 2, "#2b1c10")
_SNORE = "M8 32H28L8 55H29M37 10H56L37 31H57"
# Blunt enough to hold a number.
STAR = _icon(inked(path(_rosette(5, 21), "#ffcf40"), width=1.8))

ICONS = {
    "🪵": _icon(_log(14, 48), _log(33, 48), _log(23, 30)),
    "🪨": _icon(
        inked(path("M5 46L13 22L31 10L50 18L60 42L48 55H17Z", "#aab2ba")),
        path("M35 33L50 20L58 42L47 53.5H30Z", "#7d8791"),
        path("M15 23L31 12L47 19L34 30Z", "#d7dde2"),
    ),
    "🧱": _icon(
        inked(
            rect(4, 36, 28, 18, "#d2552f", 2),
            rect(32, 36, 28, 18, "#bd4524", 2),
            rect(16, 17, 32, 19, "#e8743f", 2),
        ),
        line("M21 23H36M9 42H20", "#f7a878"),
    ),
    "💎": _icon(
        inked(path("M17 10H47L60 26L32 57L4 26Z", "#4fd0ee")),
        path("M21 26H43L32 54Z", "#a5efff"),
        path("M21 26L32 12L43 26Z", "#ecfdff"),
        path("M44 27H57L35 52Z", "#21a3d2"),
    ),
    "🪙": _icon(
        inked(circle(32, 32, 26, "#f0a816")),
        circle(32, 32, 19, "#ffdb4d"),
        path("M21 40V25L27 31L32 22L37 31L43 25V40Z", "#c47d0a"),
    ),
    symbols.SETTLER: _icon(
        inked(_bust("#e8743f"), path("M16 21Q16 3 32 3T48 21H54V27H10V21Z", "#ffd43b")),
        line("M23 48V59M41 48V59", "#fff6e0", 4),
        _EYES,
    ),
    "🙋": _icon(
        inked(
            path("M4 16H13L16 40L26 46L14 58Q5 48 4 16Z", "#9b59c8"),
            circle(9, 11, 7, "#f6d2a6"),
            _bust("#9b59c8"),
            path("M17 28Q16 11 32 11T47 28Q38 27 33 20Q27 27 17 28Z", "#6b4220"),
        ),
        _EYES,
    ),
    symbols.POINTS: _icon(inked(path(_rosette(5, 15), "#ffcf40"))),
    symbols.OUTPOST: _icon(
        line("M32 18V3", "#2b1c10", 2),
        inked(
            path("M32 3L47 7L32 12Z", "#d6392b"),
            path("M19 31H45L49 61H15Z", "#d9cdb6"),
            path("M14 16H22V21H28V16H36V21H42V16H50V32H14Z", "#efe5d0"),
            path("M26 61V50a6 6 0 0 1 12 0V61Z", "#6b4220"),
            width=2,
        ),
        line("M22 38H28M37 41H43M19 50H22", "#a1937a", 2),
    ),
    symbols.PASS: _icon(line(_SNORE, "#2b1c10", 11), line(_SNORE, "#bfe0f5", 5.5)),
    symbols.EXPLORE: _icon(
        inked(circle(32, 32, 27, "#34659c"), circle(32, 32, 20, "#fff6e0")),
        path("M46 18L37 37L27 27Z", "#d6392b"),
        path("M18 46L37 37L27 27Z", "#3d2715"),
    ),
    symbols.BUILD: _icon(
        inked(path("M7 51L35 22L43 30L14 58Z", "#b57a3e"), path("M23 17L36 4L60 28L47 41Z", "#8f9aa5"))
    ),
    symbols.HERO: _icon(
        inked(
            path("M2 61Q6 38 32 38T62 61Z", "#d6392b"),
            _bust("#2a72cc"),
            path("M17 26Q16 9 32 9T47 26Q32 16 17 26Z", "#3d2715"),
        ),
        rect(18, 26, 28, 9, "#d6392b", 4),
        group(circle(26, 30.5, 2.6, "#fff"), circle(38, 30.5, 2.6, "#fff")),
    ),
    symbols.AT_END: _icon(
        line("M7 8V61", "#2b1c10", 5),
        inked(rect(8, 7, 52, 39, "#fff")),
        *(rect(8 + 13 * x, 7 + 13 * y, 13, 13, "#2b1c10") for x in range(4) for y in range(3) if (x + y) % 2),
    ),
    symbols.ARROW: _icon(line("M10 32H52M36 16L52 32L36 48", "#2b1c10", 6)),
    symbols.PER: _icon(line("M40 12L24 52", "#2b1c10", 6)),
    symbols.DONE: _icon(inked(rect(7, 7, 50, 50, "#2f9e44", 10)), line("M19 33L28 42L45 23", "#fff", 7)),
    symbols.CLOSED: _icon(inked(circle(32, 32, 26, "#c22a1e")), rect(15, 27, 34, 10, "#fff", 3)),
    symbols.HARVEST: _icon(
        line("M15 32C15 2 49 2 49 32", "#6b4220", 5),
        inked(
            circle(24, 29, 8, "#d6392b"),
            ellipse(39, 28, 9, 8, "#7cb342"),
            path("M6 31H58L50 58H14Z", "#dca554"),
        ),
        line("M11 40H53M14 49H50M24 33L26 56M40 33L38 56", "#96592a", 2.5),
    ),
    symbols.STREET: _icon(
        inked(
            rect(33, 26, 25, 31, "#e9d3a4"),
            path("M29 27L45 8L62 27Z", "#3f6f8f"),
            rect(6, 35, 29, 22, "#fff6e0"),
            path("M2 36L20 16L39 36Z", "#c4472b"),
        ),
        rect(16, 43, 9, 14, "#6b4220"),
        rect(44, 34, 8, 9, "#6b4220"),
    ),
}
