"""A game that lasts three weeks, with restarts, an archived thread and a player who disappears."""

import random

import pytest

from tests.e2e.long_tables.helpers import DAY, HOUR, Ears, answer, down_for, now, said, sit, skip_to
from tests.support.club import open_club
from tests.support.playing import GAMES

THREAD_ARCHIVED = 50083


async def open_thread(club):
    await club.slash(club.people[4], "yak new")
    (pointer,) = await club.slash(club.people[4], "yak new")
    await club.press(club.people[4], pointer, "thread")
    (thread,) = club.channel.threads
    await club.slash(club.people[4], "table leave", thread)
    return thread


@pytest.mark.parametrize(
    ("game", "every_press"),
    [("yak", False), *(pytest.param(g, g == "yak", marks=pytest.mark.long) for g in GAMES)],
)
async def test_a_game_of_three_weeks_reaches_its_end(tmp_path, game, every_press):
    async with open_club(tmp_path) as club:
        thread, rng = await open_thread(club), random.Random(0)
        ada, ben, cy = await sit(club, game, 3, channel=thread)
        began, ears = now(club), Ears(club, thread)

        async def play_until(until):
            if every_press:
                return await club.play(until, channel=thread)
            return await skip_to(club, lambda sitting: sitting.match.over or until(sitting), channel=thread)

        for day in range(8):
            await club.move(rng, thread)
            await play_until(lambda sitting, day=day: sitting.table.turns > day + 1)
            await (down_for(club, DAY) if day % 3 == 0 else club.advance(DAY))

        # Discord refuses edits in an archived thread, and a new message opens it again.
        club.env.backend.get_channel(thread.id).thread_metadata.archived = True
        old = club.board(thread)
        club.env.inject_error("PATCH", f"/channels/{thread.id}/messages/*", status=400, code=THREAD_ARCHIVED)
        await club.slash(ada, "table pause", thread)
        assert (club.board(thread).id != old.id, "paused" in club.board(thread).text) == (True, True)
        await club.press(ada, club.board(thread), "resume")

        await play_until(lambda sitting: sitting.waiting == [2])
        ears.alerts()
        assert await ears.during(4 * DAY) == ["Cy"] * 3
        club.guild.remove_member(cy)
        await club.slash(ada, "table replace", thread)
        await down_for(club, 2 * DAY)
        await answer(club, ben, "Agree", thread)
        ears.alerts()

        while now(club) - began < 21 * DAY:
            await down_for(club, DAY + HOUR)
            await club.move(rng, thread)
        await play_until(lambda sitting: False)
        assert (await club.sitting(thread)).table.status == "finished"
        assert club.board(thread).controls("rematch")
        assert "Played 1," in await said(club, ada, "stats")
        assert set(ears.names()) == {"Ada", "Ben"}
        assert await ears.during(DAY) == []
