"""A league's standings as a picture, in the colours of its game."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rendering.history.colors import darkened, lightened
from rendering.kit import svg
from rendering.kit.canvas import INK, MAX_HEIGHT, WIDTH, Canvas
from rendering.kit.geometry import Box
from rendering.registry import presenter_class
from rendering.words import Words

ROWS_A_PAGE = 14
ROUNDS_SHOWN = 5

CellKind = Literal["none", "won", "played", "playing", "bye", "forfeit", "void"]
# The same in the picture and in the text. Each is explained by the message `league-sign-KIND`.
SIGNS = {"playing": "⏳", "bye": "☕", "forfeit": "🏳️", "void": "🚫", "corrected": "✏️", "out": "🚪"}


class Cell(NamedTuple):
    """One player's round."""

    kind: CellKind = "none"
    points: int = 0
    corrected: bool = False


class Row(NamedTuple):
    rank: int
    name: str
    cells: Sequence[Cell]
    opponents: str
    points: int
    out: bool


class StandingsPage(NamedTuple):
    game: str
    language: str
    title: str
    subtitle: str
    # The numbers of the rounds that the cells are for.
    rounds: range
    rows: Sequence[Row]
    finished: bool


_HEADER, _PODIUM, _HEADINGS, _ROW, _LEGEND_LINE, _MARGIN = 178, 300, 60, 68, 42, 24
_PAPER, _FAINT_INK, _RULE = "#fffdf8", "#5c544d", "#e4ddd0"
_METALS = ("#f6c945", "#cfd6dd", "#e3a772")
_METAL_EDGES = ("#a8780a", "#7d8892", "#96582a")
_WON = "#ffe9a3"
_NAME_X, _LAST_ROUND_X, _ROUND_WIDTH, _OPPONENTS_X, _POINTS_X = 124, 758, 74, 862, 986


def signs_used(rows: Sequence[Row]) -> list[str]:
    cells = [cell for row in rows for cell in row.cells]
    used = {"corrected": any(cell.corrected for cell in cells), "out": any(row.out for row in rows)}
    return [kind for kind in SIGNS if used.get(kind) or any(cell.kind == kind for cell in cells)]


def _banner(accent: int) -> str:
    """Rays behind the game's emblem, and bunting."""
    ray = svg.path("M104 98L1300 20V176Z", "#fff", opacity=0.05)
    colors = (_METALS[0], _PAPER, lightened(accent, 0.3))
    flags = []
    for index in range(6):
        flag = svg.path("M-19 0H19L0 44Z", colors[index % 3])
        along = (index + 0.5) / 6
        x, y = 850 + 230 * along, 192 * along - 92 * along**2
        flags.append(svg.placed(x, y, 1, svg.rotated(38 - 32 * along, 0, 0, flag)))
    return svg.svg(
        WIDTH,
        _HEADER,
        svg.rect(0, 0, WIDTH, _HEADER, darkened(accent, 0.55)),
        *(svg.rotated(angle, 104, 98, ray) for angle in range(0, 360, 15)),
        *flags,
        svg.line("M850 0Q965 96 1080 100", _PAPER, 3),
        svg.rect(0, _HEADER - 8, WIDTH, 8, _METALS[0]),
    )


def _draw_header(canvas: Canvas, page: StandingsPage) -> None:
    presenter = presenter_class(page.game)
    canvas.sprite(_banner(presenter.accent), Box(0, 0, WIDTH, _HEADER))
    canvas.disc(98, 86, 128, _PAPER, outline=_METALS[0], line=6)
    canvas.icon(presenter.emoji, 98, 84, 94)
    canvas.text(page.title, 186, 62, 62, "#fff", bold=True, width=660, may_cut=True)
    canvas.text(page.subtitle, 188, 128, 40, lightened(presenter.accent, 0.88), width=780)


def _draw_podium(canvas: Canvas, leaders: Sequence[Row], accent: int) -> None:
    floor = _HEADER + _MARGIN + _PODIUM
    for row, x in zip(leaders, (540, 220, 860), strict=False):
        step = row.rank - 1
        top = floor - (150, 112, 84)[step]
        block = Box(x - 156, top, 312, floor - top + 30)
        canvas.panel(block, _METALS[step], outline=_METAL_EDGES[step], line=4, radius=16)
        canvas.text(str(row.points), x, (top + floor) / 2, 58, INK, bold=True, align="center")
        canvas.text(
            row.name,
            x,
            top - 34,
            46,
            darkened(accent, 0.7),
            bold=True,
            align="center",
            width=300,
            may_cut=True,
        )
        canvas.icon(("🏆", "🥈", "🥉")[step], x, top - (112 if not step else 104), 112 if not step else 88)


