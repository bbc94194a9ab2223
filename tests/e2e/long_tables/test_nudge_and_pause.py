from datetime import UTC, datetime

from tests.e2e.long_tables.helpers import DAY, HOUR, MINUTE, Ears, log, mover_and_rest, now, said, sit
from tests.support.club import open_club


async def test_a_nudge_reaches_who_is_up_and_is_limited_for_the_whole_table(tmp_path):
    async with open_club(tmp_path) as club:
        mover, second, third = await mover_and_rest(club, await sit(club, humans=3))
        ears = Ears(club)
        assert "not waiting for anybody else" in await said(club, mover, "table nudge")
        (more,) = await club.press(second, club.board(), "more")
        await club.press(second, more, "nudge")
        (alert,) = ears.alerts()
        assert (alert.name, "waiting for you" in alert.message.text) == (mover.name, True)
        assert "240 min" in await said(club, second, "table nudge")
        await club.restart()
        await club.advance(3 * HOUR)
        assert "60 min" in await said(club, third, "table nudge")
        assert await ears.during(HOUR) == []
        await club.slash(third, "table nudge")
        assert ears.names() == [mover.name]


async def test_a_nudge_in_quiet_hours_arrives_when_they_end(tmp_path):
    async with open_club(tmp_path) as club:
        await club.advance(HOUR - now(club) % HOUR)
        mover, rival = await mover_and_rest(club, await sit(club))
        hour = datetime.fromtimestamp(now(club), UTC).hour
        await club.slash(mover, "settings", quiet_from=hour, quiet_until=(hour + 2) % 24, reminders=0)
        ears = Ears(club)
        assert "quiet hours" in await said(club, rival, "table nudge")
        assert [alert.name for alert in await ears.next_after(2 * HOUR)] == [mover.name]
        assert await ears.during(DAY) == []


async def test_a_pause_stops_moves_reminders_and_the_time_limit(tmp_path):
    async with open_club(tmp_path) as club:
        mover, rival = await mover_and_rest(club, await sit(club, pace="live"))
        ears, move = Ears(club), club.board().control("move")
        await club.slash(rival, "table pause")
        assert "paused" in club.board().text
        assert not club.board().controls("move")
        assert "paused" in (await club.press(mover, club.board(), move))[0].text
        await club.restart()
        assert await ears.during(5 * HOUR) == []
        for command in ("nudge", "pause"):
            assert "is paused" in await said(club, rival, f"table {command}")

        await club.press(rival, club.board(), "resume")
        assert ears.names() == [mover.name]
        assert "past the table's time limit" in await said(club, rival, "table replace")
        assert "not paused" in await said(club, rival, "table resume")
        assert [alert.name for alert in await ears.next_after(5 * MINUTE)] == [mover.name]
        lines = await log(club)
        assert f"{rival.name} paused" in lines
        assert f"{rival.name} resumed" in lines
        await club.press(mover, club.board(), "move")
        assert (await club.sitting()).table.seats[(await club.sitting()).table.seat_of(mover.id)].moved_in


async def test_computers_wait_during_a_pause(tmp_path):
    async with open_club(tmp_path) as club:
        mover, rival = await mover_and_rest(club, await sit(club))
        await club.slash(rival, "table pause")
        before = (await club.sitting()).match.state
        await club.slash(mover, "table leave")
        await club.advance(HOUR)
        assert (await club.sitting()).match.state == before
        await club.slash(rival, "table resume")
        assert await club.up() == [rival]
