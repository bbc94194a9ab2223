"""What lies across the river: the favours that are left on the hills, and the rock garden."""

from games.bitoku import board
from games.bitoku.kinds import GIFTS, Move
from rendering.bitoku import notation
from rendering.bitoku.art import scenery
from rendering.bitoku.art.palette import BARK, PAPER, SOFT_INK
from rendering.bitoku.pages import tiles
from rendering.bitoku.pages.garden import garden
from rendering.bitoku.pages.painter import Painter, spread
from rendering.kit.geometry import Box


def draw_hills(painter: Painter) -> None:
    painter.header(painter.t("page-hills"))
    for region, box in enumerate(scenery.HILLS):
        painter.pill(
            _name(painter, region), box.cx, box.bottom - 24, 30, PAPER, BARK, width=440, may_cut=True
        )
        _favours(painter, region, box)
    painter.trim(garden(painter, 1020, 130))


def draw_favours(painter: Painter, region: int) -> None:
    """The hill that a die has just reached."""
    painter.header(_name(painter, region))
    _choice(painter, region, Box(26, 100, 1028, 500))
    painter.trim(garden(painter, 644, 130) if painter.state.areas[region].gifts else 626)


def _name(painter: Painter, region: int) -> str:
    return f"{notation.REGION_EMOJI[region]} {painter.t.region(region)}"


def _favours(painter: Painter, region: int, box: Box) -> None:
    """The cards stand on the hill, and the gifts and the dice that have crossed lie at its foot."""
    area = painter.state.areas[region]
    count = (area.bitoku is not None) + (area.yokai is not None)
    cards = spread(Box(box.x + 30, box.y + 20, box.width - 60, 280), count, 230)
    if area.bitoku is not None:
        tiles.bitoku(painter, area.bitoku, cards[0])
    if area.yokai is not None:
        tiles.yokai(painter, area.yokai, cards[-1])
    y, dice = box.y + 346, board.dice_on_hill(painter.state, region)
    gifts = 280 if area.gifts else 0
    x = box.cx - (gifts + 88 * len(dice)) / 2
    if area.gifts:
        painter.icon("🎁", x + 36, y, 88)
        painter.tag(notation.things(GIFTS), Box(x + 76, y - 30, 196, 60), 36)
    for place, (owner, die) in enumerate(dice):
        painter.die(owner, die.value, x + gifts + 38 + 88 * place, y, 64)


def _choice(painter: Painter, region: int, row: Box) -> None:
    area = painter.state.areas[region]
    boxes = iter(spread(row, len(board.favours(area)), 330, 22))
    if area.bitoku is not None:
        tiles.bitoku(painter, area.bitoku, next(boxes), "A" * painter.offered(Move.TAKE_BITOKU))
    if area.yokai is not None:
        tiles.yokai(painter, area.yokai, next(boxes), "B" * painter.offered(Move.TAKE_YOKAI))
    if area.gifts:
        _gifts(painter, next(boxes))


def _gifts(painter: Painter, box: Box) -> None:
    body = tiles.blank(painter, box, f"🎁 {painter.t('draw-gifts')}", "treasure")
    for gift, row in zip(GIFTS, body.inset(6).grid(1, len(GIFTS)), strict=True):
        painter.icon(notation.EMOJI[gift], row.x + 40, row.cy, 80)
        words = Box(row.x + 88, row.y, row.width - 88, row.height)
        painter.note([painter.t(f"effect-{gift}", n=1), painter.t.thing(gift)], words, 32, SOFT_INK, "left")
    if painter.offered(Move.TAKE_GIFTS):
        painter.offer(box)
