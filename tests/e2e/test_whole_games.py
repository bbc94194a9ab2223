"""Whole games through the real bot. Every request is checked against Discord's limits on the way."""

import pytest

from games.registry import game_class
from tests.support.harness import open_harness
from tests.support.limits import GALLERY
from tests.support.playing import GAMES

long = pytest.mark.long
LOCALES = {"en": "en-US", "de": "de", "es": "es-ES"}
LATER_GAMES = [game for game in GAMES if game != "yak"]


def in_mid_turn(loaded):
    return loaded.table.turns > 6 and loaded.table.undo_depth > 0


async def check_final_message(harness):
    loaded, final = await harness.loaded(), harness.board()
    assert loaded.table.status == "finished"
    assert final.controls("rematch")
    assert not final.controls("move")
    for score in loaded.match.game.scores(loaded.match.state):
        assert all(f" {points}" in final.text for points in score.lines.values())
        assert f": {score.total} " in final.text
    if final.alt:
        under = final.parts[[part["type"] for part in final.parts].index(GALLERY) + 1]["content"]
        assert "🏆" in under or (len(loaded.table.seats) == 1 and "No win this time" in under)
        assert under.count("\n-# ") <= 2, "only the footnotes"
    assert len(harness.public()) <= loaded.table.turns + 1, "a turn adds at most one public message"
    assert [message.id for message in harness.public() if message.controls()] == [final.id]


async def test_two_people_play_yak_across_a_restart_in_mid_turn(tmp_path):
    async with open_harness(tmp_path) as harness:
        await harness.start("yak", 2, bonus_cards="on")
        before = await harness.play(until=in_mid_turn)
        controls = harness.board().controls()
        await harness.restart()
        assert (await harness.loaded()).match.state == before.match.state
        assert harness.board().controls() == controls
        await harness.press((await harness.up())[0], harness.board(), "undo")
        assert (await harness.loaded()).table.undo_depth == before.table.undo_depth - 1
        await harness.play()
        await check_final_message(harness)


@pytest.mark.parametrize("game", LATER_GAMES)
async def test_a_round_of_each_heavier_game(tmp_path, game):
    async with open_harness(tmp_path) as harness:
        await harness.start(game, 2)
        opening = harness.board().text.splitlines()[0]
        await harness.play(until=lambda loaded: "2" in harness.board().text.splitlines()[0])
        assert "2" not in opening
        assert (await harness.loaded()).table.status == "playing"


@long
@pytest.mark.parametrize("game", GAMES)
async def test_four_people_with_closed_dms(tmp_path, game):
    async with open_harness(tmp_path) as harness:
        harness.close_dms()
        await harness.start(game, 4)
        await harness.play(until=in_mid_turn)
        await harness.restart()
        await harness.play()
        await check_final_message(harness)


@long
@pytest.mark.parametrize("game", LATER_GAMES)
async def test_solo(tmp_path, game):
    async with open_harness(tmp_path) as harness:
        await harness.start(game, 1)
        await harness.play()
        await check_final_message(harness)


@long
@pytest.mark.parametrize("game", ["yak", "bitoku"])
async def test_a_whole_game_from_the_dms_alone(tmp_path, game):
    async with open_harness(tmp_path) as harness:
        await harness.start(game, 2)
        await harness.play(by_dm=True)
        await check_final_message(harness)
        assert all(len(harness.dms(member)) == 1 for member in harness.people[:2])


@long
@pytest.mark.parametrize("language", ["de", "es"])
@pytest.mark.parametrize("game", GAMES)
async def test_in_another_language_against_computers(tmp_path, game, language):
    options = {option.name: option.values[-1] for option in game_class(game).table_options}
    async with open_harness(tmp_path) as harness:
        harness.locales[harness.people[0].id] = LOCALES[language]
        await harness.start(game, 1, ["easy", "random", "normal"], language=language, **options)
        await harness.play()
        await check_final_message(harness)
        assert "Game over" not in harness.board().text


@long
@pytest.mark.parametrize("game", GAMES)
async def test_in_text_mode(tmp_path, game):
    async with open_harness(tmp_path) as harness:
        await harness.start(game, 1, ["easy"], display="text")
        await harness.play()
        await check_final_message(harness)
        sent = [str(request.json) for request in harness.env.http_requests]
        assert not any("attachment://" in body for body in sent)
