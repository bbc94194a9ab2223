"""Finds the stored rows that cannot be read, from outside the bot."""

import hashlib
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec

from bot.storage import inspection
from bot.tables.model import Entry, Table
from bot.tables.preferences import Preferences
from bot.tables.seeks import Seek
from bot.tables.server_settings import ServerSettings
from bot.tables.unreadable import UNREADABLE

MOST_NAMED = 10
MEND = (
    "Players mend their game's position with /table recover, or close it with /table end. "
    "`tableside repair` drops the other rows, which the games can do without."
)


def _check_set(digest: str, data: bytes) -> None:
    if hashlib.sha256(data).hexdigest() != digest:
        raise msgspec.DecodeError("wrong checksum")


def _as_json(kind: type) -> Callable[[Any, bytes], object]:
    return lambda _, data: msgspec.json.decode(data, type=kind)


def _as_state(_: Any, data: bytes) -> None:
    zlib.decompress(data)


_CHECKS: dict[inspection.Stored, tuple[str, Callable[[Any, bytes], object]]] = {
    "record": ("the record of table {}", _as_json(Table)),
    "state": ("the position of table {}", _as_state),
    "log": ("a log entry of table {}", _as_json(Entry)),
    "turns": ("an earlier turn of table {}", _as_state),
    "undo": ("an undo step of table {}", _as_state),
    "component_sets": ("the component set {:.12}", _check_set),
    "preferences": ("somebody's settings", _as_json(Preferences)),
    "server_settings": ("the settings of server {}", _as_json(ServerSettings)),
    "server_sets": ("the uploaded set {}", _as_json(dict)),
    "seeks": ("a seek in server {}", _as_json(Seek)),
    "acts": ("a manager's act in server {}", _as_json(dict[str, int | str])),
    "leagues": ("league {}", _as_json(dict)),
}


def is_readable(kind: inspection.Stored, key: Any, data: bytes) -> bool:
    try:
        _CHECKS[kind][1](key, data)
    except UNREADABLE:
        return False
    return True


def damaged_rows(path: Path) -> str:
    """A sentence that names them, or nothing. The file's pages must be sound."""
    with inspection.reading(path) as connection:
        found = dict.fromkeys(
            _CHECKS[kind][0].format(key)
            for kind in inspection.stored_kinds(connection)
            for key, data in inspection.stored_values(connection, kind)
            if not is_readable(kind, key, data)
        )
    more = f" and {len(found) - MOST_NAMED} more" if len(found) > MOST_NAMED else ""
    return f"Cannot read {', '.join(list(found)[:MOST_NAMED])}{more}." if found else ""
