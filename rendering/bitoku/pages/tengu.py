"""The Tengu's score, takings and cards."""

from games.bitoku.components import TILE_KINDS
from games.bitoku.kinds import EventKind
from games.bitoku.rules.tengu import turns_left
from games.bitoku.scoring import tengu_score
from games.bitoku.state import TENGU
from rendering.bitoku import notation
from rendering.bitoku.art.palette import FADED, GOLD, INK, MIST, PAPER
from rendering.bitoku.faces import face
from rendering.bitoku.pages import tiles
from rendering.bitoku.pages.painter import INNER, MARGIN, Painter
from rendering.kit.geometry import Box


def draw_tengu(painter: Painter) -> None:
    t, tengu = painter.t, painter.state.tengu
    assert tengu is not None
    painter.header(t("page-tengu"))
    painter.disc(170, 236, 290, "#f0c987")
    painter.icon("👺", 180, 236, 240)
    painter.text(t(f"option-tengu-{tengu.level}"), 350, 130, 48, GOLD, bold=True, width=500)
    painter.pill(
        f"{tengu_score(painter.c, painter.state).total}⭐", MARGIN + INNER, 130, 48, INK, PAPER, align="right"
    )
    painter.text(
        t("draw-tengu-turns", n=turns_left(painter.c, painter.state)), 350, 204, 36, PAPER, width=700
    )
    for place, die in enumerate(tengu.dice):
        box = Box.around(396 + 120 * place, 306, 88, 88)
        painter.hollow(box)
        if die.status == "ready":
            painter.icon("🎲", box.cx, box.cy, 60)
        else:
            painter.pips(die.value, box.cx, box.cy, 88, TENGU)
            painter.icon(
                "⛰️" if die.status == "crossed" else notation.REGION_EMOJI[die.region],
                box.right,
                box.bottom,
                52,
            )
    painter.heading(t("title-tengu-takings"), 424, t("draw-tengu-rule"))
    table = painter.c.tengu.table
    rates = (table.building, table.crystal, table.mitama, table.dragonfly)
    takings: list[tuple[str, int, int]] = [
        *zip(TILE_KINDS, map(len, tengu.tiles), rates, strict=True),
        ("rock", len(tengu.rocks), table.rock),
        ("enlightenment", len(tengu.enlightened), table.enlightenment),
        ("bitoku", len(tengu.bitoku), table.bitoku),
        ("yokai", len(tengu.yokai), table.yokai),
        ("gifts", tengu.gifts, table.gifts),
    ]
    for (thing, count, rate), box in zip(takings, Box(MARGIN, 454, INNER, 232).grid(3, 3, 8), strict=True):
        painter.panel(box, PAPER if count else FADED, radius=14)
        painter.signs(f"{count}{notation.EMOJI[thing]} × {rate}⭐", box.inset(6), 42)
    painter.heading(t("title-tengu-cards"), 724)
    latest = tengu.played[::-1][:9]
    if not latest:
        painter.text(t("draw-no-tengu-cards"), MARGIN + 6, 776, 32, MIST, width=INNER - 12)
    boxes = Box(MARGIN, 756, INNER, 546).grid(3, 3, 12)
    for card, box in zip(latest, boxes, strict=False):
        tiles.tile(painter, face(t, "tengu", card), box)
        if (card,) in painter.lately(EventKind.TENGU_CARD):
            painter.changed(box)
    painter.trim(boxes[len(latest) - 1].bottom + MARGIN if latest else 820)
