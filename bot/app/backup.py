"""`tableside backup FILE`."""

import sys
from pathlib import Path

from bot.app.settings import BadSettings, load_settings
from bot.storage.backup import copy_database


def run(file: Path) -> int:
    try:
        source = load_settings().tableside_database
        if not source.is_file():
            raise BadSettings(f"There is no database at {source}. Set TABLESIDE_DATABASE to the bot's file.")
        if file.exists():
            raise BadSettings(f"{file} already exists. Name a new file, so that no backup is lost.")
        copy_database(source, file)
    except BadSettings as error:
        print(error, file=sys.stderr)
        return 2
    except OSError as error:
        print(f"Cannot back up to {file}: {error.strerror or error}.", file=sys.stderr)
        return 2
    print(f"Backed up {source} to {file}.")
    return 0
