"""The displays, as stalls: all four with their prices, or close up those that a purchase is made from."""

from games.bitoku.components import RESOURCES, SHOPS, TILE_KINDS
from games.bitoku.kinds import DecisionKind, Move
from games.bitoku.rules.context import effect_of
from rendering.bitoku import marks, notation
from rendering.bitoku.art import pieces
from rendering.bitoku.art.palette import BANDS, GOLD, INK, MIST, TIMBER
from rendering.bitoku.faces import Face, face
from rendering.bitoku.pages import tiles
from rendering.bitoku.pages.painter import INNER, MARGIN, Painter, rows_of, spread
from rendering.kit.geometry import Box

_CLOTHS = (BANDS["temple"], BANDS["purple"], BANDS["nigi"], BANDS["dragonfly"])
_STALL = 317


def _wares(painter: Painter, kind: int) -> list[int]:
    return [piece for piece in painter.state.displays[kind] if piece is not None]


def _stall(painter: Painter, kind: int, box: Box) -> None:
    t, name = painter.t, TILE_KINDS[kind]
    painter.panel(
        Box(box.x + 6, box.y + 30, box.width - 12, box.height - 30), "#5f3d24", outline=INK, radius=8
    )
    painter.sprite(pieces.awning(_CLOTHS[kind], round(box.width)), box._replace(height=64))
    painter.heading(f"{notation.EMOJI[name]} {t(f'display-{name}')}", box.y + 26, x=box.x + 14)
    stack = t("in-the-stack", n=len(painter.state.stacks[kind]))
    painter.pill(stack, box.right - 14, box.y + 26, 28, INK, MIST, align="right", width=360)
    if not _wares(painter, kind):
        painter.paragraph(t("draw-sold"), Box(box.x, box.y + 70, box.width, 70), 34, MIST)


def _price(painter: Painter, shown: Face) -> str:
    if sum(shown.cost) <= 4:
        return notation.goods(shown.cost) or painter.t("free")
    return " ".join(notation.counted(n, good) for good, n in zip(RESOURCES, shown.cost, strict=True) if n)


def draw_market(painter: Painter) -> None:
    painter.header(painter.t("page-market"))
    for kind, name in enumerate(TILE_KINDS):
        stall = Box(10, 78 + kind * _STALL, 1060, _STALL - 10)
        _stall(painter, kind, stall)
        painter.panel(Box(stall.x, stall.bottom - 74, stall.width, 74), TIMBER, outline=INK, radius=8)
        wares = _wares(painter, kind)
        for piece, box in zip(wares, spread(stall.inset(12), len(wares), 240, 4), strict=True):
            shown = face(painter.t, name, piece)
            painter.sprite(shown.art, Box.around(box.cx - (24 if shown.die else 0), stall.y + 112, 88, 88))
            if shown.die:
                painter.pips(shown.die, box.cx + 46, stall.y + 128, 44)
            painter.tag(shown.signs, Box(box.x, stall.y + 157, box.width, 74), 40)
            painter.tag(_price(painter, shown), Box(box.x, stall.bottom - 73, box.width, 72), 36, GOLD)


def draw_stalls(painter: Painter, kinds: tuple[int, ...], title: str) -> None:
    state, paying = painter.state, None
    painter.header(title)
    if painter.asked == DecisionKind.BUY:
        kinds = SHOPS[effect_of(state.tasks[-1]).kind]
    elif painter.asked == DecisionKind.PAY:
        kinds, paying = state.tasks[-1].args[:1], state.tasks[-1].args[1]
    y = 80.0
    for kind in kinds:
        wares = _wares(painter, kind)
        area = Box(MARGIN + 14, y + 78, INNER - 28, 530 if len(kinds) > 1 else 620)
        boxes = rows_of(len(wares), 3, area, 300, 480, 18)
        bottom = boxes[-1].bottom + 18 if boxes else y + 150
        _stall(painter, kind, Box(10, y, 1060, bottom - y))
        for piece, box in zip(wares, boxes, strict=True):
            shown = face(painter.t, TILE_KINDS[kind], piece)
            mark = marks.tile(state, kind, piece) if painter.offered(Move.BUY, kind, piece) else ""
            tiles.tile(painter, shown, box, mark, _price(painter, shown))
            if piece == paying:
                painter.offer(box)
        y = bottom + 8
    painter.trim(y + 6)
