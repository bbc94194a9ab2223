"""The backdrops of the pages besides the forest. None varies with the position, so each is drawn once."""

from functools import cache

from rendering.bitoku.art import nature
from rendering.bitoku.art.map import LANDMARKS, clearing
from rendering.bitoku.art.nature import cedar, tree, treeline
from rendering.bitoku.art.palette import (
    BARK,
    FERN,
    GROUNDS,
    LACQUER,
    MEADOW,
    MOSS,
    NIGHT,
    PINE,
    SAND,
    TIMBER,
    WATER,
)
from rendering.bitoku.art.shapes import mirrored, outlined, plain
from rendering.kit.canvas import MAX_HEIGHT, WIDTH
from rendering.kit.geometry import Box
from rendering.kit.svg import circle, clipped, ellipse, line, path, placed, rect, svg

HEADER = 74
# A player's grove, from the top: the shrine, and then a strip for each kind of thing.
SHRINE_HEIGHT = 330
CAVE, VILLAGE, POND, GARDEN, TRAIL = (Box(16, y, 1048, 176) for y in (404, 580, 756, 932, 1108))
REGION_BANDS = tuple(Box(0, HEADER + 319 * region, WIDTH, 319) for region in range(4))
HILLS = Box(6, 84, 1068, 900).grid(2, 2, 6)


def _whole(body: str) -> str:
    return svg(WIDTH, MAX_HEIGHT, body + nature.CANOPY)


def _bank(y: float, fill: str, swell: float = 14) -> str:
    """Ground from a wavy edge down."""
    return plain(path(f"M0 {y}q135 {-swell} 270 0t270 0t270 0t270 0V{MAX_HEIGHT}H0Z", fill))


def _trail(y: float) -> str:
    return plain(line(f"M-10 {y}q137 -30 275 0t275 0t275 0t275 0", "#dcbf86", 46))


@cache
def dusk() -> str:
    """Cedars behind cedars, for the pages that lay out cards."""
    body = rect(0, 0, WIDTH, MAX_HEIGHT, "#3d6f78")
    for y, height, fill in ((400, 260, "#2f5f62"), (800, 340, "#25504e"), (1300, 420, PINE)):
        body += treeline(y, height, fill, y) + rect(0, y - height / 8, WIDTH, MAX_HEIGHT, fill)
    return _whole(body + nature.fireflies(Box(10, 90, 1060, 1240), 24))


def _shrine() -> str:
    """Three bays under one roof."""
    eaves = path("M2 46Q34 38 46 4H1034Q1046 38 1078 46Q540 62 2 46Z", "#4a6a72")
    tiles = line("".join(f"M{x} 9V46" for x in range(60, 1030, 24)), "#39545c", 3)
    posts = "".join(rect(x, 44, 14, 270, LACQUER) for x in (8, 358, 708, 1058))
    walls = rect(14, 40, 1052, 274, "#6b4529") + rect(2, 310, 1076, 16, TIMBER, 4)
    return outlined(walls + posts + eaves, 3) + tiles


@cache
def shrine() -> str:
    return svg(WIDTH, SHRINE_HEIGHT, rect(0, 0, WIDTH, SHRINE_HEIGHT, PINE), _shrine())


@cache
def grove() -> str:
    """A player's board."""
    body = rect(0, 0, WIDTH, MAX_HEIGHT, MOSS) + treeline(190, 150, PINE, 2) + placed(0, HEADER, 1, _shrine())
    body += rect(0, CAVE.y - 2, WIDTH, 200, "#514b73")
    body += path(f"M0 {CAVE.y - 2}H1080v14" + "l-22 26l-14 -24l-30 12l-24 -14" * 12 + "Z", "#3b3659")
    body += _bank(VILLAGE.y + 4, MEADOW) + nature.grass(VILLAGE.inset(20), 40, FERN)
    body += "".join(
        cedar(x, VILLAGE.y + 76, tall, FERN, "#3f8052") for x, tall in ((900, 70), (960, 84), (1046, 92))
    )
    body += _bank(POND.y, "#e3d5a4", -14) + _bank(POND.y + 8, WATER, -14)
    body += nature.ripples(Box(0, POND.y + 40, 1040, 120), 22, "#a5e2ec")
    reeds = line("M8 0Q10 -40 0 -70M22 0Q20 -50 30 -84M36 0Q38 -30 48 -52", "#2c7a52", 5) + line(
        "M30 -84l3 -14M0 -70l-3 -14", BARK, 9
    )
    body += placed(1026, GARDEN.y + 6, 1, reeds) + placed(6, GARDEN.y + 6, 0.8, reeds)
    body += _bank(GARDEN.y, "#a9aeb5") + _bank(GARDEN.y + 8, SAND)
    body += plain(
        line(
            "".join(f"M0 {GARDEN.y + y}q135 -14 270 0t270 0t270 0t270 0" for y in range(34, 180, 30)),
            "#d6c596",
            3,
        )
    )
    body += _bank(TRAIL.y, FERN, -14) + nature.grass(TRAIL.inset(16), 30, MOSS, 1)
    body += _trail(TRAIL.y + 112)
    body += nature.toadstools(1020, TRAIL.y + 56)
    return _whole(body + path("M0 1350H1080V1292" + "q-45 -20 -90 0" * 12 + "Z", NIGHT))


