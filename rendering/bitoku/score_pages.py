"""The scores line by line with each player's visions, and the Tengu's own page."""

from games.bitoku.ascension import best_assignment
from games.bitoku.components import TILE_KINDS
from games.bitoku.scoring import ranking, score, tengu_score
from games.bitoku.state import TENGU
from games.bitoku.tengu import turns_left
from games.bitoku.vocabulary import Told
from games.core import HIDDEN, Score
from rendering.bitoku import cards, icons
from rendering.bitoku.faces import face
from rendering.bitoku.palette import FADED, GOLD, INK, MIST, OWNER_COLORS, OWNER_TINTS, PAPER
from rendering.bitoku.sheet import INNER, MARGIN, Sheet, fits
from rendering.kit.canvas import MAX_HEIGHT
from rendering.kit.geometry import Box

_LINE_ICONS = {
    "play": "⭐",
    "retired": "🍂",
    "first": "🦌",
    "virtues": "📜",
    "rocks": "🗿",
    "kodama": "🌱",
    "leftovers": "🎲",
    "visions": "🔮",
    "buildings": "🏠",
    "crystals": "💎",
    "head_start": "👺",
    "tiles": "👻",
    "favours": "🎁",
    "pilgrims": "🪷",
    "owner": "🏠",
}
_ROW = 52
_LABELS = 352


def draw_scores(sheet: Sheet) -> None:
    t, state, over = sheet.t, sheet.state, sheet.state.phase == "over"
    sheet.text(
        t("page-final" if over else "page-scores"), 540, 44, 48, GOLD, bold=True, align="center", width=INNER
    )
    seats = range(len(state.players))
    places = ranking(sheet.c, state) if over else [1] * len(seats)
    order = sorted(seats, key=places.__getitem__)
    scores = [score(sheet.c, state, seat) for seat in order]
    width = 620 if state.tengu else INNER
    bottom = _table(sheet, Box(MARGIN, 92, width, 0), order, scores, [places[seat] == 0 for seat in order])
    if state.tengu:
        beside = Box(MARGIN + width + 12, 92, INNER - width - 12, 0)
        _table(sheet, beside, [TENGU], [tengu_score(sheet.c, state)], [over and places[0] > 0])
    sheet.heading(t("score-visions"), bottom + 36, t("draw-assignment" if over else "draw-secrets-left-out"))
    columns = Box(MARGIN, bottom + 66, INNER, MAX_HEIGHT - bottom - 76).grid(len(order), 1, 10)
    sheet.trim(max(_assignment(sheet, seat, box) for seat, box in zip(order, columns, strict=True)) + MARGIN)


def _table(sheet: Sheet, at: Box, owners: list[int], scores: list[Score], crowned: list[bool]) -> float:
    lines = list(scores[0].lines)
    box = Box(at.x, at.y, at.width, 132 + _ROW * len(lines) + 76)
    labels = min(_LABELS, box.width - 130)
    sheet.panel(box, PAPER, radius=20)
    top = box.y + 132
    for row, line in enumerate(lines):
        y = top + _ROW * (row + 0.5)
        if row % 2 == 0:
            sheet.panel(Box(box.x + 8, y - _ROW / 2, box.width - 16, _ROW), "#ebe1c6", radius=10)
        sheet.text(f"{_LINE_ICONS[line]} {sheet.t(f'score-{line}')}", box.x + 16, y, 32, width=labels - 18)
    total = box.bottom - 40
    sheet.text(sheet.t("total"), box.x + 18, total, 40, bold=True, width=labels - 18)
    columns = Box(box.x + labels, box.y, box.width - labels - 8, box.height).grid(len(owners), 1)
    for owner, scored, crown, column in zip(owners, scores, crowned, columns, strict=True):
        sheet.token(owner, column.cx, box.y + 48, 72)
        if crown:
            sheet.icon("🏆", column.cx + 42, box.y + 34, 60)
        name = sheet.t.drawn_name(owner)
        sheet.text(
            name, column.cx, box.y + 108, 30, bold=True, align="center", width=column.width - 8, may_cut=True
        )
        for row, points in enumerate(scored.lines.values()):
            shown = str(points).replace("-", "−")
            sheet.text(shown, column.cx, top + _ROW * (row + 0.5), 36, bold=True, align="center")
        colours = (INK, GOLD) if crown else ("#fff", OWNER_COLORS[owner])
        sheet.pill(str(scored.total), column.cx, total, 42, *colours)
    return box.bottom


