"""A consistent copy of the database, also while the bot is writing to it."""

import os
import secrets
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from bot.storage.errors import is_damage
from bot.storage.inspection import beside, check_pages, reading, require_ours

# The skip is between one and a hundred times this, so that a copy restored twice does not repeat itself.
_LEAST_SKIP = 1_000_000
# By the time a copy is restored, Discord shows later moves. So in the copy, every open table is owed afresh,
# and the counters skip past the tokens and table ids that the lost controls may carry.
_OWE_EVERYTHING = """
    BEGIN;
    DELETE FROM deliveries WHERE table_id IN (SELECT id FROM tables WHERE is_open);
    UPDATE tables SET owed_at = 1 WHERE is_open;
    UPDATE tables SET record = CAST(
        json_set(CAST(record AS TEXT), '$.serial', json_extract(CAST(record AS TEXT), '$.serial') + {skip})
        AS BLOB
    ) WHERE is_open AND json_valid(CAST(record AS TEXT));
    UPDATE sqlite_sequence SET seq = seq + {skip};
    COMMIT;
"""


@contextmanager
def partial_file(target: Path) -> Iterator[Path]:
    """An empty file beside the target, gone afterwards. Only its owner can read it: it is to hold hands."""
    handle, name = tempfile.mkstemp(dir=target.parent, prefix=f".{target.name.lstrip('.')}.")
    os.close(handle)
    try:
        yield Path(name)
    finally:
        for suffix in ("", "-journal", "-wal", "-shm"):
            beside(Path(name), suffix).unlink(missing_ok=True)


def put_in_place(partial: Path, target: Path) -> None:
    """So that it outlasts a power cut."""
    with partial.open("r+b") as file:
        os.fsync(file.fileno())
    partial.replace(target)
    # Not every system can do this for a folder.
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def fill_with_copy(source: Path, empty: Path) -> None:
    """Raises `DamagedFile` unless every page of the copy is sound."""
    with reading(source) as original:
        require_ours(original, source)
        try:
            with closing(sqlite3.connect(empty)) as copy:
                original.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
                check_pages(copy, source)
                skip = _LEAST_SKIP + secrets.randbelow(99 * _LEAST_SKIP)
                copy.executescript(_OWE_EVERYTHING.format(skip=skip))
        except sqlite3.Error as error:
            if is_damage(error):
                raise
            raise OSError(str(error)) from error


def copy_database(source: Path, target: Path) -> None:
    """The target appears whole and checked, or not at all."""
    with partial_file(target) as partial:
        fill_with_copy(source, partial)
        put_in_place(partial, target)
