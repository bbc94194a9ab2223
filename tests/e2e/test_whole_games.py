"""Whole games through the real bot. Every request is checked against Discord's limits on the way."""

import pytest

from games.registry import game_class
from tests.support.club import open_club
from tests.support.playing import GAMES

long = pytest.mark.long
LOCALES = {"en": "en-US", "de": "de", "es": "es-ES"}
LATER_GAMES = [game for game in GAMES if game != "yak"]


def in_mid_turn(sitting):
    return sitting.table.turns > 6 and sitting.table.undo_depth > 0


async def check_final_message(club):
    sitting, final = await club.sitting(), club.board()
    assert sitting.table.status == "finished"
    assert final.controls("rematch")
    assert not final.controls("move")
    for score in sitting.match.game.scores(sitting.match.state):
        assert all(f" {points}" in final.text for points in score.lines.values())
        assert f": {score.total} " in final.text
    assert len(club.public()) <= sitting.table.turns + 1, "a turn adds at most one public message"
    assert [message.id for message in club.public() if message.controls()] == [final.id]


async def test_two_people_play_yak_across_a_restart_in_mid_turn(tmp_path):
    async with open_club(tmp_path) as club:
        await club.start("yak", 2, bonus_cards="on")
        before = await club.play(until=in_mid_turn)
        controls = club.board().controls()
        await club.restart()
        assert (await club.sitting()).match.state == before.match.state
        assert club.board().controls() == controls
        await club.press((await club.up())[0], club.board(), "undo")
        assert (await club.sitting()).table.undo_depth == before.table.undo_depth - 1
        await club.play()
        await check_final_message(club)


@pytest.mark.parametrize("game", LATER_GAMES)
async def test_a_round_of_each_heavier_game(tmp_path, game):
    async with open_club(tmp_path) as club:
        await club.start(game, 2)
        opening = club.board().text.splitlines()[0]
        await club.play(until=lambda sitting: "2" in club.board().text.splitlines()[0])
        assert "2" not in opening
        assert (await club.sitting()).table.status == "playing"


@long
@pytest.mark.parametrize("game", GAMES)
async def test_four_people_with_closed_dms(tmp_path, game):
    async with open_club(tmp_path) as club:
        club.close_dms()
        await club.start(game, 4)
        await club.play(until=in_mid_turn)
        await club.restart()
        await club.play()
        await check_final_message(club)


@long
@pytest.mark.parametrize("game", LATER_GAMES)
async def test_solo(tmp_path, game):
    async with open_club(tmp_path) as club:
        await club.start(game, 1)
        await club.play()
        await check_final_message(club)


@long
@pytest.mark.parametrize("game", ["yak", "bitoku"])
async def test_a_whole_game_from_the_dms_alone(tmp_path, game):
    async with open_club(tmp_path) as club:
        await club.start(game, 2)
        await club.play(by_dm=True)
        await check_final_message(club)
        assert all(len(club.dms(member)) == 1 for member in club.people[:2])


@long
@pytest.mark.parametrize("language", ["de", "es"])
@pytest.mark.parametrize("game", GAMES)
async def test_in_another_language_against_computers(tmp_path, game, language):
    options = {option.name: option.values[-1] for option in game_class(game).table_options}
    async with open_club(tmp_path) as club:
        club.locales[club.people[0].id] = LOCALES[language]
        await club.start(game, 1, ["easy", "random", "normal"], language=language, **options)
        await club.play()
        await check_final_message(club)
        assert "Game over" not in club.board().text


@long
@pytest.mark.parametrize("game", GAMES)
async def test_in_text_mode(tmp_path, game):
    async with open_club(tmp_path) as club:
        await club.start(game, 1, ["easy"], display="text")
        await club.play()
        await check_final_message(club)
        sent = [str(request.json) for request in club.env.http_requests]
        assert not any("attachment://" in body for body in sent)
