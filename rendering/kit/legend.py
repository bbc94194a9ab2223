"""A sheet of icons and what they mean."""

from collections.abc import Mapping, Sequence

from rendering.kit.canvas import INK, MAX_HEIGHT, WIDTH, Canvas
from rendering.kit.geometry import Box

_HEADER = 110


def legend_sheet(
    title: str, entries: Sequence[tuple[str, str]], paper: str, icons: Mapping[str, str] | None = None
) -> Canvas:
    """Up to 51 entries, in two or three columns on a light `paper`."""
    columns = 2 if len(entries) <= 32 else 3
    rows = -(-len(entries) // columns)
    height = min(MAX_HEIGHT, _HEADER + rows * 92 + 12)
    canvas = Canvas(height, paper, icons)
    canvas.text(title, WIDTH / 2, _HEADER / 2, 52, INK, bold=True, align="center", width=WIDTH - 60)
    cells = Box(16, _HEADER, WIDTH - 32, height - _HEADER - 12).grid(columns, rows, 4)
    for (emoji, meaning), cell in zip(entries, cells, strict=False):
        canvas.panel(cell, "#fff", opacity=0.55, radius=12)
        canvas.icon(emoji, cell.x + 38, cell.cy, 60)
        canvas.paragraph(meaning, Box(cell.x + 76, cell.y, cell.width - 82, cell.height), 32, align="left")
    return canvas
