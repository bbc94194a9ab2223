"""Each reminder goes once to the right person, backs off, stops, and keeps out of their quiet hours."""

import random
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.e2e.long_tables.helpers import (
    DAY,
    HOUR,
    MINUTE,
    Ears,
    begin_a_turn,
    down_for,
    mover_and_rest,
    now,
    one_is_up,
    said,
    sit,
    skip_to,
)
from tests.support.harness import open_harness

BERLIN = ZoneInfo("Europe/Berlin")


@pytest.mark.parametrize(("pace", "first"), [("live", 5 * MINUTE), ("relaxed", 12 * HOUR)])
async def test_reminders_follow_the_pace_back_off_and_stop(tmp_path, pace, first):
    async with open_harness(tmp_path) as harness:
        mover, _ = await mover_and_rest(harness, await sit(harness, pace=pace))
        ears, texts = Ears(harness), []
        for gap in (first, 2 * first - 10, 4 * first - 10, 8 * first - 10):
            (alert,) = await ears.next_after(gap)
            assert (alert.name, alert.where) == (mover.name, "channel")
            texts.append(alert.message.text)
        assert all("your turn in Yak" in text and f"/{harness.board().id})" in text for text in texts)
        assert ["time limit" in text for text in (texts[0], texts[-1])] == [False, True]
        await down_for(harness, 20 * DAY)
        assert await ears.during(HOUR) == []


