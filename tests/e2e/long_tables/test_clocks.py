"""Deadlines, time banks, stand-ins, and what stops the clock."""

import re
from datetime import UTC, datetime

import pytest

from bot.tables import clocks
from bot.ui.delivery.table import TableDelivery
from tests.e2e.long_tables.helpers import (
    DAY,
    HOUR,
    MINUTE,
    Ears,
    answer,
    begin_a_turn,
    changing,
    confirmed,
    down_for,
    log,
    mover_and_rest,
    now,
    said,
    sit,
    skip_to,
)
from tests.support.harness import open_harness

NOT_YET = "past the table's time limit"


def shown_time(harness):
    """How far ahead the table message's deadline is."""
    (deadline,) = re.findall(r"[⏱⌛][^<\n]*<t:(\d+):R>", harness.board().text)
    return pytest.approx(int(deadline) - now(harness), abs=30)


async def next_turn(harness):
    turns = (await harness.loaded()).table.turns
    await skip_to(harness, lambda loaded: loaded.table.turns > turns)


async def test_the_deadline_is_shown_and_no_press_within_the_turn_moves_it(tmp_path):
    async with open_harness(tmp_path) as harness:
        members = await sit(harness, pace="live")
        mover = await begin_a_turn(harness)
        assert shown_time(harness) == 15 * MINUTE
        for kind in ("undo", "move"):
            await harness.advance(8 * MINUTE)
            await harness.press(mover, harness.board(), kind)
        assert ("time ran out" in harness.board().text, shown_time(harness)) == (True, -MINUTE)
        await harness.slash(next(each for each in members if each is not mover), "table replace")
        assert f"{mover.name} was past the time limit" in await log(harness)


