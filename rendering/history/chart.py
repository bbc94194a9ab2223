"""The standings over time, as a line for each seat."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from PIL import Image, ImageDraw

from rendering.history.colors import darkened, lightened
from rendering.kit.canvas import INK, WIDTH, Canvas
from rendering.kit.geometry import Box
from rendering.kit.seats import SEAT_COLORS, SEAT_TINTS
from rendering.registry import AnyPresenter

Point = tuple[float, float]

HEADER = 150
_PANEL = Box(24, HEADER + 24, WIDTH - 48, 760)
_PLOT = Box(140, _PANEL.y + 100, 690, 540)
_RESULT_HEIGHT = 104
_GAP = 16
PAPER, GRID, FAINT_INK = "#fffdf8", "#e4ddd0", "#5c544d"
_LINE = 9
_END_TOKEN, _LINE_TOKEN = 76, 52
# Lines are drawn this many times too large and scaled down, which smooths their edges.
_OVERSAMPLE = 3


class _Axes(NamedTuple):
    last_turn: int
    # The ruled scores, lowest first.
    marks: range

    def x(self, turn: int) -> float:
        return _PLOT.x + _PLOT.width * (turn / self.last_turn if self.last_turn else 1)

    def y(self, score: float) -> float:
        return _PLOT.bottom - _PLOT.height * (score - self.marks[0]) / (self.marks[-1] - self.marks[0])


def round_step(span: int, most_steps: int) -> int:
    """The smallest of 1, 2, 5, 10, 20 and so on that covers the span."""
    steps = (digit * int(10**power) for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step * most_steps >= span)


def _axes(totals: Sequence[Sequence[int]]) -> _Axes:
    lowest = min(0, *map(min, totals))
    highest = max(0, lowest + 4, *map(max, totals))
    step = round_step(highest - lowest, 7)
    return _Axes(len(totals) - 1, range(lowest // step * step, highest + step, step))


def _number(value: int) -> str:
    return str(value).replace("-", "−")


def standings_chart(presenter: AnyPresenter, totals: Sequence[Sequence[int]], rival: str = "") -> Canvas:
    """`totals[turn][seat]`, from turn 0. With a `rival`'s name, the last of each turn is its score."""
    if not totals:
        raise ValueError("a chart needs the scores of at least one turn")
    final = totals[-1]
    ranked = sorted(range(len(final)), key=lambda seat: -final[seat])
    names = [presenter.drawn_name(seat) for seat in range(len(final) - bool(rival))]
    signs = [""] * len(names)
    if rival:
        sign, _, name = rival.partition(" ")
        signs, names = [*signs, sign], [*names, name]
    result_rows = (len(final) + 1) // 2
    height = round(_PANEL.bottom) + result_rows * (_RESULT_HEIGHT + _GAP) + 32
    canvas = Canvas(height, lightened(presenter.accent, 0.8))
    axes = _axes(totals)
    words = presenter.words
    draw_header(canvas, presenter.accent, presenter.emoji, words("history-chart-title"), words("game-name"))
    _draw_axes(canvas, presenter, axes)
    paths = {seat: _path(axes, totals, seat, ranked) for seat in reversed(ranked)}
    ends = dict(zip(ranked, _spaced([paths[seat][-1][1] for seat in ranked]), strict=True))
    for seat, path in paths.items():
        _draw_line(canvas, path, (_PLOT.right + 76, ends[seat]), SEAT_COLORS[seat])
    _draw_line_tokens(canvas, paths, signs)
    for seat, y in ends.items():
        canvas.seat(seat, _PLOT.right + 76, y, _END_TOKEN, signs[seat])
        canvas.text(_number(final[seat]), _PLOT.right + 122, y, 48, SEAT_COLORS[seat], bold=True, width=96)
    _draw_results(canvas, names, signs, final, ranked)
    return canvas


def _path(axes: _Axes, totals: Sequence[Sequence[int]], seat: int, ranked: Sequence[int]) -> list[Point]:
    """Lines with equal scores run side by side, so that none is hidden."""
    path = []
    for turn, scores in enumerate(totals):
        level = [other for other in ranked if scores[other] == scores[seat]]
        lane = level.index(seat) - (len(level) - 1) / 2
        path.append((axes.x(turn), axes.y(scores[seat]) + lane * (_LINE - 2)))
    return path


def draw_header(canvas: Canvas, accent: int, emoji: str, title: str, subtitle: str) -> None:
    canvas.image.paste(darkened(accent), (0, 0, WIDTH, HEADER))
    canvas.image.paste(lightened(accent, 0), (0, HEADER - 8, WIDTH, HEADER))
    canvas.disc(84, 71, 108, PAPER)
    canvas.icon(emoji, 84, 71, 88)
    canvas.text(title, 164, 52, 58, "#fff", bold=True, width=WIDTH - 190)
    canvas.text(subtitle, 166, 109, 36, lightened(accent, 0.9), width=WIDTH - 190, may_cut=True)


