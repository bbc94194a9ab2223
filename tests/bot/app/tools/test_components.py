import os
import re
import subprocess
import sys
from operator import itemgetter

import openpyxl
import pytest

from bot.app.tools import check, trials
from games.ai.selfplay import SelfPlay
from games.core import Decision
from games.registry import game_class, house_game, house_text
from rendering.kit.canvas import Canvas
from rendering.registry import presenter_class
from rendering.words import in_english
from tests.bot.app.tools.running import simulated, tableside
from tests.games.sets.editing import richer_sets
from tests.games.sets.workbooks import setting
from tests.support.playing import GAMES

GAME = GAMES[0]


def test_export_is_utf_8_whatever_the_consoles_code_page():
    command = [sys.executable, "-m", "bot", "components", "export", GAME]
    exported = subprocess.check_output(command, env={**os.environ, "PYTHONIOENCODING": "cp1252"})
    assert not exported.isascii()
    assert exported.decode() == house_text(GAME)


def test_export_never_overwrites_a_file(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text("an evening's typing")
    assert tableside("components", "export", GAME, "-o", file).exit_code == 2
    assert file.read_text() == "an evening's typing"


@pytest.mark.parametrize("name", GAMES)
def test_an_exported_set_plays_like_the_house_set_until_it_is_edited(name, tmp_path):
    file = tmp_path / "mine.toml"
    tableside("components", "export", name, "--output", file)

    def played(*words):
        return simulated(name, "random,random", "--games", 1, *words)

    def played_with(data):
        file.write_bytes(data)
        return played("--components", file)

    house = played()
    assert played("--components", file) == house
    assert any(played_with(edited) != house for edited in richer_sets(name))


def test_an_edited_score_is_the_one_that_is_paid(tmp_path):
    file = tmp_path / "mine.toml"
    tableside("components", "export", "yak", "--output", file)
    stupa = house_game("yak").components.scoring.stupa
    file.write_bytes(file.read_bytes().replace(b"stupa = %d" % stupa, b"Stupa = 19"))
    [game] = simulated("yak", "random,random", "--games", 1, "--components", file)
    assert sorted(seat["lines"]["stupa"] for seat in game["seats"]) == [0, 19]


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_the_house_set_passes_its_check(name, tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text(house_text(name), encoding="utf-8-sig")
    result = tableside("components", "check", name, file, "--games", 1, "--jobs", 1)
    assert result.exit_code == 0
    assert f"can be played: {len(game_class(name).player_counts)} test games" in result.stdout
    assert "Every text fits" in result.stdout


def test_a_bad_file_is_refused_with_its_line(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text("\n\n[oops\n")
    result = tableside("components", "check", GAME, file)
    assert result.exit_code == 2
    assert f"{file} cannot be used:\n  line 3: expected ]" in result.stderr


def test_a_test_game_that_fails_is_reported_without_a_traceback(tmp_path, monkeypatch):
    file = tmp_path / "mine.toml"
    file.write_text(house_text(GAME), encoding="utf-8")
    monkeypatch.setattr(check, "_trials", lambda *_: [("the test game", [].pop)])
    result = tableside("components", "check", GAME, file)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "the test game failed: IndexError" in result.stderr


def test_a_game_that_goes_on_too_long_is_stopped(monkeypatch):
    monkeypatch.setattr(trials, "MAX_DECISIONS", 10)
    with pytest.raises(trials.Unplayable) as failure:
        trials.play_out(SelfPlay(house_game(GAME), ["random"] * 2, {}, 0))
    assert "still going after 10 decisions" in in_english(failure.value.cause)


def test_a_dead_end_is_named(monkeypatch):
    monkeypatch.setattr(game_class(GAME), "decision", lambda *_: Decision("stuck", ()))
    with pytest.raises(trials.Unplayable) as failure:
        trials.play_out(SelfPlay(house_game(GAME), ["random"] * 2, {}, 0))
    assert "no legal move" in in_english(failure.value.cause)


def test_a_name_that_the_font_cannot_draw_is_a_warning_that_names_its_card(tmp_path, monkeypatch):
    file = tmp_path / "mine.toml"
    file.write_text(re.sub(r'\ben = "[^"]*"', 'en = "山"', house_text(GAME), count=1), encoding="utf-8")
    every_trial = check._trials
    monkeypatch.setattr(check, "_trials", lambda *given: itemgetter(1, -3)(list(every_trial(*given))))
    result = tableside("components", "check", GAME, file, "--games", 2, "--jobs", 1)
    assert result.exit_code == 0
    assert re.search("the card '.*': no glyph for '山'", result.stdout)


def test_text_that_does_not_fit_a_board_is_reported_with_its_page(monkeypatch):
    drawn = []

    def draw(_, view, page, focus):
        drawn.append(page)
        canvas = Canvas(40, "#fff")
        canvas.text("far too long", 0, 20, width=30)
        return canvas

    monkeypatch.setattr(presenter_class(GAME), "draw", draw)
    misfits = trials.try_game(trials.trial_series(house_game(GAME), 2, 2), "de", drawn=True)
    assert drawn
    assert list(map(in_english, misfits)) == [
        f"the picture '{page}' (de): cut short: 'far too long'" for page in drawn
    ]


def test_a_workbook_is_exported_edited_and_played(tmp_path):
    file = tmp_path / "Mine.XLSX"
    assert tableside("components", "export", "yak", "--output", file).exit_code == 0
    book = openpyxl.load_workbook(file)
    setting(book["scoring"], "stupa").value = "19"
    book.save(file)
    [game] = simulated("yak", "random,random", "--games", 1, "--components", file)
    assert sorted(seat["lines"]["stupa"] for seat in game["seats"]) == [0, 19]


def test_the_first_edition_stays_on_offer(tmp_path):
    file = tmp_path / "first.toml"
    tableside("components", "export", GAME, "--edition", 1, "-o", file)
    assert file.read_text(encoding="utf-8") == house_text(GAME, 1)
    by_name, by_file = (
        simulated(GAME, "random,random", "--games", 1, "--components", x) for x in ("house-1", file)
    )
    assert by_name == by_file
    refused = tableside("simulate", GAME, "--components", "house-99")
    assert (refused.exit_code, "has no edition 99" in refused.stderr) == (2, True)


def test_check_tells_what_is_still_ours_and_saves_a_proof(tmp_path, monkeypatch):
    file, folder = tmp_path / "mine.toml", tmp_path / "proof"
    file.write_text('based_on = "house-1"\n[scoring]\nstupa = 9')
    monkeypatch.setattr(check, "_trials", lambda *_: [("nothing", list)])
    result = tableside("components", "check", "yak", file, "--proof", folder)
    assert "based on edition 1 of the house set" in result.stdout
    assert "These values are still ours:\n  scoring: groups, food_per_point\n" in result.stdout
    assert (folder / "yak-proof-1.png").read_bytes().startswith(b"\x89PNG")
    assert (
        "it is a file, not a folder" in tableside("components", "check", "yak", file, "--proof", file).stderr
    )
