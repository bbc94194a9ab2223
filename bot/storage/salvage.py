"""A new database from every row that can still be read in one with damaged pages."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from bot.storage.errors import DamagedFile
from bot.storage.inspection import (
    MIGRATIONS,
    STORED,
    Stored,
    check_pages,
    reading,
    require_ours,
    stored_kinds,
)
from bot.storage.schema import migrate

Row = tuple[Any, ...]
IsReadable = Callable[[Stored, Any, bytes], bool]

# How far past a game's last readable entry to look for more.
_LONGEST_GAP = 1000


class _Scanner:
    """Reads one SQL table. A scan stops at a damaged page, so it is also approached from the other side."""

    def __init__(self, old: sqlite3.Connection, new: sqlite3.Connection, name: str) -> None:
        self._old, self._name = old, name
        described = new.execute("SELECT name, pk FROM pragma_table_info(?)", (name,)).fetchall()
        self.columns = [column for column, _ in described]
        self._key = [column for column, place in sorted(described, key=lambda each: each[1]) if place]
        self.failures = 0

    def _until_damage(self, query: str) -> Iterator[Row]:
        count = 0
        try:
            for row in self._old.execute(query):
                count += 1
                yield row
        except (sqlite3.DatabaseError, UnicodeError):
            self.failures += 1
            # Python reads one row ahead, and drops the good row that it holds.
            with suppress(sqlite3.DatabaseError, UnicodeError):
                yield from self._old.execute(f"{query} LIMIT 1 OFFSET {count}").fetchall()

    def _from_both_ends(self, columns: str, where: str) -> Iterator[Row]:
        for way in ("ASC", "DESC"):
            order = ", ".join(f"{column} {way}" for column in self._key) or f"rowid {way}"
            yield from self._until_damage(
                f"SELECT {columns} FROM {self._name} WHERE {where} ORDER BY {order}"
            )

    def _of_one_game(self, columns: str, where: str) -> Iterator[Row]:
        failures = self.failures
        yield from (found := list(self._from_both_ends(columns, where)))
        if self.failures > failures and "number" in self._key:
            # What lies between two damaged pages can only be asked for row by row.
            last = max((row[self.columns.index("number")] for row in found), default=0)
            for number in range(last + _LONGEST_GAP):
                query = f"SELECT {columns} FROM {self._name} WHERE {where} AND number = {number}"
                yield from self._until_damage(query)

    def rows(self, table_ids: Sequence[int]) -> Iterator[Row]:
        """Some come more than once, and the first is the best."""
        columns = ", ".join(self.columns)
        yield from self._until_damage(f"SELECT {columns} FROM {self._name} NOT INDEXED")
        if not self.failures:
            return
        yield from self._from_both_ends(columns, "1")
        for table_id in table_ids:
            if "table_id" in self.columns:
                yield from self._of_one_game(columns, f"table_id = {table_id}")
            elif self._name == "tables":
                yield from self._from_both_ends(columns, f"id = {table_id}")
                # The state has pages of its own, and without it the last good turn can still be recovered.
                yield from self._from_both_ends(columns.replace("state", "x''"), f"id = {table_id}")


def _table_ids(old: sqlite3.Connection) -> list[int]:
    found = set()
    for query in ("SELECT id FROM tables INDEXED BY tables_by_channel", "SELECT table_id FROM members"):
        with suppress(sqlite3.DatabaseError):
            for (table_id,) in old.execute(query):
                found.add(table_id)
    return sorted(each for each in found if isinstance(each, int))


def _copy_rows(old: sqlite3.Connection, new: sqlite3.Connection) -> list[str]:
    losses, table_ids = [], _table_ids(old)
    # The counters go first, since every insert would add its own.
    listing = "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name != 'sqlite_sequence'"
    names = [name for (name,) in new.execute(listing)]
    new.execute("BEGIN")
    for name in names:
        scanner = _Scanner(old, new, name)
        new.execute(f"DELETE FROM {name}")
        insert = f"INSERT OR IGNORE INTO {name} VALUES ({', '.join('?' * len(scanner.columns))})"
        new.executemany(insert, scanner.rows(table_ids))
        if scanner.failures:
            losses.append(f"Part of `{name}` could not be read.")
    kept = {table_id for (table_id,) in new.execute("SELECT id FROM tables")}
    losses += [f"Table {table_id} is lost." for table_id in table_ids if table_id not in kept]
    for name in names:
        if "table_id" in _Scanner(old, new, name).columns:
            new.execute(f"DELETE FROM {name} WHERE table_id NOT IN (SELECT id FROM tables)")
    new.execute("COMMIT")
    return losses


def _drop_unreadable(new: sqlite3.Connection, is_readable: IsReadable) -> list[str]:
    """A table's own row stays, for its players to recover or close."""
    new.create_function("is_readable", 3, is_readable)
    losses = []
    for kind in stored_kinds(new):
        table, key, value, _ = STORED[kind]
        query = f"DELETE FROM {table} WHERE NOT is_readable(?, {key}, CAST({value} AS BLOB))"
        if table != "tables" and (count := new.execute(query, (kind,)).rowcount):
            losses.append(f"Unreadable rows left out of `{table}`: {count}.")
    if "leagues" in stored_kinds(new):
        new.execute("DELETE FROM league_members WHERE league_id NOT IN (SELECT id FROM leagues)")
    return losses


def salvage(source: Path, target: Path, is_readable: IsReadable) -> list[str]:
    """Fills the empty file `target`, and returns what is lost."""
    try:
        with reading(source) as old, closing(sqlite3.connect(target, isolation_level=None)) as new:
            migrate(new, target, MIGRATIONS[: require_ours(old, source)])
            new.execute("PRAGMA journal_mode = DELETE")
            losses = _copy_rows(old, new) + _drop_unreadable(new, is_readable)
            check_pages(new, target)
    except DamagedFile as error:
        raise DamagedFile(source, error.cause, "It is past repair, so restore a backup.") from None
    return losses
