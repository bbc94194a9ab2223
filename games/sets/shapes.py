"""What a game's component types say about the form of its set."""

from collections.abc import Iterator
from typing import Any, TypeGuard

from msgspec import inspect

from games.sets.problems import Place


def required_type(kind: inspect.Type) -> inspect.Type:
    """`X` for `X | None`, and for an `X` with a description."""
    if isinstance(kind, inspect.Metadata):
        return required_type(kind.type)
    if isinstance(kind, inspect.UnionType) and kind.includes_none and len(kind.types) == 2:
        return required_type(next(each for each in kind.types if not isinstance(each, inspect.NoneType)))
    return kind


def fields_of(kind: inspect.StructType) -> dict[str, inspect.Type]:
    return {field.encode_name: required_type(field.type) for field in kind.fields}


def item_of(kind: inspect.CollectionType) -> inspect.Type:
    return required_type(kind.item_type)


def lists_pieces(kind: inspect.Type) -> TypeGuard[inspect.CollectionType]:
    return isinstance(kind, inspect.CollectionType) and isinstance(item_of(kind), inspect.StructType)


def parts(kind: inspect.Type, place: Place = ()) -> Iterator[tuple[Place, inspect.Type]]:
    """A set's lists of pieces, and its settings: the values that belong to no piece."""
    if isinstance(kind, inspect.StructType):
        for key, field in fields_of(kind).items():
            yield from parts(field, (*place, key))
    else:
        yield place, kind


def value_at(table: Any, place: Place) -> Any:
    """From plain data or structs. None if it is not there."""
    for key in place:
        table = table.get(key) if isinstance(table, dict) else getattr(table, str(key), None)
    return table
