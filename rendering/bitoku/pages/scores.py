"""The scores line by line, with each player's visions."""

from games.bitoku.assignment import best_assignment
from games.bitoku.scoring import ranking, score, tengu_score
from games.bitoku.state import TENGU
from games.core import HIDDEN, Score
from rendering.bitoku import notation
from rendering.bitoku.art.palette import GOLD, INK, OWNER_COLORS, OWNER_TINTS
from rendering.bitoku.pages.painter import INNER, MARGIN, Painter, fits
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


def draw_scores(painter: Painter) -> None:
    t, state, over = painter.t, painter.state, painter.state.phase == "over"
    painter.text(
        t("page-final" if over else "page-scores"), 540, 36, 44, GOLD, bold=True, align="center", width=INNER
    )
    seats = range(len(state.players))
    places = ranking(painter.c, state) if over else [1] * len(seats)
    order = sorted(seats, key=places.__getitem__)
    scores = [score(painter.c, state, seat) for seat in order]
    width = 620 if state.tengu else INNER
    bottom = score_table(
        painter, Box(MARGIN, 92, width, 0), order, scores, [places[seat] == 0 for seat in order]
    )
    if state.tengu:
        beside = Box(MARGIN + width + 20, 92, INNER - width - 20, 0)
        score_table(painter, beside, [TENGU], [tengu_score(painter.c, state)], [over and places[0] > 0])
    painter.heading(
        t("score-visions"), bottom + 38, t("draw-assignment" if over else "draw-secrets-left-out")
    )
    columns = Box(MARGIN, bottom + 66, INNER, MAX_HEIGHT - bottom - 76).grid(len(order), 1, 10)
    painter.trim(
        max(_assignment(painter, seat, box) for seat, box in zip(order, columns, strict=True)) + MARGIN
    )


def score_table(
    painter: Painter, at: Box, owners: list[int], scores: list[Score], crowned: list[bool]
) -> float:
    lines = list(scores[0].lines)
    box = Box(at.x, at.y, at.width, 132 + _ROW * len(lines) + 76)
    labels = min(_LABELS, box.width - 130)
    painter.scroll(box.inset(-8))
    top = box.y + 132
    for row, line in enumerate(lines):
        y = top + _ROW * (row + 0.5)
        if row % 2 == 0:
            painter.panel(Box(box.x + 8, y - _ROW / 2, box.width - 16, _ROW), "#ebe1c6", radius=10)
        painter.text(
            f"{_LINE_ICONS[line]} {painter.t(f'score-{line}')}", box.x + 16, y, 32, width=labels - 18
        )
    total = box.bottom - 44
    painter.text(painter.t("total"), box.x + 18, total, 40, bold=True, width=labels - 18)
    columns = Box(box.x + labels, box.y, box.width - labels - 8, box.height).grid(len(owners), 1)
    for owner, scored, crown, column in zip(owners, scores, crowned, columns, strict=True):
        painter.token(owner, column.cx, box.y + 52, 72)
        if crown:
            painter.icon("🏆", column.cx + 54, box.y + 44, 60)
        name = painter.t.drawn_name(owner)
        painter.text(
            name, column.cx, box.y + 110, 30, bold=True, align="center", width=column.width - 8, may_cut=True
        )
        for row, points in enumerate(scored.lines.values()):
            shown = str(points).replace("-", "−")
            painter.text(shown, column.cx, top + _ROW * (row + 0.5), 36, bold=True, align="center")
        colours = (INK, GOLD) if crown else ("#fff", OWNER_COLORS[owner])
        painter.pill(str(scored.total), column.cx, total, 42, *colours)
    return box.bottom


def _assignment(painter: Painter, seat: int, box: Box) -> float:
    """Which visions the player's things fulfil, and the colours that their shinigami take."""
    player = painter.state.players[seat]
    best = best_assignment(painter.c, player)
    lines = [f"💀: {notation.things(best.shinigami)}"] if best.shinigami else []
    for index in (*best.fulfilled, *best.failed):
        vision, met = painter.c.visions[index], index in best.fulfilled
        points = f"+{vision.vp}" if met else f"−{vision.penalty}"
        line = f"{'✅' if met else '❌'} {notation.things(vision.needs)} {points}"
        named = f"{line}  {painter.t.name(vision)}"
        lines.append(named if box.width > 500 and fits(named, Box(0, 0, box.width - 18, 46), True) else line)
    if hidden := player.visions.count(HIDDEN):
        lines.append(f"{hidden}🔮 ?")
    room = int((box.height - 66) // 46)
    if len(lines) > room:
        lines[room - 1 :] = [f"+{len(lines) - room + 1}🔮"]
    plate = Box(box.x, box.y, box.width, 66 + 46 * len(lines))
    painter.panel(plate, OWNER_TINTS[seat], radius=16, outline=OWNER_COLORS[seat])
    painter.token(seat, box.x + 32, box.y + 32, 46)
    painter.text(
        painter.t.drawn_name(seat), box.x + 62, box.y + 32, 30, bold=True, width=box.width - 72, may_cut=True
    )
    for row, line in enumerate(lines):
        painter.signs(line, Box(box.x + 10, box.y + 58 + 46 * row, box.width - 18, 46), 36, INK, "left")
    return plate.bottom
