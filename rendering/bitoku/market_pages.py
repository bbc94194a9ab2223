"""What lies face up to be taken: the four displays, the hills' favours and the rock garden."""

from games.bitoku import board
from games.bitoku.components import RESOURCES, TILE_KINDS
from games.bitoku.vocabulary import GIFTS, Ask, Do
from rendering.bitoku import board_page, cards, icons, marks
from rendering.bitoku.faces import face
from rendering.bitoku.palette import BANDS, FADED, GROUNDS, INK, MIST, PAPER, SOFT_INK
from rendering.bitoku.sheet import INNER, MARGIN, Sheet
from rendering.kit.geometry import Box
from rendering.kit.seats import letter

_SHELF = 632
_PRICE_ROW = 316


def draw_displays(sheet: Sheet, title: str, kinds: tuple[int, int]) -> None:
    t, state = sheet.t, sheet.state
    sheet.header(title)
    for shelf, kind in enumerate(kinds):
        y, name, display = 106 + shelf * _SHELF, TILE_KINDS[kind], state.displays[kind]
        sheet.heading(
            f"{icons.EMOJI[name]} {t(f'display-{name}')}", y, t("in-the-stack", n=len(state.stacks[kind]))
        )
        boxes = Box(MARGIN, y + 34, INNER, _SHELF - 70).grid(2 if len(display) <= 4 else 3, 2, 16)
        for piece, box in zip(display, boxes, strict=False):
            if piece is None:
                sheet.hollow(box)
                sheet.paragraph(t("draw-sold"), box.inset(20), 30, MIST)
            else:
                mark = marks.tile(state, kind, piece) if sheet.offered(Do.BUY, kind, piece) else ""
                cards.tile(sheet, face(t, name, piece), box, mark)


def draw_prices(sheet: Sheet) -> None:
    """All four displays at a glance, for choosing resources."""
    t = sheet.t
    sheet.header(t("page-prices"))
    for kind, (name, display) in enumerate(zip(TILE_KINDS, sheet.state.displays, strict=True)):
        y = 106 + kind * _PRICE_ROW
        sheet.heading(f"{icons.EMOJI[name]} {t(f'display-{name}')}", y)
        for piece, box in zip(display, Box(MARGIN, y + 28, INNER, 250).grid(len(display), 1, 8), strict=True):
            if piece is None:
                sheet.hollow(box)
                continue
            shown = face(t, name, piece)
            cards.chip(sheet, shown, box._replace(height=142))
            tag = Box(box.x, box.y + 146, box.width, 104)
            sheet.panel(tag, FADED, radius=14)
            price = " ".join(
                f"{n}{icons.EMOJI[good]}" for good, n in zip(RESOURCES, shown.cost, strict=True) if n
            )
            sheet.signs(price or t("free"), tag.inset(3), 40)


def draw_hills(sheet: Sheet) -> None:
    """All four hills, or while a favour is being chosen, that one alone and larger."""
    sheet.header(sheet.t("page-hills"))
    if sheet.asked == Ask.FAVOUR:
        _hill(sheet, sheet.state.tasks[-1].args[0], Box(8, 84, 1064, 532))
        sheet.trim(_garden(sheet, 654))
        return
    for region, box in enumerate(Box(8, 82, 1064, 1262).grid(1, 4, 8)):
        _hill(sheet, region, box)


def _hill(sheet: Sheet, region: int, box: Box) -> None:
    t, area = sheet.t, sheet.state.areas[region]
    sheet.panel(box, GROUNDS[region], radius=22)
    name = f"{icons.REGION_EMOJI[region]} {t.region(region)}"
    sheet.text(name, box.x + 16, box.y + 27, 34, PAPER, bold=True, width=700, may_cut=True)
    for order, (owner, die) in enumerate(board.dice_on_hill(sheet.state, region)):
        sheet.die(owner, die.value, box.right - 60 - 80 * order, box.y + 25, 44)
    choosing = sheet.asked == Ask.FAVOUR
    top = 66 if choosing else 54
    first, second, third = Box(box.x + 12, box.y + top, box.width - 24, box.height - top - 10).grid(3, 1, 16)
    for place, left in (
        (first, area.bitoku is not None),
        (second, area.yokai is not None),
        (third, area.gifts),
    ):
        if not left:
            sheet.hollow(place)
            sheet.paragraph(t("draw-taken"), place.inset(20), 30, MIST)
    if area.bitoku is not None and choosing:
        cards.bitoku(sheet, area.bitoku, first, "A")
    elif area.bitoku is not None:
        cards.tile(sheet, face(t, "bitoku", area.bitoku), first)
    if area.yokai is not None:
        cards.yokai(sheet, area.yokai, second, "B" if choosing else "")
    if area.gifts:
        _gifts(sheet, third)
        if sheet.offered(Do.TAKE_GIFTS):
            sheet.offer(third)


def _gifts(sheet: Sheet, box: Box) -> None:
    body = cards.blank(sheet, box, sheet.t("draw-gifts"), "treasure")
    for gift, row in zip(GIFTS, body.inset(6).grid(1, len(GIFTS)), strict=True):
        size = min(72, row.height - 4)
        sheet.icon(icons.EMOJI[gift], row.x + size / 2, row.cy, size)
        words = Box(row.x + size + 8, row.y, row.width - size - 8, row.height)
        sheet.note([sheet.t(f"effect-{gift}", n=1), sheet.t.thing(gift)], words, 30, SOFT_INK, "left")


def draw_garden(sheet: Sheet) -> None:
    sheet.header(sheet.t("page-garden"))
    bottom = _garden(sheet, 108)
    if sheet.actor is not None:
        board_page.rock_row(sheet, sheet.actor, bottom + 24)
        bottom += 190
    sheet.trim(bottom)


def _garden(sheet: Sheet, y: float) -> float:
    """The rocks on raked sand. Returns where it ends."""
    t, garden = sheet.t, sheet.state.garden
    sheet.heading(t("title-garden"), y, t("draw-garden-rule"))
    rows = -(-len(garden) // 3)
    sand = Box(MARGIN, y + 32, INNER, rows * 230 + 20)
    sheet.panel(sand, "#e6d9b8", radius=24, outline=BANDS["bitoku"], line=6)
    for place, (rock, box) in enumerate(zip(garden, sand.inset(14).grid(3, rows, 10), strict=False)):
        for ring in (0, 1, 2):
            ripple = Box.around(box.cx, box.y + 100, box.width - 10 - ring * 44, 150 - ring * 30)
            sheet.panel(ripple, outline="#cdbd94", radius=ripple.height / 2)
        if rock is None:
            continue
        shown = face(t, "rock", rock)
        sheet.sprite(shown.art, Box.around(box.cx, box.y + 66, 130, 130))
        sheet.pill(shown.signs, box.cx, box.y + 140, 44, INK, PAPER, outline=BANDS["rock"])
        sheet.title(shown.name, Box(box.x, box.y + 176, box.width, 40), 30)
        if sheet.offered(Do.TAKE_ROCK, rock):
            sheet.mark(letter(place), box.cx - 92, box.y + 44)
    return sand.bottom + MARGIN
