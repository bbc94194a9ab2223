"""Two displays of tiles for sale: the workshop, or the spirits."""

from games.bitoku.components import TILE_KINDS
from games.bitoku.kinds import Move
from rendering.bitoku import marks, notation
from rendering.bitoku.art.palette import MIST
from rendering.bitoku.faces import face
from rendering.bitoku.pages import tiles
from rendering.bitoku.pages.painter import INNER, MARGIN, Painter
from rendering.kit.geometry import Box

_SHELF = 632


def draw_displays(painter: Painter, kinds: tuple[int, int], title: str) -> None:
    t, state = painter.t, painter.state
    painter.header(title)
    for shelf, kind in enumerate(kinds):
        y, name, display = 106 + shelf * _SHELF, TILE_KINDS[kind], state.displays[kind]
        painter.heading(
            f"{notation.EMOJI[name]} {t(f'display-{name}')}", y, t("in-the-stack", n=len(state.stacks[kind]))
        )
        boxes = Box(MARGIN, y + 34, INNER, _SHELF - 70).grid(2 if len(display) <= 4 else 3, 2, 16)
        for piece, box in zip(display, boxes, strict=False):
            if piece is None:
                painter.hollow(box)
                painter.paragraph(t("draw-sold"), box.inset(20), 30, MIST)
            else:
                mark = marks.tile(state, kind, piece) if painter.offered(Move.BUY, kind, piece) else ""
                tiles.tile(painter, face(t, name, piece), box, mark)
