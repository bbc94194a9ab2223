"""Controls' ids, `KIND:TABLE:...`. Old messages keep them for ever, so a kind's arguments never change."""

from typing import NamedTuple

from bot.tables.model import Refused

_MAX_DIGITS = 18


def control_id(kind: str, table_id: int, *arguments: int | str) -> str:
    return ":".join(map(str, (kind, table_id, *arguments)))


def number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= _MAX_DIGITS):
        raise Refused("unknown-control")
    return int(text)


def user_number(text: str) -> int:
    """A Discord id, which may be longer than our own numbers."""
    return number(text[:-1]) * 10 + number(text[-1:])


class Press(NamedTuple):
    kind: str
    table_id: int
    arguments: tuple[str, ...] = ()
    # What was picked, if the control is a menu.
    value: str | None = None
    # The stamp of the question that was answered, if this comes from a `confirm` control.
    confirmed: str = ""

    @classmethod
    def parse(cls, custom_id: str, values: list[str]) -> "Press":
        kind, _, rest = custom_id.partition(":")
        table, *arguments = rest.split(":")
        return cls(kind, number(table), tuple(arguments), values[0] if values else None)

    def argument(self, index: int) -> str:
        return self.arguments[index] if index < len(self.arguments) else ""

    def number(self, index: int) -> int:
        return number(self.argument(index))
