"""The rock garden, above a player's own rocks."""

from games.bitoku.kinds import Move
from rendering.bitoku.art import pieces
from rendering.bitoku.art.palette import SAND
from rendering.bitoku.pages.board import rock, rock_row
from rendering.bitoku.pages.painter import INNER, MARGIN, Painter, rows_of
from rendering.kit.geometry import Box
from rendering.kit.seats import letter


def draw_garden(painter: Painter) -> None:
    painter.header(painter.t("page-garden"))
    bottom = garden(painter, 104, 200)
    if painter.shown_seat is not None:
        _sand(painter, Box(MARGIN - 8, bottom + 24, INNER + 16, 170))
        rock_row(painter, painter.shown_seat, Box(MARGIN + 10, bottom, INNER - 20, 176))
        bottom += 210
    painter.trim(bottom)


def _sand(painter: Painter, box: Box) -> None:
    painter.panel(box, SAND, outline="#8d939b", line=8, radius=30)


def garden(painter: Painter, y: float, height: int) -> float:
    """The rocks on raked sand, each this high. The tall ones are named. Returns where it ends."""
    t, named = painter.t, height >= 180
    rocks = [(place, piece) for place, piece in enumerate(painter.state.garden) if piece is not None]
    if not rocks:
        return y
    area = Box(MARGIN + 14, y + 40, INNER - 28, 3 * height)
    boxes = rows_of(len(rocks), 3 if len(rocks) <= 6 and named else 6, area, height, 320, 4)
    sand = Box(MARGIN, y + 22, INNER, boxes[-1].bottom - y - 6)
    _sand(painter, sand)
    painter.heading(t("title-garden"), y, t("draw-garden-rule"))
    for (place, piece), box in zip(rocks, boxes, strict=True):
        painter.sprite(pieces.RAKED_RINGS, Box.around(box.cx, box.y + height * 0.5, min(box.width, 280), 120))
        rock(painter, piece, box._replace(height=height - 40 * named))
        if named:
            painter.title(t.name(painter.c.rocks[piece]), Box(box.x, box.bottom - 40, box.width, 40), 30)
        if painter.offered(Move.TAKE_ROCK, piece):
            painter.mark(letter(place), box.cx - 68, box.y + 40)
    return sand.bottom + MARGIN