def _assignment(sheet: Sheet, seat: int, box: Box) -> float:
    """Which visions the player's things fulfil, and the colours that their shinigami take."""
    player = sheet.state.players[seat]
    best = best_assignment(sheet.c, player)
    lines = [f"💀→{icons.things(best.shinigami)}"] if best.shinigami else []
    for index in (*best.fulfilled, *best.failed):
        vision, met = sheet.c.visions[index], index in best.fulfilled
        points = f"+{vision.vp}" if met else f"−{vision.penalty}"
        line = f"{'✅' if met else '❌'} {icons.things(vision.needs)} {points}"
        named = f"{line}  {sheet.t.name(vision)}"
        lines.append(named if box.width > 500 and fits(named, Box(0, 0, box.width - 18, 46), True) else line)
    if hidden := player.visions.count(HIDDEN):
        lines.append(f"{hidden}🔮 ?")
    room = int((box.height - 66) // 46)
    if len(lines) > room:
        lines[room - 1 :] = [f"+{len(lines) - room + 1}🔮"]
    plate = Box(box.x, box.y, box.width, 66 + 46 * len(lines))
    sheet.panel(plate, OWNER_TINTS[seat], radius=16, outline=OWNER_COLORS[seat])
    sheet.token(seat, box.x + 32, box.y + 32, 46)
    sheet.text(
        sheet.t.drawn_name(seat), box.x + 62, box.y + 32, 30, bold=True, width=box.width - 72, may_cut=True
    )
    for row, line in enumerate(lines):
        sheet.signs(line, Box(box.x + 10, box.y + 58 + 46 * row, box.width - 18, 46), 36, INK, "left")
    return plate.bottom


def draw_tengu(sheet: Sheet) -> None:
    t, tengu = sheet.t, sheet.state.tengu
    assert tengu is not None
    sheet.header(t("page-tengu"))
    sheet.disc(170, 236, 290, "#f0c987")
    sheet.icon("👺", 180, 236, 240)
    sheet.text(t(f"option-tengu-{tengu.level}"), 350, 130, 48, GOLD, bold=True, width=500)
    sheet.pill(
        f"{tengu_score(sheet.c, sheet.state).total}⭐", MARGIN + INNER, 130, 48, INK, PAPER, align="right"
    )
    sheet.text(t("draw-tengu-turns", n=turns_left(sheet.c, sheet.state)), 350, 204, 36, PAPER, width=700)
    for place, die in enumerate(tengu.dice):
        box = Box.around(396 + 120 * place, 306, 88, 88)
        sheet.hollow(box)
        if die.status == "ready":
            sheet.icon("🎲", box.cx, box.cy, 60)
        else:
            sheet.pips(die.value, box.cx, box.cy, 88, TENGU)
            sheet.icon(
                "⛰️" if die.status == "crossed" else icons.REGION_EMOJI[die.region], box.right, box.bottom, 52
            )
    sheet.heading(t("title-tengu-takings"), 424, t("draw-tengu-rule"))
    table = sheet.c.tengu.table
    rates = (table.building, table.crystal, table.mitama, table.dragonfly)
    takings: list[tuple[str, int, int]] = [
        *zip(TILE_KINDS, map(len, tengu.tiles), rates, strict=True),
        ("rock", len(tengu.rocks), table.rock),
        ("enlightenment", len(tengu.enlightened), table.enlightenment),
        ("bitoku", len(tengu.bitoku), table.bitoku),
        ("yokai", len(tengu.yokai), table.yokai),
        ("gifts", tengu.gifts, table.gifts),
    ]
    for (thing, count, rate), box in zip(takings, Box(MARGIN, 454, INNER, 232).grid(3, 3, 8), strict=True):
        sheet.panel(box, PAPER if count else FADED, radius=14)
        sheet.signs(f"{count}{icons.EMOJI[thing]} × {rate}⭐", box.inset(6), 42)
    sheet.heading(t("title-tengu-cards"), 724)
    latest = tengu.played[::-1][:9]
    if not latest:
        sheet.text(t("draw-no-tengu-cards"), MARGIN + 6, 776, 32, MIST, width=INNER - 12)
    boxes = Box(MARGIN, 756, INNER, 546).grid(3, 3, 12)
    for card, box in zip(latest, boxes, strict=False):
        cards.tile(sheet, face(t, "tengu", card), box)
        if (card,) in sheet.lately(Told.TENGU_CARD):
            sheet.changed(box)
    sheet.trim(boxes[len(latest) - 1].bottom + MARGIN if latest else 820)
