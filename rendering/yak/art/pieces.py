"""The drawn pieces."""

from functools import cache

from rendering.kit.canvas import INK
from rendering.kit.svg import circle, ellipse, group, line, path, placed, rect, svg
from rendering.yak.art.palette import DARK_WOOD, FUR, MAROON, PAINTS, SAFFRON, WOOD, PaintStyle, inked

STONE_ASPECT = 0.74


def _block(face: str, light: str, dark: str, top: str, outlined: bool) -> str:
    edge = inked(rect(2, 2, 96, 70, "none", radius=12)) if outlined else ""
    return svg(
        100,
        74,
        rect(2, 2, 96, 70, dark, radius=12),
        rect(2, 2, 96, 62, face, radius=12),
        line("M10 24V17Q10 10 17 10H30", light, 5),
        top,
        edge,
    )


def _carved(style: PaintStyle, x: float, y: float, scale: float) -> str:
    return path(style.symbol, style.carving, transform=f"translate({x} {y}) scale({scale})")


@cache
def stone(paint: str, outlined: bool = True) -> str:
    style = PAINTS[paint]
    return _block(style.face, style.light, style.dark, _carved(style, 50, 34, 1.15), outlined)


@cache
def crystal(stands_for: str | None = None, outlined: bool = True) -> str:
    """With a paint, the crystal bears a seal of the colour that it stands for."""
    gem = path("M36 13H64L77 28L50 59L23 28Z", "#fff", stroke_width=3)
    facets = path("M23 28H77M43 13L38 28L50 59L62 28L57 13", "none", stroke_width=2.5)
    top = group(gem, facets, stroke="#1d7f9c", stroke_linejoin="round")
    if stands_for:
        style = PAINTS[stands_for]
        top = group(
            placed(-6, 6, 0.8, top), circle(73, 38, 21, style.face, stroke="#fff", stroke_width=3)
        ) + _carved(style, 73, 38, 0.72)
    return _block("#b4ecf7", "#fff", "#6fc3da", top, outlined)


@cache
def wanted(paint: str) -> str:
    """Lies over an empty spot where a bonus card looks for this colour."""
    style = PAINTS[paint]
    seal = circle(82, 18, 15, style.face, stroke="#fff", stroke_width=2) + _carved(style, 82, 18, 0.52)
    return svg(100, 74, rect(3, 3, 94, 68, "none", 12, stroke=style.face, stroke_width=4), seal)


def _gap(fill: str, **look: str | float) -> str:
    return svg(100, 74, rect(3, 3, 94, 68, fill, 12, stroke_dasharray="7 7", **look))


EMPTY_SPOT = _gap("#f7f3ea", fill_opacity=0.7, stroke="#9a9384", stroke_width=2.5)
FOG_SPACE = _gap("#505e85", stroke="#dfe6f2", stroke_width=3)
_WISPS = line("M24 22H62M38 35H78M22 48H58", "#7d8ba0", 6)
FOG_STONE = _block("#fff", "#fff", "#cdd5e0", _WISPS, True)
CLOUD = svg(
    130,
    70,
    inked(
        path("M24 66A19 19 0 0 1 22 28A24 24 0 0 1 64 15A21 21 0 0 1 101 27A20 20 0 1 1 106 66Z", "#e8eef7")
    ),
    line("M34 50a9 9 0 1 1 12-9M82 52a9 9 0 1 0-10-11", "#8d9db6", 4),
)
STUPA = svg(
    80,
    90,
    inked(
        path("M40 3L48 34H32Z", SAFFRON),
        path("M36 19H44M34 27H46"),
        path("M14 70Q12 42 40 42Q68 42 66 70Z", "#fff"),
        path("M29 34H51V44H29Z", SAFFRON),
    ),
    path("M34 70V62A6 6 0 0 1 46 62V70Z", MAROON),
    inked(path("M10 70H70V78H76V87H4V78H10Z", SAFFRON)),
)
BAG = svg(
    100,
    100,
    inked(
        path("M38 28L26 6Q38 12 50 5Q62 12 74 6L62 28Q92 46 92 76Q92 96 50 96Q8 96 8 76Q8 46 38 28Z", MAROON)
    ),
    line("M35 29H65M60 30L72 44", SAFFRON, 6),
    path("M18 82l8-6 8 8 8-7 8 8 8-8 8 7 8-8 8 6", "none", stroke=SAFFRON, stroke_width=3),
)
BABY_YAK = svg(
    80,
    72,
    inked(
        path("M22 26Q4 24 7 4Q13 16 28 15ZM58 26Q76 24 73 4Q67 16 52 15Z", "#ffe9b8"),
        path("M18 29Q4 28 3 38Q12 43 20 38ZM62 29Q76 28 77 38Q68 43 60 38Z", "#d9b48c"),
        path("M16 36Q16 9 40 9Q64 9 64 36L66 56L58 54L54 64H26L22 54L14 56Z", "#fff"),
        path("M20 28Q22 9 40 9Q58 9 60 28L52 24L47 31L40 25L33 31L28 24Z", "#b9834f"),
        ellipse(40, 57, 16, 12, "#f3b9ab"),
    ),
    group(circle(29, 39, 3.5), circle(51, 39, 3.5), circle(34, 56, 2), circle(46, 56, 2), fill=INK),
)
CARD_BACK = svg(
    60,
    80,
    inked(rect(2, 2, 56, 76, MAROON, radius=8)),
    group(
        rect(9, 9, 42, 62, radius=4),
        path("M30 22L44 40L30 58L16 40ZM30 33L36 40L30 47L24 40Z"),
        fill="none",
        stroke=SAFFRON,
        stroke_width=3,
    ),
)

