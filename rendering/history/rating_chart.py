"""One person's rating after each of their rated games."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from rendering.history.chart import FAINT_INK, GRID, HEADER, PAPER, Point, draw_header, round_step
from rendering.history.colors import darkened, lightened
from rendering.kit.canvas import INK, WIDTH, Canvas
from rendering.kit.geometry import Box
from rendering.kit.seats import drawable_name
from rendering.registry import presenter_class
from rendering.words import Words

_PANEL = Box(24, HEADER + 24, WIDTH - 48, 640)
_PLOT = Box(170, _PANEL.y + 96, 660, 420)
_LINE = 9
# More games than this are too close together for a dot each.
_MOST_DOTS = 30
_OVERSAMPLE = 3


def _marks(ratings: Sequence[int]) -> range:
    """The ruled ratings, lowest first."""
    lowest, highest = min(ratings), max(*ratings, min(ratings) + 20)
    step = round_step(highest - lowest, 5)
    return range(lowest // step * step, highest + step, step)


def _spot(games: int, rating: int, last: int, marks: range) -> Point:
    share = (rating - marks[0]) / (marks[-1] - marks[0])
    return _PLOT.x + _PLOT.width * games / last, _PLOT.bottom - _PLOT.height * share


def rating_chart(game: str, name: str, ratings: Sequence[int], language: str) -> Canvas:
    """`ratings` has the one before the first game, and the one after each."""
    if len(ratings) < 2:
        raise ValueError("a chart needs at least one rated game")
    presenter, words = presenter_class(game), Words(language, game, shared_first=True)
    accent, color = presenter.accent, darkened(presenter.accent, 0.3)
    canvas = Canvas(round(_PANEL.bottom) + 30, lightened(accent, 0.8))
    subtitle = " · ".join(filter(None, (words("game-name"), drawable_name(name))))
    draw_header(canvas, accent, presenter.emoji, words("rating-chart"), subtitle)
    canvas.panel(_PANEL, PAPER, radius=28, shadow=True)
    last, marks = len(ratings) - 1, _marks(ratings)
    path = [_spot(games, rating, last, marks) for games, rating in enumerate(ratings)]
    under = [*path, (_PLOT.right, _PLOT.bottom), (_PLOT.x, _PLOT.bottom)]
    ImageDraw.Draw(canvas.image).polygon(under, lightened(accent, 0.86))
    _draw_axes(canvas, last, marks, words)
    _draw_line(canvas, path, color)
    peak = ratings.index(max(ratings[1:]), 1)
    if ratings[peak] > ratings[-1]:
        x, y = path[peak]
        canvas.disc(x, y, 30, PAPER, outline=color, line=7)
        x = min(max(x, _PLOT.x + 100), _PLOT.right - 90)
        canvas.pill(f"⭐ {ratings[peak]}", x, y - 52, 40, INK, PAPER, outline=color)
    canvas.disc(*path[-1], 32, color)
    canvas.pill(str(ratings[-1]), _PLOT.right + 26, path[-1][1], 52, "#fff", color, align="left", width=186)
    return canvas


def _draw_axes(canvas: Canvas, last: int, marks: range, words: Words) -> None:
    pen = ImageDraw.Draw(canvas.image)
    for games in range(0, last + 1, round_step(last, 5)):
        x, _ = _spot(games, marks[0], last, marks)
        pen.line((x, _PLOT.bottom, x, _PLOT.bottom + 14), FAINT_INK, 2)
        canvas.text(str(games), x, _PLOT.bottom + 48, 40, FAINT_INK, align="center")
    for rating in marks:
        _, y = _spot(0, rating, last, marks)
        pen.line((_PLOT.x - 10, y, _PLOT.right, y), FAINT_INK if rating == marks[0] else GRID, 2)
        canvas.text(str(rating), _PLOT.x - 26, y, 40, FAINT_INK, align="right", width=110)
    label = words("rating-chart.games")
    canvas.text(label, _PLOT.cx, _PANEL.bottom - 30, 36, FAINT_INK, bold=True, align="center")


def _draw_line(canvas: Canvas, path: Sequence[Point], color: str) -> None:
    area = _PLOT.inset(-20)
    mask = Image.new("L", (round(area.width) * _OVERSAMPLE, round(area.height) * _OVERSAMPLE))
    pen = ImageDraw.Draw(mask)
    points = [((x - area.x) * _OVERSAMPLE, (y - area.y) * _OVERSAMPLE) for x, y in path]
    width = (_LINE if len(path) <= 100 else _LINE - 4) * _OVERSAMPLE
    pen.line(points, 255, width)
    for point in points:
        pen.circle(point, width * 1.1 if len(path) <= _MOST_DOTS else width / 2 - 0.5, 255)
    canvas.image.paste(color, (round(area.x), round(area.y)), mask.reduce(_OVERSAMPLE))
