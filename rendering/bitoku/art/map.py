"""The forest from above: four regions, and in the ring of the river the hills and the Home."""

from functools import cache

from rendering.bitoku.art import nature
from rendering.bitoku.art.nature import cedar, crown, tree
from rendering.bitoku.art.palette import FERN, GOLD, GROUNDS, INK, LACQUER, MOSS, NIGHT
from rendering.bitoku.art.shapes import mirrored, outlined, plain, stroked
from rendering.kit.canvas import MAX_HEIGHT, WIDTH
from rendering.kit.geometry import Box
from rendering.kit.svg import circle, ellipse, line, path, placed, rect, svg

# Yomi and the Stairs lie above the island, the Glade and the Forges below it.
REGION_BOXES = tuple(Box(x, y, 540, 400) for y in (74, 800) for x in (0, 540))
HILL_BOXES = tuple(Box(x, y, 244, 96) for y in (536, 646) for x in (10, 826))
HOME_BOX = Box(262, 596, 556, 160)
PLAYERS_BOX = Box(10, 1208, 1060, 134)
_NORTH = "M-20 500H290C400 500 400 408 540 408S680 500 790 500H1100"
_SOUTH = "M-20 774H250C370 774 400 836 540 836S710 774 830 774H1100"
_LIGHTER = ("#978cd0", "#8cc0d2", "#9ed388", "#e9b47a")
_DARKER = ("#5d5199", "#4c88a3", "#569a58", "#b5733f")


def _yomi() -> str:
    """The mouth of the underworld, under the moon."""
    cave = path("M6 204L20 130L58 84L116 72L166 104L198 204Z", "#4d4380") + path(
        "M58 204Q54 124 102 120Q150 124 146 204Z", "#1c1738"
    )
    rope = stroked("M48 128Q102 158 156 128", "#e8cf8f", 6, 2.5)
    streamers = "".join(
        path(f"M{x} {y}h10l-3 10h6l-8 16l-2 -12h-5Z", "#fff") for x, y in ((70, 142), (97, 147), (124, 142))
    )
    moon = path("M62 4A34 34 0 1 0 88 52A28 28 0 0 1 62 4Z", "#ffeaa8")
    return (
        outlined(moon + cave + rope, 3)
        + outlined(streamers, 1.5)
        + path("M24 130L60 88L114 76L84 104L52 116Z", "#665b9e")
        + nature.wisp(102, 202, 0.7)
        + nature.wisp(158, 66)
        + nature.wisp(190, 112, 0.7)
        + nature.stone_lantern(26, 212, 0.85)
        + nature.stone_lantern(178, 212, 0.85)
    )


def _stairs() -> str:
    """Steps up a crag to a gate."""
    crag = path("M0 208L26 120L62 66H142L180 124L204 208Z", "#55809c")
    steps = "".join(
        rect(76 - 6 * n, 68 + 20 * n, 52 + 12 * n, 20, "#e8e6da" if n % 2 else "#cfd3cf") for n in range(7)
    )
    gate = stroked("M80 66V22M124 66V22M72 34H132M64 16Q102 26 140 16", LACQUER, 7, 2.5)
    return (
        outlined(crag + steps, 3)
        + gate
        + cedar(22, 206, 96, "#2f7560", "#245c4e")
        + cedar(184, 206, 110, "#2f7560", "#245c4e")
        + nature.mist(-4, 78, 44, 0.8)
        + nature.mist(150, 54, 40, 0.8)
    )


def _glade() -> str:
    """Jade growing out of a spring."""
    shard = path("M-14 0L-18 -52L0 -76L18 -52L14 0Z", "#4fd08c") + path(
        "M0 -72L15 -51L11 -2H0Z", "#b5f5d0", stroke="none"
    )
    shards = placed(76, 182, 0.7, shard) + placed(138, 184, 0.8, shard) + placed(106, 188, 1.15, shard)
    return (
        tree(58, 142, 0.9, "#3f9455", "#7cc873")
        + tree(150, 124, 0.8, "#58ab58", "#a5de85")
        + outlined(ellipse(104, 182, 90, 26, "#8fe3dc") + shards, 3)
        + nature.toadstools(18, 208)
        + nature.boulder(184, 208, 0.8)
    )


def _forges() -> str:
    """A kiln and an anvil, under a maple."""
    kiln = rect(58, 52, 34, 60, "#8a5139") + path("M8 204Q8 96 76 94Q144 96 144 204Z", "#a8623f")
    fire = path("M42 204Q42 140 76 140T110 204Z", "#3a1c14")
    flames = path("M52 202Q46 178 64 164Q66 176 72 174Q72 158 84 152Q108 180 100 202Z", "#ff9b3d")
    flames += path("M66 202Q64 188 78 178Q92 190 86 202Z", "#ffe08a")
    anvil = path("M128 168H204Q198 182 180 184V194L192 208H142L154 194V184Q134 182 128 168Z", "#7d8791")
    smoke = "".join(circle(x, y, r, "#f6e6d4") for x, y, r in ((74, 36, 13), (56, 22, 16), (32, 16, 12)))
    bricks = line("M30 132H52M98 128H120M18 164H34M64 114H88M118 156H134", "#7a4028", 3)
    return (
        tree(152, 150, 0.82, "#d9482e", "#f79a4e")
        + smoke
        + outlined(kiln + fire + anvil, 3)
        + flames
        + bricks
    )


