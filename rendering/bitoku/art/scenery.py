"""The backdrops. None varies with the position, so each is rasterised once."""

import random
from functools import cache

from rendering.bitoku.art.palette import FERN, GOLD, GROUNDS, MOSS, NIGHT, PINE, WATER
from rendering.kit.canvas import MAX_HEIGHT, WIDTH
from rendering.kit.geometry import Box
from rendering.kit.svg import circle, ellipse, line, path, placed, rect, svg

HEADER = 76
# The forest: two regions above the Home and two below, each pair with its river and hills outside.
REGION_BOXES = tuple(Box(x, y, 528, 392) for y in (198, 726) for x in (8, 544))
HILL_BOXES = tuple(Box(x, y, 528, 84) for y in (80, 1152) for x in (8, 544))
HOME_BOX = Box(8, 598, 1064, 120)
_RIVERS = (180, 1136)
_TREE_SHADES = ("#554e8c", "#3f6d8f", "#3a7f53", "#8a5139")
# Across, down and height, within a region.
_TREES = ((22, 380, 58), (100, 384, 44), (180, 382, 62), (264, 384, 40), (350, 382, 58), (504, 378, 56))


def _whole(body: str) -> str:
    return svg(WIDTH, MAX_HEIGHT, body)


def _cedar(x: float, y: float, height: float, fill: str) -> str:
    boughs = "M0 -100L16 -68H8L25 -38H13L34 -8H4V4H-4V-8H-34L-13 -38H-25L-8 -68H-16Z"
    return placed(round(x), round(y), round(height / 100, 2), path(boughs, fill))


def _treeline(y: float, height: float, fill: str, seed: int) -> str:
    rng = random.Random(seed)
    step = round(height * 0.42)
    return "".join(
        _cedar(x + rng.uniform(-9, 9), y, height * rng.uniform(0.7, 1.1), fill)
        for x in range(0, WIDTH + step, step)
    )


def _clearing(box: Box, ground: str, shade: str) -> str:
    """A region's ground: a soft outline, with trees standing between its building spaces."""
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    outline = (
        f"M{left + 30} {top}H{right - 30}Q{right + 2} {top} {right - 2} {top + 50}"
        f"Q{right - 10} {box.cy - 60} {right} {box.cy + 20}T{right - 4} {bottom - 44}"
        f"Q{right - 6} {bottom + 4} {right - 70} {bottom}Q{box.cx + 90} {bottom - 8} {box.cx} {bottom}"
        f"T{left + 60} {bottom}Q{left} {bottom} {left + 2} {bottom - 56}"
        f"Q{left + 8} {box.cy + 50} {left} {box.cy - 30}T{left + 2} {top + 40}"
        f"Q{left} {top} {left + 30} {top}Z"
    )
    return path(outline, ground) + "".join(_cedar(left + x, top + y, tall, shade) for x, y, tall in _TREES)


def _river(y: float) -> str:
    course = f"M-30 {y}q67 -12 135 0" + "t135 0" * 8
    ripples = "".join(f"M{x} {y + (4 if x % 270 > 135 else -3)}h34" for x in range(24, WIDTH, 135))
    return line(course, "#2f8796", 34) + line(course, WATER, 24) + line(ripples, "#c9eef2", 3)


def _bridge(x: float, y: float) -> str:
    planks = "".join(f"M{x - 22} {y + step}h44" for step in range(-16, 20, 8))
    rails = f"M{x - 25} {y - 22}v44M{x + 25} {y - 22}v44"
    return rect(x - 24, y - 22, 48, 44, "#d9a566") + line(planks, "#a5733a", 2) + line(rails, "#d6452e", 7)


def _hill(box: Box) -> str:
    left, base = box.x, box.bottom + 14
    mound = f"M{left} {base}Q{left + 50} {box.y + 6} {box.cx} {box.y + 4}T{box.right} {base}Z"
    trees = ((26, 62), (62, 78), (466, 78), (502, 58))
    return path(mound, FERN) + "".join(_cedar(left + x, base - 8, tall, "#2f6650") for x, tall in trees)


