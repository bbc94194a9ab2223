"""The five families of yokai, and the Tengu."""

from functools import lru_cache

from rendering.bitoku.art.nature import cedar
from rendering.bitoku.art.palette import INK, PAPER
from rendering.bitoku.art.shapes import mirrored, outlined, stroked
from rendering.kit.svg import circle, ellipse, line, path, placed, rect, rotated, svg


def _eyes(y: float, apart: float, radius: float = 5) -> str:
    return "".join(
        circle(x, y, radius, INK, stroke="none") + circle(x + 1.5, y - 1.5, radius / 3, "#fff", stroke="none")
        for x in (50 - apart, 50 + apart)
    )


FACES = {
    "kappa": ellipse(50, 58, 40, 35, "#6dc07c")
    + path("M6 50L16 28Q50 4 84 28L94 50L78 42L70 50L60 40L50 48L40 40L30 50L22 42Z", "#2b7048")
    + ellipse(50, 21, 22, 9, "#c9eefa")
    + _eyes(60, 19, 6)
    + path("M32 74Q50 60 68 74Q50 92 32 74Z", "#f7c948"),
    "imomushi": circle(78, 74, 18, "#93b53a")
    + circle(22, 74, 18, "#93b53a")
    + line("M38 28Q34 14 24 12M62 28Q66 14 76 12", INK, 4)
    + circle(23, 12, 7, "#f28a3c")
    + circle(77, 12, 7, "#f28a3c")
    + circle(50, 56, 34, "#c6df62")
    + _eyes(52, 14, 6)
    + line("M40 69Q50 78 60 69", INK, 4),
    "nezumi": "".join(
        circle(x, 28, 20, "#b9aec4") + circle(x, 29, 11, "#f7bccd", stroke="none") for x in (23, 77)
    )
    + path("M18 58Q20 30 50 30T82 58Q76 80 50 94Q24 80 18 58Z", "#cfc6d8")
    + _eyes(58, 14)
    + circle(50, 82, 6, "#ef7f9f")
    + line("M34 76L8 72M36 82L12 88M66 76L92 72M64 82L88 88", INK, 3),
    "kitsune": path("M14 4L40 26H60L86 4L90 56Q80 74 50 96Q20 74 10 56Z", "#fffaf0")
    + path("M20 16L33 29L19 38Z M80 16L67 29L81 38Z M50 32L56 44L50 54L44 44Z", "#e0432c", stroke="none")
    + line("M24 52Q34 52 41 62M76 52Q66 52 59 62", INK, 5)
    + line("M20 63L32 69M80 63L68 69", "#e0432c", 4)
    + circle(50, 85, 4, INK),
    "ookami": path("M18 4L40 24H60L82 4L86 42L97 62L80 68L50 96L20 68L3 62L14 42Z", "#7c93bd")
    + path("M50 48L66 72L50 92L34 72Z M23 17L33 27L22 34Z M77 17L67 27L78 34Z", "#e6edf7", stroke="none")
    + path("M24 46L42 54L30 59Z M76 46L58 54L70 59Z", "#ffd95c")
    + path("M43 76H57L50 85Z", INK),
}

_MASK = "M4 8Q30 16 56 8V38Q54 64 30 68Q6 64 4 38Z"
# What stands for each family among the signs. Two faces are not like their emoji, so those are drawn anew.
FAMILY_SIGNS = FACES | {
    "kappa": path("M30 64L26 84H40L44 68H66L70 84H84L82 64Z", "#9bd67f")
    + path("M30 66Q6 66 4 46Q8 30 22 36Q30 42 34 54Z", "#9bd67f")
    + path("M24 68Q26 20 60 20T96 68Z", "#3f9455")
    + line("M48 38H72L78 54L60 64L42 54Z", "#1f5c36", 4)
    + circle(15, 46, 3.5, INK, stroke="none"),
    "imomushi": "".join(circle(x, y, 16, "#a5cf48") for x, y in ((82, 74), (62, 66), (44, 72), (30, 56)))
    + line("M22 20L14 7M36 20L44 7", INK, 4)
    + circle(28, 36, 20, "#c6e468")
    + line("M21 34V37M35 34V37", INK, 6),
    "kitsune": placed(
        38,
        26,
        1,
        rotated(
            12, 30, 38, path(_MASK, "#7fb6f0"), line("M14 28L24 32M46 28L36 32M20 54Q30 44 40 54", INK, 5)
        ),
    )
    + placed(
        2,
        2,
        1,
        rotated(
            -10,
            30,
            38,
            path(_MASK, "#ffd75e"),
            line("M14 30Q19 24 24 30M36 30Q41 24 46 30M18 44Q30 58 42 44", INK, 5),
        ),
    ),
}

