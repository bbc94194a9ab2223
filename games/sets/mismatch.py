"""Words a value that msgspec has refused, for somebody who does not know Python's types."""

from collections.abc import Sequence

from msgspec import inspect

from games.core import Name, Wording
from games.sets.spelling import quoted


def keywords(kind: inspect.LiteralType | inspect.EnumType) -> Sequence[object]:
    return kind.values if isinstance(kind, inspect.LiteralType) else [member.value for member in kind.cls]


def must_be(least: float | None, most: float | None) -> Wording:
    if least is None:
        return Wording("file-at-most", most=str(most))
    if most is None:
        return Wording("file-at-least", least=str(least))
    if least == most:
        return Wording("file-exactly", number=str(least))
    return Wording("file-from-to", least=str(least), most=str(most))


def mismatch(kind: inspect.Type, value: object) -> Wording:
    if value is None:
        return Wording("file-value-needed")
    match kind, value:
        case (inspect.IntType() as number, int()) | (inspect.FloatType() as number, int() | float()) if (
            not isinstance(value, bool)
        ):
            return Wording("file-out-of-bounds", value=f"{value!s:.40}", bounds=must_be(number.ge, number.le))
        case inspect.StrType(min_length=least, max_length=most), str():
            return Wording(
                "file-text-length", text=quoted(value), count=len(value), bounds=must_be(least, most)
            )
        case inspect.TupleType(item_types=types), list():
            return Wording("file-list-length", count=len(value), bounds=must_be(len(types), len(types)))
        case (inspect.CollectionType() as box, list() as held) | (inspect.DictType() as box, dict() as held):
            return Wording(
                "file-list-length", count=len(held), bounds=must_be(box.min_length, box.max_length)
            )
    return Wording("file-expected", wanted=_wanted(kind, value), found=_found(value))


def _wanted(kind: inspect.Type, value: object) -> Wording:
    match kind:
        case inspect.IntType() | inspect.FloatType():
            whole = isinstance(kind, inspect.IntType)
            number = Wording("file-a-whole-number") if whole else Wording("file-a-number")
            return Wording("file-without-quotes", wanted=number) if isinstance(value, str) else number
        case inspect.StrType():
            return Wording("file-a-quoted-text")
        case inspect.CollectionType() | inspect.TupleType() if isinstance(value, dict):
            return Wording("file-a-list-of-headings")
        case inspect.CollectionType() | inspect.TupleType():
            return Wording("file-a-list-in-brackets")
        case inspect.LiteralType() | inspect.EnumType():
            return Wording("file-one-of", words=[str(word) for word in keywords(kind)])
        case inspect.StructType(cls=struct) if struct is Name:
            return Wording("file-a-quoted-name")
        case inspect.StructType(fields=fields):
            return Wording("file-a-table-with", keys=[field.encode_name for field in fields])
        case inspect.BoolType():
            return Wording("file-true-or-false")
    return Wording("file-a-table")


def _found(value: object) -> Wording | str:
    match value:
        case str():
            return Wording("file-the-text", text=quoted(value))
        case list():
            return Wording("file-a-list")
        case dict():
            return Wording("file-a-table")
    return f"{value!s:.40}".lower()
