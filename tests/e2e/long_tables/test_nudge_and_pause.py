from datetime import UTC, datetime

from tests.e2e.long_tables.helpers import (
    DAY,
    HOUR,
    MINUTE,
    Ears,
    answer,
    confirmed,
    log,
    mover_and_rest,
    now,
    said,
    sit,
)
from tests.support.harness import open_harness


async def test_a_nudge_reaches_who_is_up_and_is_limited_for_the_whole_table(tmp_path):
    async with open_harness(tmp_path) as harness:
        mover, second, third = await mover_and_rest(harness, await sit(harness, humans=3))
        ears = Ears(harness)
        assert "not waiting for anybody else" in await said(harness, mover, "table nudge")
        (more,) = await harness.press(second, harness.board(), "more")
        await harness.press(second, more, "nudge")
        (alert,) = ears.alerts()
        assert (alert.name, "waiting for you" in alert.message.text) == (mover.name, True)
        assert "240 min" in await said(harness, second, "table nudge")
        await harness.restart()
        await harness.advance(3 * HOUR)
        assert "60 min" in await said(harness, third, "table nudge")
        assert await ears.during(HOUR) == []
        await harness.slash(third, "table nudge")
        assert ears.names() == [mover.name]


async def test_a_nudge_in_quiet_hours_arrives_when_they_end(tmp_path):
    async with open_harness(tmp_path) as harness:
        await harness.advance(HOUR - now(harness) % HOUR)
        mover, rival = await mover_and_rest(harness, await sit(harness))
        hour = datetime.fromtimestamp(now(harness), UTC).hour
        await harness.slash(mover, "settings", quiet_from=hour, quiet_until=(hour + 2) % 24, reminders=0)
        ears = Ears(harness)
        assert "quiet hours" in await said(harness, rival, "table nudge")
        assert [alert.name for alert in await ears.next_after(2 * HOUR)] == [mover.name]
        assert await ears.during(DAY) == []


async def test_an_agreed_pause_stops_moves_reminders_and_the_time_limit(tmp_path):
    async with open_harness(tmp_path) as harness:
        mover, rival = await mover_and_rest(harness, await sit(harness, pace="live"))
        ears, move = Ears(harness), harness.board().control("move")
        await harness.slash(rival, "table pause")
        await answer(harness, mover, "Agree")
        assert "paused" in harness.board().text
        assert not harness.board().controls("move")
        assert "paused" in (await harness.press(mover, harness.board(), move))[0].text
        await harness.restart()
        assert await ears.during(5 * HOUR) == []
        for command in ("nudge", "pause"):
            assert "is paused" in await said(harness, rival, f"table {command}")

        await harness.press(rival, harness.board(), "resume")
        assert ears.names() == [mover.name]
        assert "past the table's time limit" in await said(harness, rival, "table replace")
        assert "not paused" in await said(harness, rival, "table resume")
        assert [alert.name for alert in await ears.next_after(5 * MINUTE)] == [mover.name]
        lines = await log(harness)
        assert f"{rival.name} paused" in lines
        assert f"{rival.name} resumed" in lines
        await harness.press(mover, harness.board(), "move")
        assert (await harness.loaded()).table.seats[(await harness.loaded()).table.seat_of(mover.id)].moved_in


async def test_computers_wait_during_a_pause(tmp_path):
    async with open_harness(tmp_path) as harness:
        mover, rival = await mover_and_rest(harness, await sit(harness))
        await harness.slash(rival, "table pause")
        before = (await harness.loaded()).match.state
        await confirmed(harness, mover, "table leave")
        await harness.advance(HOUR)
        assert (await harness.loaded()).match.state == before
        await harness.slash(rival, "table resume")
        assert await harness.up() == [rival]
