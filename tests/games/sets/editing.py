"""Edits a house set as data, whatever the game, and writes it out as TOML again."""

import json
import tomllib
from contextlib import suppress
from functools import cache

from msgspec import inspect

from games.core import Name
from games.registry import game_class, house_text
from games.sets import SetRefused, load_set


@cache
def house_json(name):
    return json.dumps(tomllib.loads(house_text(name)))


@cache
def type_of(name):
    return inspect.type_info(game_class(name).components_type)


def house_data(name):
    return json.loads(house_json(name))


def toml_value(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{k} = {toml_value(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(toml_value, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def toml(data):
    return "\n".join(f"{key} = {toml_value(value)}" for key, value in data.items()).encode()


def slots(holder, kind):
    """Every place below the holder that has or could have a value, as (holder, key, type)."""
    if isinstance(kind, inspect.StructType) and isinstance(holder, dict):
        inner = [(field.encode_name, field.type) for field in kind.fields]
    elif isinstance(kind, inspect.CollectionType) and isinstance(holder, list):
        inner = [(index, kind.item_type) for index in range(len(holder))]
    elif isinstance(kind, inspect.TupleType) and isinstance(holder, list):
        inner = list(enumerate(kind.item_types))[: len(holder)]
    elif isinstance(kind, inspect.DictType) and isinstance(holder, dict):
        inner = [(key, kind.value_type) for key in holder]
    else:
        return
    for key, each in inner:
        yield holder, key, each
        if present(holder, key) and getattr(each, "cls", None) is not Name:
            yield from slots(holder[key], each)


def present(holder, key):
    return isinstance(holder, list) or key in holder


def all_slots(name, data):
    return list(slots(data, type_of(name)))


def richer_sets(name):
    """Valid files, each with one kind of number at its upper bound throughout."""
    data, kinds = house_data(name), {}
    for holder, key, kind in all_slots(name, data):
        if isinstance(kind, inspect.IntType) and present(holder, key) and kind.le not in (None, holder[key]):
            kinds.setdefault((key if isinstance(key, str) else "", kind.le), []).append((holder, key))
    for (_, most), places in kinds.items():
        before = [holder[key] for holder, key in places]
        for holder, key in places:
            holder[key] = most
        with suppress(SetRefused):
            load_set(game_class(name), toml(data))
            yield toml(data)
        for (holder, key), value in zip(places, before, strict=True):
            holder[key] = value
