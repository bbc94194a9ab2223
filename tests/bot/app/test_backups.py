"""Backups, restoring and repairing, on the first release's stored games."""

import asyncio
import gzip
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.app import daily_backups
from bot.app.daily_backups import KEPT, DailyBackups, backups, make_backup
from bot.storage.errors import CannotOpen
from bot.storage.store import Store
from bot.tables.options import DAY
from tests.bot.app.tools.running import tableside
from tests.support.pages import damage_page, leaf_pages

ROOT = Path(__file__).parents[3]


def query(path, sql):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(sql).fetchall()


def files(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.suffix != ".lock"}


@pytest.fixture
def database(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TABLESIDE_DATABASE", "games.db")
    stored = ROOT / "tests/stored/fixtures/format-1/tableside.db.gz"
    (tmp_path / "games.db").write_bytes(gzip.decompress(stored.read_bytes()))
    return tmp_path / "games.db"


def test_a_damaged_page_is_never_backed_up_or_restored(database, tmp_path, monkeypatch):
    assert tableside("backup", "good.db").exit_code == 0
    damage_page(database, leaf_pages(database, "log")[1])
    before = files(tmp_path)
    result = tableside("backup", "bad.db")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "is damaged" in result.stderr
    assert "tableside restore" in result.stderr
    monkeypatch.setenv("TABLESIDE_DATABASE", "good.db")
    result = tableside("restore", "games.db")
    assert (result.exit_code, "Try an older backup" in result.stderr) == (2, True)
    assert files(tmp_path) == before


def test_a_damaged_row_is_named_and_the_copy_is_kept(database):
    query(database, "UPDATE tables SET state = x'00' WHERE id = 2")
    result = tableside("backup", "copy.db")
    assert (result.exit_code, Path("copy.db").exists()) == (1, True)
    assert "Cannot read the position of table 2." in result.stderr


def test_repairing_drops_the_rows_that_a_game_can_do_without(database):
    entries = query(database, "SELECT * FROM log WHERE number != 5")
    query(database, "UPDATE log SET entry = 'x' WHERE number = 5")
    result = tableside("repair")
    assert (result.exit_code, "left out of `log`: 3." in result.stdout) == (0, True)
    assert query(database, "SELECT * FROM log") == entries


def test_restoring_waits_for_the_bot_and_keeps_what_it_replaces(database):
    store = Store(database)
    tableside("backup", "copy.db")
    refused = tableside("restore", "copy.db")
    assert (refused.exit_code, "Stop that one first" in refused.stderr) == (2, True)
    asyncio.run(store.close())
    # As a kill leaves it: the last commit is only in the journal.
    killed = "import os, sqlite3; db = sqlite3.connect('games.db', isolation_level=None); "
    killed += "db.execute(\"INSERT INTO facts VALUES ('later', '')\"); os._exit(0)"
    subprocess.run([sys.executable, "-c", killed], check=True)
    assert Path("games.db-wal").stat().st_size

    counters = []
    for number in (1, 2):
        assert f"games.db.replaced-{number}" in tableside("restore", "copy.db").stdout
        counters += query(database, "SELECT seq FROM sqlite_sequence WHERE name = 'tables'")
    assert counters[0] != counters[1]
    later = "SELECT count(*) FROM facts WHERE name = 'later'"
    assert (query(database, later), query("games.db.replaced-1", later)) == ([(0,)], [(1,)])
    assert query(database, "SELECT * FROM log") == query("copy.db", "SELECT * FROM log")


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid(), reason="Only root can give a file away.")
def test_what_root_restores_still_belongs_to_the_bot(database):
    tableside("backup", "copy.db")
    os.chown(database, 4321, 4321)
    assert tableside("restore", "copy.db").exit_code == 0
    assert {Path(name).stat().st_uid for name in ("games.db", "games.db.lock")} == {4321}


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("absent", "no backup at"),
        ("games.db", "the database itself"),
        ("empty", "not a database of Tableside's"),
        ("half", "is damaged"),
        ("newer", "newer Tableside"),
    ],
)
def test_what_is_no_backup_replaces_nothing(database, tmp_path, name, cause):
    whole = database.read_bytes()
    for each, data in {"empty": b"", "half": whole[: len(whole) // 2], "newer": whole}.items():
        Path(each).write_bytes(data)
    query("newer", "PRAGMA user_version = 99")
    before = files(tmp_path)
    result = tableside("restore", name)
    assert (result.exit_code, cause in result.stderr) == (2, True), result.stderr
    assert files(tmp_path) == before


@pytest.mark.long
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on a process's files.")
@pytest.mark.parametrize("words", ["backup new.db", "restore copy.db", "repair"])
def test_a_full_disk_gets_one_line_and_changes_nothing(database, tmp_path, words):
    tableside("backup", "copy.db")
    query(database, "UPDATE log SET entry = 'x' WHERE number = 5")
    before = files(tmp_path)
    script = "import resource; from bot.app.cli import main; "
    script += "resource.setrlimit(resource.RLIMIT_FSIZE, (70000, 70000)); main()"
    result = subprocess.run(
        [sys.executable, "-B", "-c", script, *words.split()],
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
    )
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1), result.stderr
    assert "damaged" not in result.stderr
    assert files(tmp_path) == before


def test_a_bad_daily_backup_never_displaces_a_good_one(database):
    for day in range(KEPT + 1):
        assert make_backup(database, day * DAY) == ""
    good = backups(database)
    assert [file.name[:10] for file in good] == [f"1970-01-0{day}" for day in range(2, 9)]
    query(database, "UPDATE log SET entry = 'x' WHERE table_id = 1")
    for day in range(10, 11 + KEPT):
        assert "a log entry of table 1" in make_backup(database, day * DAY)
    both = backups(database)
    assert (both[:KEPT], len(both)) == (good, 2 * KEPT)
    damage_page(database, leaf_pages(database, "log")[1])
    assert "is damaged" in make_backup(database, 30 * DAY)
    assert sorted(good[0].parent.iterdir()) == both


@pytest.mark.long
async def test_the_bot_makes_one_a_day_and_remembers_a_failure(database, monkeypatch):
    daily = DailyBackups(database)
    await daily.make_if_due()
    await daily.make_if_due()
    assert (len(backups(database)), daily.failure) == (1, "")
    monkeypatch.setattr(daily_backups, "DAY", 0)
    damage_page(database, leaf_pages(database, "log")[1])
    await daily.make_if_due()
    assert (len(backups(database)), "is damaged" in daily.failure) == (1, True)


def test_a_damaged_file_is_told_to_restore_a_backup(database):
    damage_page(database, 1)
    with pytest.raises(CannotOpen, match=r"is damaged .* restore a backup"):
        Store(database)
    assert "past repair" in tableside("repair").stderr


@pytest.mark.parametrize(
    "name",
    ["log", *(pytest.param(n, marks=pytest.mark.long) for n in ("turns", "tables", "members_by_user"))],
)
def test_repairing_loses_only_the_rows_on_the_damaged_pages(database, name):
    assert "nothing was changed" in tableside("repair").stdout
    everything = ("tables", "log", "turns", "members", "component_sets", "sqlite_sequence")
    before = {each: set(query(database, f"SELECT * FROM {each}")) for each in everything}
    leaves = leaf_pages(database, name)
    pages = leaves[1:4:2] or leaves
    cells = query(database, f"SELECT sum(ncell) FROM dbstat WHERE pageno IN ({str(pages)[1:-1]})")[0][0]
    for page in pages:
        damage_page(database, page)
    damaged = database.read_bytes()
    result = tableside("repair")
    assert (result.exit_code, Path("games.db.replaced-1").read_bytes()) == (0, damaged), result.stderr
    lost = {each: before[each] - set(query(database, f"SELECT * FROM {each}")) for each in everything}
    if name == "tables":
        named = sorted(map(int, re.findall(r"Table (\d+) is lost", result.stdout)))
        assert named == sorted(row[0] for row in lost["tables"])
        assert len(named) == cells
        assert {row[0] for row in lost["log"]} <= set(named)
    else:
        assert not any(rows for each, rows in lost.items() if each != name)
        assert (f"Part of `{name}`" in result.stdout) == (name in lost)
        # The log also has a row between every two pages, and SQLite looks for it through its neighbour.
        between = len(pages) if name == "log" else 0
        assert name not in lost or cells <= len(lost[name]) <= cells + between
    asyncio.run(Store(database).close())


@pytest.mark.skipif(sys.platform == "win32", reason="It is a shell function.")
def test_the_documented_command_reaches_the_units_database(tmp_path):
    page = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
    (function,) = re.findall(r"tableside\(\) \{.*?\n    \}", page, re.DOTALL)
    (units,) = re.findall(r"Environment=(TABLESIDE_DATABASE=.*)", page)
    (tmp_path / "env").write_text("DISCORD_TOKEN=abc\n")
    function = function.replace("sudo ", "").replace("/etc/tableside.env", str(tmp_path / "env"))
    script = f"{function.replace('/opt/tableside/bin/tableside', 'env')}\ntableside 'GIVEN=a b'"
    seen = subprocess.check_output(["sh", "-c", script], env={"PATH": os.defpath}, text=True).splitlines()
    assert {units, "DISCORD_TOKEN=abc", "GIVEN=a b"} <= set(seen)
