"""The pieces that come in several colours or values. Each is drawn in a box of 100 by 100."""

from functools import cache

from rendering.bitoku.art.palette import INK, PAPER
from rendering.bitoku.art.shapes import drawing, outlined
from rendering.kit.svg import circle, ellipse, line, path, rect, svg

_PIPS = {
    1: ((50, 50),),
    2: ((30, 30), (70, 70)),
    3: ((27, 27), (50, 50), (73, 73)),
    4: ((30, 30), (70, 30), (30, 70), (70, 70)),
    5: ((27, 27), (73, 27), (50, 50), (27, 73), (73, 73)),
    6: ((31, 25), (69, 25), (31, 50), (69, 50), (31, 75), (69, 75)),
}
_WINGS = ("#9fe3ea", "#ffc9a8", "#d9c6ff", "#c4eda1", "#ffe89a", "#ffc2dc")


@cache
def die(value: int, fill: str = PAPER, pips: str = INK) -> str:
    dots = "".join(circle(x, y, 13 if value == 1 else 9.5, pips, stroke="none") for x, y in _PIPS[value])
    return drawing(f'<rect x="4" y="4" width="92" height="92" rx="20" fill="{fill}" stroke="{pips}"/>{dots}')


@cache
def barred_die(value: int) -> str:
    """A value that is too low to count."""
    dots = "".join(circle(x, y, 9.5, "#39423f", stroke="none") for x, y in _PIPS[value])
    return drawing(rect(4, 4, 92, 92, "#8b9692", 20) + dots + line("M8 92L92 8", "#e8503a", 12))


@cache
def house(roof: str) -> str:
    """A building in the forest, 166 by 68, with room for signs on its roof and wall."""
    eaves = "M2 31Q20 26 26 3H140Q146 26 164 31Q83 38 2 31Z"
    return svg(166, 68, outlined(rect(8, 28, 150, 38, PAPER, 4) + path(eaves, roof), 2.5))


@cache
def pilgrim(robe: str = PAPER) -> str:
    return (
        line("M82 40V95", "#b98a4e", 6)
        + path("M36 48L22 94H72L62 48Z", robe)
        + circle(49, 42, 15, "#ffe0bd")
        + path("M12 38L49 6L86 38Q49 46 12 38Z", "#e8bf68")
    )


def dragonfly(variant: int = 0) -> str:
    wing = _WINGS[variant % len(_WINGS)]
    wings = "M50 34Q18 8 4 24Q8 42 50 38Q92 42 96 24Q82 8 50 34Z"
    wings += "M50 42Q14 42 10 60Q28 70 50 44Q72 70 90 60Q86 42 50 42Z"
    return path(wings, wing) + path("M44 26H56L53 95H47Z", "#1c9aa6") + ellipse(50, 20, 11, 9, "#1c9aa6")