# Each region's skyline, 240 by 130, in a lighter shade of its ground.
LANDMARKS = (
    path("M186 6A34 34 0 1 0 222 52A28 28 0 0 1 186 6Z", "#d9d2f5")
    + path(
        "M40 130V78H28L52 60L76 78H64V130Z M104 130V92Q120 70 136 92V130Z M160 130V104Q172 88 184 104V130Z",
        "#5b5494",
    )
    + rect(46, 84, 12, 14, GOLD)
    + path(
        "M92 66Q80 52 94 36Q94 48 102 52Q108 66 92 66Z M214 112Q202 98 216 82Q216 94 224 98Q230 112 214 112Z",
        "#9fe3ea",
    ),
    path("M0 130V114H36V98H72V82H108V66H144V50H240V130Z", "#4a7596")
    + line("M176 50V16M214 50V16M168 26H222M162 12Q195 18 228 12", "#e0654a", 7)
    + ellipse(60, 58, 36, 9, "#7fa3bd")
    + ellipse(86, 48, 24, 9, "#7fa3bd"),
    ellipse(120, 120, 96, 10, "#5fc9a0")
    + _cedar(34, 116, 92, "#3f8a58")
    + _cedar(84, 108, 62, "#4f9e66")
    + _cedar(206, 116, 112, "#3f8a58")
    + path("M126 120L120 88L136 66L150 90L146 120Z M150 120L156 96L170 90L172 120Z", "#8fe8b8"),
    path("M60 130Q66 70 118 62V30H150V62Q206 70 212 130Z", "#94563c")
    + path("M108 130Q110 90 136 90T164 130Z", "#ff9b3d")
    + path("M124 130Q122 112 136 104Q150 112 148 130Z", "#ffe08a")
    + ellipse(156, 18, 22, 9, "#a8806e")
    + ellipse(192, 10, 16, 7, "#a8806e")
    + path("M0 102H48V110L34 116L42 130H10L18 116Z", "#a8806e"),
)


@cache
def forest() -> str:
    body = (
        rect(0, 0, WIDTH, MAX_HEIGHT, NIGHT) + _treeline(176, 104, PINE, 1) + rect(0, 170, WIDTH, 1076, PINE)
    )
    body += "".join(map(_hill, HILL_BOXES[:2]))
    # The southern hills rise from the river, toward the bottom of the picture.
    body += "".join(f'<g transform="translate(0 -6)">{_hill(box)}</g>' for box in HILL_BOXES[2:])
    for box, ground, shade, landmark in zip(REGION_BOXES, GROUNDS, _TREE_SHADES, LANDMARKS, strict=False):
        body += _clearing(box, ground, shade) + placed(box.right - 204, box.y + 16, 0.8, landmark)
    body += "".join(_river(y) + _bridge(490, y) + _bridge(590, y) for y in _RIVERS)
    body += rect(*HOME_BOX, GOLD, 60) + rect(*HOME_BOX.inset(3), GROUNDS[-1], 57)
    return _whole(body + rect(0, 1244, WIDTH, 106, NIGHT))


@cache
def dusk() -> str:
    """Cedars behind cedars, for the pages that lay out cards."""
    body = rect(0, 0, WIDTH, MAX_HEIGHT, NIGHT)
    for y, height, fill in ((330, 240, "#132f31"), (760, 320, PINE), (1300, 400, "#1c4440")):
        body += _treeline(y, height, fill, y) + rect(0, y - height / 8, WIDTH, MAX_HEIGHT, fill)
    return _whole(body)


@cache
def mountain() -> str:
    body = rect(0, 0, WIDTH, MAX_HEIGHT, "#232a4d") + rect(0, 0, WIDTH, HEADER, NIGHT)
    body += circle(46, 113, 28, "#f7b85c") + path(
        "M1042 86A28 28 0 1 0 1068 124A23 23 0 0 1 1042 86Z", "#e3defa"
    )
    body += path("M0 330L270 130L540 310L810 130L1080 330V1350H0Z", "#2f4663")
    body += path("M0 560Q270 380 540 540Q810 380 1080 560V1350H0Z", "#2a5257")
    body += _treeline(800, 130, MOSS, 3) + rect(0, 784, WIDTH, 600, MOSS)
    body += _treeline(1160, 190, PINE, 4) + rect(0, 1138, WIDTH, 212, PINE)
    return _whole(body)


@cache
def lake() -> str:
    rng = random.Random(5)
    body = rect(0, 0, WIDTH, MAX_HEIGHT, "#14475a") + rect(0, 0, WIDTH, HEADER, NIGHT)
    for _ in range(46):
        x, y = rng.randint(0, WIDTH), rng.randint(HEADER + 30, MAX_HEIGHT)
        body += line(f"M{x} {y}q14 -8 28 0t28 0t28 0", "#1d5a70", 4)
    return _whole(body)
