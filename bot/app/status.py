"""`tableside status`: whether the bot is well. It asks nothing of Discord, and changes nothing."""

import time
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from bot.app.daily_backups import last_backup_at
from bot.app.health import Health, LoggedError, PressTimes, read_health
from bot.app.settings import BadSettings, load_settings
from bot.storage import inspection
from bot.storage.errors import CannotOpen
from bot.tables.options import DAY, HOUR, MINUTE

SILENT_FOR = MINUTE
# A refused delivery is put off, so only timers that have stopped leave a table overdue.
OVERDUE_AFTER = 10 * MINUTE


class Status(msgspec.Struct):
    """As docs/interface.md describes it."""

    well: bool = False
    problems: list[str] = []
    database: str | None = None
    running: bool = False
    connected: bool = False
    version: str | None = None
    started_at: float | None = None
    servers: int | None = None
    open_tables: int | None = None
    owed: int | None = None
    errors: list[LoggedError] = []
    presses: PressTimes | None = None
    last_backup_at: float | None = None


def _problems(status: Status, health: Health, earliest: float | None, now: float) -> Iterator[str]:
    if now - health.written_at > SILENT_FOR:
        yield f"The bot has been silent since {_moment(health.written_at)}. It hangs, or its disk is full."
    elif not health.connected:
        yield "The bot is not connected to Discord."
    if health.database_failure:
        yield f"The database fails: {health.database_failure}"
    if earliest is not None and now - max(earliest, health.started_at) > OVERDUE_AFTER:
        yield "Reminders or deliveries are more than ten minutes overdue."
    if health.backup_failure:
        yield health.backup_failure
    elif now - health.started_at > HOUR and now - (status.last_backup_at or 0) > 2 * DAY:
        yield "There has been no daily backup for two days."


def _fill_in(status: Status, path: Path, now: float) -> None:
    status.database = str(path.resolve())
    if not path.is_file():
        raise BadSettings(f"There is no database at {path}. Set TABLESIDE_DATABASE to the bot's file.")
    status.running, status.last_backup_at, earliest = inspection.is_in_use(path), last_backup_at(path), None
    try:
        with inspection.reading(path) as connection:
            inspection.require_ours(connection, path)
            status.open_tables = inspection.count_open_tables(connection)
            status.owed, earliest = inspection.backlog(connection)
    except CannotOpen as error:
        status.problems.append(str(error))
    if not status.running:
        status.problems.append("The bot is not running.")
    elif (health := read_health(path)) is None:
        status.problems.append("The bot is starting or stopping, or cannot write beside its database.")
    else:
        status.connected = health.connected and now - health.written_at <= SILENT_FOR
        status.version, status.started_at, status.servers = health.version, health.started_at, health.servers
        status.errors, status.presses = health.errors, health.presses
        status.problems += _problems(status, health, earliest, now)


def current_status(now: float) -> Status:
    status = Status()
    try:
        _fill_in(status, load_settings().tableside_database, now)
    except BadSettings as error:
        status.problems.append(str(error))
    except (OSError, RuntimeError) as error:
        status.problems.append(f"Cannot look at the bot's files: {error}. Run this as the bot's user.")
    status.well = not status.problems
    return status


def _moment(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).strftime("%Y-%m-%d %H:%M:%S UTC")


def _lines(status: Status) -> Iterator[str]:
    yield "Tableside is well." if status.well else "Tableside is not well."
    yield from (f"  {problem}" for problem in status.problems)
    facts: dict[str, object] = {"Database": status.database}
    if status.started_at is not None:
        times = status.presses
        facts |= {
            "Running": f"version {status.version}, since {_moment(status.started_at)}",
            "Discord": "connected" if status.connected else "not connected",
            "Servers": status.servers,
            "Presses": f"median {times.median_ms} ms, 95% within {times.p95_ms} ms, "
            f"slowest {times.slowest_ms} ms, of the last {times.count}"
            if times
            else "none yet",
        }
    if status.open_tables is not None:
        facts |= {
            "Open tables": status.open_tables,
            "Tables owed": f"{status.owed} (a message to Discord, or a computer's move)",
            "Last backup": "none yet" if status.last_backup_at is None else _moment(status.last_backup_at),
        }
    if status.started_at is not None:
        facts["Recent errors"] = len(status.errors) or "none in the last hour"
    yield from (f"{name + ':':<15}{value}" for name, value in facts.items() if value is not None)
    yield from (f"  {_moment(each.at)} {each.level}: {each.text}" for each in status.errors)


def run(*, as_json: bool) -> int:
    status = current_status(time.time())
    print(msgspec.json.encode(status).decode() if as_json else "\n".join(_lines(status)))
    return 0 if status.well else 1
