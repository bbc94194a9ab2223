"""The drawn pieces."""

from functools import cache

from rendering.kit.canvas import INK
from rendering.kit.sprites import svg
from rendering.yak.art.palette import DARK_WOOD, FUR, LINE, MAROON, PAINTS, SAFFRON, WOOD, PaintStyle

STONE_ASPECT = 0.74


def _block(face: str, light: str, dark: str, top: str, outlined: bool) -> str:
    edge = f'<rect x="2" y="2" width="96" height="70" rx="12" fill="none" {LINE}/>' if outlined else ""
    return svg(
        100,
        74,
        f'<rect x="2" y="2" width="96" height="70" rx="12" fill="{dark}"/>'
        f'<rect x="2" y="2" width="96" height="62" rx="12" fill="{face}"/>'
        f'<path d="M10 24V17Q10 10 17 10H30" fill="none" stroke="{light}" stroke-width="5" '
        f'stroke-linecap="round"/>{top}{edge}',
    )


def _carved(style: PaintStyle, x: float, y: float, scale: float) -> str:
    return f'<path d="{style.symbol}" fill="{style.carving}" transform="translate({x} {y}) scale({scale})"/>'


@cache
def stone(paint: str, outlined: bool = True) -> str:
    style = PAINTS[paint]
    return _block(style.face, style.light, style.dark, _carved(style, 50, 34, 1.15), outlined)


@cache
def crystal(stands_for: str | None = None, outlined: bool = True) -> str:
    """With a paint, the crystal bears a seal of the colour that it stands for."""
    top = (
        '<path d="M36 13H64L77 28L50 59L23 28Z" fill="#fff" stroke="#1d7f9c" stroke-width="3" '
        'stroke-linejoin="round"/><path d="M23 28H77M43 13L38 28L50 59L62 28L57 13" fill="none" '
        'stroke="#1d7f9c" stroke-width="2.5" stroke-linejoin="round"/>'
    )
    if stands_for:
        style = PAINTS[stands_for]
        top = (
            f'<g transform="translate(-6 6) scale(.8)">{top}</g>'
            f'<circle cx="73" cy="38" r="21" fill="{style.face}" stroke="#fff" stroke-width="3"/>'
            + _carved(style, 73, 38, 0.72)
        )
    return _block("#b4ecf7", "#fff", "#6fc3da", top, outlined)


EMPTY_SPOT = svg(
    100,
    74,
    '<rect x="3" y="3" width="94" height="68" rx="12" fill="#f7f3ea" fill-opacity=".7" stroke="#9a9384" '
    'stroke-width="2.5" stroke-dasharray="7 7"/>',
)
FOG_SPACE = svg(
    100,
    74,
    '<rect x="3" y="3" width="94" height="68" rx="12" fill="#505e85" stroke="#dfe6f2" stroke-width="3" '
    'stroke-dasharray="7 7"/>',
)
_WISPS = (
    '<path d="M24 22H62M38 35H78M22 48H58" fill="none" stroke="#7d8ba0" stroke-width="6" '
    'stroke-linecap="round"/>'
)
FOG_STONE = _block("#fff", "#fff", "#cdd5e0", _WISPS, True)
CLOUD = svg(
    130,
    70,
    f'<path d="M24 66A19 19 0 0 1 22 28A24 24 0 0 1 64 15A21 21 0 0 1 101 27A20 20 0 1 1 106 66Z" '
    f'fill="#e8eef7" {LINE}/><path d="M34 50a9 9 0 1 1 12-9M82 52a9 9 0 1 0-10-11" fill="none" '
    'stroke="#8d9db6" stroke-width="4" stroke-linecap="round"/>',
)
STUPA = svg(
    80,
    90,
    f'<path d="M40 3L48 34H32Z" fill="{SAFFRON}" {LINE}/><path d="M36 19H44M34 27H46" {LINE}/>'
    f'<path d="M14 70Q12 42 40 42Q68 42 66 70Z" fill="#fff" {LINE}/>'
    f'<path d="M29 34H51V44H29Z" fill="{SAFFRON}" {LINE}/><path d="M34 70V62A6 6 0 0 1 46 62V70Z" '
    f'fill="{MAROON}"/><path d="M10 70H70V78H76V87H4V78H10Z" fill="{SAFFRON}" {LINE}/>',
)
BAG = svg(
    100,
    100,
    f'<path d="M38 28L26 6Q38 12 50 5Q62 12 74 6L62 28Q92 46 92 76Q92 96 50 96Q8 96 8 76Q8 46 38 28Z" '
    f'fill="{MAROON}" {LINE}/><path d="M35 29H65M60 30L72 44" stroke="{SAFFRON}" stroke-width="6" '
    f'stroke-linecap="round"/><path d="M18 82l8-6 8 8 8-7 8 8 8-8 8 7 8-8 8 6" fill="none" '
    f'stroke="{SAFFRON}" stroke-width="3"/>',
)
BABY_YAK = svg(
    80,
    72,
    f'<path d="M22 26Q4 24 7 4Q13 16 28 15ZM58 26Q76 24 73 4Q67 16 52 15Z" fill="#ffe9b8" {LINE}/>'
    f'<path d="M18 29Q4 28 3 38Q12 43 20 38ZM62 29Q76 28 77 38Q68 43 60 38Z" fill="#d9b48c" {LINE}/>'
    f'<path d="M16 36Q16 9 40 9Q64 9 64 36L66 56L58 54L54 64H26L22 54L14 56Z" fill="#fff" {LINE}/>'
    f'<path d="M20 28Q22 9 40 9Q58 9 60 28L52 24L47 31L40 25L33 31L28 24Z" fill="#b9834f" {LINE}/>'
    f'<ellipse cx="40" cy="57" rx="16" ry="12" fill="#f3b9ab" {LINE}/><g fill="{INK}">'
    '<circle cx="29" cy="39" r="3.5"/><circle cx="51" cy="39" r="3.5"/><circle cx="34" cy="56" r="2"/>'
    '<circle cx="46" cy="56" r="2"/></g>',
)
CARD_BACK = svg(
    60,
    80,
    f'<rect x="2" y="2" width="56" height="76" rx="8" fill="{MAROON}" {LINE}/><g fill="none" '
    f'stroke="{SAFFRON}" stroke-width="3"><rect x="9" y="9" width="42" height="62" rx="4"/>'
    '<path d="M30 22L44 40L30 58L16 40ZM30 33L36 40L30 47L24 40Z"/></g>',
)

