"""The emoji that stand for the pieces in chat, and the icons that replace them in pictures."""

from rendering.kit.sprites import svg
from rendering.yak.art.palette import DARK_WOOD, LINE, PAINTS, WOOD
from rendering.yak.art.pieces import BABY_YAK, BAG, CARD_BACK, CLOUD, FOG_STONE, STUPA, YAK, crystal, stone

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

MEAT = svg(
    60,
    60,
    f'<path d="M34 32L45 41A6 6 0 1 1 51 50A6 6 0 1 1 40 47L29 38Z" fill="#fff" {LINE}/>'
    f'<path d="M8 10Q22-2 36 12Q43 22 39 35L31 42Q16 43 8 33Q0 20 8 10Z" fill="#c4533c" {LINE}/>'
    '<path d="M12 20Q14 12 23 12" fill="none" stroke="#f0a58c" stroke-width="4" stroke-linecap="round"/>',
)
MILK = svg(
    60,
    60,
    f'<path d="M22 8H38V17Q47 24 47 33V51Q47 57 41 57H19Q13 57 13 51V33Q13 24 22 17Z" fill="#fff" {LINE}/>'
    f'<path d="M13 35H47V46H13Z" fill="#5aa7e0" {LINE}/><path d="M20 3H40V10H20Z" fill="#5aa7e0" {LINE}/>',
)
BREAD = svg(
    60,
    60,
    f'<path d="M3 39Q3 13 30 13Q57 13 57 39Q57 49 46 49H14Q3 49 3 39Z" fill="#e8ab52" {LINE}/>'
    '<path d="M19 23L15 33M32 21L28 33M44 23L40 33" stroke="#fff0c9" stroke-width="4.5" '
    'stroke-linecap="round"/>',
)
REFUSED = svg(
    60, 60, '<path d="M10 10L50 50M50 10L10 50" stroke="#c81e1e" stroke-width="13" stroke-linecap="round"/>'
)
HAMMER = svg(
    60,
    60,
    f'<g transform="translate(-3 3) rotate(38 30 30)"><rect x="25" y="16" width="10" height="42" rx="4" '
    f'fill="{WOOD}" {LINE}/><rect x="11" y="5" width="38" height="19" rx="4" fill="#a8b2c0" {LINE}/></g>',
)
BASKET = svg(
    60,
    60,
    f'<path d="M12 30Q12 4 30 4Q48 4 48 30" fill="none" stroke="{DARK_WOOD}" stroke-width="4"/>'
    f'<circle cx="23" cy="27" r="9" fill="#e8ab52" {LINE}/>'
    f'<circle cx="38" cy="27" r="8" fill="#c4533c" {LINE}/>'
    f'<path d="M5 30H55L48 56H12Z" fill="#d9a45b" {LINE}/>'
    f'<path d="M9 39H51M11 47H49M21 31L23 55M39 31L37 55" stroke="{DARK_WOOD}" stroke-width="2"/>',
)
STALL = svg(
    60,
    60,
    f'<path d="M10 24V44M50 24V44" {LINE}/><path d="M7 41H53V56H7Z" fill="{WOOD}" {LINE}/>'
    f'<path d="M11 6H49L57 26H3Z" fill="#fff"/>'
    '<path d="M11 6H19L14 26H3ZM26 6H34L35 26H25ZM41 6H49L57 26H46Z" '
    f'fill="#c43a3a"/><path d="M11 6H49L57 26H3Z" fill="none" {LINE}/>',
)
_SPARK = svg(40, 40, '<path d="M20 2Q23 17 38 20Q23 23 20 38Q17 23 2 20Q17 17 20 2Z" fill="#ff3d8b"/>')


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
    CART_EMOJI: YAK,
    REFUSED_EMOJI: REFUSED,
    FACE_DOWN_EMOJI: CARD_BACK,
    CHANGED_EMOJI: _SPARK,
}
