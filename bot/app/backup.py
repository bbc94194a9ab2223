"""`tableside backup`, `restore` and `repair`."""

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from bot.app.settings import BadSettings, load_settings
from bot.storage.backup import copy_database, fill_with_copy
from bot.storage.errors import CannotOpen, DamagedFile
from bot.storage.inspection import check_pages, reading, require_ours
from bot.storage.replacing import next_kept, replacing
from bot.storage.salvage import salvage
from bot.tables.damage import MEND, damaged_rows, is_readable

WITH_DAMAGE, NOT_DONE = 1, 2


def _require_database(database: Path) -> None:
    if not database.is_file():
        raise BadSettings(f"There is no database at {database}. Set TABLESIDE_DATABASE to the bot's file.")


def _attempt(failure: str, work: Callable[[Path], tuple[str, Path]]) -> int:
    """`work` is given the database, and returns what it has done and the file that it has made."""
    try:
        done, made = work(load_settings().tableside_database)
        damage = damaged_rows(made)
    except (BadSettings, CannotOpen) as error:
        print(error, file=sys.stderr)
        return NOT_DONE
    except OSError as error:
        print(f"{failure}: {error.strerror or error}.", file=sys.stderr)
        return NOT_DONE
    print(done)
    if damage:
        print(f"{damage} {MEND}", file=sys.stderr)
    return WITH_DAMAGE if damage else 0


def back_up(file: Path) -> int:
    def work(database: Path) -> tuple[str, Path]:
        _require_database(database)
        if file.exists():
            raise BadSettings(f"{file} already exists. Name a new file, so that no backup is lost.")
        copy_database(database, file)
        return f"Backed up {database} to {file}, and checked the copy.", file

    return _attempt(f"Cannot back up to {file}", work)


def restore(file: Path) -> int:
    def work(database: Path) -> tuple[str, Path]:
        if not file.is_file():
            raise BadSettings(f"There is no backup at {file}.")
        kept = f" What it replaced is kept as {next_kept(database)}." if database.exists() else ""
        if kept and file.samefile(database):
            raise BadSettings(f"{file} is the database itself. Name a backup.")
        try:
            with replacing(database) as new:
                fill_with_copy(file, new)
        except DamagedFile as error:
            raise DamagedFile(file, error.cause, "Nothing was changed. Try an older backup.") from None
        return f"Restored {database} from {file}.{kept}", database

    return _attempt(f"Cannot restore {file}", work)


def repair() -> int:
    def work(database: Path) -> tuple[str, Path]:
        _require_database(database)
        with suppress(DamagedFile):
            with reading(database) as connection:
                require_ours(connection, database)
                check_pages(connection, database)
            if not damaged_rows(database):
                return f"{database} is sound, so nothing was changed.", database
        kept = next_kept(database)
        with replacing(database) as new:
            losses = salvage(database, new, is_readable)
        return "\n".join([f"Rebuilt {database}. The damaged file is kept as {kept}.", *losses]), database

    return _attempt("Cannot repair the database", work)
