"""Putting another file in the database's place, without losing the one that is there."""

import itertools
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.storage.backup import partial_file, put_in_place
from bot.storage.inspection import beside
from bot.storage.schema import lock_database


def _keep(file: Path, kept: Path) -> None:
    try:
        # This needs neither room nor a file that can still be read.
        os.link(file, kept)
    except OSError:
        with partial_file(kept) as partial:
            shutil.copyfile(file, partial)
            put_in_place(partial, kept)


def next_kept(path: Path) -> Path:
    names = (beside(path, f".replaced-{number}") for number in itertools.count(1))
    return next(name for name in names if not name.exists())


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives an empty file to fill. If that succeeds it becomes the database, and the old one `next_kept`."""
    file = path.resolve()
    with lock_database(path), partial_file(file) as partial:
        yield partial
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            # With sudo, the files must still belong to the bot.
            owner = (file if file.exists() else file.parent).stat()
            for each in (partial, beside(file, ".lock")):
                os.chown(each, owner.st_uid, owner.st_gid)
        kept = next_kept(file)
        for suffix in ("", "-wal"):
            if beside(file, suffix).exists():
                _keep(beside(file, suffix), beside(kept, suffix))
        # The old journal would be played into the new file.
        for suffix in ("-wal", "-shm"):
            beside(file, suffix).unlink(missing_ok=True)
        put_in_place(partial, file)
