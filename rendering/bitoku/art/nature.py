"""What the backdrops are planted with. Each thing stands with its foot at x, y."""

import math
import random
from collections.abc import Sequence

from rendering.bitoku.art.palette import GOLD, LACQUER, NIGHT, WATER
from rendering.bitoku.art.shapes import outlined, plain, stroked
from rendering.kit.canvas import WIDTH
from rendering.kit.geometry import Box
from rendering.kit.svg import circle, line, path, placed, rect

# The leaves behind every page's title.
CANOPY = plain(path("M0 0H1080V60" + "q-45 26 -90 0" * 12 + "Z", NIGHT))
_TUFTS = ((-48, -4), (-14, -22), (14, 2), (-22, 16))


def cedar(x: float, y: float, height: float, fill: str, shade: str = "") -> str:
    half = "M0 -100Q8 -80 18 -68L9 -67Q16 -50 28 -39L14 -38Q22 -20 36 -9L4 -7V4H0Z"
    other = "M0 -100Q-8 -80 -18 -68L-9 -67Q-16 -50 -28 -39L-14 -38Q-22 -20 -36 -9L-4 -7V4H1V-96Z"
    return plain(placed(x, y, height / 100, path(other, fill), path(half, shade or fill)))


def treeline(y: float, height: float, fill: str, seed: int) -> str:
    rng = random.Random(seed)
    step = round(height * 0.42)
    return "".join(
        cedar(x + rng.uniform(-9, 9), y, height * rng.uniform(0.7, 1.1), fill)
        for x in range(0, WIDTH + step, step)
    )


def crown(x: float, y: float, scale: float, fill: str, light: str) -> str:
    """A cloud of leaves or blossom, about 140 by 90, around x, y."""
    turns = (2 * math.pi * lobe / 11 for lobe in range(12))
    first, *rest = (f"{60 * math.cos(turn):.0f} {36 * math.sin(turn):.0f}" for turn in turns)
    edge = f"M{first}" + "".join(f"A19 19 0 0 1 {point}" for point in rest)
    tufts = "".join(f"M{across} {down}a9 9 0 0 0 16 2a9 9 0 0 0 16 -2" for across, down in _TUFTS)
    return placed(x, y, scale, outlined(path(edge, fill), 3 / scale), plain(line(tufts, light, 5)))


def tree(x: float, y: float, scale: float, fill: str, light: str) -> str:
    trunk = outlined(path("M-14 0Q-4 -24 -8 -60H8Q4 -24 14 0Z", "#7a4e2c"), 3 / scale)
    return placed(x, y, scale, trunk) + crown(x, y - 78 * scale, scale, fill, light)


def stone_lantern(x: float, y: float, scale: float = 1) -> str:
    body = (
        path("M-16 0L-7 -10V-34H7V-10L16 0Z", "#b9bcc4")
        + rect(-13, -56, 26, 22, GOLD, 3)
        + path("M-25 -54Q-8 -62 0 -76Q8 -62 25 -54Z", "#9ea3ab")
    )
    return placed(x, y, scale, plain(circle(0, -46, 32, "#fff3b8", fill_opacity=0.28)), outlined(body, 3))


def toadstools(x: float, y: float, scale: float = 1) -> str:
    one = rect(-4, -14, 8, 14, "#fbf3df", 2) + path("M-15 -12Q0 -38 15 -12Z", LACQUER)
    one += circle(-3, -19, 2.5, "#fff", stroke="none")
    return placed(x, y, scale, outlined(one + placed(19, 3, 0.7, one), 2.5))


def wisp(x: float, y: float, scale: float = 1) -> str:
    flame = path("M-12 -14A12 12 0 0 0 12 -12Q14 -26 30 -26Q16 -30 26 -44Q-12 -40 -12 -14Z", "#e6fff4")
    return placed(x, y, scale, plain(circle(0, -16, 24, "#c9f6f4", fill_opacity=0.22)), flame)


def boulder(x: float, y: float, scale: float = 1) -> str:
    body = path("M-26 0L-20 -20L0 -28L20 -20L28 0Z", "#a9aeb5")
    return placed(
        x, y, scale, outlined(body, 3 / scale), path("M-17 -19L0 -26L17 -19Q0 -12 -17 -19Z", "#7dbb5e")
    )


def _scattered(box: Box, count: int, seed: int) -> Sequence[tuple[int, int]]:
    rng = random.Random(seed)
    return [
        (round(rng.uniform(box.x, box.right)), round(rng.uniform(box.y, box.bottom))) for _ in range(count)
    ]


def grass(box: Box, count: int, color: str, seed: int = 0) -> str:
    tufts = (
        f"M{x - 7} {y - 8}l4 8M{x} {y - 12}v12M{x + 7} {y - 8}l-4 8" for x, y in _scattered(box, count, seed)
    )
    return plain(line("".join(tufts), color, 3))


def ripples(box: Box, count: int, color: str, seed: int = 0) -> str:
    return plain(line("".join(f"M{x} {y}h36m-16 9h30" for x, y in _scattered(box, count, seed)), color, 3))


def fireflies(box: Box, count: int, seed: int = 0) -> str:
    spots = _scattered(box, count, seed)
    return plain(
        "".join(circle(x, y, 9, "#fff3b8", fill_opacity=0.2) + circle(x, y, 3, "#fff3b8") for x, y in spots)
    )


def river(course: str, width: float = 40) -> str:
    banks = line(course, "#e3d5a4", width + 14) + line(course, "#2f8fa8", width + 4)
    return plain(
        banks + line(course, WATER, width - 4) + line(course, "#d5f4f7", 3, stroke_dasharray="26 58")
    )


def bridge(x: float, y: float) -> str:
    """Across a river that flows from left to right, around x, y."""
    deck = path("M-27 -36Q-33 0 -27 36H27Q33 0 27 -36Z", "#e0b070")
    planks = line("".join(f"M-28 {step}h56" for step in range(-24, 30, 12)), "#a5733a", 2)
    rails = stroked("M-29 -36Q-36 0 -29 36M29 -36Q36 0 29 36", LACQUER, 6, 2.5)
    knobs = "".join(circle(across, down, 6, GOLD) for across in (-29, 29) for down in (-36, 36))
    return placed(x, y, 1, outlined(deck + planks + rails + knobs, 2.5))


def mist(x: float, y: float, width: float, opacity: float = 0.5) -> str:
    bands = f"M{x} {y}h{width}M{x + width * 0.3} {y + 16}h{width * 0.9}"
    return line(bands, "#fff", 18, stroke_opacity=opacity)