def _draw_axes(canvas: Canvas, presenter: AnyPresenter, axes: _Axes) -> None:
    canvas.panel(_PANEL, PAPER, radius=28, shadow=True)
    pen = ImageDraw.Draw(canvas.image)
    turns = range(0, axes.last_turn + 1, round_step(axes.last_turn, 6))
    for turn in turns:
        x = axes.x(turn)
        pen.line((x, _PLOT.y, x, _PLOT.bottom + 14), GRID, 2)
        canvas.text(str(turn), x, _PLOT.bottom + 48, 40, FAINT_INK, align="center")
    for score in axes.marks:
        y = axes.y(score)
        pen.line((_PLOT.x - 10, y, _PLOT.right, y), GRID if score else FAINT_INK, 2 if score else 3)
        canvas.text(_number(score), _PLOT.x - 22, y, 40, FAINT_INK, align="right", width=88)
    words = presenter.words
    canvas.text(words("history-chart-points"), _PANEL.x + 28, _PANEL.y + 44, 34, FAINT_INK, bold=True)
    turn_label = words("history-chart-turn")
    canvas.text(turn_label, _PLOT.cx, _PANEL.bottom - 28, 34, FAINT_INK, bold=True, align="center")


def _spaced(wanted: Sequence[float]) -> list[float]:
    """Heights for the end tokens, top first: as near to the wanted ones as they can be without touching."""
    pitch = _END_TOKEN + 4
    # Taking out the room for the tokens above leaves heights that only have to be in order.
    groups: list[list[float]] = []
    for index, y in enumerate(wanted):
        groups.append([y - index * pitch])
        while len(groups) > 1 and sum(groups[-2]) / len(groups[-2]) > sum(groups[-1]) / len(groups[-1]):
            groups[-2:] = [groups[-2] + groups[-1]]
    top, bottom = _PLOT.y - pitch / 2, _PLOT.bottom - (len(wanted) - 1) * pitch
    levels = [min(bottom, max(top, sum(group) / len(group))) for group in groups for _ in group]
    return [level + index * pitch for index, level in enumerate(levels)]


def _draw_line(canvas: Canvas, path: Sequence[Point], token: Point, color: str) -> None:
    """The line, with a thin lead from its end to the seat's token."""
    area = Box(_PLOT.x - 30, _PLOT.y - 50, _PLOT.width + 120, _PLOT.height + 80)
    mask = Image.new("L", (round(area.width) * _OVERSAMPLE, round(area.height) * _OVERSAMPLE))
    pen = ImageDraw.Draw(mask)
    *points, lead = (((x - area.x) * _OVERSAMPLE, (y - area.y) * _OVERSAMPLE) for x, y in (*path, token))
    width = (_LINE if len(path) <= 150 else _LINE - 2) * _OVERSAMPLE
    pen.line([points[-1], lead], 255, 3 * _OVERSAMPLE)
    pen.line(points, 255, width)
    for point in points:
        pen.circle(point, width / 2 - 0.5, 255)
    pen.circle(points[-1], width, 255)
    canvas.image.paste(color, (round(area.x), round(area.y)), mask.reduce(_OVERSAMPLE))


def _draw_line_tokens(canvas: Canvas, paths: dict[int, list[Point]], signs: list[str]) -> None:
    """A token on each line where it is farthest from the others, so that no line is told by colour alone."""
    placed: list[Box] = []
    for seat, path in paths.items():
        rivals = [other for rival, other in paths.items() if rival != seat]
        spots = [
            (min(abs(y - other[turn][1]) for other in rivals), x, y)
            for turn, (x, y) in enumerate(path)
            if rivals and _PLOT.x + 2 * _LINE_TOKEN < x < _PLOT.right - 2 * _LINE_TOKEN
        ]
        for _, x, y in sorted(spots, reverse=True):
            spot = Box.around(x, y, _LINE_TOKEN, _LINE_TOKEN)
            if not any(spot.inset(-12).overlaps(other) for other in placed):
                placed.append(spot)
                canvas.seat(seat, x, y, _LINE_TOKEN, signs[seat])
                break


def _draw_results(
    canvas: Canvas, names: list[str], signs: list[str], final: Sequence[int], ranked: list[int]
) -> None:
    rows = (len(ranked) + 1) // 2
    area = Box(_PANEL.x, _PANEL.bottom + 24, _PANEL.width, rows * (_RESULT_HEIGHT + _GAP) - _GAP)
    for seat, box in zip(ranked, area.grid(min(2, len(ranked)), rows, _GAP), strict=False):
        canvas.panel(box, SEAT_COLORS[seat], radius=_RESULT_HEIGHT / 2, shadow=True)
        canvas.seat(seat, box.x + 54, box.cy, 88, signs[seat])
        score = canvas.pill(
            _number(final[seat]), box.right - 20, box.cy, 46, INK, SEAT_TINTS[seat], align="right"
        )
        left = box.x + 112
        canvas.text(names[seat], left, box.cy, 44, "#fff", bold=True, width=score.x - left - 12, may_cut=True)