CART_WIDTH, CART_HEIGHT = 480, 200
# The wagon's side, which carries the food, and the middle of the yak's blanket, when it faces right.
WAGON_WIDTH = 312
BLANKET = (372, 103)
_BLANKETS = ("#a52a2f", "#1c6b73", "#59409a", "#2f6b2f")


def _wheel(x: int) -> str:
    spokes = "".join(f'<path d="M-24 0H24" transform="rotate({angle})"/>' for angle in (0, 45, 90, 135))
    return (
        f'<g transform="translate({x} 166)"><circle r="30" fill="#e7c48d" {LINE}/>'
        f'<g stroke="{DARK_WOOD}" stroke-width="4" fill="none"><circle r="25" stroke-width="7"/>{spokes}</g>'
        f'<circle r="7" fill="{SAFFRON}" {LINE}/></g>'
    )


def _yak(blanket: str) -> str:
    return (
        f'<path d="M24 140V188H39L44 140ZM96 140L104 188H119L116 140Z" fill="#2c1f1a" {LINE}/>'
        f'<path d="M10 140L4 192H20L32 140ZM82 140L78 192H94L104 140Z" fill="{FUR}" {LINE}/>'
        f'<path d="M4 102Q6 70 42 70Q62 70 74 58Q96 42 116 72L128 128L120 162L111 152L103 168L93 155L83 170'
        f'L73 156L62 170L52 156L41 169L31 155L20 167L12 153L0 160Z" fill="{FUR}" {LINE}/>'
        '<path d="M14 122V140M94 112V138M104 124V142M34 142V148M72 142V148" stroke="#75574a" '
        'stroke-width="3" stroke-linecap="round"/>'
        f'<path d="M22 73Q52 72 76 60L82 130H24Z" fill="{blanket}" {LINE}/>'
        f'<path d="M24 130H82V138H24Z" fill="{SAFFRON}" {LINE}/>'
        f'<path d="M134 80Q158 76 152 44Q146 64 128 66Z" fill="#ffeec7" {LINE}/>'
        f'<path d="M104 90Q108 66 130 70Q146 74 148 98L156 120Q156 136 138 136L128 148L122 134L112 138Z" '
        f'fill="#5a4136" {LINE}/><path d="M132 116Q144 106 153 112Q162 134 142 136Q130 134 132 116Z" '
        f'fill="#ead7c0" {LINE}/><path d="M120 84Q92 84 98 46Q104 68 124 70Z" fill="#ffeec7" {LINE}/>'
        f'<circle cx="133" cy="97" r="5.5" fill="#fff"/><circle cx="134.5" cy="97.5" r="3" fill="{INK}"/>'
        f'<circle cx="148" cy="121" r="2.2" fill="{INK}"/>'
        f'<path d="M106 146Q113 132 119 146L121 153H104Z" fill="{SAFFRON}" {LINE}/>'
    )


YAK = svg(170, 160, f'<g transform="translate(5 -38)">{_yak(_BLANKETS[0])}</g>')


@cache
def cart(kind: int, facing_right: bool) -> str:
    body = (
        '<ellipse cx="236" cy="193" rx="226" ry="7" fill="#000" fill-opacity=".16"/>'
        f'<path d="M300 132L350 122" stroke="{INK}" stroke-width="12"/>'
        f'<path d="M300 132L350 122" stroke="{WOOD}" stroke-width="7"/>{_wheel(66)}{_wheel(246)}'
        f'<path d="M2 58H10V70H302V58H310V142Q310 150 302 150H10Q2 150 2 142Z" fill="{WOOD}" {LINE}/>'
        f'<path d="M2 70H310V79H2Z" fill="{_BLANKETS[kind]}" {LINE}/>'
        f'<g transform="translate(320 0)">{_yak(_BLANKETS[kind])}</g>'
    )
    mirror = "" if facing_right else f' transform="translate({CART_WIDTH} 0) scale(-1 1)"'
    return svg(CART_WIDTH, CART_HEIGHT, f"<g{mirror}>{body}</g>")


@cache
def arrow(angle: int) -> str:
    """Points right at 0 degrees, and down at 90."""
    shape = f'<path d="M8 22H28V9L54 30L28 51V38H8Z" fill="{MAROON}" transform="rotate({angle} 30 30)"/>'
    return svg(60, 60, shape)
