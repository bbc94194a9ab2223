"""A consistent copy of the database, also while the bot is writing to it."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

# By the time a copy is restored, Discord shows later moves. So in the copy, every open table is owed afresh,
# and the counters skip past the tokens and table ids that the lost controls may carry.
_OWE_EVERYTHING = """
    BEGIN;
    DELETE FROM deliveries WHERE table_id IN (SELECT id FROM tables WHERE is_open);
    UPDATE tables SET owed_at = 1 WHERE is_open;
    UPDATE tables SET record = CAST(
        json_set(CAST(record AS TEXT), '$.serial', json_extract(CAST(record AS TEXT), '$.serial') + 1000000)
        AS BLOB
    ) WHERE is_open AND json_valid(CAST(record AS TEXT));
    UPDATE sqlite_sequence SET seq = seq + 1000000;
    COMMIT;
"""


def copy_database(source: Path, target: Path) -> None:
    """The target appears whole or not at all, and only its owner can read it: it holds players' hands."""
    handle, name = tempfile.mkstemp(dir=target.parent, prefix=f".{target.name}.")
    os.close(handle)
    partial = Path(name)
    try:
        with (
            closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as original,
            closing(sqlite3.connect(partial)) as copy,
        ):
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            copy.executescript(_OWE_EVERYTHING)
        partial.replace(target)
    except sqlite3.Error as error:
        raise OSError(str(error)) from error
    finally:
        partial.unlink(missing_ok=True)
