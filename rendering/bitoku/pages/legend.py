"""The legend of the icons."""

from rendering.bitoku.art.palette import GOLD, NIGHT, PAPER
from rendering.bitoku.pages.painter import INNER, MARGIN, BitokuCanvas
from rendering.bitoku.text.lookup import legend
from rendering.bitoku.text.names import Names
from rendering.kit.geometry import Box


def draw_legend(t: Names) -> BitokuCanvas:
    """The kit's painter has room for too few icons, and none for how they are put together."""
    canvas, shown = BitokuCanvas(t, NIGHT), legend(t)
    canvas.text(t("legend-title"), 540, 34, 42, GOLD, bold=True, align="center")
    rows = -(-len(shown) // 3)
    for start, column in enumerate(Box(8, 64, 1064, 1136).grid(3, 1, 2)):
        canvas.scroll(column)
        cells = Box(column.x + 12, column.y + 18, column.width - 24, column.height - 36).grid(1, rows)
        for (sign, meaning), cell in zip(shown[start * rows :], cells, strict=False):
            canvas.text(
                sign, cell.x + 25, cell.cy, min(40, int(cell.height / 1.25)), bold=True, align="center"
            )
            canvas.title(meaning, Box(cell.x + 54, cell.y, cell.width - 54, cell.height), 30, align="left")
    canvas.paragraph(t("legend-notation"), Box(MARGIN, 1204, INNER, 142), 30, PAPER)
    return canvas
