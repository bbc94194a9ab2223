"""Which sheets and columns a game's workbook has. Both the writer and the reader follow it.

A list of pieces is a sheet with a row for each piece. The other values are settings, a row each, on a sheet
for each top-level table. A value's heading is its keys and its number in a list: `cost wood`, `reward 2`.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from msgspec import NODEFAULT, inspect

from games.core import Name
from games.sets.problems import Place
from games.sets.shapes import fields_of, item_of, lists_pieces, parts, required_type

FIRST_SHEET = "set"
GAME, SETTING, VALUE, HELP, NOTES = "game", "setting", "value", "help", "notes"
SEPARATOR = ";"
# A longer list of words shares one cell.
_MAX_SLOTS = 6


class Shape(NamedTuple):
    """A value of a row. It has a cell of its own, or else its children have."""

    place: Place
    kind: inspect.Type
    label: str
    children: tuple["Shape", ...] = ()
    default: Any = NODEFAULT
    # A list that is written in one cell. Every list of simple entries is read both ways.
    joined: bool = False

    def written(self) -> Iterator["Shape"]:
        if self.joined or not self.children:
            yield self
        else:
            for child in self.children:
                yield from child.written()

    def readable(self) -> Iterator["Shape"]:
        if not self.children or is_simple_list(self.kind):
            yield self
        for child in self.children:
            yield from child.readable()


class Sheet(NamedTuple):
    title: str
    # Where the list of pieces lies in the set. Settings have their whole place in their shape.
    place: Place
    shapes: tuple[Shape, ...]
    pieces: inspect.CollectionType | None = None


def is_phrase(kind: inspect.Type) -> bool:
    """Whether a list's entries of this type are written as a few words, such as `wood 2`."""
    simple = (inspect.IntType, inspect.LiteralType, inspect.EnumType, inspect.BoolType)
    return isinstance(kind, inspect.StructType) and all(
        isinstance(field, simple) for field in fields_of(kind).values()
    )


def is_simple_list(kind: inspect.Type) -> bool:
    if not isinstance(kind, inspect.CollectionType):
        return False
    item = item_of(kind)
    return is_phrase(item) or not isinstance(item, inspect.StructType | inspect.CollectionType)


def label_of(place: Place) -> str:
    return " ".join(str(step + 1) if isinstance(step, int) else step.replace("_", " ") for step in place)


def _field_shapes(kind: inspect.StructType, place: Place, skip: int) -> Iterator[Shape]:
    for field in kind.fields:
        shape = _shape(required_type(field.type), (*place, field.encode_name), skip)
        default = field.default if field.default_factory is NODEFAULT else field.default_factory()
        english = kind.cls is Name and field.required
        yield shape._replace(default=default, label=label_of(place[skip:]) if english else shape.label)


def _shape(kind: inspect.Type, place: Place, skip: int) -> Shape:
    """`skip` is how many of the place's first steps the sheet's title tells."""
    label = label_of(place[skip:])
    if isinstance(kind, inspect.StructType):
        return Shape(place, kind, label, tuple(_field_shapes(kind, place, skip)))
    if not isinstance(kind, inspect.CollectionType):
        return Shape(place, kind, label)
    item, slots = item_of(kind), [(*place, index) for index in range(kind.max_length or _MAX_SLOTS)]
    if not is_simple_list(kind):
        return Shape(place, kind, label, tuple(_shape(item, slot, skip) for slot in slots))
    nested = any(isinstance(step, int) for step in place)
    # Numbers keep a cell each, because a spreadsheet may take several in one for a decimal or a date.
    long = len(slots) > _MAX_SLOTS and not isinstance(item, inspect.IntType)
    children = tuple(Shape(slot, item, label_of(slot[skip:])) for slot in slots)
    return Shape(place, kind, label, children, joined=nested or long or kind.max_length is None)


def sheets_of(components_type: type) -> tuple[Sheet, ...]:
    """The first holds the settings of the set as a whole, if there are any."""
    found = list(parts(inspect.type_info(components_type)))
    loose = [_shape(kind, place, 0) for place, kind in found if len(place) == 1 and not lists_pieces(kind)]
    sheets = [Sheet(FIRST_SHEET, (), tuple(loose))]
    for top, group in groupby(found, key=lambda part: part[0][:1]):
        members = list(group)
        settings = [_shape(kind, at, 1) for at, kind in members if len(at) > 1 and not lists_pieces(kind)]
        if settings:
            sheets.append(Sheet(label_of(top), (), tuple(settings)))
        for place, kind in members:
            if lists_pieces(kind) and isinstance(piece := item_of(kind), inspect.StructType):
                # 31 characters is Excel's limit.
                sheets.append(Sheet(label_of(place)[:31], place, tuple(_field_shapes(piece, (), 0)), kind))
    return tuple(sheets)