def _draw_cell(canvas: Canvas, cell: Cell, x: float, y: float) -> None:
    if cell.kind == "won":
        canvas.panel(Box.around(x, y, 64, 54), _WON, outline=_METALS[0], radius=14)
    if cell.kind in SIGNS:
        canvas.icon(SIGNS[cell.kind], x, y, 54)
    elif cell.kind == "none":
        canvas.disc(x, y, 10, _RULE)
    else:
        canvas.text(str(cell.points), x, y, 40, INK, bold=cell.kind == "won", align="center")
    if cell.corrected:
        canvas.icon(SIGNS["corrected"], x + 32, y - 20, 34)


def _draw_row(canvas: Canvas, row: Row, y: float, columns: Sequence[float], accent: int) -> None:
    medal = row.rank <= len(_METALS) and row.points > 0
    if medal:
        canvas.disc(74, y, 58, _METALS[row.rank - 1], outline=_METAL_EDGES[row.rank - 1])
    canvas.text(str(row.rank), 74, y, 40, INK if medal else _FAINT_INK, bold=True, align="center", width=72)
    room = columns[0] - _ROUND_WIDTH / 2 - _NAME_X - (56 if row.out else 6)
    ink = _FAINT_INK if row.out else INK
    name = canvas.text(row.name, _NAME_X, y, 44, ink, bold=medal, width=room, may_cut=True)
    if row.out:
        canvas.icon(SIGNS["out"], name.right + 30, y, 48)
    for cell, x in zip(row.cells, columns, strict=True):
        _draw_cell(canvas, cell, x, y)
    canvas.text(row.opponents, _OPPONENTS_X, y, 38, _FAINT_INK, align="center", width=110)
    canvas.panel(Box.around(_POINTS_X, y, 104, 56), darkened(accent, 0.35), radius=28)
    canvas.text(str(row.points), _POINTS_X, y, 44, "#fff", bold=True, align="center", width=88)


def _draw_table(canvas: Canvas, page: StandingsPage, panel: Box, words: Words) -> None:
    accent, count = presenter_class(page.game).accent, len(page.rounds)
    columns = [_LAST_ROUND_X - _ROUND_WIDTH * (count - 1 - index) for index in range(count)]
    canvas.panel(panel, _PAPER, radius=26, shadow=True)
    y = panel.y + _HEADINGS / 2 + 4
    canvas.text(words("league-column-round"), columns[0] - 44, y, 32, _FAINT_INK, align="right")
    for number, x in zip(page.rounds, columns, strict=True):
        canvas.text(str(number), x, y, 34, _FAINT_INK, bold=True, align="center")
    for key, x in (("opponents", _OPPONENTS_X), ("points", _POINTS_X)):
        canvas.text(words(f"league-column-{key}"), x, y, 32, _FAINT_INK, bold=True, align="center", width=106)
    for index, row in enumerate(page.rows):
        line = Box(panel.x + 10, panel.y + _HEADINGS + index * _ROW, panel.width - 20, _ROW)
        if index % 2 == 0:
            canvas.panel(line, lightened(accent, 0.92), radius=16)
        _draw_row(canvas, row, line.cy, columns, accent)


def draw_standings(page: StandingsPage) -> Canvas:
    """At the end, the leaders stand on a podium if there is room for one."""
    words, accent = Words(page.language), presenter_class(page.game).accent
    signs = signs_used(page.rows)
    table_height = _HEADINGS + len(page.rows) * _ROW + 10
    height = _HEADER + table_height + 2 * _MARGIN + -(-len(signs) // 3) * _LEGEND_LINE
    leaders = [row for row in page.rows if page.finished and row.rank <= len(_METALS) and row.points]
    podium = _PODIUM if 0 < len(leaders) <= len(_METALS) and height + _PODIUM <= MAX_HEIGHT else 0
    canvas = Canvas(height + podium, lightened(accent, 0.8))
    _draw_header(canvas, page)
    if podium:
        _draw_podium(canvas, leaders, accent)
    panel = Box(_MARGIN, _HEADER + _MARGIN + podium, WIDTH - 2 * _MARGIN, table_height)
    _draw_table(canvas, page, panel, words)
    for index, kind in enumerate(signs):
        x, y = 44 + index % 3 * 340, panel.bottom + 36 + index // 3 * _LEGEND_LINE
        canvas.text(f"{SIGNS[kind]} {words(f'league-sign-{kind}')}", x, y, 32, width=325)
    return canvas
