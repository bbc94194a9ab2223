"""From plain data to a playable set, or to problems with their places. It knows no file format.

msgspec judges every type and bound. It stops at the first fault and knows one spelling of each word, so it
is given the values one at a time, in their clean spelling.
"""

import re
import unicodedata
from functools import cache
from itertools import cycle, islice
from types import NoneType
from typing import Annotated, Any, get_args, get_origin

import msgspec
from msgspec import inspect

from games.core import Name, Wording
from games.registry import AnyGame
from games.sets.mismatch import keywords, mismatch
from games.sets.problems import MAX_PROBLEMS, Place, Problem, SetRefused
from games.sets.spelling import advice, nearest, quoted, recognise

# Controls, invisible formatting, private use and halves of characters.
_UNPRINTABLE = ("Cc", "Cf", "Co", "Cs")
_EMOJI_JOINER = "\u200d"

_type_info = cache(inspect.type_info)


def build_set(rules: type[AnyGame], table: dict[str, Any]) -> AnyGame:
    """Raises SetRefused, whose problems have no lines yet."""
    if not table:
        raise SetRefused.because(Wording("file-empty", game=rules.name))
    problems: list[Problem] = []
    components_type: Any = rules.components_type
    components = _convert(table, components_type, (), problems)
    if problems:
        keys = list(_fields(components_type))
        if 2 * sum(bool(recognise(key, keys)) for key in table) < len(table):
            problems.insert(0, Problem(Wording("file-other-game", game=rules.name)))
        raise SetRefused(problems)
    try:
        found = list(islice(rules.check_components(components), MAX_PROBLEMS + 1))
        if not found:
            return rules(components)
    except Exception as error:
        cause = Wording("file-checks-crashed", game=rules.name, error=f"{error!r:.500}")
        raise SetRefused.because(cause) from error
    raise SetRefused([Problem(each.cause, _place(each.place)) for each in found])


def _place(path: str) -> Place:
    """`heroes[3].cost` as `("heroes", 3, "cost")`."""
    return tuple(key or int(index) for index, key in re.findall(r"\[(\d+)]|([^.\[\]]+)", path))


@cache
def _fields(struct: Any) -> dict[str, msgspec.structs.FieldInfo]:
    return {field.encode_name: field for field in msgspec.structs.fields(struct)}


def _convert(value: Any, annotation: Any, place: Place, problems: list[Problem]) -> Any:
    """The value as its type, which is of use only while there are no problems."""
    if (before := len(problems)) > MAX_PROBLEMS:
        return None
    kind = _type_info(annotation)
    inner = get_args(get_args(annotation)[0] if get_origin(annotation) is Annotated else annotation)
    match kind, value:
        case inspect.UnionType(), _ if value is not None and inner[1:] == (NoneType,):
            return _convert(value, inner[0], place, problems)
        case inspect.StructType(), str() if annotation is Name:
            value = {"en": _convert(value, _fields(Name)["en"].type, place, problems)}
        case inspect.StructType(cls=struct), dict():
            value = _convert_fields(value, struct, place, problems)
        case inspect.CollectionType() | inspect.TupleType(), list():
            entries = enumerate(zip(value, cycle(each for each in inner if each is not ...)))
            value = [_convert(entry, each, (*place, i), problems) for i, (entry, each) in entries]
        case inspect.DictType(), dict():
            pairs = ((_convert(key, inner[0], place, problems), entry) for key, entry in value.items())
            value = {k: _convert(v, inner[1], (*place, k), problems) for k, v in pairs if k is not None}
        case inspect.LiteralType() | inspect.EnumType(), str(typed):
            words = [str(word) for word in keywords(kind)]
            if (value := recognise(typed, words)) is None:
                cause = Wording("file-unknown-keyword", word=quoted(typed), advice=advice(typed, words))
                problems.append(Problem(cause, place))
        case inspect.StrType(), str():
            value = " ".join(unicodedata.normalize("NFC", value).split())
            if hidden := [c for c in value if unicodedata.category(c) in _UNPRINTABLE and c != _EMOJI_JOINER]:
                cause = Wording("file-unprintable", text=quoted(value), code=f"U+{ord(hidden[0]):04X}")
                problems.append(Problem(cause, place))
    try:
        return msgspec.convert(value, annotation) if len(problems) == before else None
    except msgspec.ValidationError:
        problems.append(Problem(mismatch(kind, value), place))
        return None


def _convert_fields(table: dict[str, Any], struct: Any, place: Place, problems: list[Problem]) -> Any:
    fields = _fields(struct)
    keys, clean, misspelt = list(fields), {}, set()
    for typed, value in table.items():
        if key := recognise(typed, keys):
            clean[key] = _convert(value, fields[key].type, (*place, key), problems)
        elif len(problems) <= MAX_PROBLEMS:
            misspelt.add(nearest(typed, keys))
            cause = Wording("file-unknown-key", name=quoted(typed), advice=advice(typed, keys))
            problems.append(Problem(cause, place, key=typed))
    missing = (key for key in keys if fields[key].required and key not in clean and key not in misspelt)
    problems += (Problem(Wording("file-key-missing", name=key), place, key=key) for key in missing)
    return clean
