"""The legend of the icons."""

from rendering.bitoku.art.palette import GOLD, NIGHT, PAPER
from rendering.bitoku.pages.painter import INNER, MARGIN, BitokuCanvas
from rendering.bitoku.text.lookup import legend
from rendering.bitoku.text.names import Names
from rendering.kit.geometry import Box


def draw_legend(t: Names) -> BitokuCanvas:
    """The kit's painter has room for too few icons, and none for how they are put together."""
    canvas, shown = BitokuCanvas(t, NIGHT), legend(t)
    canvas.text(t("legend-title"), 540, 40, 46, GOLD, bold=True, align="center")
    rows = -(-len(shown) // 3)
    for start, column in enumerate(Box(MARGIN, 78, INNER, 1090).grid(3, 1, 8)):
        canvas.panel(column, PAPER)
        for (emoji, meaning), cell in zip(shown[start * rows :], column.inset(6).grid(1, rows), strict=False):
            canvas.icon(emoji, cell.x + 28, cell.cy, 50)
            canvas.title(meaning, Box(cell.x + 60, cell.y, cell.width - 60, cell.height), 30, align="left")
    canvas.paragraph(t("legend-notation"), Box(MARGIN, 1176, INNER, 166), 32, PAPER)
    return canvas
