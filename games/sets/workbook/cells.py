"""One cell's value as the type that its column wants, whatever the spreadsheet has made of it."""

import re
import unicodedata
from typing import Any

from msgspec import inspect

from games.core import Wording
from games.sets.spelling import fold, quoted
from games.sets.toml_text import MAX_TEXT
from games.sets.workbook.grids import Unreadable
from games.sets.workbook.layout import SEPARATOR
from games.sets.workbook.phrases import BadCell, read_phrase

_YES = ("yes", "true", "1", "x", "y", "ja", "wahr", "sí", "si", "verdadero")
_NO = ("no", "false", "0", "n", "nein", "falsch", "falso")
# Three zeros after the point could be a thousand.
_WHOLE = re.compile(r"'?([+-]?\d{1,9})(?:[.,]0{1,2})?")


def text_of(value: Any) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value).replace("_x000D_", "").replace("\u200b", "").strip()


def _checked_text(value: Any) -> str:
    if isinstance(value, Unreadable):
        raise BadCell(value.cause)
    if not isinstance(value, str | int | float):
        raise BadCell(Wording("cell-date"))
    if len(text := text_of(value)) > MAX_TEXT:
        raise BadCell(Wording("file-text-too-long", text=quoted(text), most=MAX_TEXT))
    return text


def read_value(kind: inspect.Type, value: Any) -> Any:
    """Keywords and bounds are left to the checks that every set goes through."""
    text = _checked_text(value)
    if isinstance(kind, inspect.IntType):
        if not (number := _WHOLE.fullmatch(unicodedata.normalize("NFKC", text).replace("−", "-"))):
            raise BadCell(Wording("file-expected", wanted=Wording("file-a-whole-number"), found=quoted(text)))
        return int(number[1])
    if isinstance(kind, inspect.BoolType):
        if fold(text) not in _YES + _NO:
            raise BadCell(Wording("file-expected", wanted=Wording("cell-yes-or-no"), found=quoted(text)))
        return fold(text) in _YES
    return read_phrase(kind, text) if isinstance(kind, inspect.StructType) else text


def read_entries(kind: inspect.Type, value: Any) -> list[Any]:
    """A list's entries that share a cell."""
    commas = isinstance(kind, inspect.LiteralType | inspect.EnumType)
    typed = re.split(f"[{SEPARATOR}\n{',' * commas}]", _checked_text(value))
    return [read_value(kind, each) for each in typed if each.strip()]
