"""Each seat's chance to win through a game, as bands that share the height between them."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from PIL import Image, ImageDraw

from rendering.history.chart import FAINT_INK, GRID, HEADER, PAPER, Point, draw_header, round_step
from rendering.history.colors import lightened
from rendering.kit.canvas import INK, WIDTH, Canvas
from rendering.kit.geometry import Box
from rendering.kit.seats import SEAT_COLORS, SEAT_TINTS, letter
from rendering.registry import AnyPresenter

_PANEL = Box(24, HEADER + 20, WIDTH - 48, 690)
_PLOT = Box(156, _PANEL.y + 92, 860, 450)
_KEY_ROW = 76
_TOKEN, _MARK = 76, 62
_MISTAKE = "#b3261e"
# Bands are drawn this many times too large and scaled down, which smooths their edges.
_OVERSAMPLE = 3


def _x(turn: float, last_turn: int) -> float:
    return _PLOT.x + _PLOT.width * turn / last_turn


def _y(share: float) -> float:
    return _PLOT.bottom - _PLOT.height * share


def chances_chart(
    presenter: AnyPresenter,
    chances: Sequence[Sequence[float]],
    own: int,
    turning_points: Sequence[int],
    mistakes: Sequence[int],
    rival: str = "",
) -> Canvas:
    """`chances[turn][seat]`. The `own` seat is lowest, so that the scale reads as its chance.

    Turning points get letters and mistakes numbers, in the order given. A solo `rival` has the rest.
    """
    names = [presenter.drawn_name(seat) for seat in range(len(chances[0]))]
    signs = [""] * len(names)
    rows = [[*row, 1 - row[0]] if len(row) == 1 else row for row in chances]
    if rival:
        sign, _, name = rival.partition(" ")
        signs, names = [*signs, sign], [*names, name]
    order = sorted(range(len(rows[0])), key=lambda seat: seat != own)
    edges = [[0.0, *accumulate(row[seat] / (sum(row) or 1) for seat in order)] for row in rows]
    # The end is drawn out a little, or nobody could see how it came out.
    edges += edges[-1:] * (1 + len(edges) // 25)
    words, shown = presenter.words, [seat for seat in order if seat < len(names)]
    key_rows = (len(shown) + 1) // 2 + bool(turning_points or mistakes)
    canvas = Canvas(round(_PANEL.bottom) + key_rows * _KEY_ROW + 36, lightened(presenter.accent, 0.8))
    draw_header(canvas, presenter.accent, presenter.emoji, words("coach-chart"), words("game-name"))
    canvas.panel(_PANEL, PAPER, radius=28, shadow=True)
    _draw_bands(canvas, edges, [seat if seat in shown else None for seat in order])
    _draw_scales(canvas, len(edges) - 1, len(chances), words("history-chart-turn"))
    marked = _draw_marks(canvas, len(edges) - 1, turning_points, mistakes)
    for band, seat in enumerate(shown):
        if spot := _token_spot(edges, band, marked):
            canvas.seat(seat, *spot, _TOKEN, signs[seat])
    cells = Box(48, _PANEL.bottom + 20, WIDTH - 96, key_rows * _KEY_ROW).grid(2, key_rows, 0)
    for seat, cell in zip(shown, cells, strict=False):
        canvas.seat(seat, cell.x + 36, cell.cy, 66, signs[seat])
        canvas.text(names[seat], cell.x + 84, cell.cy, 42, bold=True, width=cell.width - 96, may_cut=True)
    _draw_key(canvas, presenter, cells[-2:], bool(turning_points), len(mistakes))
    return canvas


def _draw_bands(canvas: Canvas, edges: Sequence[Sequence[float]], seats: Sequence[int | None]) -> None:
    """From the top down, each band covers the foot of the one before."""
    width, height = round(_PLOT.width) * _OVERSAMPLE, round(_PLOT.height) * _OVERSAMPLE
    plot = Image.new("RGB", (width, height))
    pen = ImageDraw.Draw(plot, "RGBA")
    for band, seat in reversed(list(enumerate(seats))):
        color, fill = (GRID, GRID) if seat is None else (SEAT_COLORS[seat], SEAT_TINTS[seat])
        top = [
            (width * turn / (len(edges) - 1), height * (1 - row[band + 1])) for turn, row in enumerate(edges)
        ]
        pen.polygon(
            [(0, height), *top, (width, height)], fill if band else lightened(int(color[1:], 16), 0.3)
        )
        if band + 1 < len(seats):
            pen.line(top, color, (5 if band else 8) * _OVERSAMPLE, joint="curve")
    for share in (0.25, 0.5, 0.75):
        pen.line((0, height * share, width, height * share), f"{INK}28", 3 * _OVERSAMPLE)
    corners = Image.new("L", plot.size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width - 1, height - 1), 14 * _OVERSAMPLE, 255)
    canvas.image.paste(
        plot.reduce(_OVERSAMPLE), (round(_PLOT.x), round(_PLOT.y)), corners.reduce(_OVERSAMPLE)
    )


def _draw_scales(canvas: Canvas, last_turn: int, turns: int, label: str) -> None:
    """Turns are counted from 1, as in stepping through."""
    for percent in (0, 50, 100):
        canvas.text(f"{percent}%", _PLOT.x - 14, _y(percent / 100), 40, FAINT_INK, align="right", width=110)
    step, y = round_step(turns, 7), _PANEL.bottom - 40
    for turn in range(step, turns + 1, step):
        canvas.text(str(turn), _x(turn - 1, last_turn), y, 40, FAINT_INK, align="center")
    canvas.text(label, _PLOT.x - 22, y, 34, FAINT_INK, bold=True, align="right", width=100)


def _apart(wanted: Sequence[float]) -> list[float]:
    """Places for marks, in the order given: near the wanted ones, and not touching."""
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    places = list(wanted)
    for left, right in pairwise(order):
        places[right] = max(places[right], places[left] + _MARK + 6)
    limit = _PLOT.right
    for index in reversed(order):
        places[index] = min(places[index], limit)
        limit = places[index] - _MARK - 6
    return places


def _draw_marks(
    canvas: Canvas, last_turn: int, turning_points: Sequence[int], mistakes: Sequence[int]
) -> list[float]:
    """A turning point ends at its turn, and a mistake begins at its own. Returns where the lines stand."""
    pen = ImageDraw.Draw(canvas.image)
    swings = [_x(turn - 0.5, last_turn) for turn in turning_points]
    for index, (x, place) in enumerate(zip(swings, _apart(swings), strict=True)):
        for y in range(round(_PLOT.y), round(_PLOT.bottom) - 8, 26):
            pen.line((x, y, x, y + 14), INK, 4)
        pen.line((x, _PLOT.y, place, _PLOT.y - 24), INK, 4)
        _draw_mark(canvas, letter(index), (place, _PLOT.y - 48), INK)
    slips = [_x(turn + 0.5, last_turn) for turn in mistakes]
    for index, (x, place) in enumerate(zip(slips, _apart(slips), strict=True)):
        pen.line((x, _PLOT.bottom, place, _PLOT.bottom + 24), _MISTAKE, 6)
        canvas.disc(x, _PLOT.bottom, 22, _MISTAKE, outline=PAPER)
        _draw_mark(canvas, str(index + 1), (place, _PLOT.bottom + 48), _MISTAKE)
    return swings


def _draw_mark(canvas: Canvas, label: str, spot: Point, color: str) -> None:
    canvas.disc(*spot, _MARK, color)
    canvas.text(label, *spot, 42, "#fff", bold=True, align="center")


def _token_spot(edges: Sequence[Sequence[float]], band: int, marked: Sequence[float]) -> Point | None:
    """Where a token has room in the band, nearest the middle, so that no band is told by colour alone."""
    last_turn, spots = len(edges) - 1, []
    for x in range(round(_PLOT.x) + _TOKEN, round(_PLOT.right) - _TOKEN, 8):
        turn, reach = (x - _PLOT.x) / _PLOT.width * last_turn, _TOKEN / 2 / _PLOT.width * last_turn
        near = edges[max(0, int(turn - reach)) : int(turn + reach) + 2]
        low, high = max(row[band] for row in near), min(row[band + 1] for row in near)
        if (high - low) * _PLOT.height > _TOKEN * 0.7 and all(
            abs(x - line) > _TOKEN * 0.6 for line in marked
        ):
            spots.append((min(high - low, 0.4), -abs(x - _PLOT.cx), x, _y((low + high) / 2)))
    return max(spots)[2:] if spots else None


def _draw_key(
    canvas: Canvas, presenter: AnyPresenter, cells: Sequence[Box], swings: bool, slips: int
) -> None:
    marks = [(letter(0), INK, presenter.words("coach-chart.turning-point"))] if swings else []
    marks += [("1", _MISTAKE, presenter.words("coach-costliest", count=slips))] if slips else []
    for (label, color, meaning), cell in zip(marks, cells, strict=False):
        _draw_mark(canvas, label, (cell.x + 36, cell.cy), color)
        canvas.text(meaning, cell.x + 84, cell.cy, 40, width=cell.width - 90)