async def test_a_bank_runs_down_and_gains_its_increment_up_to_the_cap(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, _ = await sit(harness, limit="bank-live")
        assert shown_time(harness) == 20 * MINUTE
        await harness.advance(7 * MINUTE)
        await next_turn(harness)
        assert shown_time(harness) == 15 * MINUTE
        for _ in range(16):
            await next_turn(harness)
        assert shown_time(harness) == 30 * MINUTE
        (more,) = await harness.press(ada, harness.board(), "more")
        assert "Ada 30 min" in more.text


async def test_a_stand_in_comes_after_one_warning_and_places_the_player_last(tmp_path):
    async with open_harness(tmp_path) as harness:
        absent, rival = await mover_and_rest(harness, await sit(harness, limit="hour", timeout="stand-in"))
        ears = Ears(harness)
        (warning,) = await ears.next_after(45 * MINUTE)
        assert (warning.name, "you are placed last" in warning.message.text) == (absent.name, True)
        await harness.restart()
        assert await ears.during(14 * MINUTE) == []
        await harness.advance(2 * MINUTE)
        assert f"{absent.name} ran out of time" in await log(harness)
        await harness.advance(2 * HOUR)
        assert await harness.up() == [rival], "the last person has no clock"
        await harness.confirm(rival, await harness.press(rival, harness.board(), "take-win"))
        assert "out of time" in harness.board().text


@pytest.mark.long
async def test_a_warning_comes_before_quiet_hours_that_would_swallow_it(tmp_path):
    async with open_harness(tmp_path) as harness:
        await harness.advance(HOUR - now(harness) % HOUR)
        absent, _ = await mover_and_rest(harness, await sit(harness, limit="day", timeout="stand-in"))
        hour = datetime.fromtimestamp(now(harness), UTC).hour
        await harness.slash(absent, "settings", quiet_from=(hour + 16) % 24, quiet_until=hour, reminders=0)
        (warning,) = await Ears(harness).next_after(15 * HOUR + 45 * MINUTE)
        assert "nearly up" in warning.message.text


@pytest.mark.long
async def test_when_everyone_is_out_of_time_the_first_to_return_wins(tmp_path):
    async with open_harness(tmp_path) as harness:
        _, ben = await sit(harness, pace="live", timeout="stand-in")
        await harness.advance(HOUR)
        assert (await harness.loaded()).table.humans == [0, 1]
        await harness.press(ben, harness.board(), "move")
        await harness.advance(5)
        assert "Ada ran out of time" in await log(harness)


@pytest.mark.parametrize("killed", [False, True])
async def test_time_stops_while_the_bot_is_down(tmp_path, killed):
    async with open_harness(tmp_path) as harness:
        _, rival = await mover_and_rest(harness, await sit(harness, pace="live"))
        await harness.advance(5 * MINUTE + 5)
        if killed:
            await harness.bot.store.close()
        await down_for(harness, 20 * MINUTE)
        assert NOT_YET in await said(harness, rival, "table replace")
        await harness.advance(5)
        assert shown_time(harness) == 10 * MINUTE
        await harness.advance(11 * MINUTE)
        assert await said(harness, rival, "table replace") == "Done."


@pytest.mark.long
async def test_time_stops_while_discord_or_the_player_cannot_be_reached(tmp_path, monkeypatch):
    # Delivery would see at once that this player can be reached after all.
    monkeypatch.setattr(TableDelivery, "_misjudged", lambda *_: {})
    async with open_harness(tmp_path) as harness:
        _, rival = await mover_and_rest(harness, await sit(harness, pace="live", timeout="stand-in"))
        await harness.bot.on_shard_disconnect(0)
        await harness.advance(HOUR)
        await harness.bot.on_shard_resumed(0)
        await harness.advance(MINUTE)
        async with changing(harness) as loaded:
            clocks.set_reachable(loaded, loaded.waiting[0], False)
        assert "clock stopped" in harness.board().text
        await harness.advance(2 * MINUTE)
        async with changing(harness) as loaded:
            clocks.set_reachable(loaded, loaded.waiting[0], True)
        assert shown_time(harness) == 14 * MINUTE
        assert NOT_YET in await said(harness, rival, "table replace")


async def test_one_players_pause_is_short_and_never_resets_the_clock(tmp_path):
    async with open_harness(tmp_path) as harness:
        mover, rival = await mover_and_rest(harness, await sit(harness, pace="live"))
        await harness.advance(12 * MINUTE)
        await harness.slash(mover, "table pause")
        await harness.advance(4 * MINUTE)
        await harness.slash(mover, "table resume")
        assert shown_time(harness) == 3 * MINUTE
        await harness.slash(mover, "table pause")
        await harness.advance(7 * MINUTE)
        assert "The pause is over" in harness.board().text
        assert (shown_time(harness), harness.board().controls("vote")) == (2 * MINUTE, [])
        assert "used up" in await said(harness, mover, "table pause")
        assert harness.board().controls("move")
        await answer(harness, rival, "Agree")
        await harness.advance(DAY)
        await harness.slash(rival, "table resume")
        assert shown_time(harness) == 2 * MINUTE


async def test_a_holiday_stops_the_clock_is_shown_and_comes_from_an_allowance(tmp_path):
    async with open_harness(tmp_path) as harness:
        mover, rival = await mover_and_rest(harness, await sit(harness, limit="day"))
        live = harness.guild.create_text_channel("live")
        await sit(harness, channel=live, pace="live")
        assert "Days left: 18 of 28" in await said(harness, mover, "settings", holiday=10)
        assert f"{mover.name} is on holiday until <t:" in harness.board().text
        assert "holiday" not in harness.board(live).text
        assert shown_time(harness) == 11 * DAY
        assert "on holiday" in await said(harness, rival, "table nudge")
        assert await Ears(harness).during(4 * DAY - HOUR) == []
        assert NOT_YET in await said(harness, rival, "table replace")
        assert "Days left: 24 of 28" in await said(harness, mover, "settings", holiday=0)
        assert ("holiday" in harness.board().text, shown_time(harness)) == (False, DAY)
        assert "Days left: 24 of" in await said(harness, mover, "settings", holiday=25)
        await harness.advance(DAY + MINUTE)
        await harness.slash(mover, "settings", holiday=5)
        assert await said(harness, rival, "table replace") == "Done.", "their time had already run out"
        await down_for(harness, 371 * DAY)
        assert "Days left: 28 of 28" in await said(harness, mover, "settings")


async def test_quiet_hours_delay_a_reserved_seats_ping(tmp_path):
    async with open_harness(tmp_path) as harness:
        await harness.advance(HOUR - now(harness) % HOUR)
        ada, ben, cy, *_ = harness.people
        hour = datetime.fromtimestamp(now(harness), UTC).hour
        await harness.slash(ben, "settings", quiet_from=hour, quiet_until=(hour + 3) % 24)
        ears = Ears(harness)
        await harness.slash(ada, "yak new", player2=ben, player3=cy, pace="live")
        assert ears.names() == ["Cy"]
        await harness.restart()
        (invitation,) = await ears.next_after(3 * HOUR)
        assert (invitation.name, "reserved for you" in invitation.message.text) == ("Ben", True)
        await harness.press(ben, invitation.message, "join")
        assert (await harness.loaded()).table.humans == [0, 1]


@pytest.mark.long
async def test_no_time_is_lost_while_nobody_else_is_at_the_table(tmp_path):
    async with open_harness(tmp_path) as harness:
        _, rival = await mover_and_rest(harness, await sit(harness, pace="live", rated="off"))
        await confirmed(harness, rival, "table leave")
        await harness.advance(HOUR)
        await harness.slash(rival, "table reclaim")
        assert shown_time(harness) == 15 * MINUTE


@pytest.mark.parametrize("language", ["de", "es"])
@pytest.mark.long
async def test_the_clocks_speak_every_language(tmp_path, language):
    async with open_harness(tmp_path) as harness:
        members = await sit(harness, limit="bank-fast", timeout="stand-in", language=language)
        absent, rival = await mover_and_rest(harness, members)
        harness.locales[rival.id] = {"de": "de", "es": "es-ES"}[language]
        shown = [await said(harness, rival, "settings", holiday=1, time_zone="CST"), harness.board().text]
        await harness.slash(absent, "table pause")
        shown.append(harness.board().text)
        await harness.advance(2 * DAY)
        shown += [message.text for message in harness.public() if "🔔" in message.text]
        assert all(re.search(r"<t:\d+:[Rdf]>", text) for text in shown)
        await harness.confirm(rival, await harness.press(rival, harness.board(), "take-win"))
        assert {"de": "Zeit abgelaufen", "es": "se quedó sin tiempo"}[language] in harness.board().text
