"""Reading a stored record that the games can do without."""

import logging
import zlib
from typing import TypeVar

import msgspec

log = logging.getLogger(__name__)

T = TypeVar("T")

UNREADABLE = (msgspec.DecodeError, zlib.error, UnicodeError, TypeError, ImportError)


def decode_or_none(record: bytes | msgspec.Raw, kind: type[T], name: str) -> T | None:
    """A damaged one is named in the log."""
    try:
        return msgspec.json.decode(record, type=kind)
    except UNREADABLE as error:
        log.warning("Cannot read %s, and the bot goes on without: %s", name, error)
        return None
