"""Terrain tiles, and the mist over land that is not explored yet."""

from functools import cache

from rendering.kit.svg import circle, ellipse, group, line, path, placed, rect, svg
from rendering.settlement.art.palette import MONSTER_COLOURS
from rendering.settlement.art.shapes import cloud, framed, peak, pine, tuft

WIDTH, HEIGHT = 290, 126
# A tile shows the middle of its scene.
_TILE_HEIGHT = 114
_MIST = "#f4f1e2"


def _forest(shift: int) -> str:
    far = "".join(pine(x + shift, 74, 0.8, "#4f9a55", "#43894b") for x in range(-30, 310, 33))
    near = "".join(pine(x + shift, 108 + x % 17, 1.1 + x % 4 / 10) for x in (-8, 40, 105, 150, 187, 226, 270))
    return rect(0, 0, WIDTH, HEIGHT, "#a9d78c") + far + path("M0 72Q140 58 290 76V126H0Z", "#6db356") + near


def _steppe(shift: int) -> str:
    butte = path("M0 0L12-16L16-42H52L56-16L70 0Z", "#cf8444") + path("M40-42H52L56-16L70 0H44Z", "#b06a33")
    grass = "".join(tuft(x + shift, 92 + x % 27, "#a67c1d") for x in range(5, 290, 29))
    return (
        rect(0, 0, WIDTH, HEIGHT, "#fbe3a0")
        + circle(150 - 2 * shift, 56, 22, "#fff6d2")
        + placed(186 + shift, 72, 1.15, butte)
        + placed(40 + shift, 70, 0.55, butte)
        + path("M0 68Q90 58 170 70T290 66V126H0Z", "#eec552")
        + path("M0 98Q110 76 290 100V126H0Z", "#dfae3a")
        + grass
    )


def _water(shift: int) -> str:
    waves = "".join(
        line(f"M{x + shift} {70 + x % 41}q6-6 12 0t12 0", "#d3f0ff", 2.5) for x in range(8, 280, 37)
    )
    reeds = "".join(
        line(f"M{x} 126V{y}", "#2f6b36", 2.5) + rect(x - 3, y - 12, 6, 15, "#6b4220", 3)
        for x, y in ((186 + shift, 96), (197 + shift, 86), (208 + shift, 100))
    )
    return (
        rect(0, 0, WIDTH, HEIGHT, "#c5e8f5")
        + path(f"M0 56Q{60 + shift} 22 130 50T290 40V70H0Z", "#74ad7c")
        + rect(0, 56, WIDTH, 70, "#4ba3dc")
        + path("M0 96Q120 80 290 98V126H0Z", "#3489c9")
        + waves
        + reeds
    )


def _cave(shift: int) -> str:
    mouth = (
        path("M-30 0Q-28-46 0-50Q28-46 30 0Z", "#2a1414")
        + ellipse(-8, -24, 4, 2.5, "#ffb12e")
        + ellipse(8, -24, 4, 2.5, "#ffb12e")
    )
    return (
        rect(0, 0, WIDTH, HEIGHT, "#f2b79b")
        + peak(50 + shift, 112, 1.25, "#b0705f", "#96584c")
        + peak(262 + shift, 112, 1.2, "#b0705f", "#96584c")
        + peak(172 + shift, 116, 1.7, "#94483c", "#75352e")
        + placed(172 + shift, 112, 0.95, mouth)
        + rect(0, 110, WIDTH, 16, "#5e2c27")
    )


_SCENES = (_forest, _steppe, _water, _cave)


@cache
def landscape(colour: int, variant: int) -> str:
    scene = placed(0, (_TILE_HEIGHT - HEIGHT) / 2, 1, _SCENES[colour](12 * variant - 12))
    return svg(WIDTH, _TILE_HEIGHT, framed(WIDTH, _TILE_HEIGHT, 14, scene, MONSTER_COLOURS[colour]))


@cache
def patch(colour: int) -> str:
    """The heart of the landscape, for a small board."""
    return svg(80, 70, framed(80, 70, 8, placed(-64, 0, 0.56, _SCENES[colour](0)), MONSTER_COLOURS[colour]))


@cache
def mist(variant: int) -> str:
    ground = rect(3, 3, WIDTH - 6, _TILE_HEIGHT - 6, _MIST, 14, fill_opacity=0.22)
    edge = group(ground, stroke=_MIST, stroke_opacity=0.7, stroke_width=3, stroke_dasharray="12 10")
    near = cloud(90 + 14 * variant, 56 + 8 * variant, 1.15, _MIST)
    return svg(
        WIDTH, _TILE_HEIGHT, edge, group(near, cloud(200, 82 - 16 * variant, 0.85, _MIST), opacity=0.5)
    )


@cache
def small_mist() -> str:
    return svg(80, 70, cloud(40, 40, 0.55, "#a9bd97"))
