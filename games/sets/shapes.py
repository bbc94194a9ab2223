"""Checks parsed data against a game's types, and puts its keys, keywords and names in their clean form.

msgspec would stop at the first fault and know no nearest word, so it only builds what has passed here.
"""

import unicodedata
from collections.abc import Sequence
from typing import Any

from msgspec import inspect

from games.core import Name
from games.sets.problems import MAX_PROBLEMS, Place, Problem
from games.sets.spelling import advice, nearest, quoted, recognise

# Controls, invisible formatting, private use and halves of characters.
_UNPRINTABLE = ("Cc", "Cf", "Co", "Cs")
_EMOJI_JOINER = "\u200d"


def _found(value: object) -> str:
    match value:
        case bool():
            return str(value).lower()
        case str():
            return f"the text {quoted(value)}"
        case list():
            return "a list"
        case dict():
            return "a table"
    return str(value)


def _between(least: float | None, most: float | None) -> str:
    if least is None or most is None:
        return f"at most {most}" if least is None else f"at least {least}"
    return f"exactly {least}" if least == most else f"from {least} to {most}"


def _outside(number: float, least: float | None, most: float | None) -> bool:
    return (least is not None and not number >= least) or (most is not None and not number <= most)


class Shaper:
    """`shape` returns clean data, which is of use only while `problems` is empty."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []

    def shape(self, value: Any, kind: inspect.Type, place: Place = ()) -> Any:
        if len(self.problems) > MAX_PROBLEMS:
            return value
        match kind:
            case inspect.Metadata():
                return self.shape(value, kind.type, place)
            case inspect.StructType():
                return self._struct(value, kind, place)
            case inspect.CollectionType():
                return self._list(value, [kind.item_type], kind.min_length, kind.max_length, place)
            case inspect.TupleType():
                return self._list(value, kind.item_types, len(kind.item_types), len(kind.item_types), place)
            case inspect.DictType():
                return self._mapping(value, kind, place)
            case inspect.LiteralType():
                return self._keyword(value, kind.values, place)
            case inspect.EnumType():
                return self._keyword(value, [member.value for member in kind.cls], place)
            case inspect.UnionType():
                return self._one_of(value, kind.types, place)
            case inspect.IntType() | inspect.FloatType():
                self._number(value, kind, place)
            case inspect.StrType():
                return self._text(value, kind, place)
            case inspect.BoolType() if not isinstance(value, bool):
                self._expected("true or false", value, place)
        return value

    def _note(self, cause: str, place: Place) -> None:
        self.problems.append(Problem(cause, place))

    def _expected(self, what: str, value: object, place: Place) -> None:
        self._note(f"expected {what}, but found {_found(value)}", place)

    def _struct(self, value: object, kind: inspect.StructType, place: Place) -> object:
        fields = {field.encode_name: field for field in kind.fields}
        keys = list(fields)
        if kind.cls is Name and isinstance(value, str):
            return {"en": self.shape(value, fields["en"].type, place)}
        if not isinstance(value, dict):
            what = "a name in quotes" if kind.cls is Name else f"a table with the keys {', '.join(keys)}"
            self._expected(what, value, place)
            return value
        clean, misspelt = {}, set()
        for typed, inner in value.items():
            if key := recognise(typed, keys):
                clean[key] = self.shape(inner, fields[key].type, (*place, key))
            elif len(self.problems) <= MAX_PROBLEMS:
                misspelt.add(nearest(typed, keys))
                cause = f"unknown key {quoted(typed)}. {advice(typed, keys)}"
                self.problems.append(Problem(cause, place, key=typed))
        for key, field in fields.items():
            if field.required and key not in clean and key not in misspelt:
                self._note(f"the key '{key}' is missing", place)
        return clean

    def _list(
        self, value: object, kinds: Sequence[inspect.Type], least: int | None, most: int | None, place: Place
    ) -> object:
        """`kinds` has a type for each entry, or one for all."""
        if not isinstance(value, list):
            hint = " (a heading needs double brackets)" if isinstance(value, dict) and len(place) == 1 else ""
            self._expected(f"a list in [ ]{hint}", value, place)
            return value
        if _outside(len(value), least, most):
            entries = "1 entry" if len(value) == 1 else f"{len(value)} entries"
            self._note(f"has {entries}, and must have {_between(least, most)}", place)
            return value
        return [self.shape(item, kinds[i % len(kinds)], (*place, i)) for i, item in enumerate(value)]

    def _mapping(self, value: object, kind: inspect.DictType, place: Place) -> object:
        if not isinstance(value, dict):
            self._expected("a table", value, place)
            return value
        if _outside(len(value), kind.min_length, kind.max_length):
            limits = _between(kind.min_length, kind.max_length)
            self._note(f"has {len(value)} keys, and must have {limits}", place)
            return value
        clean = {}
        for typed, inner in value.items():
            known = len(self.problems)
            key = self.shape(typed, kind.key_type, place)
            if len(self.problems) == known:
                clean[key] = self.shape(inner, kind.value_type, (*place, key))
        return clean

    def _keyword(self, value: object, valid: Sequence[object], place: Place) -> object:
        words = [word for word in valid if isinstance(word, str)]
        if isinstance(value, str) and words:
            keyword = recognise(value, words)
            if keyword is None:
                self._note(f"unknown keyword {quoted(value)}. {advice(value, words)}", place)
            return keyword
        if not any(type(value) is type(each) and value == each for each in valid):
            self._expected(f"one of {', '.join(map(str, valid))}", value, place)
        return value

    def _one_of(self, value: object, kinds: Sequence[inspect.Type], place: Place) -> object:
        """TOML has no null, so an optional value that is there must be of one of the other types."""
        causes: list[Problem] = []
        for kind in kinds:
            if not isinstance(kind, inspect.NoneType):
                trial = Shaper()
                clean = trial.shape(value, kind, place)
                if not trial.problems:
                    return clean
                causes += trial.problems
        self.problems += causes
        return value

    def _number(self, value: object, kind: inspect.IntType | inspect.FloatType, place: Place) -> None:
        whole = isinstance(kind, inspect.IntType)
        least = kind.gt + 1 if whole and kind.gt is not None else kind.ge
        most = kind.lt - 1 if whole and kind.lt is not None else kind.le
        if isinstance(value, bool) or not isinstance(value, int if whole else (int, float)):
            what = "a whole number" if whole else "a number"
            self._expected(f"{what} without quotes" if isinstance(value, str) else what, value, place)
        elif _outside(value, least, most):
            self._note(f"is {value}, and must be {_between(least, most)}", place)

    def _text(self, value: object, kind: inspect.StrType, place: Place) -> object:
        if not isinstance(value, str):
            self._expected("a text in quotes", value, place)
            return value
        text = " ".join(unicodedata.normalize("NFC", value).split())
        hidden = [c for c in text if unicodedata.category(c) in _UNPRINTABLE and c != _EMOJI_JOINER]
        if hidden:
            self._note(f"{quoted(text)} has the unprintable character U+{ord(hidden[0]):04X}", place)
        elif _outside(len(text), kind.min_length, kind.max_length):
            limits = _between(kind.min_length, kind.max_length)
            self._note(f"{quoted(text)} has {len(text)} characters, and must have {limits}", place)
        return text
