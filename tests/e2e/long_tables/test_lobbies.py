"""Reserved seats, and lobbies that never start."""

import pytest

from tests.e2e.long_tables.helpers import DAY, HOUR, MINUTE, Ears, answer, said
from tests.support.club import open_club


async def test_reserved_seats_are_kept_for_those_who_are_named(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben, cy, dee, eve = club.people
        ears = Ears(club)
        await club.slash(ada, "yak new", player2=ben, player3=cy, player4=dee, display="text")
        assert ears.names() == ["Ben", "Cy", "Dee"]
        assert "reserved for you" in await said(club, ben, "games")
        assert "seats are taken" in (await club.press(eve, club.board(), "join"))[0].text
        await club.press(ben, club.board(), "join")
        assert "reserved for Cy, Dee" in (await club.press(ada, club.board(), "start"))[0].text
        await club.press(cy, club.board(), "leave")
        await club.press(ada, club.board(), club.board().control("seat", "Dee"))
        await club.press(eve, club.board(), "join")
        assert ears.names() == []
        await club.press(ada, club.board(), "start")
        assert await club.up() == [ada, ben, eve]
        assert "no open tables" in await said(club, dee, "games")


async def test_a_seat_is_reserved_once_and_never_for_a_bot(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben, *_ = club.people
        robot = club.guild.add_member(club.env.create_user("Robot", bot=True))
        assert "cannot take a seat" in await said(club, ada, "yak new", player2=robot)
        await club.slash(ada, "yak new", player2=ada, player3=ben, player4=ben)
        assert [seat.reserved for seat in (await club.sitting()).table.seats] == [False, True]


@pytest.mark.parametrize(("pace", "life"), [("live", 2 * HOUR), ("relaxed", 3 * DAY)])
async def test_a_lobby_expires_when_nobody_has_touched_it_for_long(tmp_path, pace, life):
    async with open_club(tmp_path) as club:
        ada, ben, cy, *_ = club.people
        await club.slash(ada, "yak new", pace=pace)
        lobby, join = club.board(), club.board().control("join")
        await club.advance(HOUR)
        await club.press(ben, lobby, join)
        await club.restart()
        await club.advance(life - MINUTE)
        assert lobby.controls("start")
        await club.advance(2 * MINUTE)
        assert ("expired" in lobby.text, lobby.controls(), len(club.public())) == (True, [], 1)
        assert "is over" in (await club.press(cy, lobby, join))[0].text
        assert "never started" in await said(club, ada, "table export")
        assert "Your lobby is open" in await said(club, cy, "yak new")


async def test_a_request_to_close_a_lobby_lapses_when_its_voters_change(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben, cy, *_ = club.people
        await club.slash(ada, "yak new")
        for member in (ben, cy):
            await club.press(member, club.board(), "join")
        await club.slash(ada, "table end")
        await club.press(cy, club.board(), "leave")
        assert not club.board().controls("vote")
        await club.slash(ada, "table end")
        await answer(club, ben, "Agree")
        assert (await club.sitting()).table.status == "ended"
