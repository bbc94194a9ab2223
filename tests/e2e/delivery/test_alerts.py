"""What a locked phone shows, what it costs, and people whose DMs are closed or off."""

import random

import pytest

from bot.ui.delivery.direct import PANEL_LAG
from tests.e2e.long_tables.helpers import DAY, HOUR, Ears, down_for, mover_and_rest, said, sit
from tests.support.harness import open_harness


def posts(harness, channel_id):
    return [
        r.json for r in harness.requests if (r.method, r.path) == ("POST", f"/channels/{channel_id}/messages")
    ]


@pytest.mark.parametrize(("language", "wanted"), [("en", "your turn"), ("de", "am Zug"), ("es", "toca")])
async def test_every_ping_and_dm_begins_as_a_line_that_names_the_game(tmp_path, language, wanted):
    async with open_harness(tmp_path) as harness:
        ada, ben = await sit(harness, language=language)
        await harness.slash(ada, "settings", ping="dm")
        await harness.play(until=lambda loaded: loaded.table.turns > 3)
        await harness.advance(13 * HOUR)
        pings = [post for post in posts(harness, harness.channel.id) if post["allowed_mentions"]["users"]]
        assert all("Yak" in post["content"] and wanted in post["content"] for post in pings)
        assert {user for post in pings for user in post["allowed_mentions"]["users"]} == {ben.id}
        lines = [post["content"] for post in posts(harness, ada.user.dm_channel.id)]
        assert all("Yak" in line for line in lines) and any("your turn" in line for line in lines)
        assert not any(message.stored.content for message in (*harness.public(), *harness.dms(ada)))


async def test_a_panel_that_nobody_presses_is_edited_as_its_turn_begins_and_a_while_after(tmp_path):
    async with open_harness(tmp_path) as harness:
        members = await sit(harness, "bitoku", 3)
        mover, *_ = await mover_and_rest(harness, members)
        await harness.advance(PANEL_LAG + 1)
        rng, before = random.Random(0), len(harness.requests)
        while await harness.up() == [mover]:
            assert not [r for r in harness.requests[before:] if r.path.startswith("/channels/")]
            await harness.move(rng)
        (next_up,) = await harness.up()

        def edited():
            paths = [each.path.split("/") for each in harness.requests[before:]]
            return sorted(int(path[2]) for path in paths if path[1] == "channels")

        places = [harness.channel.id, harness.channel.id, next_up.user.dm_channel.id]
        assert edited() == sorted(places)
        assert harness.dms(mover)[-1].controls("move")
        await harness.advance(PANEL_LAG + 1)
        assert edited() == sorted([*places, mover.user.dm_channel.id])
        assert not harness.dms(mover)[-1].controls("move")


async def test_closed_dms_are_told_once_at_all_tables_and_can_be_tried_again(tmp_path):
    async with open_harness(tmp_path) as harness:
        other = harness.guild.create_text_channel("other")
        harness.close_dms()
        ada, _ = await sit(harness)
        told, _ = await harness.press(ada, harness.board(), "hand")
        assert "cannot send you DMs" in told.text
        await sit(harness, channel=other)
        await down_for(harness, 2 * DAY)
        assert len(await harness.press(ada, harness.board(other), "hand")) == 1

        await harness.press(ada, told, "dms")
        assert "still refuses" in told.text
        harness.stop_refusing()
        await harness.press(ada, told, "dms")
        assert "That worked" in told.text
        assert len([message for message in harness.dms(ada) if message.controls("move")]) == 2


async def test_with_dms_off_nothing_comes_by_dm_whatever_else_fails(tmp_path):
    async with open_harness(tmp_path) as harness:
        members = await sit(harness)
        for member in members:
            assert "DMs: off" in await said(harness, member, "settings", ping="dm", dms=False)
            assert harness.dms(member) == []
        mover, _ = await mover_and_rest(harness, members)
        (alert,) = await Ears(harness).next_after(12 * HOUR)
        assert (alert.name, alert.where) == (mover.name, "channel")
        harness.refuse("*", f"/channels/{harness.channel.id}/*", 403, 50013)
        await harness.advance(DAY)
        assert harness.dms(mover) == []
        await harness.slash(mover, "settings", dms=True)
        assert harness.dms(mover)[0].controls("move")
