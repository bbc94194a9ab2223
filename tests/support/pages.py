"""Damage to a database file's pages, as a failing disk does it."""

import sqlite3
from contextlib import closing

import pytest

PAGE = 4096


def leaf_pages(path, name):
    """Those of an SQL table or an index, in its order, with the journal folded in."""
    with closing(sqlite3.connect(path)) as db:
        if ("ENABLE_DBSTAT_VTAB",) not in db.execute("PRAGMA compile_options").fetchall():
            pytest.skip("This build of SQLite cannot list its pages.")
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        query = "SELECT pageno FROM dbstat WHERE name = ? AND pagetype = 'leaf' ORDER BY path"
        return [page for (page,) in db.execute(query, (name,))]


def damage_page(path, number):
    with path.open("r+b") as file:
        file.seek((number - 1) * PAGE)
        file.write(b"\xff" * PAGE)
