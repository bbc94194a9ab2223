import random

import pytest

from tests.e2e.coach.helpers import DAY, dm_table, play_in, rows, start_in_dm, tables_of
from tests.support.harness import open_harness
from tests.support.playing import GAMES


def kinds(message):
    return {control[0].partition(":")[0] for control in message.controls()}


def unasked(harness, since):
    """Requests that answer no interaction."""
    return [r.path for r in harness.requests[since:] if r.path.startswith(("/channels", "/users"))]


async def test_a_game_in_a_dm_is_one_message_that_outlives_a_restart_and_needs_no_open_dms(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, since = harness.people[0], len(harness.requests)
        await harness.slash(ada, "settings", dms=False)
        harness.locales[ada.id] = "de"
        await harness.slash_in_dm(ada, "yak new", display="text")
        lobby = dm_table(harness, ada)
        assert kinds(lobby) == {"start", "rules", "seat", "option"}
        assert all(value.startswith("add:") for _, value, _ in lobby.controls("seat"))
        assert "Ungewertet" in lobby.text
        await harness.press(ada, lobby, (lobby.control("seat")[0], "add:random"))
        await harness.press(ada, lobby, "start")
        await harness.restart()
        await harness.press(ada, lobby, "move")
        (loaded,) = await tables_of(harness, ada)
        assert (loaded.table.turns > 1, loaded.table.rated) == (True, False)
        assert dm_table(harness, ada).id == lobby.id
        assert not unasked(harness, since)
        assert not harness.public()


async def test_nothing_of_a_dm_shows_in_a_server_and_forgetting_deletes_it(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.tables.persistence.MAX_TABLES_A_PERSON", 1)
    monkeypatch.setattr("bot.tables.persistence.MAX_TABLES_A_SERVER", 1)
    async with open_harness(tmp_path) as harness:
        ada, ben, *_ = harness.people
        (refused,) = await harness.slash_in_dm(ada, "yak new", player2=ada.user)
        assert "In a DM you play against the computer" in refused.text
        game = await start_in_dm(harness, ada, "yak", display="text")
        await start_in_dm(harness, ben, "yak", display="text")
        (listed,) = await harness.slash(ada, "games")
        assert "no open tables here" in listed.text
        await harness.slash(ada, "yak new")
        (refused,) = await harness.press(ada, harness.board(), game.control("move"))
        assert "no table that you can reach" in refused.text
        (listed,) = await harness.slash_in_dm(ada, "games")
        assert f"channels/@me/{game.channel_id}/{game.id}) · Practice" in listed.text

        (question,) = await harness.slash_in_dm(ada, "forget-me")
        await harness.press(ada, question, "forget")
        assert not await rows(harness, "SELECT id FROM tables WHERE channel_id = ?", game.channel_id)
        assert not await rows(harness, "SELECT 1 FROM turns WHERE table_id = 1")
        assert not harness.public(ada.user.dm_channel)
        assert dm_table(harness, ben).controls("move")


@pytest.mark.long
async def test_a_new_game_replaces_a_lobby_at_once_and_a_game_only_when_asked(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada = harness.people[0]
        await harness.slash_in_dm(ada, "bitoku new")
        await harness.slash_in_dm(ada, "yak tutorial")
        closed, tutorial = harness.public(ada.user.dm_channel)
        assert not closed.controls()
        assert "🎓" in tutorial.text
        (asked,) = await harness.slash_in_dm(ada, "settlement new", language="es")
        await harness.press(ada, asked, "hand")
        _, again = harness.public(ada.user.dm_channel)
        assert again.id != tutorial.id
        assert again.controls("move")
        await harness.press(ada, asked, "afresh")
        tables = [each.table for each in await tables_of(harness, ada)]
        assert [(each.game, each.status) for each in tables] == [
            ("bitoku", "ended"),
            ("yak", "ended"),
            ("settlement", "lobby"),
        ]
        assert tables[-1].language == "es"
        assert not again.controls("move")


@pytest.mark.long
async def test_the_table_commands_work_in_a_dm_or_say_why_not(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada = harness.people[0]
        game = await start_in_dm(harness, ada, "settlement", display="text")
        for command, said in [
            ("nudge", "not waiting for anybody else"),
            ("leave", "only person"),
            ("reclaim", "already have a seat"),
            ("replace", "past the table's time limit"),
            ("export", "once the game is over"),
            ("log", "Log 1/1"),
        ]:
            (answer,) = await harness.slash_in_dm(ada, f"table {command}")
            assert said in answer.text
        (hint,) = await harness.press(ada, game, "hint")
        await harness.press(ada, hint, "move")
        await harness.slash_in_dm(ada, "table pause")
        assert not dm_table(harness, ada).controls("move")
        await harness.press(ada, dm_table(harness, ada), "resume")
        for command in ("show", "hand"):
            await harness.slash_in_dm(ada, f"table {command}")
            assert dm_table(harness, ada).controls("move")
        await harness.confirm(ada, await harness.slash_in_dm(ada, "table resign"))
        assert "Game over" in dm_table(harness, ada).text
        (exported,) = await harness.slash_in_dm(ada, "table export")
        assert b'"rated": false' in harness.upload(exported)


@pytest.mark.long
async def test_a_game_in_a_dm_alerts_nobody_and_is_put_away_and_brought_back(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.ui.timers.LONGEST_SLEEP", 1000 * DAY)
    async with open_harness(tmp_path) as harness:
        ada = harness.people[0]
        game = await start_in_dm(harness, ada, "yak", display="text")
        await harness.advance(31 * DAY)
        assert (dm_table(harness, ada).id, kinds(game)) == (game.id, {"bring-back"})
        await harness.press(ada, game, "bring-back")
        assert game.controls("move")


@pytest.mark.long
async def test_a_computers_turn_that_a_restart_cut_off_reaches_the_dm(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, rng = harness.people[0], random.Random(1)
        game = await start_in_dm(harness, ada, "settlement", display="text")
        await harness.bot.services.computers.close()
        while game.controls("move"):
            await harness.press(ada, game, rng.choice(game.controls("move")))
        assert "Waiting for" in game.text
        await harness.restart()
        await harness.advance(60)
        assert game.controls("move")


@pytest.mark.long
async def test_a_rematch_of_a_servers_game_cannot_be_opened_from_a_dm(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada = harness.people[0]
        await harness.start("yak", humans=1, computers=["random"], display="text")
        await harness.confirm(ada, await harness.slash(ada, "table resign"))
        (help_page,) = await harness.slash_in_dm(ada, "help")
        (refused,) = await harness.press(ada, help_page, harness.board().control("rematch"))
        assert "server's channels" in refused.text
        assert len(await tables_of(harness, ada)) == 1


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
async def test_a_tutorial_is_played_to_its_end_in_a_dm_and_leaves_no_record(tmp_path, game):
    async with open_harness(tmp_path) as harness:
        ada = harness.people[0]
        await harness.slash(ada, "settings", text_mode=True)
        await harness.slash_in_dm(ada, f"{game} tutorial")
        await play_in(harness, ada, message := dm_table(harness, ada))
        assert "Game over" in message.text
        for records in ("results", "outcomes", "ratings"):
            assert not await rows(harness, f"SELECT * FROM {records}")
        await harness.press(ada, message, "rematch")
        assert harness.public(ada.user.dm_channel)[-1].controls("start")
