"""The five families of yokai, and the Tengu."""

from functools import lru_cache

from rendering.bitoku.art.palette import INK, PAPER
from rendering.bitoku.art.shapes import outlined
from rendering.kit.svg import circle, ellipse, line, path, placed, rect, svg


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

TENGU_MASK = (
    path("M8 90L10 40Q16 14 44 14T78 40L76 90L60 82L44 96L26 82Z", "#f3f0e8")
    + ellipse(44, 54, 27, 31, "#d93a34")
    + path("M34 18L37 3H51L54 18Z", INK)
    + line("M24 38L38 45M64 38L50 45", INK, 6)
    + circle(32, 51, 4, "#ffd95c", stroke="none")
    + path("M44 52L92 42Q99 47 93 53L46 66Z", "#ea5348")
    + line("M32 75Q43 68 54 75", INK, 4)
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


@lru_cache(maxsize=128)
def portrait(symbol: str, variant: int, width: int, height: int) -> str:
    """A yokai in its robe, before the moon and the hills, in a picture of this size."""
    sky, hills, robe = _MOODS[variant % len(_MOODS)]
    wide = 130 * width / height
    middle = wide / 2
    moon = middle + (44, -46, 0)[variant % 3]
    scene = (
        rect(0, 0, wide, 130, sky)
        + circle(moon, 44, 54 if moon == middle else 24, PAPER)
        + path(f"M0 92Q{wide / 5} 58 {middle} 100Q{wide * 0.8} 66 {wide} 84V130H0Z", hills)
    )
    figure = (
        path("M4 128Q8 84 50 80Q92 84 96 128Z", robe)
        + line("M32 88L56 124M68 88L50 112", PAPER, 5)
        + FACES[symbol]
    )
    return svg(wide, 130, scene + placed(middle - 48, 10, 0.96, outlined(figure, 3)))
