"""Backgrounds: the frontier sky, the homestead's ground, and the timber of the market."""

from functools import lru_cache

from rendering.kit.canvas import WIDTH
from rendering.kit.svg import circle, ellipse, line, path, rect, svg
from rendering.settlement.art.palette import PLANK, TIMBER_DARK
from rendering.settlement.art.shapes import cloud, framed, inked, peak, pine, tuft

# Low enough for a phone to show it at full width over five lines of buttons.
HOMESTEAD_HEIGHT = 1240
# The market without its heroes.
STALL_HEIGHT = 1064
_cached = lru_cache(maxsize=32)
_GRASS, _ROAD = "#a9b864", "#dcbb85"


def _sky() -> str:
    bands = (
        rect(0, 0, WIDTH, 170, "#fbdf9f")
        + rect(0, 34, WIDTH, 140, "#f9cf86")
        + rect(0, 70, WIDTH, 100, "#f5b873")
    )
    far = "".join(
        peak(x, 150, 1.3 + x % 7 / 10, "#c99a86", "#b5857a", "#fff3df") for x in range(20, 1140, 117)
    )
    return bands + circle(618, 62, 42, "#fff3cf") + cloud(420, 30, 0.7, "#fff0cf") + far


def _boards(y: float, width: float, height: float) -> str:
    seams = "".join(
        f"M0 {y + top}H{width}M{(top * 7) % width} {y + top}v64" for top in range(0, round(height), 64)
    )
    return rect(0, y, width, height, PLANK) + line(seams, "#472d18", 3)


def _grass(top: int, bottom: int, colour: str) -> str:
    spots = range((bottom - top) // 7)
    return "".join(tuft((n * 397) % WIDTH, top + 12 + (n * 131) % (bottom - top - 12), colour) for n in spots)


def _road(y: float, width: float, height: float) -> str:
    stones = "".join(
        ellipse(x, y + 4 + x % 7 * (height - 8) / 7, 4, 2, "#bf9a62") for x in range(9, round(width), 31)
    )
    return rect(0, y, width, height, _ROAD) + stones


@_cached
def homestead() -> str:
    wilds = (
        path("M0 138Q270 120 540 138T1080 132V600H0Z", "#5f7d62")
        + path("M0 272Q300 254 560 270T1080 266V600H0Z", "#6f9260")
        + path("M0 392Q240 376 520 390T1080 386V600H0Z", "#86a75e")
        + _grass(150, 507, "#587a4c")
        + "".join(pine(x, y, 0.75) for x, y in ((20, 200), (46, 278), (14, 396), (48, 510)))
    )
    stakes = "".join(
        path(f"M{x} 568V524l10-14l10 14V568Z", "#a9743c" if x % 40 else "#b98446")
        for x in range(0, WIDTH, 20)
    )
    town = rect(0, 562, WIDTH, 340, _GRASS) + _grass(568, 896, "#8c9d4c")
    town += "".join(_road(654 + 110 * street, WIDTH, 24) for street in range(3))
    shelf = _boards(952, WIDTH, 290) + rect(0, 898, WIDTH, 54, TIMBER_DARK)
    return svg(WIDTH, HOMESTEAD_HEIGHT, _sky() + wilds + town + inked(stakes, width=1.5) + shelf)


@_cached
def prairie(height: int) -> str:
    ground = path(f"M0 146Q270 126 540 144T1080 138V{height}H0Z", "#86a75e") + _grass(150, height, "#6f9250")
    return svg(WIDTH, height, _sky() + ground)


@_cached
def stall(height: int) -> str:
    """Planks under a striped awning."""
    awning = "".join(
        path(f"M{x} 0h72V74a36 20 0 0 1-72 0Z", "#f3d9a4" if x % 144 else "#dd8a55")
        for x in range(0, WIDTH, 72)
    )
    return svg(WIDTH, height, _boards(0, WIDTH, height) + awning)


@_cached
def planks(width: int, height: int) -> str:
    return svg(width, height, _boards(0, width, height))


@_cached
def meadow(width: int, height: int) -> str:
    hills = path(
        f"M0 {height * 0.62}Q{width * 0.3} {height * 0.36} {width} {height * 0.66}V{height}H0Z", _GRASS
    )
    scene = (
        rect(0, 0, width, height, "#cfe6e6")
        + cloud(60, 30, 0.5, "#f4fbf8")
        + hills
        + _road(height - 14, width, 14)
    )
    return svg(
        width, height, framed(width, height, 10, scene + pine(width - 96, height - 22, 0.6), "#cfe6e6")
    )


@_cached
def vacant_lot(variant: int) -> str:
    """Four stakes and a string."""
    string = line("M52 34H238L258 80H32Z", "#eee6bf", 2)
    stakes = "".join(
        rect(x - 3, y - 10, 6, 20, "#7a4e28", 2) for x, y in ((52, 34), (238, 34), (258, 80), (32, 80))
    )
    earth = path("M54 40H236L254 84H36Z", "#b7b56c")
    return svg(290, 122, earth + string + stakes + tuft(90 + 50 * variant, 68, "#8c9d4c"))


@_cached
def small_town() -> str:
    roads = "".join(_road(56 + 72 * street, 244, 14) for street in range(3))
    return svg(244, 214, framed(244, 214, 10, rect(0, 0, 244, 214, _GRASS) + roads, _GRASS))
