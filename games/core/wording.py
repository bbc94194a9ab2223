"""Something to tell a person, before it has a language."""

from collections.abc import Sequence
from typing import TypeAlias

Value: TypeAlias = "int | str | Wording | Sequence[str]"


class Wording:
    """The key of a message in `rendering`'s Fluent files, and its variables."""

    def __init__(self, key: str, /, **values: Value) -> None:
        self.key = key
        self.values = values

    def __repr__(self) -> str:
        return f"{self.key}{self.values or ''}"
