"""The line on which a place in a TOML file stands.

tomlkit keeps comments but no positions, and gathers a list's scattered entries. So it is given a text in
which each line ends with its own number as a comment.
"""

import re
from collections.abc import Callable

import tomlkit
from tomlkit.container import Container
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Array, InlineTable, Item, Table

from games.sets.problems import Place
from games.sets.spelling import fold

_NUMBER = re.compile(r"#(\d+)\n")


def _children(item: Container | Item) -> list[tuple[str | int, Item]]:
    if isinstance(item, AoT | Array):
        return [(index, tomlkit.item(child)) for index, child in enumerate(item)]
    table = item.value if isinstance(item, Table | InlineTable) else item
    body = table.body if isinstance(table, Container) else []
    return [(fold(key.key), child) for key, child in body if key is not None]


def _find(item: Container | Item, place: Place, rest: str = "") -> tuple[int, int | None]:
    """How many of the place's steps exist, and the last one's line. `rest` is the text from the item on."""
    found: list[tuple[int, int | None]] = []
    for step, child in _children(item) if place else ():
        if isinstance(item, Array | InlineTable):
            rest = rest[max(0, rest.find(child.as_string())) :]
        if step == place[0]:
            own = rest if isinstance(item, Array | InlineTable) else _text(child)
            steps, line = _find(child, place[1:], own)
            number = _NUMBER.search(own)
            found.append((steps + 1, line or (int(number[1]) if number else None)))
        if isinstance(item, Array | InlineTable):
            rest = rest.removeprefix(child.as_string())
    # Dotted keys and scattered headings give one table in several parts.
    return max(found, key=lambda each: each[0], default=(0, None))


def _text(item: Item) -> str:
    if isinstance(item, AoT):
        return _text(item[0])
    if isinstance(item, Table) and not item.is_super_table():
        return f"{item.trivia.comment}\n"
    return f"{item.as_string()}{item.trivia.comment}\n"


def line_finder(numbered: str) -> Callable[[Place], int | None]:
    """For a key that is left out, the line is that of the table that lacks it."""
    try:
        document = tomlkit.parse(numbered)
    except TOMLKitError:
        return lambda place: None
    return lambda place: _find(document, tuple(fold(s) if isinstance(s, str) else s for s in place))[1]
