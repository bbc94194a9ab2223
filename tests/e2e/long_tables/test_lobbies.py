"""Reserved seats, and lobbies that never start."""

import pytest

from tests.e2e.long_tables.helpers import DAY, HOUR, MINUTE, Ears, answer, said
from tests.support.harness import open_harness


async def test_reserved_seats_are_kept_for_those_who_are_named(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, cy, dee, eve = harness.people
        ears = Ears(harness)
        await harness.slash(ada, "yak new", player2=ben, player3=cy, player4=dee, display="text")
        assert ears.names() == ["Ben", "Cy", "Dee"]
        assert "reserved for you" in await said(harness, ben, "games")
        assert "seats are taken" in (await harness.press(eve, harness.board(), "join"))[0].text
        await harness.press(ben, harness.board(), "join")
        assert "reserved for Cy, Dee" in (await harness.press(ada, harness.board(), "start"))[0].text
        await harness.press(cy, harness.board(), "leave")
        await harness.press(ada, harness.board(), harness.board().control("seat", "Dee"))
        await harness.press(eve, harness.board(), "join")
        assert ears.names() == []
        await harness.press(ada, harness.board(), "start")
        assert await harness.up() == [ada, ben, eve]
        assert "no open tables" in await said(harness, dee, "games")


async def test_a_seat_is_reserved_once_and_never_for_a_bot(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, *_ = harness.people
        robot = harness.guild.add_member(harness.env.create_user("Robot", bot=True))
        assert "cannot take a seat" in await said(harness, ada, "yak new", player2=robot)
        await harness.slash(ada, "yak new", player2=ada, player3=ben, player4=ben)
        assert [seat.reserved for seat in (await harness.loaded()).table.seats] == [False, True]


@pytest.mark.parametrize(("pace", "life"), [("live", 2 * HOUR), ("relaxed", 3 * DAY)])
async def test_a_lobby_expires_when_nobody_has_touched_it_for_long(tmp_path, pace, life):
    async with open_harness(tmp_path) as harness:
        ada, ben, cy, *_ = harness.people
        await harness.slash(ada, "yak new", pace=pace)
        lobby, join = harness.board(), harness.board().control("join")
        await harness.advance(HOUR)
        await harness.press(ben, lobby, join)
        await harness.restart()
        await harness.advance(life - MINUTE)
        assert lobby.controls("start")
        await harness.advance(2 * MINUTE)
        assert ("expired" in lobby.text, lobby.controls(), len(harness.public())) == (True, [], 1)
        assert "is over" in (await harness.press(cy, lobby, join))[0].text
        assert "never started" in await said(harness, ada, "table export")
        assert "Your lobby is open" in await said(harness, cy, "yak new")


async def test_a_request_to_close_a_lobby_lapses_when_its_voters_change(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, cy, *_ = harness.people
        await harness.slash(ada, "yak new")
        for member in (ben, cy):
            await harness.press(member, harness.board(), "join")
        await harness.slash(ada, "table end")
        await harness.press(cy, harness.board(), "leave")
        assert not harness.board().controls("vote")
        await harness.slash(ada, "table end")
        await answer(harness, ben, "Agree")
        assert (await harness.loaded()).table.status == "ended"
