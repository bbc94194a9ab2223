"""Words a value that msgspec has refused, for somebody who does not know Python's types."""

from collections.abc import Sequence

from msgspec import inspect

from games.core import Name
from games.sets.spelling import quoted


def keywords(kind: inspect.LiteralType | inspect.EnumType) -> Sequence[object]:
    return kind.values if isinstance(kind, inspect.LiteralType) else [member.value for member in kind.cls]


def must_be(least: float | None, most: float | None) -> str:
    if least is None or most is None:
        return f"at most {most}" if least is None else f"at least {least}"
    return f"exactly {least}" if least == most else f"from {least} to {most}"


def mismatch(kind: inspect.Type, value: object) -> str:
    match kind, value:
        case inspect.IntType() | inspect.FloatType(), _:
            whole = isinstance(kind, inspect.IntType)
            if type(value) is int or (type(value) is float and not whole):
                return f"is {value!s:.40}, and must be {must_be(kind.ge, kind.le)}"
            wanted = f"a {'whole ' * whole}number{' without quotes' * isinstance(value, str)}"
        case inspect.StrType(min_length=least, max_length=most), str():
            return f"{quoted(value)} has {len(value)} characters, and must have {must_be(least, most)}"
        case inspect.StrType(), _:
            wanted = "a text in quotes"
        case inspect.TupleType(item_types=types), list():
            return f"has {_entries(len(value))}, and must have exactly {len(types)}"
        case (inspect.CollectionType() as box, list() as held) | (inspect.DictType() as box, dict() as held):
            return f"has {_entries(len(held))}, and must have {must_be(box.min_length, box.max_length)}"
        case inspect.CollectionType() | inspect.TupleType(), _:
            wanted = f"a list in [ ]{' (a heading needs double brackets)' * isinstance(value, dict)}"
        case inspect.LiteralType() | inspect.EnumType(), _:
            wanted = f"one of {', '.join(map(str, keywords(kind)))}"
        case inspect.StructType(cls=struct, fields=fields), _:
            keys = ", ".join(field.encode_name for field in fields)
            wanted = "a name in quotes" if struct is Name else f"a table with the keys {keys}"
        case _:
            wanted = "true or false" if isinstance(kind, inspect.BoolType) else "a table"
    if value is None:
        return "a value is needed here"
    if isinstance(value, str):
        return f"expected {wanted}, but found the text {quoted(value)}"
    found = (
        "a list" if isinstance(value, list) else "a table" if isinstance(value, dict) else f"{value!s:.40}"
    )
    return f"expected {wanted}, but found {found.lower()}"


def _entries(count: int) -> str:
    return "1 entry" if count == 1 else f"{count} entries"
