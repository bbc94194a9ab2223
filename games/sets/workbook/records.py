"""A set's values as the cells of its sheets."""

from typing import Any

from msgspec import NODEFAULT, inspect

from games.sets.problems import Place
from games.sets.shapes import item_of, value_at
from games.sets.workbook.layout import SEPARATOR, Shape, Sheet
from games.sets.workbook.phrases import write_phrase

_Cells = dict[Place, str | int]


def _simple(kind: inspect.Type, value: Any) -> str | int:
    if isinstance(kind, inspect.CollectionType):
        return f"{SEPARATOR} ".join(str(_simple(item_of(kind), entry)) for entry in value)
    if isinstance(kind, inspect.StructType):
        return write_phrase(kind, value)
    return ("no", "yes")[value] if isinstance(value, bool) else getattr(value, "value", value)


def _cells(shape: Shape, value: Any) -> _Cells:
    """A value that is its default stays empty."""
    if value is None or value == shape.default:
        return {}
    if shape.joined or not shape.children:
        return {shape.place: _simple(shape.kind, value)}
    listed = isinstance(shape.kind, inspect.CollectionType)
    inner = value if listed else [value_at(value, child.place[-1:]) for child in shape.children]
    pairs = list(zip(shape.children, inner, strict=False))
    cells = {place: cell for child, each in pairs for place, cell in _cells(child, each).items()}
    if not cells and not listed and (isinstance(shape.place[-1], int) or shape.default is not NODEFAULT):
        # Without a filled cell, it would not be there at all.
        child, each = next(pair for pair in pairs if not pair[0].children and pair[1] is not None)
        return {child.place: _simple(child.kind, each)}
    return cells


def records_of(sheet: Sheet, components: Any) -> list[_Cells]:
    """The filled cells of each piece, or of the sheet's settings."""
    owners = value_at(components, sheet.place) if sheet.pieces else [components]
    return [
        {
            at: cell
            for shape in sheet.shapes
            for at, cell in _cells(shape, value_at(owner, shape.place)).items()
        }
        for owner in owners
    ]


def columns_of(sheet: Sheet) -> list[Shape]:
    return [column for shape in sheet.shapes for column in shape.written()]
