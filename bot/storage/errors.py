"""How storage fails."""

import sqlite3
from pathlib import Path

RESTORE = (
    "Stop the bot, and restore a backup with `tableside restore FILE`, "
    "or keep all that can still be read with `tableside repair`."
)


def is_damage(error: Exception) -> bool:
    """A damaged schema can make SQLite's own message undecodable."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or isinstance(error, UnicodeError)


class CannotOpen(Exception):
    """The database cannot be used. The message is one line for the host."""


class DamagedFile(CannotOpen):
    def __init__(self, path: Path, cause: str, mend: str = RESTORE) -> None:
        super().__init__(f"{path} is damaged ({cause}). {mend}")
        self.cause = cause


class StorageFailed(Exception):
    """A read or a transaction failed, and nothing was changed."""

    def __init__(self, cause: str, busy: bool) -> None:
        super().__init__(cause)
        self.busy = busy


class DamagedPage(StorageFailed):
    """Trying again will not help, but what is stored on other pages can still be used."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"a page is damaged ({cause}). {RESTORE}", busy=False)


class ChangedMeanwhile(StorageFailed):
    """A save was made from a version that another writer has replaced."""

    def __init__(self, table_id: int) -> None:
        super().__init__(f"table {table_id} has changed since it was loaded", busy=True)
