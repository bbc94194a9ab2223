"""The help in a workbook: what the types say of each column, and the house file's own comments."""

import re
import tomllib
from collections.abc import Iterable
from contextlib import suppress

import msgspec
from msgspec import NODEFAULT, inspect

from games.sets.mismatch import must_be
from games.sets.problems import Place
from games.sets.shapes import item_of
from games.sets.workbook.layout import SEPARATOR, Shape
from games.sets.workbook.phrases import words_of, write_phrase

_MAX_LISTED = 5

GUIDE = """\
Type over our values with those from your box. Each piece has a row: add and delete rows freely.
Columns may stand in any order. Columns and sheets of your own are ignored.

Only part of a box? Choose a set for 'based on' above. A sheet that you then delete or leave without rows,
and a setting that you leave empty, keep our values. A sheet with rows takes the place of all our rows.

Then upload the file with /sets in Discord, or try it: tableside components check {game} FILE --proof DIR
""".splitlines()


def comments_of(text: str) -> dict[Place, list[str]]:
    """The comments of a house file, by the first heading or key that they stand above. The top one has ()."""
    top, _, rest = text.partition("\n\n")
    found: dict[Place, list[str]] = {(): [line[2:] for line in top.splitlines() if line.startswith("#")]}
    table: Place = ()
    waiting: list[str] = []
    for line in rest.splitlines():
        if line.startswith("#"):
            waiting.append(line[2:])
        elif match := re.match(r"\[+([\w.]+)]|(\w+) =", line):
            table = tuple(match[1].split(".")) if match[1] else table
            found.setdefault(table if match[1] else (*table, match[2]), waiting)
            waiting = []
    return found


def without_toml(line: str, phrases: Iterable[inspect.StructType]) -> str:
    """A comment's examples as they are typed into a cell."""

    def reworded(match: re.Match[str]) -> str:
        for kind in phrases:
            with suppress(ValueError, msgspec.ValidationError):
                entry = msgspec.convert(tomllib.loads(f"x = {match[0]}")["x"], kind.cls)
                return write_phrase(kind, entry).ljust(len(match[0]))
        return re.sub(r'[{}"]| =', "", match[0]).strip()

    return re.sub(r"\{[^{}]*}", reworded, line).replace("`", '"').rstrip()


def column_help(shape: Shape, example: str) -> str:
    kind = shape.kind
    if isinstance(kind, inspect.CollectionType):
        return f"up to {kind.max_length or 'any number'}, with {SEPARATOR} between them{_such_as(example)}"
    if isinstance(kind, inspect.StructType):
        return f"choose or type{_such_as(example)}"
    if isinstance(kind, inspect.StrType):
        translation = "the translation. Empty it if you rename the piece and have none"
        return translation if shape.place[-1] in ("de", "es") else f"up to {kind.max_length} characters"
    if isinstance(kind, inspect.IntType):
        said = must_be(kind.ge, kind.le).removeprefix("from ")
    else:
        words = words_of(kind)
        said = ", ".join(words) if len(words) <= _MAX_LISTED else "choose from the list"
    if shape.default is NODEFAULT:
        return said
    default = ("no", "yes")[shape.default] if isinstance(shape.default, bool) else shape.default
    return f"{said}; may be empty" if default is None else f"{said}; empty is {default}"


def _such_as(example: str) -> str:
    return f", such as: {example}" if example else ""


def phrase_type(shape: Shape) -> inspect.StructType | None:
    kind = item_of(shape.kind) if isinstance(shape.kind, inspect.CollectionType) else shape.kind
    return kind if isinstance(kind, inspect.StructType) else None
