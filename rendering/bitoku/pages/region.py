"""What the regions give: all four at every value, or the one that a die has just entered."""

from games.bitoku import board
from games.bitoku.kinds import ANCIENT, DecisionKind, Move
from games.bitoku.state import TENGU
from rendering.bitoku import marks, notation
from rendering.bitoku.art import pieces, scenery
from rendering.bitoku.art.palette import FADED, INK, PAPER, SOFT_INK
from rendering.bitoku.faces import face
from rendering.bitoku.pages.painter import INNER, MARGIN, Painter, rows_of
from rendering.bitoku.pages.village import PlacedBuilding, building, die_spaces, just_built, standing
from rendering.kit.canvas import MAX_HEIGHT, WIDTH
from rendering.kit.geometry import Box


def draw_regions(painter: Painter) -> None:
    painter.header(painter.t("page-regions"))
    for region, band in enumerate(scenery.REGION_BANDS):
        sign = Box(196, band.y + 4, 870, 194)
        paper = painter.signboard(sign, f"{notation.REGION_EMOJI[region]} {painter.t.region(region)}")
        dice = [placed for placed in board.dice_at(painter.c, painter.state, region) if placed]
        for place, (owner, die) in enumerate(reversed(dice)):
            painter.die(owner, die.value, sign.right - 60 - 72 * place, sign.y + 22, 42)
        to_match = board.highest_dice(painter.state)[region]
        cells = paper.grid(3, 2, 4)
        for value, (action, cell) in enumerate(zip(painter.c.regions[region].forest, cells, strict=True), 1):
            if value < to_match:
                painter.panel(cell, FADED, radius=10)
            painter.pips(value, cell.x + 27, cell.cy, 48)
            room = Box(cell.x + 58, cell.y - 3, cell.width - 58, cell.height + 7)
            painter.signs(notation.effects(action, region), room, 38, INK, "left")
        _street(painter, region, Box(8, band.y + 196, WIDTH - 16, 120))


def _street(painter: Painter, region: int, street: Box) -> None:
    """Each building on its plot. A free plot has a flag that shows what may be built."""
    built = {b.space: b for b in standing(painter.c, painter.state, region)}
    plots = painter.c.regions[region].building_spaces
    spaces = [ANCIENT] * (ANCIENT in built) + list(range(len(plots)))
    for space, box in zip(spaces, rows_of(len(spaces), 7, street, street.height, 172, 4), strict=True):
        if b := built.get(space):
            building(painter, box, b.colour, b.die, b.signs, b.owner)
            if just_built(painter, region, space):
                painter.spark(box.right - 10, box.y + 6)
        else:
            painter.sprite(pieces.pennant(PAPER), Box.around(box.cx, box.cy + 4, 100, 100))
            painter.icon(notation.EMOJI[plots[space]], box.cx + 2, box.cy - 12, 40)


def draw_region(painter: Painter, region: int) -> None:
    t, state = painter.t, painter.state
    painter.scenery(scenery.skyline(region), Box(0, 0, WIDTH, 320))
    painter.header(t.region(region))
    die_spaces(painter, region, 320, 236, 104)
    to_match = board.highest_dice(state)[region]
    visit = state.tasks[-1].args if painter.asked == DecisionKind.VISIT else None
    # During a visit only what is still open is shown.
    values = [v for v in range(1, 7) if not visit or painter.offered(Move.FOREST, region, v)]
    if to_match > 1 and (not visit or (visit[2] and not values)):
        painter.panel(Box(690, 170, 374, 126), PAPER, outline=INK)
        painter.paragraph(t("draw-to-match", n=to_match), Box(700, 174, 354, 118), 32)
    y = _table(painter, region, values, 322) if values else 310
    houses = standing(painter.c, state, region) if not visit or visit[3] else []
    area = Box(MARGIN, y + 16, INNER, MAX_HEIGHT - y - 32)
    boxes = rows_of(len(houses), 3 if len(houses) <= 6 else 4, area, 250, 420)
    for each, box in zip(houses, boxes, strict=True):
        _close_up(painter, region, each, box)
    painter.trim((boxes[-1].bottom if boxes else y) + 20)


def _table(painter: Painter, region: int, values: list[int], y: float) -> float:
    t, step = painter.t, 104 if len(values) <= 2 else 72
    sign = Box(MARGIN, y, INNER, 50 + step * len(values) + 18)
    painter.signboard(sign, f"{notation.REGION_EMOJI[region]} {t('title-forest-action')}", 32)
    for place, value in enumerate(values):
        row, action = (
            Box(sign.x + 22, y + 52 + step * place, INNER - 44, step),
            painter.c.regions[region].forest[value - 1],
        )
        chosen = painter.offered(Move.FOREST, region, value)
        painter.pips(value, row.x + 38, row.cy, step * 0.72, painter.shown_seat if chosen else None)
        painter.signs(notation.effects(action, region), Box(row.x + 90, row.y, 350, step), 50, INK, "left")
        painter.note(
            [t.effects(action, region)], Box(row.x + 450, row.y, row.width - 450, step), 36, SOFT_INK, "left"
        )
    return sign.bottom


def _owner_gets(painter: Painter, b: PlacedBuilding) -> str:
    if b.owner is None or b.owner == painter.shown_seat:
        return ""
    bonus = "vp" if b.owner == TENGU else painter.c.buildings[b.piece].owner_bonus
    return "\n" + painter.t("draw-owner-gets", bonus=notation.OWNER_BONUS[bonus])


def _close_up(painter: Painter, region: int, b: PlacedBuilding, box: Box) -> None:
    shown = face(painter.t, b.kind, b.piece)
    painter.house(box, b.colour, 66)
    usable = painter.offered(Move.USE, region, b.space)
    indent = 52 if usable else 24
    painter.title(shown.name, Box(box.x + indent, box.y + 14, box.width - indent - 24, 42), 34, "#fff")
    top = box.y + 72
    painter.pips(b.die, box.x + 42, top + 30, 52)
    if b.owner is None:
        painter.icon(notation.EMOJI["ancient"], box.right - 42, top + 30, 52)
    else:
        painter.token(b.owner, box.right - 42, top + 30, 52)
    below = Box(box.x + 14, top + 70, box.width - 28, box.bottom - top - 76)
    if box.width < 300:
        painter.signs(shown.signs, below._replace(y=top + 58), 40)
    else:
        painter.signs(shown.signs, Box(box.x + 72, top - 2, box.width - 144, 70), 46)
        painter.note([f"{shown.does}{_owner_gets(painter, b)}", shown.does], below, 32, SOFT_INK)
    if usable:
        painter.mark(marks.building(painter.state.areas[region], b.space), box.x + 22, box.y + 26)
    elif just_built(painter, region, b.space):
        painter.spark(box.right - 16, box.y + 10)
