"""All four displays in brief, with their prices."""

from games.bitoku.components import RESOURCES, TILE_KINDS
from rendering.bitoku import notation
from rendering.bitoku.art.palette import FADED
from rendering.bitoku.faces import face
from rendering.bitoku.pages import tiles
from rendering.bitoku.pages.painter import INNER, MARGIN, Painter
from rendering.kit.geometry import Box

_PRICE_ROW = 316


def draw_prices(painter: Painter) -> None:
    """All four displays at a glance, for choosing resources."""
    t = painter.t
    painter.header(t("page-prices"))
    for kind, (name, display) in enumerate(zip(TILE_KINDS, painter.state.displays, strict=True)):
        y = 106 + kind * _PRICE_ROW
        painter.heading(f"{notation.EMOJI[name]} {t(f'display-{name}')}", y)
        for piece, box in zip(display, Box(MARGIN, y + 28, INNER, 250).grid(len(display), 1, 8), strict=True):
            if piece is None:
                painter.hollow(box)
                continue
            shown = face(t, name, piece)
            tiles.chip(painter, shown, box._replace(height=142))
            tag = Box(box.x, box.y + 146, box.width, 104)
            painter.panel(tag, FADED, radius=14)
            price = " ".join(
                f"{n}{notation.EMOJI[good]}" for good, n in zip(RESOURCES, shown.cost, strict=True) if n
            )
            painter.signs(price or t("free"), tag.inset(3), 40)
