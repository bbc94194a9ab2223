import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import bot.app
from games.registry import game_class
from tests.bot.app.tools.running import tableside
from tests.support.playing import GAMES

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


@pytest.mark.parametrize(
    ("words", "module", "function", "arguments"),
    [
        ("run", "serve", "run", ()),
        ("start", "serve", "start", ()),
        ("demo", "demo", "run", (0, True)),
        ("demo --port 8123 --no-open", "demo", "run", (8123, False)),
        ("backup copy.db", "backup", "run", (Path("copy.db"),)),
    ],
)
def test_a_command_passes_on_its_arguments_and_exit_code(monkeypatch, words, module, function, arguments):
    calls = []
    body = SimpleNamespace(**{function: lambda *given: calls.append(given) or 3})
    monkeypatch.setattr(bot.app, module, body, raising=False)
    assert tableside(*words.split()).exit_code == 3
    assert calls == [arguments]


def test_help_and_self_play_workers_load_neither_discord_nor_pillow():
    script = "import sys, bot.app.cli, bot.app.tools.series; print({'discord', 'PIL'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