TENGU_MASK = (
    path("M8 90L10 40Q16 14 44 14T78 40L76 90L60 82L44 96L26 82Z", "#f3f0e8")
    + ellipse(44, 54, 27, 31, "#d93a34")
    + path("M34 18L37 3H51L54 18Z", INK)
    + line("M24 38L38 45M64 38L50 45", INK, 6)
    + circle(32, 51, 4, "#ffd95c", stroke="none")
    + path("M44 52L92 42Q99 47 93 53L46 66Z", "#ea5348")
    + line("M32 75Q43 68 54 75", INK, 4)
)

_WING = path("M38 92Q6 84 2 34Q12 46 16 48Q10 34 14 22Q20 42 28 48Q24 36 30 28Q34 56 50 70Z", "#3a3050")
# On its branch, before the moon.
TENGU = svg(
    120,
    120,
    circle(60, 54, 50, "#f6ecc4"),
    outlined(
        _WING
        + mirrored(_WING, 60)
        + path("M32 110Q34 66 60 62Q86 66 88 110Z", "#f3f0e8")
        + line("M50 68V108M70 68V108", "#96202b", 5)
        + "".join(circle(x, y, 4.5, "#f79a4e") for x in (50, 70) for y in (84, 98))
        + stroked("M4 112Q60 104 116 114", "#7a4e2c", 6, 1.2),
        1.2,
    ),
    placed(31, 12, 0.66, outlined(TENGU_MASK, 2)),
)

# Sky, hills and robe, so that the yokai of one family can be told apart.
_MOODS = (
    ("#f6d9a4", "#d9a86c", "#3f6a8a"),
    ("#bfe0e6", "#83b6b4", "#b5472f"),
    ("#e9c4d6", "#bd8fb3", "#356b52"),
    ("#cfe5b4", "#93bb83", "#6b4a94"),
    ("#474d86", "#333963", "#d9973a"),
    ("#f5b993", "#cf7f66", "#2f4a5e"),
    ("#2f6663", "#214c4c", "#d96a8c"),
)


# What a yokai carries: nothing, a lantern, a fan, a leaf on its head or a parasol.
_PROPS = (
    "",
    line("M88 112L112 60L124 64V72", INK, 3) + rect(112, 72, 24, 30, "#ffb347", 10),
    path("M6 112L-22 84Q2 60 28 80Z", PAPER) + circle(3, 86, 6, "#e0432c", stroke="none"),
    path("M50 22Q40 -6 72 -6Q76 20 50 22Z", "#7fd04f"),
    stroked("M92 120L106 56", "#b9824a", 2, 1.5) + path("M76 54Q112 20 138 68Z", "#e0553c"),
)


@lru_cache(maxsize=128)
def portrait(symbol: str, variant: int, width: int, height: int) -> str:
    """A yokai in its robe, before the moon and the cedars, in a picture of this size."""
    sky, hills, robe = _MOODS[variant % len(_MOODS)]
    wide = 130 * width / height
    middle = wide / 2
    moon = middle + (44, -46, 0)[variant % 3]
    scene = (
        rect(0, 0, wide, 130, sky)
        + circle(moon, 44, 54 if moon == middle else 24, PAPER)
        + path(f"M0 102Q{wide / 5} 78 {middle} 108Q{wide * 0.8} 86 {wide} 98V130H0Z", hills)
        + "".join(
            cedar(x, 112, tall, hills) for x, tall in ((8, 84), (34, 56), (wide - 10, 92), (wide - 38, 52))
        )
    )
    figure = (
        path("M4 128Q8 84 50 80Q92 84 96 128Z", robe)
        + line("M32 88L56 124M68 88L50 112", PAPER, 5)
        + FACES[symbol]
        + _PROPS[variant // 2 % len(_PROPS)]
    )
    return svg(wide, 130, scene + placed(middle - 48, 10, 0.96, outlined(figure, 3)))
