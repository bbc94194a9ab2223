"""The colours, and how the stones of each paint look."""

from typing import NamedTuple

from rendering.kit.canvas import INK
from rendering.kit.svg import outlined

PAPER = "#fff6e3"
MAROON = "#7a2230"
SAFFRON = "#f0a92e"
WOOD = "#a9703c"
DARK_WOOD = "#5d3a1e"
FUR = "#46322a"

SKY = "#c4e4f2"
DUSK = "#27345c"
MEADOW = "#b3cc86"
ROAD = "#ecd5a6"


class PaintStyle(NamedTuple):
    """How one paint looks. The emoji has the stone's colour and the shape that is carved into it."""

    emoji: str
    face: str
    light: str
    dark: str
    carving: str
    symbol: str


_CLOVER = "".join(
    f"M{x - 9} {y}a9 9 0 1 0 18 0a9 9 0 1 0-18 0Z" for x, y in ((-8, -8), (8, -8), (-8, 8), (8, 8))
)
_STAR = "M0-19L5.5-7L19-5.5L9 4L12 17L0 10.5L-12 17L-9 4L-19-5.5L-5.5-7Z"
_DROP = "M0-19Q14-2 14 5A14 14 0 0 1-14 5Q-14-2 0-19Z"
_HEART = "M0 17Q-19 3-18-7A9.5 9.5 0 0 1 0-10A9.5 9.5 0 0 1 18-7Q19 3 0 17Z"
PAINTS = {
    "red": PaintStyle("🔺", "#d63c34", "#ee6d5f", "#9c231f", "#fff", "M0-17L19 15H-19Z"),
    "orange": PaintStyle("🔶", "#f28522", "#ffb05e", "#b85a0c", "#fff", "M0-19L19 0L0 19L-19 0Z"),
    "yellow": PaintStyle("⭐", "#f7ce3e", "#ffe98c", "#c49a12", "#6b4a00", _STAR),
    "green": PaintStyle("🍀", "#3d9a4a", "#72c374", "#226a31", "#fff", _CLOVER),
    "blue": PaintStyle("💧", "#2c66c9", "#6195e8", "#1a418c", "#fff", _DROP),
    "purple": PaintStyle("💜", "#9550c0", "#bb85de", "#642e8a", "#fff", _HEART),
    "brown": PaintStyle("🟫", "#8d5a35", "#b58359", "#5f381c", "#fff", "M-14-14H14V14H-14Z"),
    "black": PaintStyle(
        "🎱", "#41434e", "#6f7280", "#24252d", "#fff", "M-16 0a16 16 0 1 0 32 0a16 16 0 1 0-32 0Z"
    ),
}


def inked(*parts: str) -> str:
    return outlined(*parts, color=INK, width=3, stroke_linecap="round")
