"""The emoji that stand for the pieces in chat, and the icons that replace them in pictures."""

from rendering.kit.svg import circle, group, line, path, rect, svg
from rendering.yak.art.palette import DARK_WOOD, PAINTS, WOOD, inked
from rendering.yak.art.pieces import (
    BABY_YAK,
    BAG,
    CARD_BACK,
    CLOUD,
    FOG_STONE,
    STUPA,
    WHEEL,
    arrow,
    crystal,
    stone,
)

FOOD_EMOJI = ("🍖", "🥛", "🍞")
CARD_EMOJI = ("🔨", "🧺", "⛺")
CRYSTAL_EMOJI = "💎"
FOG_EMOJI = "💨"
CLOUD_EMOJI = "☁️"
BABY_YAK_EMOJI = "🐂"
STUPA_EMOJI = "🛕"
BAG_EMOJI = "👝"
CART_EMOJI = "🛞"
REFUSED_EMOJI = "❌"
FACE_DOWN_EMOJI = "🎴"
CHOOSING_EMOJI = "⏳"
CHANGED_EMOJI = "✨"
DIRECTION_EMOJI = "➡️"
BONUS_EMOJI = "📜"
DAWN_EMOJI = "🌄"

MEAT = svg(
    60,
    60,
    inked(
        path("M34 32L45 41A6 6 0 1 1 51 50A6 6 0 1 1 40 47L29 38Z", "#fff"),
        path("M8 10Q22-2 36 12Q43 22 39 35L31 42Q16 43 8 33Q0 20 8 10Z", "#c4533c"),
    ),
    line("M12 20Q14 12 23 12", "#f0a58c", 4),
)
MILK = svg(
    60,
    60,
    inked(
        path("M22 8H38V17Q47 24 47 33V51Q47 57 41 57H19Q13 57 13 51V33Q13 24 22 17Z", "#fff"),
        path("M13 35H47V46H13Z", "#5aa7e0"),
        path("M20 3H40V10H20Z", "#5aa7e0"),
    ),
)
BREAD = svg(
    60,
    60,
    inked(path("M3 39Q3 13 30 13Q57 13 57 39Q57 49 46 49H14Q3 49 3 39Z", "#e8ab52")),
    line("M19 23L15 33M32 21L28 33M44 23L40 33", "#fff0c9", 4.5),
)
REFUSED = svg(60, 60, line("M10 10L50 50M50 10L10 50", "#c81e1e", 13))
HAMMER = svg(
    60,
    60,
    group(
        inked(rect(25, 16, 10, 42, WOOD, radius=4), rect(11, 5, 38, 19, "#a8b2c0", radius=4)),
        transform="translate(-3 3) rotate(38 30 30)",
    ),
)
BASKET = svg(
    60,
    60,
    path("M12 30Q12 4 30 4Q48 4 48 30", "none", stroke=DARK_WOOD, stroke_width=4),
    inked(circle(23, 27, 9, "#e8ab52"), circle(38, 27, 8, "#c4533c"), path("M5 30H55L48 56H12Z", "#d9a45b")),
    path("M9 39H51M11 47H49M21 31L23 55M39 31L37 55", stroke=DARK_WOOD, stroke_width=2),
)
STALL = svg(
    60,
    60,
    inked(path("M10 24V44M50 24V44"), path("M7 41H53V56H7Z", WOOD)),
    path("M11 6H49L57 26H3Z", "#fff"),
    path("M11 6H19L14 26H3ZM26 6H34L35 26H25ZM41 6H49L57 26H46Z", "#c43a3a"),
    inked(path("M11 6H49L57 26H3Z", "none")),
)
_SPARK = svg(40, 40, path("M20 2Q23 17 38 20Q23 23 20 38Q17 23 2 20Q17 17 20 2Z", "#ff3d8b"))


ICONS = {
    **{style.emoji: stone(paint) for paint, style in PAINTS.items()},
    **dict(zip(FOOD_EMOJI, (MEAT, MILK, BREAD), strict=True)),
    **dict(zip(CARD_EMOJI, (HAMMER, BASKET, STALL), strict=True)),
    CRYSTAL_EMOJI: crystal(),
    FOG_EMOJI: FOG_STONE,
    CLOUD_EMOJI: CLOUD,
    BABY_YAK_EMOJI: BABY_YAK,
    STUPA_EMOJI: STUPA,
    BAG_EMOJI: BAG,
    CART_EMOJI: WHEEL,
    DIRECTION_EMOJI: arrow(0),
    REFUSED_EMOJI: REFUSED,
    FACE_DOWN_EMOJI: CARD_BACK,
    CHANGED_EMOJI: _SPARK,
}
