"""Every refusal against every destination: the others go on, nobody is misled, and it all catches up."""

import random

import pytest

from bot.ui.remedies import REMEDIES, Remedy
from tests.e2e.long_tables.helpers import DAY, HOUR, Ears, down_for, mover_and_rest, over, sit, skip_to
from tests.support.harness import open_harness

STATUS = {10: 404, 50001: 403, 50005: 403, 50007: 403, 50013: 403, 50278: 403, 160005: 403, 50027: 401}
REFUSALS = [(STATUS.get(code, STATUS.get(code // 1000, 400)), code) for code in REMEDIES]
REFUSALS += [(400, 50035), (403, 0), (404, 0), (413, 0), (429, 0), (503, 0)]
DESTINATIONS = {
    "post": ("POST", "/channels/{channel}/messages"),
    "edit": ("PATCH", "/channels/{channel}/messages/*"),
    "channel": ("*", "/channels/{channel}/*"),
    "dm-post": ("POST", "/channels/{dm}/messages"),
    "dm-edit": ("PATCH", "/channels/{dm}/messages/*"),
    "interaction-edit": ("PATCH", "/webhooks/*"),
}
USUAL = {
    ("dm-edit", 30046),
    ("channel", 50083),
    ("post", 50013),
    ("interaction-edit", 50027),
    ("dm-post", 50007),
}
EVERY_PAIR = [
    pytest.param(where, status, code, marks=() if (where, code) in USUAL else pytest.mark.long)
    for where in DESTINATIONS
    for status, code in REFUSALS
]


async def move_by_id(harness, rng):
    """Whatever is on the screen, the table's present control is pressed. Returns what was said."""
    loaded, member = await harness.loaded(), rng.choice(await harness.up())
    seat = loaded.table.seat_of(member.id)
    index = rng.randrange(len(loaded.match.decision(seat).options))
    control = (f"move:{loaded.id}:{loaded.table.seats[seat].token}:{index}", None)
    answers = await harness.press(member, harness.public()[-1], control)
    assert (await harness.loaded()).match.state != loaded.match.state or loaded.table.undo_depth
    return " ".join(answer.text for answer in answers)


async def shows_the_present(harness, message, member):
    loaded = await harness.loaded()
    tokens = {loaded.table.seats[loaded.table.seat_of(member.id)].token, loaded.table.common_token}
    return any(int(custom_id.split(":")[2]) in tokens for custom_id, *_ in message.controls("move"))


@pytest.mark.parametrize(("where", "status", "code"), EVERY_PAIR)
async def test_one_refusing_destination_harms_no_other(tmp_path, where, status, code):
    async with open_harness(tmp_path) as harness:
        ada, ben = await sit(harness)
        await harness.slash(ada, "settings", ping="dm")
        method, path = DESTINATIONS[where]
        harness.refuse(
            method, path.format(channel=harness.channel.id, dm=ada.user.dm_channel.id), status, code
        )
        rng, before = random.Random(1), len(harness.requests)
        for _ in range(14):
            waits = [seat.wait and seat.wait.number for seat in (await harness.loaded()).table.seats]
            said = await move_by_id(harness, rng)
            up = await harness.up()
            board_is_current = await shows_the_present(harness, harness.board(), up[0])
            assert "could not update" not in said or not (board_is_current and where.startswith("dm"))
            assert board_is_current or not where.startswith("dm")
            wait = (await harness.loaded()).table.seats[1].wait
            if wait and wait.number != waits[1]:
                assert (
                    await shows_the_present(harness, harness.dms(ben)[-1], ben) or where == "interaction-edit"
                )
        assert len(harness.requests) - before < 14 * 12, "a refusal must not start a storm of requests"

        harness.stop_refusing()
        await harness.advance(HOUR + 60)
        assert await shows_the_present(harness, harness.board(), (await harness.up())[0])
        assert not (await harness.loaded()).table.seats[0].unreachable


async def test_a_player_whom_nothing_reaches_is_marked_until_the_channel_works_again(tmp_path):
    async with open_harness(tmp_path) as harness:
        harness.close_dms()
        await sit(harness)
        for method, path in (DESTINATIONS[where] for where in DESTINATIONS if not where.startswith("dm")):
            harness.refuse(method, path.format(channel=harness.channel.id), 403, 50013)
        await skip_to(harness, lambda loaded: loaded.table.turns > 2)
        await harness.advance(5)
        loaded = await harness.loaded()
        assert all(loaded.table.seats[seat].unreachable for seat in loaded.waiting)
        harness.stop_refusing()
        await harness.advance(HOUR + 60)
        assert not any(seat.unreachable for seat in (await harness.loaded()).table.seats)


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (400, 50083), (403, 160005)])
async def test_with_the_channel_shut_alerts_go_by_dm_and_are_not_repeated_later(tmp_path, status, code):
    async with open_harness(tmp_path) as harness:
        mover, _ = await mover_and_rest(harness, await sit(harness, limit="week"))
        ears = Ears(harness)
        harness.refuse("*", f"/channels/{harness.channel.id}/*", status, code)
        (alert,) = await ears.next_after(12 * HOUR)
        assert (alert.name, alert.where) == (mover.name, "dm")
        harness.stop_refusing()
        assert await ears.during(3 * HOUR) == []


async def test_missed_alerts_collapse_into_one_and_the_clock_stands_meanwhile(tmp_path):
    async with open_harness(tmp_path) as harness:
        harness.close_dms()
        members = await sit(harness, limit="week")
        mover, _ = await mover_and_rest(harness, members)
        ears, seat = Ears(harness), members.index(mover)
        harness.refuse("*", f"/channels/{harness.channel.id}/*", 403, 50013)
        for _ in range(4):
            await down_for(harness, DAY)
        assert ears.names() == []
        assert (await harness.loaded()).table.seats[seat].clock.running_since is None
        harness.stop_refusing()
        assert await ears.during(2 * HOUR) == [mover.name]
        assert (await harness.loaded()).table.seats[seat].clock.running_since


async def test_a_game_goes_on_by_dm_to_its_result_while_the_channel_is_shut(tmp_path):
    async with open_harness(tmp_path) as harness:
        members = await sit(harness, "settlement")
        assert harness.dms(members[0]) == []
        mover, other = await mover_and_rest(harness, members)
        harness.refuse("*", f"/channels/{harness.channel.id}/*", 403, 50001)
        await harness.slash(other, "settings", ping="channel")
        await skip_to(harness, lambda loaded: loaded.waiting != [members.index(mover)])
        assert await shows_the_present(harness, harness.dms(other)[-1], other)
        await harness.move(random.Random(0), by_dm=True)
        await skip_to(harness, over)
        assert all("🏆" in harness.dms(member)[-1].text for member in members)


@pytest.mark.parametrize("code", [code for code, r in REMEDIES.items() if r is Remedy.WITHOUT_PICTURES][:2])
async def test_a_refused_picture_becomes_the_text_view(tmp_path, code):
    async with open_harness(tmp_path) as harness:
        ada, _ = await sit(harness, display="pictures")
        harness.refuse("PATCH", "/webhooks/*", 400, code, times=1)
        await harness.press(ada, harness.board(), "move")
        assert (harness.board().alt, "Cart" in harness.board().text) == ("", True)
        assert harness.board().controls("move")
        harness.refuse("POST", "/webhooks/*", 400, code, times=1)
        (panel,) = await harness.press(ada, harness.board(), "hand")
        assert panel.controls("move") and not panel.alt


async def test_a_dropped_picture_becomes_the_text_view(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, _ = await sit(harness, display="pictures")
        with harness.losing_pictures():
            (look,) = await harness.press(ada, harness.board(), "look")
        assert (look.alt, "Cart" in look.text) == ("", True)
