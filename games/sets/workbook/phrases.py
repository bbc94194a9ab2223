"""A list's small entries as a few words: `wood 2`, `building discount 1`, `row 4 place 1`.

A keyword or number that follows no key goes to the first free key that can take it.
"""

import re
from typing import Any

from msgspec import Struct, inspect

from games.core import Wording
from games.sets.mismatch import keywords
from games.sets.shapes import fields_of
from games.sets.spelling import advice, quoted, recognise
from games.sets.workbook.layout import SEPARATOR

_WORD = re.compile(r"[^\s,:=+]+")
_LONGEST_KEYWORD = 5


class BadCell(Exception):
    """The cause is for the owner of the file."""

    def __init__(self, cause: Wording) -> None:
        super().__init__(cause)
        self.cause = cause


def words_of(kind: inspect.Type) -> list[str]:
    if isinstance(kind, inspect.BoolType):
        return ["yes", "no"]
    listed = isinstance(kind, inspect.LiteralType | inspect.EnumType)
    return [str(word) for word in keywords(kind)] if listed else []  # type: ignore[arg-type]


def _takes(kind: inspect.Type, typed: str) -> Any:
    """The value that these words are for such a key, or None."""
    if isinstance(kind, inspect.IntType):
        return int(typed) if re.fullmatch(r"-?\d{1,9}", typed) else None
    word = recognise(typed, words_of(kind))
    return word == "yes" if word and isinstance(kind, inspect.BoolType) else word


def read_phrase(kind: inspect.StructType, text: str) -> dict[str, Any]:
    fields, words = fields_of(kind), _WORD.findall(text)
    entry: dict[str, Any] = {}
    named: str | None = None
    while words:
        free = [named] if named else [key for key in fields if key not in entry]
        for length in range(min(len(words), _LONGEST_KEYWORD), 0, -1):
            typed = " ".join(words[:length])
            if key := next((key for key in free if _takes(fields[key], typed) is not None), None):
                entry[key], named = _takes(fields[key], typed), None
                break
            if not named and (named := recognise(typed, free)):
                break
        else:
            raise BadCell(_unknown(fields, free, words[0], text))
        del words[:length]
    if named:
        raise BadCell(Wording("cell-needs-value", text=quoted(text), name=named))
    return entry


def _unknown(fields: dict[str, inspect.Type], free: list[str], word: str, text: str) -> Wording:
    if any(_takes(field, word) is not None for key, field in fields.items() if key not in free):
        return Wording("cell-word-too-many", text=quoted(text), word=quoted(word), separator=SEPARATOR)
    valid = [each for key in free for each in words_of(fields[key])] + free
    unknown = Wording("cell-unknown-word", word=quoted(word), text=quoted(text))
    return Wording("file-guess-and-choices", guess=unknown, choices=advice(word, valid)) if valid else unknown


def write_phrase(kind: inspect.StructType, entry: Struct) -> str:
    """As short as it can be while it reads back the same."""
    fields = fields_of(kind)
    values = {field.encode_name: getattr(entry, field.name) for field in kind.fields}
    given = {f.encode_name: values[f.encode_name] for f in kind.fields if values[f.encode_name] != f.default}
    given = given or dict([next(iter(values.items()))])
    has_keywords = any(map(words_of, fields.values()))
    first_number = next((key for key, field in fields.items() if not words_of(field)), None)
    shown = {key: ("no", "yes")[value] if isinstance(value, bool) else value for key, value in given.items()}
    short = " ".join(
        str(value)
        if has_keywords and (isinstance(given[key], str) or key == first_number)
        else f"{key} {value}"
        for key, value in shown.items()
    )
    long = " ".join(f"{key} {value}" for key, value in shown.items())
    return short if read_phrase(kind, short) == given else long
