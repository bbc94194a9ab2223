"""The filled cells of an xlsx file, read within limits. The file may come from anybody."""

import io
import re
import warnings
from collections.abc import Iterator
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl import load_workbook
from openpyxl.worksheet.cell_range import CellRange

from games.core import Wording
from games.sets.loader import MAX_UNPACKED
from games.sets.problems import SetRefused
from games.sets.toml_text import MAX_TEXT, MAX_VALUES

MAX_PARTS = 300
# Spreadsheets also save empty cells that have a format. Google Sheets has 26,000 on each sheet.
MAX_CELLS = 2_000_000

_MERGED = re.compile(rb"mergeCell\s[^<>]{0,80}?ref=.([A-Z]+\d+:[A-Z]+\d+)")

# By row and then by column, both from 1.
Grid = dict[int, dict[int, Any]]


class Unreadable(NamedTuple):
    """Stands for a cell that has no value, and says why."""

    cause: Wording


def read_grids(data: bytes) -> dict[str, Grid]:
    """By sheet. Raises SetRefused."""
    try:
        # openpyxl warns of every feature of Excel that it drops.
        with warnings.catch_warnings(action="ignore"):
            return _grids(*_unpacked(data))
    except (SetRefused, MemoryError):
        raise
    # A damaged file can raise almost anything inside zipfile, the XML parser or openpyxl.
    except Exception as error:
        raise SetRefused.because(Wording("sheet-not-a-workbook")) from error


def _unpacked(data: bytes) -> tuple[io.BytesIO, bool]:
    """The archive without compression, so that no part can grow later, and whether cells span rows."""
    plain, merged = io.BytesIO(), list[CellRange]()
    with ZipFile(io.BytesIO(data)) as archive, ZipFile(plain, "w") as copy:
        parts = archive.infolist()
        if len(parts) > MAX_PARTS:
            raise SetRefused.because(Wording("sheet-too-many-parts", most=MAX_PARTS))
        if sum(part.file_size for part in parts) > MAX_UNPACKED:
            raise SetRefused.because(Wording("sheet-too-large-unpacked", size=MAX_UNPACKED // 10**6))
        for part in parts:
            if part.compress_type not in (ZIP_DEFLATED, ZIP_STORED):
                raise ValueError(part.compress_type)
            with archive.open(part) as stream:
                copy.writestr(part.filename, content := stream.read(part.file_size))
            merged += (CellRange(ref.decode()) for ref in _MERGED.findall(content)[:MAX_VALUES])
    tall = any(each.size["rows"] > 1 for each in merged)
    if tall and sum(each.size["rows"] * each.size["columns"] for each in merged) > MAX_VALUES:
        raise SetRefused.because(Wording("sheet-too-many-merged", most=MAX_VALUES))
    return plain, tall


def _filled(file: io.BytesIO, *, results: bool) -> Iterator[tuple[str, Any]]:
    """With `results`, a formula's cell holds what the spreadsheet last worked out."""
    visited = filled = 0
    for sheet in load_workbook(file, read_only=True, data_only=results, keep_links=False).worksheets:
        # The size that a sheet states is often wrong.
        sheet.reset_dimensions()
        yield sheet.title, None
        for row in sheet.iter_rows():
            cells = [cell for cell in row if cell.value is not None or cell.data_type == "str"]
            visited, filled = visited + len(row) + 1, filled + len(cells)
            if visited > MAX_CELLS or filled > MAX_VALUES:
                raise SetRefused.because(Wording("sheet-too-many-values", most=MAX_VALUES))
            yield from ((sheet.title, cell) for cell in cells)


def _grids(file: io.BytesIO, has_merged_rows: bool) -> dict[str, Grid]:
    grids: dict[str, Grid] = {}
    has_formulas = False
    for results in (False, True):
        for title, cell in _filled(file, results=results):
            grid = grids.setdefault(title, {})
            if cell is None:
                continue
            value = "" if cell.value is None else cell.value
            # One huge text can stand in every cell. This much of it is enough to refuse it.
            value = value[: 4 * MAX_TEXT] if isinstance(value, str) else value
            if cell.data_type == "f":
                has_formulas = True
                value = Unreadable(Wording("cell-formula"))
            elif cell.data_type == "e" and value in ("#NAME?", "#ERROR!"):
                value = Unreadable(Wording("cell-name-as-formula", error=value))
            elif cell.data_type == "e":
                value = Unreadable(Wording("cell-error", error=f"{value!s:.12}"))
            grid.setdefault(cell.row, {})[cell.column] = value
        if not has_formulas:
            break
    # A cell that is merged down its column counts for each of its rows.
    for sheet in load_workbook(file, keep_links=False).worksheets if has_merged_rows else ():
        grid = grids[sheet.title]
        for span in sheet.merged_cells.ranges:
            if span.min_col == span.max_col and span.min_col in grid.get(span.min_row, ()):
                for row in grid.keys() & range(span.min_row, span.max_row + 1):
                    grid[row][span.min_col] = grid[span.min_row][span.min_col]
    return grids
