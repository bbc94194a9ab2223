"""The checks that need no network: the settings and the database."""

import logging
import os
import shutil
from logging.handlers import BufferingHandler
from pathlib import Path

from bot.app.doctor.report import Findings
from bot.app.settings import BadSettings, Settings, load_settings, unknown_settings
from bot.storage import inspection
from bot.storage.errors import CannotOpen
from bot.tables import component_sets
from bot.tables.damage import MEND, damaged_rows
from games.registry import game_names
from games.sets.spelling import advice
from rendering.words import in_english

LEAST_ROOM = 100 << 20
WRITABLE = "Set TABLESIDE_DATABASE to a file that this user can write, or run this as the bot's user."


def check_settings(report: Findings) -> Settings | None:
    try:
        settings, unknown = load_settings(), unknown_settings()
    except BadSettings as error:
        report.fail("settings", str(error))
        return None
    report.token = settings.token
    for name in unknown:
        known = [each.upper() for each in Settings.model_fields]
        report.note("settings", f"{name} is not a setting, and is ignored.", in_english(advice(name, known)))
    heard = BufferingHandler(capacity=1 << 30)
    logging.getLogger(component_sets.__name__).addHandler(heard)
    sets = component_sets.ComponentSets(settings.tableside_components)
    logging.getLogger(component_sets.__name__).removeHandler(heard)
    for skipped in heard.buffer:
        mend = "Mend or remove it. `tableside components check GAME FILE` tells more."
        report.fail("settings", skipped.getMessage(), mend)
    if not heard.buffer:
        count = sum(len(sets.names(game)) for game in game_names())
        report.ok("settings", f"read; component sets in {settings.tableside_components}: {count}")
    return settings


def _contents(path: Path) -> str:
    with inspection.reading(path) as connection:
        version = inspection.check_version(connection, path)
        inspection.check_pages(connection, path)
        tables = inspection.count_open_tables(connection) if version else 0
    if version and (damage := damaged_rows(path)):
        raise CannotOpen(f"{damage} {MEND}")
    said = [f"{path} is sound", f"open tables: {tables}"]
    if version < len(inspection.MIGRATIONS):
        said.append("the next start upgrades it")
    if inspection.is_in_use(path):
        said.append("the bot is running")
    return "; ".join(said)


def check_database(report: Findings, path: Path) -> None:
    try:
        folder = next(each for each in path.resolve().parents if each.exists())
        exists = path.exists()
        if not (folder.is_dir() and os.access(folder, os.W_OK | os.X_OK)):
            report.fail("database", f"This user cannot write in {folder}.", WRITABLE)
        elif exists and not (path.is_file() and os.access(path, os.R_OK | os.W_OK)):
            report.fail("database", f"{path} is not a file that this user can write.", WRITABLE)
        elif (free := shutil.disk_usage(folder).free) < LEAST_ROOM:
            report.fail("database", f"Only {free >> 20} MB are free in {folder}.", "Make room on that disk.")
        else:
            report.ok("database", _contents(path) if exists else f"the first start will create {path}")
    except CannotOpen as error:
        report.fail("database", str(error))
    except (OSError, RuntimeError) as error:
        report.fail("database", f"Cannot use {path}: {error}.", WRITABLE)
