"""From a file to a game that is bound to its set."""

import json
import re
import tomllib
from collections.abc import Iterable
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from games.registry import AnyGame
from games.sets.outline import Outline
from games.sets.problems import MAX_PROBLEMS, Place, Problem, SetRefused
from games.sets.shapes import Shaper
from games.sets.spelling import quoted, recognise

MAX_BYTES = 1_000_000


def read_set(rules: type[AnyGame], file: Path) -> AnyGame:
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        cause = "it is a folder" if file.is_dir() else error.strerror
        raise SetRefused.because(f"cannot read the file: {cause}") from None
    return load_set(rules, data)


def load_set(rules: type[AnyGame], data: bytes) -> AnyGame:
    """Raises SetRefused, and nothing else, whatever the bytes are."""
    text = _decode(data)
    outline = Outline(text)
    components = _build(rules, _parse(outline, text), outline)
    try:
        found = list(islice(rules.check_components(components), MAX_PROBLEMS + 1))
        if not found:
            return rules(components)
    except Exception as error:
        cause = f"{rules.name} failed on this set, which is a fault in Tableside: {error!r}"
        raise SetRefused.because(cause) from error
    raise _located((Problem(each.cause, _place(each.place)) for each in found), outline)


def _decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise SetRefused.because("the file is larger than the limit of 1 MB")
    # Tells UTF-8, UTF-16 and UTF-32 apart, with a byte-order mark or without.
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise SetRefused.because("this is not Unicode text: save the file as UTF-8", line) from None
    return re.sub(r"\r\r?\n|\r", "\n", text)


def _parse(outline: Outline, text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(outline.text)
    except tomllib.TOMLDecodeError as error:
        cause, _, position = str(error).rpartition(" (at ")
        lines = text.split("\n")
        line = int(number[0]) if (number := re.search(r"\d+", position)) else len(lines)
        raise SetRefused.because(
            f"{quoted(lines[line - 1].strip())} is not valid TOML: {cause}", line
        ) from None


@cache
def _type_info(components_type: type[Struct]) -> msgspec.inspect.Type:
    return msgspec.inspect.type_info(components_type)


def _build(rules: type[AnyGame], table: dict[str, Any], outline: Outline) -> Any:
    components_type: Any = rules.components_type
    if not table:
        raise SetRefused.because(f"the file is empty. Start from `tableside components export {rules.name}`.")
    keys = components_type.__struct_encode_fields__
    known = [key for key in table if recognise(key, keys)]
    shaper = Shaper()
    clean = shaper.shape(table, _type_info(components_type))
    if shaper.problems:
        stranger = [Problem(f"this does not look like a set for {rules.name}")]
        raise _located([*(stranger if 2 * len(known) < len(table) else ()), *shaper.problems], outline)
    try:
        return msgspec.convert(clean, components_type)
    except msgspec.ValidationError as error:
        cause, _, path = str(error).partition(" - at `$")
        raise _located([Problem(cause, _place(path))], outline) from None


def _place(path: str) -> Place:
    """`heroes[3].cost` as `("heroes", 3, "cost")`."""
    return tuple(key or int(index) for index, key in re.findall(r"\[(\d+)]|([^.\[\]`]+)", path))


def _located(problems: Iterable[Problem], outline: Outline) -> SetRefused:
    return SetRefused(
        [Problem(each.cause, each.place, outline.line_of((*each.place, each.key))) for each in problems]
    )
