"""The Tengu: its score and what makes it up, its dice and the cards that it has turned over."""

from games.bitoku.components import REGIONS
from games.bitoku.kinds import EventKind, ScoreLine, TenguScoreLine
from games.bitoku.rules.tengu import turns_left
from games.bitoku.scoring import tengu_score, tengu_takings
from games.bitoku.state import TENGU, Tengu
from rendering.bitoku.art import portraits
from rendering.bitoku.art.palette import BANDS, GOLD, INK, NIGHT, PAPER, TIMBER
from rendering.bitoku.faces import face
from rendering.bitoku.notation import EMOJI, REGION_EMOJI
from rendering.bitoku.pages import tiles
from rendering.bitoku.pages.painter import INNER, MARGIN, Painter, rows_of
from rendering.kit.geometry import Box

# The lines of its score that are not things taken.
_OTHER_LINES = (TenguScoreLine.HEAD_START, ScoreLine.KODAMA, ScoreLine.FIRST, TenguScoreLine.OWNER)


def draw_tengu(painter: Painter) -> None:
    t, tengu = painter.t, painter.state.tengu
    assert tengu is not None
    painter.header(t("page-tengu"))
    painter.sprite(portraits.TENGU, Box(10, 80, 400, 400))
    _scroll(painter, tengu, Box(420, 88, 644, 310))
    _hoard(painter, tengu, 520)
    bottom = 716.0
    if painter.state.phase != "over":
        _dice(painter, tengu, 448)
        bottom = _cards(painter, tengu, bottom + 30) if tengu.played else bottom
    painter.trim(bottom)


def _scroll(painter: Painter, tengu: Tengu, box: Box) -> None:
    t, scored = painter.t, tengu_score(painter.c, painter.state)
    painter.scroll(box)
    level = t(f"option-tengu-{tengu.level}")
    painter.text(level, box.x + 28, box.y + 52, 42, BANDS["tengu"], bold=True, width=400)
    painter.pill(f"{scored.total}⭐", box.right - 22, box.y + 52, 42, INK, GOLD, align="right")
    lines = {t(f"score-{line}"): scored.lines[line] for line in _OTHER_LINES}
    lines[t("title-tengu-takings")] = scored.total - sum(lines.values())
    for row, (name, points) in enumerate(lines.items()):
        painter.text(name, box.x + 28, box.y + 108 + 40 * row, 32, width=480)
        painter.text(str(points), box.right - 36, box.y + 108 + 40 * row, 32, bold=True, align="right")


def _dice(painter: Painter, tengu: Tengu, y: float) -> None:
    """A die has no value until a card places it."""
    for place, die in enumerate(tengu.dice):
        x = 464 + 96 * place
        if die.status == "ready":
            painter.pips(0, x, y, 72)
        else:
            painter.pips(die.value, x, y, 72, TENGU)
            painter.disc(x + 32, y + 28, 48, PAPER)
            painter.icon("🌊" if die.status == "crossed" else REGION_EMOJI[die.region], x + 32, y + 28, 36)
    turns = painter.t("draw-tengu-turns", n=turns_left(painter.c, painter.state))
    painter.paragraph(turns, Box(730, y - 42, 334, 84), 32, PAPER, halo=NIGHT)


def _hoard(painter: Painter, tengu: Tengu, y: float) -> None:
    """On a shelf, how many it has of each thing, over what each one scores."""
    painter.heading(painter.t("title-tengu-takings"), y, painter.t("draw-tengu-rule"))
    shelf, takings = Box(MARGIN, y + 128, INNER, 52), tengu_takings(tengu)
    painter.panel(shelf, TIMBER, outline=INK, radius=8)
    for (thing, count), cell in zip(takings.items(), shelf.grid(len(takings), 1), strict=True):
        painter.icon(EMOJI[thing], cell.cx - 8, cell.y - 42, 88)
        painter.pill(str(count), cell.cx + 32, cell.y - 22, 32, INK, PAPER, outline=INK)
        painter.text(
            f"{getattr(painter.c.tengu.table, thing)}⭐", cell.cx, cell.cy, 32, bold=True, align="center"
        )


def _cards(painter: Painter, tengu: Tengu, y: float) -> float:
    painter.heading(painter.t("title-tengu-cards"), y)
    boxes = rows_of(len(tengu.played), 5, Box(MARGIN, y + 36, INNER, 550), 260, 250)
    for card, box in zip(reversed(tengu.played), boxes, strict=True):
        shown = face(painter.t, "tengu", card)
        paper = tiles.blank(painter, box, shown.name, shown.band)
        painter.icon(
            REGION_EMOJI[REGIONS.index(painter.c.tengu.cards[card].region)], paper.cx, paper.y + 52, 84
        )
        painter.signs(shown.signs, Box(paper.x + 4, paper.y + 98, paper.width - 8, paper.height - 102))
        if (card,) in painter.lately(EventKind.TENGU_CARD):
            painter.changed(box)
    return boxes[-1].bottom + MARGIN
