"""One region close up: its dice, its forest actions in words, and its buildings."""

from games.bitoku import board
from games.bitoku.kinds import ANCIENT, Move
from rendering.bitoku import marks, notation
from rendering.bitoku.art import pieces
from rendering.bitoku.art.palette import FADED, GROUNDS, INK, MIST, PAPER, SOFT_INK
from rendering.bitoku.art.scenery import LANDMARKS
from rendering.bitoku.faces import face
from rendering.bitoku.pages import tiles
from rendering.bitoku.pages.forest import die_spaces, just_built
from rendering.bitoku.pages.painter import INNER, MARGIN, Painter
from rendering.kit.geometry import Box
from rendering.kit.svg import svg

_ROW = 72


def draw_region(painter: Painter, region: int) -> None:
    t = painter.t
    painter.header(t.region(region))
    ground = Box(MARGIN, 82, INNER, 146 + 6 * _ROW + 8)
    painter.panel(ground, GROUNDS[region], radius=24)
    painter.sprite(svg(240, 130, LANDMARKS[region]), Box(ground.right - 262, ground.y + 10, 240, 130))
    die_spaces(painter, region, ground.x + 72, ground.y + 72, 96)
    to_match = board.highest_dice(painter.state)[region]
    rule = t("draw-to-match", n=to_match) if to_match > 1 else t("draw-any-die")
    painter.paragraph(rule, Box(ground.x + 396, ground.y + 10, 384, 126), 34, PAPER)
    for value, action in enumerate(painter.c.regions[region].forest, 1):
        row = Box(ground.x + 12, ground.y + 146 + (value - 1) * _ROW, INNER - 24, _ROW - 4)
        chosen = painter.offered(Move.FOREST, region, value)
        painter.panel(row, PAPER if chosen or value >= to_match else FADED, radius=12)
        if chosen or value >= to_match:
            painter.pips(value, row.x + 38, row.cy, 54, painter.shown_seat if chosen else None)
        else:
            painter.sprite(pieces.barred_die(value), Box.around(row.x + 38, row.cy, 54, 54))
        painter.signs(
            notation.effects(action, region), Box(row.x + 78, row.y, 330, row.height), 40, INK, "left"
        )
        painter.note(
            [t.effects(action, region)],
            Box(row.x + 416, row.y, row.width - 424, row.height),
            30,
            SOFT_INK,
            "left",
        )
        if chosen:
            painter.offer(row.inset(2), radius=10)
    painter.trim(_buildings(painter, region, ground.bottom + 34))


def _buildings(painter: Painter, region: int, y: float) -> float:
    t, area = painter.t, painter.state.areas[region]
    spaces = zip(painter.c.regions[region].building_spaces, area.sites, strict=True)
    free = notation.things([colour for colour, site in spaces if site is None])
    painter.heading(t("title-buildings"), y, t("draw-free-plots", plots=free or notation.NONE))
    standing = [] if area.ancient is None else [(ANCIENT, face(t, "ancient", area.ancient), None)]
    built = [(space, face(t, "building", s.building), s.owner) for space, s in enumerate(area.sites) if s]
    shown = [*standing, *built]
    if not shown:
        painter.text(t("draw-no-buildings"), MARGIN + 6, y + 54, 32, MIST, width=INNER - 12)
        return y + 100
    rows = -(-len(shown) // 3)
    boxes = Box(MARGIN, y + 36, INNER, min(rows * 262, 600)).grid(3, rows, 16)
    for (space, tile, owner), box in zip(shown, boxes, strict=False):
        mark = marks.building(space) if painter.offered(Move.USE, region, space) else ""
        tiles.tile(painter, tile, box, mark, priced=False)
        if owner is not None:
            painter.token(owner, box.x + 32, box.y + 80, 48)
        if just_built(painter, region, space):
            painter.changed(box)
    return boxes[-1].bottom + MARGIN
