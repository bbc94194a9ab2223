"""Every tower with its groups marked and its score line by line."""

from games.core import Score
from games.yak.state import Phase, State
from rendering.kit.canvas import INK, WIDTH, Canvas
from rendering.kit.geometry import Box
from rendering.kit.seats import SEAT_COLORS, SEAT_TINTS
from rendering.presenter import Focus
from rendering.yak.art import palette, scenery
from rendering.yak.pages.painter import Painter
from rendering.yak.text.names import Names

_HEADER = 96
_WIDTH, _HEIGHT = 520, 610
_GROUND = 424


def draw_scores(names: Names, state: State) -> Canvas:
    players, over = len(state.players), state.phase is Phase.OVER
    height = _HEADER + (_HEIGHT + 17) * ((players + 1) // 2)
    painter = Painter(names, state, Focus(), height, scenery.evening(height))
    title = names.words("page-final" if over else "page-scores")
    painter.canvas.text(title, WIDTH / 2, 46, 54, palette.PAPER, bold=True, align="center", width=WIDTH - 40)
    scores, places = names.game.scores(state), names.game.ranking(state)
    for index, seat in enumerate(sorted(range(players), key=places.__getitem__)):
        row, column = divmod(index, 2)
        alone = index == players - 1 and not column
        left = (WIDTH - _WIDTH) / 2 if alone else 12 + column * (_WIDTH + 16)
        box = Box(left, _HEADER + row * (_HEIGHT + 17), _WIDTH, _HEIGHT)
        _result(painter, seat, box, scores[seat], places[seat] if over else None)
    return painter.canvas


def _result(painter: Painter, seat: int, box: Box, score: Score, place: int | None) -> None:
    canvas, words = painter.canvas, painter.words
    if place == 0:
        canvas.panel(box.inset(-8), palette.SAFFRON, radius=27)
    canvas.sprite(scenery.terrace(_WIDTH, _HEIGHT, _GROUND - 2, SEAT_TINTS[seat]), box)
    sheet = Box(box.x, box.y + _GROUND + 12, box.width, box.height - _GROUND - 12)
    canvas.panel(sheet.inset(2), palette.PAPER, radius=18)
    canvas.panel(box.inset(-1), outline=SEAT_COLORS[seat], line=6, radius=18)
    painter.banner(seat, Box(box.x, box.y, box.width, 68), score.total)
    appraisal = painter.tower(seat, box.cx, box.y + _GROUND, 98, scored=True)
    if place is not None:
        canvas.disc(
            box.x + 62, box.y + 128, 84, palette.SAFFRON if place == 0 else palette.PAPER, outline=INK
        )
        canvas.text(str(place + 1), box.x + 62, box.y + 128, 54, bold=True, align="center")
    food = sum(painter.state.players[seat].food)
    size = 36 if len(score.lines) < 5 else 31
    for (line, points), row in zip(
        score.lines.items(), sheet.inset(8).grid(1, len(score.lines)), strict=True
    ):
        label = words(f"score-{line}.drawn", groups=len(appraisal.groups), food=food)
        canvas.text(label, row.x + 16, row.cy, size, width=row.width - 110)
        canvas.text(str(points), row.right - 16, row.cy, size, bold=True, align="right")
