import gzip
import os
import sqlite3
import subprocess
import sys
import tomllib
from contextlib import closing
from pathlib import Path

import pytest

from games.registry import game_class
from tests.bot.app.tools.running import tableside
from tests.support.playing import GAMES

ROOT = Path(__file__).parents[3]
GAME = GAMES[0]
OPTION = game_class(GAME).table_options[0]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (f"simulate {GAME}x", f"Did you mean '{GAME}'?"),
        (f"simulate {GAME} --seats nromal,easy", "Did you mean 'normal'?"),
        (f"simulate {GAME} --seats easy,easy,easy,easy,easy", "players, not 5"),
        (f"simulate {GAME} --seats ,", "players, not 0"),
        (f"simulate {GAME} --games 0", "--games"),
        (f"simulate {GAME} --jobs 0", "--jobs"),
        (f"simulate {GAME} --seed x", "--seed"),
        (f"simulate {GAME} --option {OPTION.name}x=1", f"Did you mean '{OPTION.name}'?"),
        (f"simulate {GAME} --option {OPTION.name}", "needs a value"),
        (f"simulate {GAME} --option {OPTION.name}=?", f"Choose from: {OPTION.values[0]}"),
        (f"simulate {GAME}" + "".join(f" --option {OPTION.name}={v}" for v in OPTION.values), "set to both"),
        (f"simulate {GAME} --components absent.toml", "cannot read the file"),
        (f"simulate {GAME} --pictures absent --language dee", "Did you mean 'de'?"),
        (f"balance {GAME} --players 9", "players, not 9"),
        (f"balance {GAME} --route ?", "unknown route"),
        (f"balance {GAME} --level norml", "Did you mean 'normal'?"),
        ("components export chess", "unknown game 'chess'"),
        ("simulat", "simulate"),
    ],
)
def test_bad_input_exits_with_2_and_the_cause(words, cause):
    result = tableside(*words.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Away from the host's own settings. tests/faults runs the bot itself, and tests/browser the demo."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setenv("TABLESIDE_DATABASE", "games.db")
    return tmp_path


@pytest.mark.parametrize(
    ("words", "settings", "said", "cause"),
    [
        ("run", "", "", "No DISCORD_TOKEN is set"),
        ("run", "DISCORD_TOKEN=ab…", "", "characters that no token has"),
        ("start", "DISCORD_TOKEN=ab…", "starting on Discord", "characters that no token has"),
        ("start", "", "starting the demo", "The demo is not installed"),
        ("demo --no-open", "", "", "The demo is not installed"),
        ("backup copy.db", "", "", "There is no database at games.db"),
        ("backup copy.db", "TABLESIDE_COMPONENTS=~no-such-user", "", "nobody's home folder"),
    ],
)
def test_a_command_that_cannot_start_exits_with_2(folder, monkeypatch, words, settings, said, cause):
    monkeypatch.setitem(sys.modules, "simcord", None)
    (folder / ".env").write_text(settings, encoding="utf-8")
    result = tableside(*words.split())
    assert result.exit_code == 2
    assert said in result.stdout
    assert cause in result.stderr
    assert [path.name for path in folder.iterdir()] == [".env"]


def test_a_backup_has_every_table_and_never_replaces_a_file(folder):
    def table_ids(name):
        with closing(sqlite3.connect(name)) as db:
            return db.execute("SELECT id FROM tables ORDER BY id").fetchall()

    (folder / "games.db").write_bytes(
        gzip.decompress((ROOT / "tests/stored/fixtures/format-1/tableside.db.gz").read_bytes())
    )
    assert tableside("backup", "copy.db").exit_code == 0
    assert table_ids("copy.db") == table_ids("games.db") != []
    again = tableside("backup", "copy.db")
    assert (again.exit_code, "already exists" in again.stderr) == (2, True)


def test_the_version_is_the_projects():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    result = tableside("--version")
    assert (result.exit_code, result.stdout) == (0, f"tableside {version}\n")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on a process's files.")
@pytest.mark.parametrize(
    "words", ["--help", f"components export {GAME}", f"components export {GAME} -o mine"]
)
def test_a_full_disk_gets_one_line_and_leaves_no_file(tmp_path, words):
    script = (
        "import resource; from bot.app.cli import main; "
        "resource.setrlimit(resource.RLIMIT_FSIZE, (9, 9)); main()"
    )
    with (tmp_path / "stdout").open("wb") as stdout:
        result = subprocess.run(
            [sys.executable, "-B", "-c", script, *words.split()],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUNBUFFERED": ""},
            stdout=stdout,
            stderr=subprocess.PIPE,
            text=True,
        )
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert result.stderr.startswith("tableside: cannot write")
    assert [path.name for path in tmp_path.iterdir()] == ["stdout"]


def test_help_and_self_play_workers_load_neither_discord_nor_pillow():
    script = "import sys, bot.app.cli, bot.app.tools.series; print({'discord', 'PIL'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


@pytest.mark.parametrize("name", ["TABLESIDE_DATABASE", "TABLESIDE_COMPONENTS"])
def test_a_path_that_the_locale_cannot_spell_is_refused_by_name(tmp_path, name):
    (tmp_path / ".env").write_text(f"{name}=würfel", encoding="utf-8")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONPATH": str(ROOT)}
    result = subprocess.run(
        [sys.executable, "-m", "bot", "backup", "copy.db"],
        cwd=tmp_path,
        env=os.environ | ascii_only | {name: ""},
        capture_output=True,
        text=True,
        check=False,
    )
    assert result.returncode == 2
    assert f"{name} has letters that this system's encoding, ascii," in result.stderr