# Each is 204 by 212.
LANDMARKS = (_yomi(), _stairs(), _glade(), _forges())


def great_spirit() -> str:
    """The deer, standing at 0, 0 and about 150 high."""
    body = path(
        "M-34 -62Q-50 -70 -52 -56L-44 -50L-42 0H-33L-28 -30H10L14 0H23L28 -44Q38 -62 36 -86H14Q12 -66 0 -64Z",
        "#fffaf0",
    )
    head = path(
        "M12 -100L-2 -106Q0 -92 12 -90L20 -72H30L38 -90Q50 -92 52 -106L38 -100Q25 -108 12 -100Z", "#fffaf0"
    )
    antler = stroked("M18 -104Q2 -116 0 -142M6 -118L-12 -124M10 -114L14 -134", GOLD, 4, 2)
    face = line("M19 -91V-89M31 -91V-89M24 -76H26", INK, 4) + line(
        "M-28 -52H-27M-16 -46H-15M-6 -54H-5", GOLD, 6
    )
    return antler + mirrored(antler, 25) + outlined(body + head, 3) + face


def _sacred_tree() -> str:
    half = "M540 596H470Q508 570 506 530L436 486L446 474L516 498L512 440H540"
    trunk = path(half, "#7a4e2c") + mirrored(path(half, "#7a4e2c"), 540)
    pink, light = "#f7b3d0", "#fff0f6"
    boughs = ((428, 462, 0.72), (652, 462, 0.72), (486, 428, 0.8), (594, 428, 0.8), (540, 408, 0.8))
    return (
        outlined(trunk, 3)
        + "".join(crown(x, y, scale, pink, light) for x, y, scale in boughs)
        + plain(circle(544, 534, 60, "#fff3b8"))
        + placed(540, 596, 0.92, great_spirit())
        + nature.stone_lantern(404, 596, 0.8)
        + nature.stone_lantern(676, 596, 0.8)
    )


def _hill(box: Box, fill: str) -> str:
    """In its region's colour."""
    left, right, foot = box.x - 4, box.right + 4, box.bottom
    crest = box.y - 28
    mound = (
        f"M{left} {foot}C{left} {crest} {right} {crest} {right} {foot}Q{box.cx} {foot + 12} {left} {foot}Z"
    )
    return plain(path(mound, fill))


def _region(region: int) -> str:
    box, east, south = REGION_BOXES[region], region % 2, region // 2
    ground = Box(box.x, 640 if south else 0, 540, 640)
    body = rect(*ground, GROUNDS[region])
    body += plain(ellipse(box.cx, box.y + (110 if south else 300), 262, 96, _LIGHTER[region]))
    body += nature.grass(box.inset(16), 14, _DARKER[region], region)
    for n in range(0 if south else 7):
        body += cedar(box.x + 40 + 76 * n, box.y + 70 + 22 * (n % 2), 96 + 17 * (n % 3), _DARKER[region])
    top = box.y + (186 if south else 6)
    return body + placed(box.right - 210 if east else box.x + 6, top, 1, LANDMARKS[region])


@cache
def forest() -> str:
    body = "".join(map(_region, range(4)))
    # A belt of cedars parts the neighbours.
    for y in (*range(130, 400, 44), *range(920, 1240, 44)):
        body += cedar(540 + (9 if y % 88 < 44 else -9), y, 84, MOSS)
    island = _NORTH + "V774H830C710 774 680 836 540 836S370 774 250 774H-20Z"
    body += path(island, GROUNDS[-1]) + nature.grass(Box(270, 540, 540, 50), 14, FERN)
    body += nature.river(_NORTH) + nature.river(_SOUTH)
    body += "".join(map(_hill, HILL_BOXES, _DARKER))
    body += "".join(nature.bridge(x, y) for x in (132, 948) for y in (498, 776))
    body += plain(ellipse(540, 676, 292, 88, "#d9ecae")) + _sacred_tree()
    body += nature.toadstools(300, 572) + nature.toadstools(762, 572)
    body += nature.CANOPY + rect(0, 1198, WIDTH, 152, NIGHT)
    return svg(WIDTH, MAX_HEIGHT, body)


def clearing(region: int, width: int, height: int) -> str:
    """A region's ground under its cedars, for the pages that show it close up."""
    trees = "".join(
        cedar(x, 100 + x % 3 * 14, 84 + x % 5 * 8, _DARKER[region]) for x in range(10, width + 40, 53)
    )
    tufts = nature.grass(Box(10, 130, width - 20, height - 140), width * height // 16000, _DARKER[region])
    return rect(0, 0, width, height, GROUNDS[region]) + trees + tufts
