"""The help in a workbook: what the types say of each column, and a game's notes on its parts."""

from typing import Protocol

from msgspec import NODEFAULT, inspect

from games.core import Wording
from games.sets.mismatch import must_be
from games.sets.problems import Place
from games.sets.shapes import item_of
from games.sets.workbook.layout import SEPARATOR, Shape
from games.sets.workbook.phrases import words_of

_MAX_LISTED = 5


class Language(Protocol):
    """One language's messages, with those of the game."""

    def say(self, wording: Wording) -> str: ...

    def has(self, key: str) -> bool: ...


def note_key(place: Place) -> str:
    """The message about a part of a game's set, which a game may leave out. The set as a whole has ()."""
    return "-".join(["workbook-note", *map(str, place)])


def notes_on(place: Place, language: Language) -> list[str]:
    key = note_key(place)
    return language.say(Wording(key)).splitlines() if language.has(key) else []


def column_help(shape: Shape, example: str) -> Wording:
    kind = shape.kind
    if isinstance(kind, inspect.CollectionType | inspect.StructType):
        how = _how_to_type(kind)
        return Wording("workbook-such-as", help=how, example=example) if example else how
    if isinstance(kind, inspect.StrType):
        if shape.place[-1] in ("de", "es"):
            return Wording("workbook-translation")
        return Wording("workbook-characters", most=str(kind.max_length))
    allowed = _allowed(kind)
    if shape.default is NODEFAULT:
        return allowed
    if shape.default is None:
        return Wording("workbook-may-be-empty", help=allowed)
    default = ("no", "yes")[shape.default] if isinstance(shape.default, bool) else shape.default
    return Wording("workbook-empty-is", help=allowed, default=str(default))


def _how_to_type(kind: inspect.CollectionType | inspect.StructType) -> Wording:
    if isinstance(kind, inspect.StructType):
        return Wording("workbook-choose-or-type")
    if kind.max_length:
        return Wording("workbook-up-to", most=kind.max_length, separator=SEPARATOR)
    return Wording("workbook-any-number", separator=SEPARATOR)


def _allowed(kind: inspect.Type) -> Wording:
    if isinstance(kind, inspect.IntType):
        if kind.ge is None or kind.le is None:
            return must_be(kind.ge, kind.le)
        return Wording("workbook-range", least=kind.ge, most=kind.le)
    words = words_of(kind)
    return Wording("workbook-words", words=words) if len(words) <= _MAX_LISTED else Wording("workbook-choose")


def phrase_type(shape: Shape) -> inspect.StructType | None:
    kind = item_of(shape.kind) if isinstance(shape.kind, inspect.CollectionType) else shape.kind
    return kind if isinstance(kind, inspect.StructType) else None
