"""One region close up: its dice, its forest actions in words, and its buildings."""

from games.bitoku import board
from games.bitoku.vocabulary import ANCIENT, Do
from rendering.bitoku import art, cards, icons, marks
from rendering.bitoku.faces import face
from rendering.bitoku.forest_page import die_spaces, just_built
from rendering.bitoku.palette import FADED, GROUNDS, INK, MIST, PAPER, SOFT_INK
from rendering.bitoku.scenery import LANDMARKS
from rendering.bitoku.sheet import INNER, MARGIN, Sheet
from rendering.kit.geometry import Box
from rendering.kit.sprites import svg

_ROW = 72


def draw_region(sheet: Sheet, region: int) -> None:
    t = sheet.t
    sheet.header(t.region(region))
    ground = Box(MARGIN, 82, INNER, 146 + 6 * _ROW + 8)
    sheet.panel(ground, GROUNDS[region], radius=24)
    sheet.sprite(svg(240, 130, LANDMARKS[region]), Box(ground.right - 262, ground.y + 10, 240, 130))
    die_spaces(sheet, region, ground.x + 72, ground.y + 72, 96)
    to_match = board.highest_dice(sheet.state)[region]
    rule = t("draw-to-match", n=to_match) if to_match > 1 else t("draw-any-die")
    sheet.paragraph(rule, Box(ground.x + 396, ground.y + 10, 384, 126), 34, PAPER)
    for value, action in enumerate(sheet.c.regions[region].forest, 1):
        row = Box(ground.x + 12, ground.y + 146 + (value - 1) * _ROW, INNER - 24, _ROW - 4)
        chosen = sheet.offered(Do.FOREST, region, value)
        sheet.panel(row, PAPER if chosen or value >= to_match else FADED, radius=12)
        if chosen or value >= to_match:
            sheet.pips(value, row.x + 38, row.cy, 54, sheet.actor if chosen else None)
        else:
            sheet.sprite(art.barred_die(value), Box.around(row.x + 38, row.cy, 54, 54))
        sheet.signs(icons.effects(action, region), Box(row.x + 78, row.y, 330, row.height), 40, INK, "left")
        sheet.note(
            [t.effects(action, region)],
            Box(row.x + 416, row.y, row.width - 424, row.height),
            30,
            SOFT_INK,
            "left",
        )
        if chosen:
            sheet.offer(row.inset(2), radius=10)
    sheet.trim(_buildings(sheet, region, ground.bottom + 34))


def _buildings(sheet: Sheet, region: int, y: float) -> float:
    t, area = sheet.t, sheet.state.areas[region]
    spaces = zip(sheet.c.regions[region].building_spaces, area.sites, strict=True)
    free = icons.things([colour for colour, site in spaces if site is None])
    sheet.heading(t("title-buildings"), y, t("draw-free-plots", plots=free or icons.NONE))
    standing = [] if area.ancient is None else [(ANCIENT, face(t, "ancient", area.ancient), None)]
    built = [(space, face(t, "building", s.building), s.owner) for space, s in enumerate(area.sites) if s]
    shown = [*standing, *built]
    if not shown:
        sheet.text(t("draw-no-buildings"), MARGIN + 6, y + 54, 32, MIST, width=INNER - 12)
        return y + 100
    rows = -(-len(shown) // 3)
    boxes = Box(MARGIN, y + 36, INNER, min(rows * 262, 600)).grid(3, rows, 16)
    for (space, tile, owner), box in zip(shown, boxes, strict=False):
        mark = marks.building(space) if sheet.offered(Do.USE, region, space) else ""
        cards.tile(sheet, tile, box, mark, priced=False)
        if owner is not None:
            sheet.token(owner, box.x + 32, box.y + 80, 48)
        if just_built(sheet, region, space):
            sheet.changed(box)
    return boxes[-1].bottom + MARGIN