@cache
def regions() -> str:
    """The four regions, one below the other."""
    body = ""
    for region, band in enumerate(REGION_BANDS):
        ground = clipped("band", rect(0, 0, WIDTH, 319), clearing(region, WIDTH, 319))
        body += placed(
            0, band.y, 1, ground, placed(8, 8, 0.86, LANDMARKS[region]), rect(0, -2, WIDTH, 4, NIGHT)
        )
    return _whole(rect(0, 0, WIDTH, 80, GROUNDS[0]) + body)


@cache
def skyline(region: int) -> str:
    """The top of a region's close-up, 1080 by 320."""
    return svg(
        WIDTH,
        320,
        rect(0, 0, WIDTH, 60, NIGHT),
        placed(0, 50, 1, clearing(region, WIDTH, 270)),
        placed(14, 84, 1.08, LANDMARKS[region]),
        nature.CANOPY,
    )


@cache
def hills() -> str:
    """Two hills to each stretch of the river, and a meadow for the rock garden."""
    body = rect(0, 0, WIDTH, MAX_HEIGHT, "#f3c9a0") + circle(540, 170, 64, "#f0783c")
    for left, right in (HILLS[:2], HILLS[2:]):
        foot = left.bottom - 24
        body += treeline(foot - 150, 190, MOSS, round(foot)) + rect(0, foot - 170, WIDTH, MAX_HEIGHT, MOSS)
        for box in (left, right):
            west, east, crest = box.x - 30, box.right + 30, box.y - 70
            body += plain(
                path(f"M{west} {foot}C{west + 60} {crest} {east - 60} {crest} {east} {foot}Z", MEADOW)
            )
        body += tree(540, foot - 14, 0.8, "#f7b3d0", "#fff0f6") + rect(0, foot, WIDTH, MAX_HEIGHT, FERN)
        body += (
            nature.river(f"M-20 {foot}H1100")
            + nature.toadstools(26, foot - 30)
            + nature.boulder(1040, foot - 28)
        )
    return _whole(body)


@cache
def mountain() -> str:
    """Day on the left, and night on the right."""
    body = rect(0, 0, 540, 700, "#f6c98a") + rect(540, 0, 540, 700, "#4a4a8c")
    body += circle(48, 128, 58, "#fbe0a8") + circle(48, 128, 38, "#f0783c")
    body += path("M1040 90A36 36 0 1 0 1070 140A29 29 0 0 1 1040 90Z", "#fff3c4") + nature.fireflies(
        Box(560, 90, 500, 200), 14, 3
    )
    peak = path("M-60 420L90 250L200 160L270 110L350 170L450 250L600 420V700H-60Z", "#8496b5")
    peak += path("M270 110L350 170L450 250L600 420V700H330L300 300Z", "#71839f")
    peak += path("M200 160L270 110L350 170L384 198L330 190L296 226L256 192L210 216L156 196Z", "#f4f6fb")
    body += plain(peak + mirrored(peak, 540))
    body += treeline(560, 160, "#4d8577", 3) + _bank(532, "#5f9a80", 16)
    body += nature.mist(400, 420, 220)
    body += (
        treeline(860, 190, "#4a8f60", 4)
        + _bank(830, "#74b06e", 16)
        + nature.grass(Box(0, 880, WIDTH, 280), 16, FERN)
    )
    body += (
        tree(540, 1166, 0.9, "#f7b3d0", "#fff0f6")
        + nature.stone_lantern(150, 1150)
        + nature.stone_lantern(930, 1150)
    )
    body += nature.toadstools(50, 1130) + nature.boulder(1020, 1140)
    return _whole(body + _bank(1172, FERN, -14) + _trail(1286))


@cache
def lake() -> str:
    body = rect(0, 0, WIDTH, MAX_HEIGHT, "#2b7f9b") + nature.ripples(
        Box(100, 90, 940, 1250), 60, "#4a9db5", 5
    )
    shore = "M0 0H96" + "q26 63 0 126t0 126" * 6 + "H0Z"
    body += path(shore, MEADOW, stroke="#e3d5a4", stroke_width=10) + nature.grass(
        Box(10, 90, 60, 1250), 24, FERN
    )
    carp = path("M0 0Q26 -16 52 0L68 -10L64 2L68 12L52 4Q26 18 0 0Z", "#f79a4e") + ellipse(
        22, 0, 8, 6, "#fff"
    )
    return _whole(body + "".join(placed(x, y, 1, carp) for x, y in ((930, 304), (820, 812), (960, 1318))))


@cache
def moonrise() -> str:
    """Behind a piece on its card, 612 by 320."""
    trees = "".join(
        cedar(x, 316, tall, MOSS, PINE) for x, tall in ((30, 230), (104, 160), (506, 170), (584, 240))
    )
    sky = rect(0, 0, 612, 320, "#3d6f78") + circle(306, 156, 144, "#f6ecc4")
    return svg(
        612,
        320,
        sky,
        trees,
        path("M0 296Q306 250 612 296V320H0Z", FERN),
        nature.fireflies(Box(10, 10, 590, 260), 12),
    )
