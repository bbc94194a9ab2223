"""Heroes' portraits, put together from a few faces, hats and cloaks."""

from enum import Enum, auto
from functools import cache

from rendering.kit.svg import circle, ellipse, line, path, rect, svg
from rendering.settlement.art.palette import INK
from rendering.settlement.art.shapes import inked


class Hat(Enum):
    BARE = auto()
    CAP = auto()
    HOOD = auto()
    HELM = auto()
    WIZARD = auto()
    CROWN = auto()
    BRIM = auto()
    BAND = auto()
    HORNS = auto()


class Hair(Enum):
    SHORT = auto()
    LONG = auto()
    BEARD = auto()


# In the order of the house set, four heroes to a line. Other sets go round again.
_LOOKS = [
    (Hat[hat], Hair[hair])
    for hat, hair in (
        look.split(":")
        for look in """
        CAP:SHORT HOOD:LONG BARE:SHORT CAP:LONG
        HOOD:BEARD BRIM:LONG HELM:BEARD WIZARD:LONG
        HELM:SHORT CROWN:LONG WIZARD:BEARD CROWN:LONG
        BRIM:BEARD BAND:LONG BARE:LONG BAND:BEARD
        BRIM:LONG BARE:LONG HELM:BEARD HOOD:SHORT
        HORNS:BEARD CAP:BEARD BAND:SHORT BAND:LONG
        WIZARD:LONG HOOD:BEARD CAP:LONG BRIM:BEARD
        CAP:BEARD BRIM:SHORT BARE:LONG CAP:LONG
        BRIM:SHORT HORNS:LONG HOOD:LONG BRIM:BEARD
        HELM:BEARD BRIM:LONG CROWN:BEARD HOOD:LONG
        HELM:BEARD HELM:LONG CAP:BEARD HOOD:LONG
        BAND:LONG HORNS:SHORT BARE:BEARD CAP:SHORT
        """.split()  # noqa: SIM905
    )
]
_SKINS = ("#f6d2a6", "#dba673", "#f9dcc0", "#a8703f", "#e8b98a")
_HAIRS = ("#5b3a1e", "#c9622a", "#33261f", "#e3b94f", "#8a5628", "#e4e0d8", "#33261f")
_CLOAKS = ("#b3402a", "#3d7b45", "#34659c", "#2e8c96", "#8a5a2b", "#7a4aa0", "#c98a1c")
_BACKINGS = ("#bfe0e6", "#f5cf9a", "#cfe3a8", "#e8c4c0", "#d3cdea", "#f3e08f")


def backing(hero: int) -> str:
    return _BACKINGS[hero % len(_BACKINGS)]


def _hat(hat: Hat, cloak: str, hair: str) -> str:
    fringe = path("M29 46Q26 20 50 20T71 46Q62 40 58 32Q44 42 29 46Z", hair)
    steel = path("M27 54V42Q27 16 50 16T73 42V54L66 50V40H53V52H47V40H34V50Z", "#c3ccd4")
    return {
        Hat.BARE: fringe,
        Hat.CAP: fringe
        + path("M60 24Q72 2 90 6Q84 22 66 28Z", "#fff6e0")
        + path("M24 36Q30 12 54 16Q72 18 76 36Z", cloak),
        Hat.HOOD: path("M24 60Q20 22 50 10Q80 22 76 60Q70 36 50 32Q30 36 24 60Z", cloak),
        Hat.HELM: path("M46 18Q44 0 68 4Q60 10 56 18Z", cloak) + steel,
        Hat.WIZARD: path("M31 34L52 2L66 8L59 12L69 34Z", cloak) + ellipse(50, 35, 32, 6, cloak),
        Hat.CROWN: fringe
        + path("M31 30L28 9L40 18L50 5L60 18L72 9L69 30Z", "#ffcf40")
        + circle(50, 23, 3, "#d6392b"),
        Hat.BRIM: path("M33 32L36 12Q50 17 64 12L67 32Z", "#8a5a2b")
        + path("M12 28Q50 36 88 28Q80 41 50 40T12 28Z", "#a06c36"),
        Hat.BAND: fringe + rect(28, 31, 44, 8, cloak, 3),
        Hat.HORNS: path("M30 34Q8 30 14 6Q20 22 36 24ZM70 34Q92 30 86 6Q80 22 64 24Z", "#fff6e0")
        + path("M28 40Q28 16 50 16T72 40Z", "#9aa4ad"),
    }[hat]


@cache
def portrait(hero: int) -> str:
    hat, style = _LOOKS[hero % len(_LOOKS)]
    skin, hair = _SKINS[hero % len(_SKINS)], _HAIRS[(hero * 3 + hero // 7) % len(_HAIRS)]
    cloak = _CLOAKS[hero % len(_CLOAKS)]
    behind = ellipse(50, 52, 27, 30, cloak) if hat is Hat.HOOD else ""
    if style is Hair.LONG:
        behind += path("M29 38Q20 66 24 82H76Q80 66 71 38Z", hair)
    body = path("M12 101Q14 76 40 72H60Q86 76 88 101Z", cloak) + path("M39 71L50 88L61 71Z", "#fff6e0")
    beard = (
        path("M30 52Q30 80 50 84Q70 80 70 52Q62 62 50 58Q38 62 30 52Z", hair) if style is Hair.BEARD else ""
    )
    face = circle(42, 49, 2.4, INK) + circle(58, 49, 2.4, INK) + line("M45 63Q50 67 55 63", "#8a3a26", 2)
    figure = inked(behind, body, circle(50, 90, 4, "#ffcf40"), ellipse(50, 49, 20, 23, skin), beard, width=2)
    return svg(100, 100, figure + face + inked(_hat(hat, cloak, hair), width=2))
