"""Players who have left the server, and tables that are put away and brought back."""

import random

import pytest

from tests.e2e.long_tables.helpers import (
    DAY,
    HOUR,
    MINUTE,
    Ears,
    confirmed,
    down_for,
    log,
    mid_turn,
    mover_and_rest,
    said,
    sit,
    skip_to,
)
from tests.support.harness import open_harness


async def test_somebody_who_has_left_the_server_is_replaced_at_once(tmp_path):
    async with open_harness(tmp_path) as harness:
        _, gone, rival = await mover_and_rest(harness, await sit(harness, humans=3))
        assert not harness.bot.intents.members
        harness.guild.remove_member(gone)
        assert await said(harness, rival, "table replace") == "Done."
        assert f"{gone.name} had left the server" in await log(harness)


async def test_the_first_reminder_finds_out_that_a_player_has_left_the_server(tmp_path):
    async with open_harness(tmp_path) as harness:
        gone, rival = await mover_and_rest(harness, await sit(harness, pace="live"))
        harness.guild.remove_member(gone)
        await harness.advance(6 * MINUTE)
        assert f"{gone.name} is no longer on this server" in harness.board().text
        (more,) = await harness.press(rival, harness.board(), "more")
        await harness.press(rival, more, "replace")
        assert await harness.up() == [rival]


async def test_an_untouched_game_gets_one_notice_is_put_away_and_comes_back_whole(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben = await sit(harness)
        before = await skip_to(harness, mid_turn)
        await harness.advance(28 * DAY)
        ears = Ears(harness)
        notices = await ears.next_after(DAY)
        assert {(each.name, "put away <t:" in each.message.text) for each in notices} == {
            ("Ada", True),
            ("Ben", True),
        }
        assert await ears.during(DAY + HOUR) == []
        assert "Put away" in await said(harness, ben, "games")
        for command in ("hand", "end", "resign"):
            assert "has been put away" in await said(harness, ada, f"table {command}")
        assert "once the game is over" in await said(harness, ada, "table export"), "its secrets still matter"

        await harness.restart()
        (games,) = await harness.slash(ada, "games")
        assert (
            "no seat"
            in (await harness.press(harness.people[4], harness.public()[-1], games.control("bring-back")))[
                0
            ].text
        )
        await harness.press(ada, games, "bring-back")
        loaded = await harness.loaded()
        assert (loaded.match.state, loaded.table.rated) == (before.match.state, True)
        assert harness.board().controls("undo")
        assert "time limit" in await said(harness, ada, "table replace")
        assert "already back" in (await harness.press(ada, games, "bring-back"))[0].text


@pytest.mark.long
async def test_a_tutorial_frees_its_channel_by_the_calendar_and_comes_back_in_a_thread(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, *_ = harness.people
        await harness.slash(ada, "yak tutorial")
        ears = Ears(harness)
        await down_for(harness, 3 * DAY + MINUTE)
        await harness.advance(MINUTE)
        (notice,) = ears.alerts()
        assert "has been put away" in notice.message.text
        assert "Your lobby is open" in await said(harness, ben, "yak new")
        lobby = harness.board()

        elsewhere = harness.guild.create_text_channel("elsewhere")
        (games,) = await harness.slash(ada, "games", elsewhere)
        assert f"<#{harness.channel.id}>" in (await harness.press(ada, games, "bring-back"))[0].text
        await harness.press(ada, notice.message, "bring-back")
        (thread,) = harness.channel.threads
        await harness.move(random.Random(0), thread)
        assert (harness.board().id, (await harness.loaded()).table.status) == (lobby.id, "lobby")


@pytest.mark.long
async def test_a_rated_game_that_is_decided_is_scored_and_not_put_away(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, _ = await sit(harness)
        await confirmed(harness, ada, "table leave")
        await down_for(harness, 31 * DAY)
        await harness.advance(MINUTE)
        assert "Ben wins" in harness.board().text
