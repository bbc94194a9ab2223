"""The rock garden, above a player's own rocks."""

from games.bitoku.kinds import Move
from rendering.bitoku.art.palette import BANDS, INK, PAPER
from rendering.bitoku.faces import face
from rendering.bitoku.pages.board import rock_row
from rendering.bitoku.pages.painter import INNER, MARGIN, Painter
from rendering.kit.geometry import Box
from rendering.kit.seats import letter


def draw_garden(painter: Painter) -> None:
    painter.header(painter.t("page-garden"))
    bottom = garden(painter, 108)
    if painter.shown_seat is not None:
        rock_row(painter, painter.shown_seat, bottom + 24)
        bottom += 190
    painter.trim(bottom)


def garden(painter: Painter, y: float) -> float:
    """The rocks on raked sand. Returns where it ends."""
    t, garden = painter.t, painter.state.garden
    painter.heading(t("title-garden"), y, t("draw-garden-rule"))
    rows = -(-len(garden) // 3)
    sand = Box(MARGIN, y + 32, INNER, rows * 230 + 20)
    painter.panel(sand, "#e6d9b8", radius=24, outline=BANDS["bitoku"], line=6)
    for place, (rock, box) in enumerate(zip(garden, sand.inset(14).grid(3, rows, 10), strict=False)):
        for ring in (0, 1, 2):
            ripple = Box.around(box.cx, box.y + 100, box.width - 10 - ring * 44, 150 - ring * 30)
            painter.panel(ripple, outline="#cdbd94", radius=ripple.height / 2)
        if rock is None:
            continue
        shown = face(t, "rock", rock)
        painter.sprite(shown.art, Box.around(box.cx, box.y + 66, 130, 130))
        painter.pill(shown.signs, box.cx, box.y + 140, 44, INK, PAPER, outline=BANDS["rock"])
        painter.title(shown.name, Box(box.x, box.y + 176, box.width, 40), 30)
        if painter.offered(Move.TAKE_ROCK, rock):
            painter.mark(letter(place), box.cx - 92, box.y + 44)
    return sand.bottom + MARGIN
