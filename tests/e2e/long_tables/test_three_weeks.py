"""A game that lasts three weeks, with restarts, an archived thread and a player who disappears."""

import random

import pytest

from tests.e2e.long_tables.helpers import DAY, HOUR, Ears, down_for, now, said, sit, skip_to
from tests.support.harness import open_harness
from tests.support.playing import GAMES

THREAD_ARCHIVED = 50083


async def open_thread(harness):
    await harness.slash(harness.people[4], "yak new")
    (pointer,) = await harness.slash(harness.people[4], "yak new")
    await harness.press(harness.people[4], pointer, "thread")
    (thread,) = harness.channel.threads
    await harness.slash(harness.people[4], "table leave", thread)
    return thread


@pytest.mark.parametrize(
    ("game", "every_press"),
    [("yak", False), *(pytest.param(g, g == "yak", marks=pytest.mark.long) for g in GAMES)],
)
async def test_a_game_of_three_weeks_reaches_its_end(tmp_path, game, every_press):
    async with open_harness(tmp_path) as harness:
        thread, rng = await open_thread(harness), random.Random(0)
        ada, ben, cy = await sit(harness, game, 3, channel=thread)
        began, ears = now(harness), Ears(harness, thread)

        async def play_until(until):
            if every_press:
                return await harness.play(until, channel=thread)
            return await skip_to(harness, lambda loaded: loaded.match.over or until(loaded), channel=thread)

        for day in range(8):
            await harness.move(rng, thread)
            await play_until(lambda loaded, day=day: loaded.table.turns > day + 1)
            await (down_for(harness, DAY) if day % 3 == 0 else harness.advance(DAY))

        # Discord refuses edits in an archived thread, and a new message opens it again.
        harness.archive(thread)
        old = harness.board(thread)
        harness.env.inject_error(
            "PATCH", f"/channels/{thread.id}/messages/*", status=400, code=THREAD_ARCHIVED
        )
        await harness.slash(ada, "table pause", thread)
        assert (harness.board(thread).id != old.id, "paused" in harness.board(thread).text) == (True, True)
        await harness.press(ada, harness.board(thread), "resume")

        await play_until(lambda loaded: loaded.waiting == [2])
        ears.alerts()
        assert await ears.during(4 * DAY) == ["Cy"] * 3
        harness.guild.remove_member(cy)
        await harness.slash(ben, "table replace", thread)
        await down_for(harness, 2 * DAY)
        ears.alerts()

        while now(harness) - began < 21 * DAY:
            await down_for(harness, DAY + HOUR)
            await harness.move(rng, thread)
        await play_until(lambda loaded: False)
        assert (await harness.loaded(thread)).table.status == "finished"
        assert harness.board(thread).controls("rematch")
        assert "Played 1," in await said(harness, ada, "stats")
        assert set(ears.names()) == {"Ada", "Ben"}
        assert await ears.during(DAY) == []
