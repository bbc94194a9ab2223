import sys
from pathlib import Path

import pytest

from bot.app.settings import BadSettings, load_settings


@pytest.fixture(autouse=True)
def clean_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "TABLESIDE_DATABASE"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize(
    "line",
    [
        "DISCORD_TOKEN=abc.def",
        'DISCORD_TOKEN="abc.def"',
        "discord_token = 'abc.def'  ",
        "export DISCORD_TOKEN=“abc.def”",
        "DISCORD_TOKEN=Bot abc.def # the bot's",
    ],
)
def test_an_env_file_is_read_however_it_was_saved(line, encoding):
    Path(".env").write_bytes(f"{line}\r\nTABLESIDE_DATABASE=games.db\r\nOTHER=1\r\n".encode(encoding))
    settings = load_settings()
    assert (settings.token, settings.tableside_database) == ("abc.def", Path("games.db"))
    assert "abc.def" not in repr(settings)


def test_the_environment_wins_and_may_carry_quotes(monkeypatch):
    Path(".env").write_text("DISCORD_TOKEN=old")
    monkeypatch.setenv("DISCORD_TOKEN", '"new" ')
    assert load_settings().token == "new"


def test_another_encoding_is_named():
    Path(".env").write_bytes("TABLESIDE_DATABASE=größe.db".encode("cp1252"))
    with pytest.raises(BadSettings, match="UTF-8"):
        load_settings()


def test_an_empty_value_or_a_folder_named_env_sets_nothing(monkeypatch):
    Path(".env").mkdir()
    default = load_settings()
    Path(".env").rmdir()
    Path(".env").write_text("TABLESIDE_DATABASE=\rDISCORD_TOKEN=abc\r")
    monkeypatch.setenv("DISCORD_TOKEN", "")
    assert (load_settings().tableside_database, load_settings().token) == (default.tableside_database, "abc")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows guesses a home folder for any name.")
@pytest.mark.parametrize("name", ["TABLESIDE_DATABASE", "TABLESIDE_COMPONENTS"])
def test_a_tilde_without_its_slash_is_named(monkeypatch, name):
    monkeypatch.setenv(name, "~tableside.db")
    with pytest.raises(BadSettings, match=f"{name} starts with '~tableside.db'.*Write ~/"):
        load_settings()
