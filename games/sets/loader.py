"""From a file to a game that is bound to its set."""

from pathlib import Path

import msgspec

from games.registry import AnyGame
from games.sets.problems import Problem, SetRefused


def read_set(rules: type[AnyGame], file: Path) -> AnyGame:
    try:
        return load_set(rules, file.read_bytes())
    except OSError as error:
        raise SetRefused([Problem(f"cannot read the file: {error.strerror}")]) from None


def load_set(rules: type[AnyGame], data: bytes) -> AnyGame:
    try:
        components = msgspec.toml.decode(data, type=rules.components_type)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise SetRefused([Problem(str(error))]) from None
    if problems := [Problem(each.cause, (each.place,)) for each in rules.check_components(components)]:
        raise SetRefused(problems)
    return rules(components)
