"""The favours that are left on the four hills."""

from games.bitoku import board
from games.bitoku.kinds import GIFTS, DecisionKind, Move
from rendering.bitoku import notation
from rendering.bitoku.art.palette import GROUNDS, MIST, PAPER, SOFT_INK
from rendering.bitoku.faces import face
from rendering.bitoku.pages import tiles
from rendering.bitoku.pages.garden import garden
from rendering.bitoku.pages.painter import Painter
from rendering.kit.geometry import Box


def draw_hills(painter: Painter) -> None:
    """All four hills, or while a favour is being chosen, that one alone and larger."""
    painter.header(painter.t("page-hills"))
    if painter.asked == DecisionKind.FAVOUR:
        _hill(painter, painter.state.tasks[-1].args[0], Box(8, 84, 1064, 532))
        painter.trim(garden(painter, 654))
        return
    for region, box in enumerate(Box(8, 82, 1064, 1262).grid(1, 4, 8)):
        _hill(painter, region, box)


def _hill(painter: Painter, region: int, box: Box) -> None:
    t, area = painter.t, painter.state.areas[region]
    painter.panel(box, GROUNDS[region], radius=22)
    name = f"{notation.REGION_EMOJI[region]} {t.region(region)}"
    painter.text(name, box.x + 16, box.y + 27, 34, PAPER, bold=True, width=700, may_cut=True)
    for order, (owner, die) in enumerate(board.dice_on_hill(painter.state, region)):
        painter.die(owner, die.value, box.right - 60 - 80 * order, box.y + 25, 44)
    choosing = painter.asked == DecisionKind.FAVOUR
    top = 66 if choosing else 54
    first, second, third = Box(box.x + 12, box.y + top, box.width - 24, box.height - top - 10).grid(3, 1, 16)
    for place, left in (
        (first, area.bitoku is not None),
        (second, area.yokai is not None),
        (third, area.gifts),
    ):
        if not left:
            painter.hollow(place)
            painter.paragraph(t("draw-taken"), place.inset(20), 30, MIST)
    if area.bitoku is not None and choosing:
        tiles.bitoku(painter, area.bitoku, first, "A")
    elif area.bitoku is not None:
        tiles.tile(painter, face(t, "bitoku", area.bitoku), first)
    if area.yokai is not None:
        tiles.yokai(painter, area.yokai, second, "B" if choosing else "")
    if area.gifts:
        _gifts(painter, third)
        if painter.offered(Move.TAKE_GIFTS):
            painter.offer(third)


def _gifts(painter: Painter, box: Box) -> None:
    body = tiles.blank(painter, box, painter.t("draw-gifts"), "treasure")
    for gift, row in zip(GIFTS, body.inset(6).grid(1, len(GIFTS)), strict=True):
        size = min(72, row.height - 4)
        painter.icon(notation.EMOJI[gift], row.x + size / 2, row.cy, size)
        words = Box(row.x + size + 8, row.y, row.width - size - 8, row.height)
        painter.note([painter.t(f"effect-{gift}", n=1), painter.t.thing(gift)], words, 30, SOFT_INK, "left")