async def test_only_those_who_have_not_chosen_are_reminded(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, _ = await sit(harness, humans=3, pace="live")
        await harness.press(ben, harness.board(), "move")
        ears = Ears(harness)
        assert await ears.during(6 * MINUTE) == ["Ada", "Cy"]
        await harness.press(ada, harness.board(), "move")
        assert await ears.during(10 * MINUTE) == ["Cy"]


async def test_each_person_has_their_own_ping_style_and_interval(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, cy, dee = await sit(harness, humans=4)
        assert "after 15 minutes" in await said(harness, ada, "settings", ping="dm", reminders=15)
        await harness.slash(ben, "settings", reminders=60)
        await harness.slash(cy, "settings", ping="none")
        await harness.slash(dee, "settings", reminders=0)
        ears = Ears(harness)
        (alert,) = await ears.next_after(15 * MINUTE)
        assert (alert.name, alert.where) == ("Ada", "dm")
        (hand,) = await harness.press(ada, alert.message, "hand")
        await harness.press(ada, hand, "move")
        (alert,) = await ears.next_after(45 * MINUTE - 10)
        assert (alert.name, alert.where) == ("Ben", "channel")
        assert set(await ears.during(DAY)) == {"Ben"}


@pytest.mark.parametrize(("style", "places"), [("channel", ["channel"]), ("dm", ["dm"]), ("none", [])])
async def test_a_new_turn_is_told_once_in_the_persons_style(tmp_path, style, places):
    async with open_harness(tmp_path) as harness:
        for member in await sit(harness):
            await harness.slash(member, "settings", ping=style)
        ears = Ears(harness)
        await skip_to(harness, one_is_up)
        (mover,) = await harness.up()
        assert [(each.name, each.where) for each in ears.alerts()] == [(mover.name, at) for at in places]


async def test_with_closed_dms_a_reminder_comes_in_the_channel(tmp_path):
    async with open_harness(tmp_path) as harness:
        harness.close_dms()
        mover, _ = await mover_and_rest(harness, await sit(harness, pace="live"))
        await harness.slash(mover, "settings", ping="dm")
        (alert,) = await Ears(harness).next_after(5 * MINUTE)
        assert (alert.name, alert.where) == (mover.name, "channel")


async def test_a_turn_that_begins_in_quiet_hours_is_told_when_they_end(tmp_path):
    async with open_harness(tmp_path) as harness:
        await harness.advance(HOUR - now(harness) % HOUR)
        # Kathmandu is 5:45 ahead, so its hours end at a quarter past ours.
        hour = datetime.fromtimestamp(now(harness), ZoneInfo("Asia/Kathmandu")).hour
        for member in harness.people[:2]:
            quiet = {"quiet_from": hour, "quiet_until": (hour + 3) % 24}
            assert "Asia/Kathmandu" in await said(
                harness, member, "settings", time_zone=" kathmandu", **quiet
            )
        ears = Ears(harness)
        mover, _ = await mover_and_rest(harness, await sit(harness, pace="live"))
        assert [alert.name for alert in await ears.next_after(2 * HOUR + 15 * MINUTE)] == [mover.name]
        assert [alert.name for alert in await ears.next_after(5 * MINUTE - 10)] == [mover.name]


@pytest.mark.parametrize(("month", "hours"), [(3, 10), (10, 12)])
async def test_quiet_hours_follow_a_clock_change(tmp_path, month, hours):
    """From 21:00 to 08:00 is an hour shorter in the night that summer time begins, and longer as it ends."""
    async with open_harness(tmp_path) as harness:
        last = datetime(datetime.fromtimestamp(now(harness), UTC).year + 1, month, 31, 21, tzinfo=BERLIN)
        eve = last - timedelta(days=(last.weekday() + 1) % 7 + 1)
        await down_for(harness, eve.timestamp() - now(harness))
        mover, _ = await mover_and_rest(harness, await sit(harness))
        await harness.slash(
            mover, "settings", time_zone="Europe/Berlin", quiet_from=22, quiet_until=8, reminders=240
        )
        assert [alert.name for alert in await Ears(harness).next_after(hours * HOUR)] == [mover.name]
        assert datetime.fromtimestamp(now(harness), BERLIN).strftime("%a %H:%M") == "Sun 08:00"


async def test_an_unknown_time_zone_gets_the_nearest_and_changes_nothing(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada = harness.people[0]
        assert "Europe/Berlin" in await said(harness, ada, "settings", time_zone="Berlim", ping="none")
        await harness.restart()
        assert "a ping in the channel" in await said(harness, ada, "settings")


async def test_a_restart_neither_repeats_a_reminder_nor_loses_one(tmp_path):
    async with open_harness(tmp_path) as harness:
        mover, _ = await mover_and_rest(harness, await sit(harness, pace="live"))
        ears = Ears(harness)
        await harness.advance(2 * MINUTE)
        await harness.restart()
        assert len(await ears.next_after(3 * MINUTE)) == 1
        await harness.restart()
        assert await ears.during(5 * MINUTE) == []
        await down_for(harness, DAY)
        assert await ears.during(MINUTE) == [mover.name], "one for all that fell due meanwhile"


async def test_a_reminder_that_fell_due_while_the_bot_was_off_waits_for_quiet_hours_to_end(tmp_path):
    async with open_harness(tmp_path) as harness:
        await harness.advance(HOUR - now(harness) % HOUR)
        mover, _ = await mover_and_rest(harness, await sit(harness, pace="live"))
        hour = datetime.fromtimestamp(now(harness), UTC).hour
        await harness.slash(mover, "settings", quiet_from=(hour + 1) % 24, quiet_until=(hour + 3) % 24)
        ears = Ears(harness)
        await down_for(harness, 2 * HOUR)
        assert [alert.name for alert in await ears.next_after(HOUR)] == [mover.name]


async def test_an_unfinished_turn_is_recalled_once_after_a_minute_also_across_an_undo(tmp_path):
    async with open_harness(tmp_path) as harness:
        await sit(harness)
        mover, ears = await begin_a_turn(harness), Ears(harness)
        assert await ears.during(40) == []
        await harness.press(mover, harness.board(), "undo")
        (alert,) = await ears.next_after(MINUTE)
        assert (alert.name, "not finished" in alert.message.text) == (mover.name, True)
        await harness.press(mover, harness.board(), "move")
        await harness.restart()
        (alert,) = await ears.next_after(12 * HOUR)
        assert (alert.name, "your turn" in alert.message.text) == (mover.name, True)


async def test_who_wants_no_reminders_gets_none_for_an_unfinished_turn(tmp_path):
    async with open_harness(tmp_path) as harness:
        await sit(harness)
        await harness.slash(await begin_a_turn(harness), "settings", reminders=0)
        assert await Ears(harness).during(HOUR) == []


async def test_a_finished_turn_takes_its_reminders_with_it(tmp_path):
    async with open_harness(tmp_path) as harness:
        mover, rival = await mover_and_rest(harness, await sit(harness, pace="live"))
        await harness.advance(4 * MINUTE)
        while await harness.up() == [mover]:
            await harness.move(random.Random(0))
        assert [alert.name for alert in await Ears(harness).next_after(5 * MINUTE)] == [rival.name]
