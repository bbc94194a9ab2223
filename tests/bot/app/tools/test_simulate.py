import itertools
import json
import re
import subprocess
import sys

import pytest
from PIL import Image

from bot.app.tools import series
from games.ai.selfplay import SelfPlay
from games.registry import house_game
from rendering.registry import presenter_for
from tests.bot.app.tools.running import simulated, tableside
from tests.support.playing import GAMES

GAME = GAMES[0]


@pytest.mark.parametrize("name", GAMES)
def test_each_json_line_tells_the_game_of_its_seed_and_options(name):
    game = house_game(name)
    options = {option.name: option.values[-1] for option in game.table_options}
    typed = [word for key, value in options.items() for word in ("--option", f"{key}={value}".upper())]
    first, second = simulated(name, "random, Random", "--games", 2, "--seed", 7, *typed)
    play = SelfPlay(game, ["random"] * 2, options, 8)
    state = play.finish().state
    seats = [
        {
            "player": "random",
            "score": sum(score.lines.values()),
            "lines": score.lines,
            **game.report(state, i),
        }
        for i, score in enumerate(game.scores(state))
    ]
    expected = {"seed": 8, "decisions": play.decisions, "winners": game.winners(state), "seats": seats}
    assert first["seed"] == 7
    assert second == json.loads(json.dumps(expected))


def test_workers_give_the_same_lines_in_the_same_order_and_progress_goes_to_stderr():
    words = ["simulate", GAME, "--seats", "random,random", "--games", "20", "--json"]
    spread = subprocess.run(
        [sys.executable, "-m", "bot", *words, "--jobs", "2"], capture_output=True, text=True
    )
    assert (spread.returncode, spread.stdout) == (0, tableside(*words, "--jobs", 1).stdout)
    assert spread.stderr.splitlines()[-1] == "Played 20/20"


def test_a_reader_that_leaves_early_ends_the_run_without_a_traceback():
    words = ["simulate", GAME, "--seats", "random,random", "--games", "9999", "--json", "--jobs", "2"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-m", "bot", *words], text=True, **pipes) as process:
        assert json.loads(process.stdout.readline())["seed"] == 0
        process.stdout.close()
        complaints = process.stderr.read()
    assert "Traceback" not in complaints
    assert "9999/9999" not in complaints


def test_rotation_gives_a_player_every_seat_and_the_summary_counts_wins_by_name():
    words = ("--games", 3, "--rotate")
    games = simulated(GAME, "easy,random,random", *words)
    places = [[seat["player"] for seat in game["seats"]].index("easy") for game in games]
    assert places == [0, 1, 2]
    wins = sum((at in game["winners"]) / len(game["winners"]) for at, game in zip(places, games, strict=True))
    mean = sum(game["seats"][at]["score"] for at, game in zip(places, games, strict=True)) / 3
    summary = tableside("simulate", GAME, "--seats", "easy,random,random", "--jobs", 1, *words).stdout
    assert re.search(rf"easy +{wins:g} +{wins / 3:.1%} \(.*\) +{mean:.1f} ± ", summary)
    assert "random (2 seats)" in summary
    assert re.search(r"easy +\d+ +[\d.]+ ms +[\d.]+ ms", summary)


@pytest.mark.long
def test_a_review_adds_each_seats_loss_and_changes_nothing_else():
    (plain,), (reviewed,) = (
        simulated(GAME, "random,normal", "--games", 1, *more) for more in ((), ("--review",))
    )
    careless, careful = (seat.pop("loss") for seat in reviewed["seats"])
    assert careless > careful >= 0
    assert reviewed == plain
    summary = tableside("simulate", GAME, "--seats", "random,normal", "--games", 1, "--review").stdout
    assert re.search(rf"loss.*random +{careless:.2f}", summary, re.DOTALL)


def test_cpu_time_is_put_down_to_the_seat_and_turn_that_used_it(monkeypatch):
    monkeypatch.setattr(series.time, "process_time", itertools.count().__next__)
    games = series.Series.of(house_game(GAME), ["random"] * 2, {}, 0, 1)
    outcome, thinking, _ = series.play_timed(games, 0)
    movers = [seat for seat, _, _ in games.begin(0).moves()]
    assert [sum(spent) for spent in thinking] == [movers.count(0), movers.count(1)]
    assert sum(len(spent) for spent in thinking) < outcome.decisions
    assert all(1 < max(spent) < sum(spent) for spent in thinking)


def test_pictures_show_every_page_at_the_start_middle_and_end(tmp_path):
    simulated(GAME, "random,random", "--games", 1, "--pictures", tmp_path / "new")
    game = house_game(GAME)
    end = SelfPlay(game, ["random"] * 2, {}, 0).finish().view(None)
    pages = presenter_for(game, "en", ("a", "b")).pages(end)
    files = {file.stem: file for file in (tmp_path / "new").iterdir()}
    assert {f"end-{page.key}" for page in pages} <= set(files)
    assert len({files[f"{stage}-{pages[0].key}"].read_bytes() for stage in ("start", "middle", "end")}) == 3
    with Image.open(files[f"end-{pages[0].key}"]) as picture:
        assert picture.format == "PNG"


def test_a_file_is_no_place_for_pictures(tmp_path):
    (tmp_path / "file").touch()
    result = tableside("simulate", GAME, "--pictures", tmp_path / "file")
    assert result.exit_code == 2
    assert "not a folder" in result.stderr
