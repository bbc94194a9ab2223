import pytest

from bot.tables.archive import open_archive
from bot.tables.reviews import ReviewKey
from games.ai.review.retry import view_of
from tests.e2e.coach.helpers import (
    DAY,
    is_compared,
    open_mistake,
    play_in,
    play_quickly,
    rows,
    short_game,
    start_in_dm,
    tables_of,
    try_again,
)
from tests.support.harness import open_harness
from tests.support.playing import GAMES

pytestmark = pytest.mark.long


async def records(harness):
    queries = ("tables WHERE id = 1", "turns WHERE table_id = 1", "results", "outcomes", "ratings")
    return [await rows(harness, f"SELECT * FROM {query}") for query in queries]


@pytest.mark.parametrize("game", GAMES)
async def test_a_second_try_is_compared_and_played_out_in_private_and_leaves_no_trace(tmp_path, game):
    async with open_harness(tmp_path) as harness:
        ada = harness.people[0]
        harness.close_dms()
        final = await short_game(harness, game, turns=16)
        await harness.slash(harness.people[2], f"{game} new")
        before, public = await records(harness), [each.text for each in harness.public()]
        panel = await try_again(harness, ada, final)

        *_, tried = await tables_of(harness, ada)
        verdict = (await harness.bot.services.reviews.find(ReviewKey(1, ada.id))).mistakes[0]
        if not tried.match.game.simultaneous(tried.match.state):
            assert tried.match.view(verdict.seat) == view_of(tried.match.game, verdict)
        assert [person.name for person in tried.table.people] == ["Ada"]

        await play_in(harness, ada, panel, until=lambda: is_compared(panel))
        assert "your turn in the game" in panel.text
        assert (await tables_of(harness, ada))[-1].table.turns == 2
        await harness.restart()
        await play_in(harness, ada, panel)
        assert "Game over" in panel.text
        assert not panel.controls("rematch")
        assert await records(harness) == before
        assert [each.text for each in harness.public()] == public
        (review,) = await harness.press(ada, panel, panel.control("review", "Back"))
        assert "Your costliest" in review.text


async def test_a_person_has_one_second_try_which_only_they_can_find(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.ui.timers.LONGEST_SLEEP", 1000 * DAY)
    async with open_harness(tmp_path) as harness:
        ada, ben, *_ = harness.people
        first = await try_again(harness, ada, final := await short_game(harness))
        await play_in(harness, ada, first, until=lambda: is_compared(first))
        (panel,) = await harness.press(ada, first, "try-again")
        assert first.id not in [each.id for each in harness.private(ada)]
        _, one, other = await tables_of(harness, ada)
        assert (one.table.status, other.table.status) == ("ended", "playing")
        starts = await rows(harness, "SELECT DISTINCT state FROM turns WHERE table_id > 1 AND number = 0")
        assert len(starts) == 2

        assert "Yak" not in (await harness.slash(ben, "tables"))[0].text
        (refused,) = await harness.press(ben, final, panel.control("move"))
        assert "no table that you can reach" in refused.text

        # The comparison is cut off by a restart, and the message is dismissed.
        await harness.bot.services.second_tries.close()
        await play_in(harness, ada, panel)
        assert "Comparing" in panel.text
        await harness.restart()
        await harness.delete(panel)
        await harness.advance(60)
        (listed,) = await harness.slash(ada, "games")
        (panel,) = await harness.press(ada, listed, "hand")
        assert "your turn in the game" in panel.text

        await harness.press(ada, panel, "move")
        question = await harness.press(ada, await open_mistake(harness, ada, final), "try-again")
        assert "Give up your other second try?" in question[0].text
        assert (await harness.confirm(ada, question)).controls("move")
        await harness.advance(4 * DAY)
        assert [each.table.status for each in await tables_of(harness, ada)] == ["finished", *["ended"] * 3]

        await harness.remove_bot(harness.guild)
        await harness.advance(31 * DAY)
        await harness.restart()
        assert not await rows(harness, "SELECT id FROM tables UNION SELECT table_id FROM reviews")


async def test_a_game_in_a_dm_is_reviewed_and_tried_again_there_until_forgetting(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada = harness.people[0]
        await play_in(harness, ada, game := await start_in_dm(harness, ada, "yak", display="text"))
        panel = await try_again(harness, ada, game)
        assert "Game over" in game.text
        await harness.slash_in_dm(ada, "settlement new")
        assert harness.public(ada.user.dm_channel)[-1].controls("start")
        await play_in(harness, ada, panel, until=lambda: is_compared(panel))
        assert "your turn in the game" in panel.text
        (question,) = await harness.slash_in_dm(ada, "forget-me")
        await harness.press(ada, question, "forget")
        assert not await rows(harness, "SELECT id FROM tables UNION SELECT table_id FROM reviews")


async def test_a_try_that_ends_the_game_and_cannot_be_compared_still_leads_to_its_result(
    tmp_path, monkeypatch
):
    async def failing(*_):
        raise ZeroDivisionError

    monkeypatch.setattr("bot.tables.second_tries.compare", failing)
    async with open_harness(tmp_path) as harness:
        ada = harness.people[0]
        await harness.start("settlement", humans=1, display="text")
        await play_quickly(harness, 1)
        found = await open_archive(harness.bot.services.tables, 1)
        last_turn = found.position(found.frames[-2]).state
        monkeypatch.setattr("bot.tables.second_tries.retry_state", lambda *_: last_turn)
        panel = await try_again(harness, ada, harness.board())
        await harness.press(ada, panel, next(c for c in panel.controls("move") if "pass" in c[2].lower()))
        await play_in(harness, ada, panel, until=lambda: is_compared(panel))
        assert "could not be compared" in panel.text
        await harness.press(ada, panel, panel.control("move", "See the result"))
        assert "Game over" in panel.text