CART_WIDTH, CART_HEIGHT = 480, 200
# The wagon's side, which carries the food, and the middle of the yak's blanket, when it faces right.
WAGON_WIDTH = 312
BLANKET = (372, 103)
_BLANKETS = ("#a52a2f", "#1c6b73", "#59409a", "#2f6b2f")


def _wheel(x: int) -> str:
    spokes = "".join(path("M-24 0H24", transform=f"rotate({angle})") for angle in (0, 45, 90, 135))
    return placed(
        x,
        166,
        1,
        inked(circle(0, 0, 30, "#e7c48d")),
        group(circle(0, 0, 25, stroke_width=7), spokes, stroke=DARK_WOOD, stroke_width=4, fill="none"),
        inked(circle(0, 0, 7, SAFFRON)),
    )


def _yak(blanket: str) -> str:
    return group(
        inked(
            path("M24 140V188H39L44 140ZM96 140L104 188H119L116 140Z", "#2c1f1a"),
            path("M10 140L4 192H20L32 140ZM82 140L78 192H94L104 140Z", FUR),
            path(
                "M4 102Q6 70 42 70Q62 70 74 58Q96 42 116 72L128 128L120 162L111 152"
                "L103 168L93 155L83 170L73 156L62 170L52 156L41 169L31 155L20 167L12 153L0 160Z",
                FUR,
            ),
        ),
        line("M14 122V140M94 112V138M104 124V142M34 142V148M72 142V148", "#75574a", 3),
        inked(
            path("M22 73Q52 72 76 60L82 130H24Z", blanket),
            path("M24 130H82V138H24Z", SAFFRON),
            path("M134 80Q158 76 152 44Q146 64 128 66Z", "#ffeec7"),
            path(
                "M104 90Q108 66 130 70Q146 74 148 98L156 120Q156 136 138 136L128 148L122 134L112 138Z",
                "#5a4136",
            ),
            path("M132 116Q144 106 153 112Q162 134 142 136Q130 134 132 116Z", "#ead7c0"),
            path("M120 84Q92 84 98 46Q104 68 124 70Z", "#ffeec7"),
        ),
        circle(133, 97, 5.5, "#fff"),
        circle(134.5, 97.5, 3, INK),
        circle(148, 121, 2.2, INK),
        inked(path("M106 146Q113 132 119 146L121 153H104Z", SAFFRON)),
    )


WHEEL = svg(68, 68, placed(0, -132, 1, _wheel(34)))


@cache
def cart(kind: int, facing_right: bool) -> str:
    body = group(
        ellipse(236, 193, 226, 7, "#000", fill_opacity=0.16),
        path("M300 132L350 122", stroke=INK, stroke_width=12),
        path("M300 132L350 122", stroke=WOOD, stroke_width=7),
        _wheel(66),
        _wheel(246),
        inked(
            path("M2 58H10V70H302V58H310V142Q310 150 302 150H10Q2 150 2 142Z", WOOD),
            path("M2 70H310V79H2Z", _BLANKETS[kind]),
        ),
        placed(320, 0, 1, _yak(_BLANKETS[kind])),
    )
    mirror = None if facing_right else f"translate({CART_WIDTH} 0) scale(-1 1)"
    return svg(CART_WIDTH, CART_HEIGHT, group(body, transform=mirror))


@cache
def arrow(angle: int) -> str:
    """Points right at 0 degrees, and down at 90."""
    shape = path("M8 22H28V9L54 30L28 51V38H8Z", MAROON, transform=f"rotate({angle} 30 30)")
    return svg(60, 60, shape)
