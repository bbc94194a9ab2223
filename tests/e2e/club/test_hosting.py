"""A lobby's host, and calling the server's role."""

import pytest

from bot.tables import persistence
from tests.e2e.club.helpers import answer_to, as_host, hidden_channel, owner
from tests.e2e.long_tables.helpers import MINUTE, said
from tests.support.harness import open_harness


async def test_an_outsider_cannot_take_over_an_arranged_match(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, cy, dee, _ = harness.people
        await harness.slash(ada, "yak new", player2=ben, private=True, seats=3, display="text")
        lobby = harness.board()
        assert "by invitation only" in await answer_to(harness, cy, lobby, "join")
        await harness.press(ben, lobby, "join")
        for kind in ("option", "seat"):
            assert "Only the host, Ada" in await answer_to(harness, ben, lobby, kind)
        assert "Only the host, Ada" in await as_host(harness, ben, "Unlock")
        assert "Only the host, Ada" in await said(harness, ben, "table invite", player=cy)
        assert "A seat is still free" in await answer_to(harness, ben, lobby, "start")
        await harness.slash(ada, "table invite", player=dee)
        await harness.advance(2)
        assert harness.public()[-1].pinged == {dee.id}
        await harness.press(dee, harness.public()[-1], "join")
        await harness.press(ben, lobby, "start")
        assert await harness.up() == [ada, ben, dee]


@pytest.mark.long
async def test_the_host_sets_seats_removes_a_guest_and_passes_the_lobby_on(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, cy, dee, _ = harness.people
        await harness.slash(ada, "yak new")
        lobby, two = harness.board(), harness.board().control("seat", "Seats: 2")
        assert "host" not in lobby.text
        for guest in (ben, cy):
            await harness.press(guest, lobby, "join")
        assert "3 to 4 seats" in await answer_to(harness, ada, lobby, two)
        assert "Only the host" in await as_host(harness, ben, "Remove: Cy")
        await as_host(harness, ada, "Remove: Cy")
        assert "removed you" in await answer_to(harness, cy, lobby, "join")
        await harness.press(ada, lobby, two)
        assert "2 seats are taken" in await answer_to(harness, dee, lobby, "join")
        await harness.press(ada, lobby, "leave")
        await harness.slash(ben, "table invite", player=cy)
        await harness.press(cy, harness.board(), "join")
        assert (await harness.loaded()).table.seat_of(cy.id) == 1
        assert "Ben · host" in lobby.text

        secret = hidden_channel(harness, ada)
        await harness.slash(ada, "yak new", secret)
        assert "Ben cannot see" in await said(harness, ada, "table invite", secret, player=ben)


@pytest.mark.long
async def test_an_organiser_opens_a_table_without_sitting_at_it(tmp_path, monkeypatch):
    async with open_harness(tmp_path) as harness:
        ada, ben, cy, *_ = harness.people
        await harness.slash(ada, "yak new", player1=ben, player2=cy, display="text")
        lobby = harness.board()
        assert (lobby.pinged, "Ada is the host, and does not play" in lobby.text) == ({ben.id, cy.id}, True)
        assert "You are the host" in await said(harness, ada, "games")
        await harness.press(ada, lobby, lobby.control("option", "live"))
        for guest in (ben, cy):
            await harness.press(guest, lobby, "join")
            assert "opened for you and others" in await said(harness, guest, "table end")
        await harness.press(ada, lobby, "start")
        assert await harness.up() == [ben, cy]
        assert "no seat" in await said(harness, ada, "table end")

        room, other = (harness.guild.create_text_channel(name) for name in ("room", "other"))
        await harness.slash(ada, "yak new", room)
        await as_host(harness, ada, "without playing", room)
        assert "At least one person" in await answer_to(harness, ada, harness.board(room), "start")
        monkeypatch.setattr(persistence, "MAX_TABLES_A_PERSON", 1)
        assert "host 1 lobbies" in await said(harness, ada, "yak new", other)
        await harness.press(ada, (await harness.slash(ada, "forget-me"))[0], "forget")
        assert (await harness.loaded(room)).table.status == "ended"


@pytest.mark.long
async def test_a_lobby_calls_the_chosen_role_once_and_lobbies_take_turns(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, cy, *_ = harness.people
        olga, role = owner(harness), harness.guild.create_role("Gamers", mentionable=True)
        room = harness.guild.create_text_channel("room")
        await harness.slash(ben, "yak new", room)
        assert not harness.board(room).controls("call")
        assert "never ping everyone" in await said(
            harness, olga, "server role", role=harness.guild.default_role
        )
        await harness.slash(olga, "server role", role=role)
        await harness.slash(ada, "yak new")
        lobby, call = harness.board(), harness.board().control("call")
        assert "no seat" in await answer_to(harness, cy, lobby, call)
        harness.refuse("POST", f"/channels/{harness.channel.id}/messages", 403, 50013, times=1)
        assert "did not take" in await answer_to(harness, ada, lobby, call)
        await harness.press(ada, lobby, call)
        assert (harness.public()[-1].stored.ping_role_ids, lobby.controls("call")) == ([role.id], [])
        assert "already called" in await answer_to(harness, ada, lobby, call)
        await harness.restart()
        await harness.press(cy, harness.board(room), "join")
        assert "again in 30 min" in await answer_to(harness, cy, harness.board(room), "call")
        await harness.advance(31 * MINUTE)
        await harness.press(cy, harness.board(room), "call")
        pings = [
            r.json["allowed_mentions"].get("roles") for r in harness.requests if r.json and "nonce" in r.json
        ]
        assert [each for each in pings if each] == [[role.id]] * 3
